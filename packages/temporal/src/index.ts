export { cancelJobs, temporal } from './coordinator/runner.ts'
export type { PoolOptions, TemporalOptions } from './options.ts'
