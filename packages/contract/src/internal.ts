// For Conductor's own packages. Any release may change it.
export { ANCHOR_MARK } from './evidence.ts'
export { lanesOf, type ResolvedLane } from './lanes.ts'
export { assertCard, assertCommand } from './rules.ts'
export { shellLine, shellQuote } from './shell.ts'
export { type Member, membersOf, memberStands, stands } from './standing.ts'
export { failureCodes } from './types/failure.ts'
export {
  check,
  defineContract,
  definePlaybook,
  evidence,
  negativeCase,
  type PlaybookContext,
  type PlaybookResult,
  readInputText,
} from './own.ts'
export type { WordedProblem } from './problems.ts'
