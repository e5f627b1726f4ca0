// For running jobs somewhere else: the job types, the local runner that a worker wraps, and the store between them.
export { EMPTY_RESULT } from './dispatch/job.ts'
export type {
  AgentJob,
  AgentResult,
  Carry,
  CommandJob,
  CommandSpec,
  CopySpec,
  JobContext,
  JobResult,
  JobRunner,
  OpenRunner,
  ProcessFacts,
  RunnerSettings,
  SandboxMode,
  StoredFile,
} from './dispatch/job.ts'
export { openLocalRunner } from './dispatch/local-runner.ts'
export { isInsideLane } from './dispatch/process/environment.ts'
export { probeSandbox, type SandboxProbe } from './dispatch/process/sandbox.ts'
export { agentResolver } from './dispatch/resolve-agent.ts'
export { ConductorError } from './errors.ts'
export { type Change, readChanges } from './workspace/changes.ts'
export { Store } from './workspace/store.ts'
export { type Entry, type FileMap, readTree } from './workspace/tree.ts'
