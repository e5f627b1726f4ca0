// For running jobs somewhere else: the job types, the local runner that a worker wraps, and the store between them.
import type { English } from '@conductor/contract/internal/text'
import type * as job from './core/job.ts'

export { EMPTY_RESULT } from './core/job.ts'
export type { AgentJob, Carry, CommandJob, CommandSpec, CopySpec, StoredFile } from './core/job.ts'
export type AgentResult = English<job.AgentResult>
export type JobResult = English<job.JobResult>
export type ProcessFacts = English<job.ProcessFacts>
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
