// Reading and steering runs. It loads neither Effect nor zod, so tools that only look start quickly.
export { cancel, decide, type DecideOptions, pause } from './ledger/control.ts'
export { ConductorError, type ErrorCode } from './core/errors.ts'
export type { WorkspaceOption } from './core/paths.ts'
export { listRuns, openRun, type RunList } from './ledger/read.ts'
