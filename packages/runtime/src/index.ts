export { cancel, decide, type DecideOptions, pause } from './ledger/control.ts'
export { ConductorError, type ErrorCode } from './core/errors.ts'
export { listRuns, openRun, type RunList } from './ledger/read.ts'
export type { AgentOptions, JobOptions, ResumeOptions, RunOptions } from './operations/options.ts'
export { resume, run, start, startResume } from './operations/api.ts'
export type { RunHandle } from './operations/handle.ts'
export { OutcomeError } from './delegation/outcome.ts'
export { type Plan, plan, type PlannedDelegation, type PlannedLane } from './operations/plan.ts'
export type { InputOf, OutcomeOf, Runnable } from './operations/signatures.ts'
export { type Applied, apply, type ApplyOptions, type ApplyPreview } from './operations/apply/apply.ts'
export { changedSince } from './operations/changed-since.ts'
export { undo, type Undone } from './operations/apply/undo.ts'
export { type ExportOptions, exportRun } from './operations/audit/bundle.ts'
export { type Collected, gc, type GcOptions } from './operations/audit/gc.ts'
export { report, reportFormats, type ReportOptions } from './operations/audit/report.ts'
export type { Rerun } from './operations/audit/rerun.ts'
export type { ProofRerun } from './operations/audit/rerun-proofs.ts'
export { type Verification, verify, type VerifyOptions } from './operations/audit/verify.ts'
export { review, type SecondOpinion } from './operations/second-opinion.ts'
export {
  addDismissals,
  dismiss,
  type DismissalsFile,
  type DismissOptions,
  type RecordedFinding,
  recordFindings,
  undoDismissal,
} from './operations/dismiss.ts'
