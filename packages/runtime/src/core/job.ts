// A job is plain data: the agent by name, trees by hash. So is its result. Any executor can therefore run one.
import type {
  Blocked,
  Confinement,
  Criterion,
  FindingToReview,
  JsonSchema,
  Language,
  SandboxLevel,
  TestOptions,
  Usage,
  Work,
} from '@conductor/contract'
import type { AdapterFailure, English, Text } from '@conductor/contract/internal/text'

export interface CommandSpec {
  readonly argv: readonly string[]
  readonly stdin?: string
  /** Relative to the copy. */
  readonly cwd?: string
  readonly timeoutMs: number
  readonly env?: Readonly<Record<string, string>>
  readonly outputs?: readonly string[]
  readonly reuse?: boolean
  readonly label?: string
  readonly tests?: TestOptions
}

/** Ignore rules from above the workspace. `way` leads from their own folder to it. */
export interface OuterRules {
  readonly way: string
  readonly text: string
}

/** How to make a private copy of the workspace. */
export interface CopySpec {
  readonly tree: string
  /** The tree of what `.workspace({ link })` names, and those names. */
  readonly linked: { readonly tree: string; readonly paths: readonly string[] } | null
  readonly setup: CommandSpec | null
  /** For a copy that a patch is taken from: the user's ignore rules that are not in the tree. */
  readonly ignores?: readonly OuterRules[]
  /** The tree before any patch. Copies with the same one share their files. */
  readonly origin?: string
  /** Ignored folders of the live workspace, such as node_modules, that it shows too. They are not pinned. */
  readonly dependencies?: readonly string[]
  /** The commit of the user's repository whose history it gets. */
  readonly history?: string
  /** It is like the user's own checkout, with their variables too. `detachedAt`: HEAD is at this commit instead. */
  readonly checkout?: LiveFiles & { readonly detachedAt?: string }
}

/** Paths in the live workspace that are not pinned. */
export interface LiveFiles {
  /** Ignored files and folders. */
  readonly copied: readonly string[]
  /** Large ignored folders, which a copy shows as it does dependencies. */
  readonly shown: readonly string[]
  /** Those that are too large, or too many. */
  readonly withheld: readonly string[]
  readonly empty: readonly string[]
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
  /** A tree to read, perhaps with the history up to a commit, or a private copy to write in. */
  readonly place: { readonly read: string; readonly history?: string } | { readonly write: CopySpec }
  /** The tree of the files that the task is about. */
  readonly sources: string
  readonly expectedArtifacts: readonly string[]
  readonly carry: Carry | null
  /** For a repair in a copy: the whole output of the check that failed. It is put at `CHECK_LOG`. */
  readonly checkLog?: { readonly hash: string; readonly size: number }
  /** What the step's previous attempt left in its folders is still wanted, if it is there. */
  readonly reuse: boolean
  readonly timeoutMs: number
  readonly idleMs: number | null
  readonly brief?: string
  readonly work?: Work
  readonly findings?: readonly FindingToReview[]
  readonly criteria?: readonly Criterion[]
  readonly appeal?: true
  readonly lang?: Language
  /** What it may spend under the caps in dollars. */
  readonly remainingUsd?: number
}

export interface CommandJob {
  readonly id: string
  /** Commands with the same name share one copy. */
  readonly copy: string
  readonly spec: CopySpec
  /** What ran in the copy before. An executor that lacks the copy runs these again first. */
  readonly history: readonly CommandSpec[]
  readonly command: CommandSpec
  /** An agent wrote it. It needs the sandbox unless that is off, and its result has `touched`. */
  readonly untrusted?: true
}

/** Facts about a job's process, recorded apart because several can hold at once. */
export interface ProcessFacts {
  /** `null`: no process was started. */
  readonly command: string | null
  readonly exitCode: number | null
  readonly signal: string | null
  readonly spawnError: Text | null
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
  /** For an untrusted command: some of the files of its tree that it wrote to or removed. */
  readonly touched?: readonly string[]
  /** The command did not run: an earlier run kept this result. */
  readonly reused?: true
  /** The sandbox limited reading and the network. That of a release did not always. */
  readonly confined?: true
  /** How far `allowHosts` and `allowRead` lifted those limits. */
  readonly widened?: Partial<Confinement>
  /** What a command that failed, or skipped a test, was kept from. */
  readonly blocked?: readonly Blocked[]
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
  readonly warnings: readonly Text[]
  /** In the store, and under `artifacts/` in the job's folder. */
  readonly artifacts: readonly StoredFile[]
  /** The hash of a writing lane's list of changes. `null`: there are none. */
  readonly changes: string | null
  /** Where the agent worked, so that the absolute paths that it cites can be read. */
  readonly cwd: string | null
  /** Files of a read-only snapshot that differ afterwards. */
  readonly touched: readonly string[]
  /** New files in a copy that git ignores, and that are therefore not among its changes. */
  readonly ignored?: readonly string[]
}

/** In a command's folder: the text of its outputs by path, as JSON. */
export const OUTPUTS_FILE = 'outputs.json'

/** In a command's folder: its `TestRun`, as JSON. */
export const TESTS_FILE = 'tests.json'

export const CHECK_LOG = '.conductor/check.log'

export const NO_PROCESS: English<ProcessFacts> = Object.freeze({
  command: null,
  exitCode: null,
  signal: null,
  spawnError: null,
  stopped: null,
  stderr: '',
  swept: 0,
})

/** A job that was cancelled before it started any process. */
export const CANCELLED: ProcessFacts = Object.freeze({ ...NO_PROCESS, stopped: 'cancelled' })

export const UNKNOWN_USAGE: Usage = Object.freeze({ inputTokens: null, outputTokens: null, usd: null })

/** A result with nothing in it, for a job that produced nothing. */
export const EMPTY_RESULT: English<AgentResult> = Object.freeze({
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
