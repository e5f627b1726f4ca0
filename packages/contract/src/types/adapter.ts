import type { Criterion, FindingToReview, JsonSchema, Language } from './answer.ts'
import type { FailureCode, Usage } from './failure.ts'
import type { Work } from './task.ts'

/** Connects one harness to Conductor. The runtime owns deadlines, sandbox, logs, clean-up and retries. */
export interface Adapter {
  readonly apiVersion: 1
  readonly name: string
  /**
   * Says what is installed, without calling a model. `model` is the one a name such as `claude:MODEL` asks for, and
   * `workspace` is as in a task.
   */
  probe(options?: {
    readonly model?: string | undefined
    readonly workspace?: string | undefined
  }): Promise<Capabilities>
  run(task: Task, host: Host): Promise<Reply>
}

/** An adapter, or its name: `dsh`, `claude:MODEL`, a name from the config, or a path to a program. */
export type Agent = Adapter | string

export interface Capabilities {
  readonly installed: boolean
  readonly version: string | null
  /** Who trained the model, such as `openai`, `anthropic` or `deepseek`. `rules`: no model at all. `null`: unknown. */
  readonly family: string | null
  /** The model that will answer, where the adapter knows it. Work that another model did is not reused. */
  readonly model?: string | undefined
  /** It can continue an earlier conversation. */
  readonly continues: boolean
  readonly reportsTokens: boolean
  readonly reportsCost: boolean
  /** The harness keeps the agent from writing outside its task by itself. */
  readonly confines?: boolean
  /** This version is one that the adapter was tested on. */
  readonly tested?: boolean
  /** The kind of credential that will be billed, in words. Never its value. */
  readonly credential?: string
  /** Why the harness cannot be used, and what to do about it. */
  readonly problem?: string
}

export interface Task {
  readonly role: 'lane' | 'review'
  /** The step's name: a lane's, or one such as `@review-1`. */
  readonly lane: string
  /** Counts from 1, across retries, repairs and resumes. */
  readonly attempt: number
  /** Everything the agent needs to be told. When `conversation` is set, only what is new. */
  readonly prompt: string
  /** The schema of the answer. The runtime validates the answer again, whatever the harness did. */
  readonly schema: JsonSchema
  /** The snapshot to read, or the lane's own workspace when `access` is `write`. */
  readonly cwd: string
  /** The user's live folder, whose settings may choose the harness's provider. Defaults to this process's folder. */
  readonly workspace?: string
  readonly access: 'read' | 'write'
  /** The folder for artifacts. It is writable whatever `access` says. */
  readonly artifacts: string
  /** The files that must appear in `artifacts`. */
  readonly expectedArtifacts: readonly string[]
  /** The files that may be cited, relative to `cwd`. */
  readonly sources: readonly string[]
  /** The lane's own brief, which `prompt` also holds. */
  readonly brief?: string
  /** Which piece of a task this is, where the playbook says. */
  readonly work?: Work
  readonly model?: string
  /** What this attempt may spend under the run's cap in dollars. Pass it to a harness that takes a limit. */
  readonly remainingUsd?: number
  /** The conversation to continue: an id from an earlier reply of the same step. */
  readonly conversation?: string
  /** In a review: what to judge. `prompt` holds both too. */
  readonly findings?: readonly FindingToReview[]
  readonly criteria?: readonly Criterion[]
  /** This review is an appeal: its verdicts decide whether findings fall below the contract's `failOn`. */
  readonly appeal?: true
  /** The language to write in, which `prompt` also asks for. Absent: English. */
  readonly lang?: Language
}

export interface Host {
  /** The only way to start an agent. Resolves when the process and all its descendants are gone; never rejects. */
  spawn(request: SpawnRequest): Promise<Exit>
  /** Aborted at a deadline or on cancellation. */
  readonly signal: AbortSignal
  /** A private, writable folder. It keeps its path and content while a conversation can be continued. */
  readonly scratch: string
  /** `os`: processes run in the sandbox, and can write only scratch, artifacts, a writing lane's cwd and `writable`. */
  readonly sandbox: 'os' | 'none'
  /** Also counts as a sign of life for the idle deadline. */
  progress(event: Progress): void
  /** Names secret values that did not come from the environment, so that they are redacted. Call it before `spawn`. */
  conceal(...secrets: readonly string[]): void
}

export interface Progress {
  /** What the agent is doing, in a few words. */
  readonly action?: string
  /** Report it as soon as it is known, so that an interrupted attempt can be continued. */
  readonly conversation?: string
  /** The final answer has arrived. The process now has a short time to exit. */
  readonly answered?: boolean
}

export interface SpawnRequest {
  readonly argv: readonly string[]
  /** Added to the allow-listed environment; `undefined` is left out. Values of secret-looking names are redacted. */
  readonly env?: Readonly<Record<string, string | undefined>>
  /** Written to stdin, which is then closed. */
  readonly stdin?: string
  /** Called once the process runs, for a protocol that talks both ways. stdin then stays open until `end()`. */
  readonly onStart?: (stdin: { write(text: string): void; end(): void }) => void
  /** The provider's addresses that it must reach, each `host` or `host:port`. The sandbox lets these through. */
  readonly hosts?: readonly string[]
  /** Files and folders of the user's that it may really change. Missing ones are ignored. Never name its settings. */
  readonly writable?: readonly string[]
  /** Folders with its settings and state. In the sandbox it gets copies, so that nothing that it writes there lasts. */
  readonly state?: readonly string[]
  /** Files with a login that it may refresh. In the sandbox, nothing else that it writes in their folders lasts. */
  readonly logins?: readonly string[]
  /**
   * Paths that it must be able to read, and that the sandbox hides: in the temp folder, the home folder or the live
   * workspace. Those under the temp folder that `argv` and `env` name are found without it.
   */
  readonly readable?: readonly string[]
  /** Defaults to the task's `cwd`. */
  readonly cwd?: string
  /** Gets each line of stdout as it arrives. `Exit.stdout` is then empty. The runtime redacts the reply and the logs. */
  readonly onLine?: (line: string) => void
}

export interface Exit {
  readonly exitCode: number | null
  readonly signal: string | null
  /** Set when the program could not be started. */
  readonly spawnError?: string
  /** The first 8 MiB. */
  readonly stdout: string
  /** `stdout`, or a line meant for `onLine`, was too long to keep. */
  readonly truncated: boolean
  /** The last 4 KiB. */
  readonly stderr: string
}

export interface AdapterFailure {
  readonly code: FailureCode
  readonly message: string
  /** A retry may help. Defaults to true for `rate_limited` and `provider_error`, the only codes it applies to. */
  readonly transient?: boolean
  /** The wait that the provider asked for. With `quota`: the time until it resets. */
  readonly retryAfterMs?: number
  /** `task.conversation` could not be continued. The runtime starts a fresh one. */
  readonly conversationLost?: boolean
}

export type Reply = {
  /** Of this attempt alone, also when it continued a conversation. Leave out what is unknown. */
  readonly usage?: Partial<Usage>
  readonly conversation?: string
  /** Things that the report should show although the attempt answered, such as a denied tool. */
  readonly warnings?: readonly string[]
} & (
  | {
      readonly status: 'answered'
      /** The agent's final text, from which the runtime extracts the JSON, or an already parsed value. */
      readonly answer: unknown
    }
  | { readonly status: 'failed'; readonly failure: AdapterFailure }
)
