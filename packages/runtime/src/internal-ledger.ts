// For Conductor's own packages. Any release may change it. Like `ledger.ts`, it loads neither Effect nor zod.
export { passOnVariables, refuseInsideLane } from './core/environment.ts'
export { lastActions, latestRun, specOf, usualDurationMs } from './ledger/read.ts'
export type { RunSpec } from './ledger/spec.ts'
export { saysTheSame } from './ledger/wording.ts'
