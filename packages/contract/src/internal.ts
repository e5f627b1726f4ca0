// For Conductor's own packages. Any release may change it.
export { ANCHOR_MARK } from './evidence.ts'
export { lanesOf, type ResolvedLane } from './lanes.ts'
export { assertCard, assertCommand } from './rules.ts'
export { failureCodes } from './types/failure.ts'
