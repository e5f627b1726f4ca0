// What the adapter must know about one agent, beyond the protocol.
import type { Task } from '@conductor/contract'
import type { AdapterFailure, Text } from '@conductor/contract/internal/text'

export type Environment = Readonly<Record<string, string | undefined>>

export interface NamedAgentOptions {
  /** The executable: a path, or a name on PATH. Defaults to the agent's name. */
  readonly program?: string
  /** Defaults to the model in the agent's settings. A name such as `qwen:MODEL` wins over it. */
  readonly model?: string
  /** Passed to the agent, and read in place of this process's variables of the same names. `undefined` hides one. */
  readonly env?: Environment
}

export interface Request {
  /** What followed the colon in the agent's name. */
  readonly model: string | undefined
  readonly workspace: string
  readonly env: Environment
}

export interface AgentDefinition {
  readonly name: string
  /** How to get it, as a sentence. */
  readonly install: Text
  /** Leave it out for a program that may not know `--version`. */
  readonly testedVersion?: string
  /** The executable. Throws when there is none. */
  program(request: Request): string
  /** Only reads. Throws, with the cure, where a lane might not reach the provider that the agent would by hand. */
  readSetup(request: Request): Setup
}

/** How to reach the model that the user chose. */
export interface Setup {
  readonly credential: Text
  readonly family: string | null
  readonly model?: string | undefined
  /** Writes what one attempt needs into `scratch`. */
  prepare(task: Task, scratch: string): Launch
}

export interface Launch {
  readonly args: readonly string[]
  /** It announces a tool call before the text that preceded it, so text before any update of a call is no answer. */
  readonly announcesCallsEarly?: boolean
  readonly env: Environment
  readonly hosts: readonly string[]
  readonly readable?: readonly string[]
  readonly writable?: readonly string[]
  readonly state?: readonly string[]
  readonly logins?: readonly string[]
  readonly secrets?: readonly string[]
  /** The model that the session must report, for an agent that may fall back to another. */
  readonly model?: string
  readonly requests?: RequestLog
}

/** An agent's own record of its requests, for faults that it keeps out of the protocol. */
export interface RequestLog {
  /** Reads what is new. Gives the fault of the latest request, and how many in a row have failed with an error. */
  read(): { readonly failure: AdapterFailure | undefined; readonly errors: number }
}
