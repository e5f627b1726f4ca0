// For running jobs somewhere else: the job types, the local runner that a worker wraps, and the store between them.
export { EMPTY_RESULT } from './core/job.ts'
export type {
  AgentJob,
  AgentResult,
  Carry,
  CommandJob,
  CommandSpec,
  CopySpec,
  JobResult,
  ProcessFacts,
  StoredFile,
} from './core/job.ts'
export type { JobContext, JobRunner, OpenRunner, RunnerSettings, SandboxMode } from './executor/runner.ts'
export { openLocalRunner } from './executor/local-runner.ts'
export { isInsideLane } from './core/environment.ts'
export { probeSandbox, type SandboxProbe } from './executor/sandbox/probe.ts'
export { agentResolver } from './executor/resolve-agent.ts'
export { ConductorError } from './core/errors.ts'
export { type Change, readChanges } from './workspace/changes.ts'
export { inSlices } from './core/slices.ts'
export { Store } from './workspace/store.ts'
export { type Entry, type FileMap, listParts, listTreeObjects, readTree } from './workspace/tree.ts'
export { OPEN, planConfinement } from './ledger/confinement.ts'
