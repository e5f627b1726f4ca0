// What every run may need, so it loads no parser and no other library.
export { runsTests } from './checks/command.ts'
export { describeBlocked } from './compare/blocked-words.ts'
export { describeFailedTests } from './compare/problem.ts'
export { isBroken } from './compare/run.ts'
export { failingLines, joinOutput } from './failing-lines.ts'
