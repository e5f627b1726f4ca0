// A job is plain data: the agent by name, trees by hash. So is its result. Any executor can therefore run one.
import type {
  Adapter,
  AdapterFailure,
  Capabilities,
  Criterion,
  FindingToReview,
  JsonSchema,
  Progress,
  SandboxLevel,
  Usage,
} from '@conductor/contract'
import type { OuterRules } from '../workspace/list-files.ts'
import type { Store } from '../workspace/store.ts'

export interface CommandSpec {
  readonly argv: readonly string[]
  readonly stdin?: string
  /** Relative to the copy. */
  readonly cwd?: string
  readonly timeoutMs: number
}

/** How to make a private copy of the workspace. */
export interface CopySpec {
  readonly tree: string
  /** The tree of what `.workspace({ link })` names, and those names. */
  readonly linked: { readonly tree: string; readonly paths: readonly string[] } | null
  readonly setup: CommandSpec | null
  /** For a copy that a patch is taken from: the user's ignore rules that are not in the tree. */
  readonly ignores?: readonly OuterRules[]
}

/** The work of an earlier attempt, which a later one starts from. Every hash is in the store. */
export interface Carry {
  readonly changes: string | null
  readonly artifacts: readonly StoredFile[]
}

export interface StoredFile {
  readonly name: string
  readonly sha256: string
  readonly bytes: number
  /** The masks that redaction put into it. */
  readonly masks?: readonly string[]
}

export interface AgentJob {
  /** Made from the run's UUID, the step and the attempt. */
  readonly id: string
  readonly step: string
  readonly attempt: number
  readonly role: 'lane' | 'review'
  readonly agent: string
  /** Complete, for a fresh conversation. */
  readonly prompt: string
  /** Used instead of `prompt` where that conversation's state still exists. */
  readonly followUp: { readonly conversation: string; readonly prompt: string } | null
  readonly schema: JsonSchema
  /** A tree to read, or a private copy to write in. */
  readonly place: { readonly read: string } | { readonly write: CopySpec }
  /** The tree of the files that the task is about. */
  readonly sources: string
  readonly expectedArtifacts: readonly string[]
  readonly carry: Carry | null
  /** What the step's previous attempt left in its folders is still wanted, if it is there. */
  readonly reuse: boolean
  readonly timeoutMs: number
  readonly idleMs: number | null
  readonly brief?: string
  readonly findings?: readonly FindingToReview[]
  readonly criteria?: readonly Criterion[]
  readonly appeal?: true
}

export interface CommandJob {
  readonly id: string
  /** Commands with the same name share one copy. */
  readonly copy: string
  readonly spec: CopySpec
  /** What ran in the copy before. An executor that lacks the copy runs these again first. */
  readonly history: readonly CommandSpec[]
  readonly command: CommandSpec
}

/** Facts about a job's process, recorded apart because several can hold at once. */
export interface ProcessFacts {
  /** `null`: no process was started. */
  readonly command: string | null
  readonly exitCode: number | null
  readonly signal: string | null
  readonly spawnError: string | null
  /** Why Conductor ended it. `lingered`: it answered but did not exit. `lost`: its worker vanished. */
  readonly stopped: 'timeout' | 'idle' | 'lingered' | 'log_limit' | 'cancelled' | 'lost' | null
  /** The end of stderr. */
  readonly stderr: string
  /** Descendants that were still alive, and were killed. */
  readonly swept: number
}

export interface JobResult {
  readonly process: ProcessFacts
  /** The hash of each file that the job wrote to its folder. */
  readonly files: Readonly<Record<string, string>>
  readonly sandbox: SandboxLevel
  /** `null`: this machine. */
  readonly worker: string | null
}

export interface AgentResult extends JobResult {
  readonly failure: AdapterFailure | null
  /** The agent's final text, redacted. */
  readonly answer: string | null
  /** The masks that redaction put into `answer`. */
  readonly masks?: readonly string[]
  readonly usage: Usage
  readonly conversation: string | null
  readonly warnings: readonly string[]
  /** In the store, and under `artifacts/` in the job's folder. */
  readonly artifacts: readonly StoredFile[]
  /** The hash of a writing lane's list of changes. `null`: there are none. */
  readonly changes: string | null
  /** Where the agent worked, so that the absolute paths that it cites can be read. */
  readonly cwd: string | null
  /** Files of a read-only snapshot that differ afterwards. */
  readonly touched: readonly string[]
}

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
  /** How many steps to run at once where no budget says. Default 4. */
  readonly concurrency?: number | undefined
  /** `anonymous`: an `Adapter` value that has no name in the config, and so exists only in this process. */
  probe(agent: string, options: { readonly anonymous: boolean }): Promise<Capabilities>
  run(job: AgentJob, context: JobContext): Promise<AgentResult>
  exec(job: CommandJob, context: JobContext): Promise<JobResult>
  /** The result of a job that an earlier owner of the run dispatched, or `null` if it ended with that owner. */
  recover(id: string, context: JobContext): Promise<AgentResult | null>
  /** A step, or a copy, will get no more jobs. */
  release(name: string): void
  /** `finished`: no conversation of this run will be continued. */
  close(options: { readonly finished: boolean }): Promise<void>
}

export type SandboxMode = 'auto' | 'required' | 'off'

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
  /** Children's environment is drawn from this one. */
  readonly env: Readonly<Record<string, string | undefined>>
  readonly passEnv: readonly string[]
  /** An earlier owner may have left processes behind. */
  readonly resumed: boolean
}

/** Opens a runner for one run. */
export type OpenRunner = (settings: RunnerSettings) => Promise<JobRunner>

export const NO_PROCESS: ProcessFacts = Object.freeze({
  command: null,
  exitCode: null,
  signal: null,
  spawnError: null,
  stopped: null,
  stderr: '',
  swept: 0,
})

export const UNKNOWN_USAGE: Usage = Object.freeze({ inputTokens: null, outputTokens: null, usd: null })

/** A result with nothing in it, for a job that produced nothing. */
export const EMPTY_RESULT: AgentResult = Object.freeze({
  process: NO_PROCESS,
  files: {},
  sandbox: 'os',
  worker: null,
  failure: null,
  answer: null,
  usage: UNKNOWN_USAGE,
  conversation: null,
  warnings: [],
  artifacts: [],
  changes: null,
  cwd: null,
  touched: [],
})
