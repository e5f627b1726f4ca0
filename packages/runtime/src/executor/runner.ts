// What runs jobs. The local runner and Temporal's both have this shape.
import type { Adapter, Progress } from '@conductor/contract'
import type { Capabilities, English } from '@conductor/contract/internal/text'
import type { AgentJob, AgentResult, CommandJob, JobResult } from '../core/job.ts'
import type { Store } from '../workspace/store.ts'

export interface JobContext {
  /** An existing folder for the job's logs and artifacts. */
  readonly folder: string
  /** On abort the job ends its processes, and still resolves, as `cancelled`. */
  readonly signal: AbortSignal
  readonly progress: (event: Progress) => void
}

/** Runs the jobs of one run. It rejects only for faults of the machine, which leave the run to be resumed. */
export interface JobRunner {
  readonly sandbox: 'os' | 'none'
  /** Why there is none, and how to get one. */
  readonly sandboxProblem?: string | undefined
  /** How many steps to run at once where no budget says. Default 4. */
  readonly concurrency?: number | undefined
  /** `anonymous`: an `Adapter` value that has no name in the config, and so exists only in this process. */
  probe(agent: string, options: { readonly anonymous: boolean }): Promise<English<Capabilities>>
  run(job: AgentJob, context: JobContext): Promise<English<AgentResult>>
  exec(job: CommandJob, context: JobContext): Promise<English<JobResult>>
  /** The result of a job that an earlier owner of the run dispatched, or `null` if it ended with that owner. */
  recover(id: string, context: JobContext): Promise<English<AgentResult> | null>
  /** A step, or a copy, will get no more jobs. */
  release(name: string): void
  /** `finished`: no conversation of this run will be continued. */
  close(options: { readonly finished: boolean }): Promise<void>
}

export type SandboxMode = 'auto' | 'required' | 'strict' | 'off'

export interface RunnerSettings {
  /** Names the runner's temp folder, and marks its processes. */
  readonly uuid: string
  readonly store: Store
  /** Kept read-only in the sandbox, with its ledger masked. `null` on a machine that does not have it. */
  readonly workspace: string | null
  /** More folders that no job may see. */
  readonly masked?: readonly string[]
  /** Throws a `ConductorError` for an unknown name. */
  readonly resolve: (agent: string) => { readonly adapter: Adapter; readonly model?: string }
  readonly sandbox: SandboxMode
  /** What a job may reach, an agent beside its provider, and what it may read in the home folder. */
  readonly allowHosts?: readonly string[] | undefined
  readonly allowRead?: readonly string[] | undefined
  /** Children's environment is drawn from this one. */
  readonly env: Readonly<Record<string, string | undefined>>
  readonly passEnv: readonly string[]
  /** No command takes a result that an earlier run kept. */
  readonly fresh?: boolean | undefined
  /** An earlier owner may have left processes behind. */
  readonly resumed: boolean
}

/** Opens a runner for one run. */
export type OpenRunner = (settings: RunnerSettings) => Promise<JobRunner>
