/** One request from a harness, the same whichever protocol carried it. */
export interface ModelRequest {
  /** The task that the harness was given. */
  readonly prompt: string
  /** The latest message from the user: the task, or a follow-up such as a repair. */
  readonly message: string
  /** Everything that the model was sent: instructions, messages and tool results. */
  readonly text: string
  /** What each tool call of this conversation returned, oldest first. */
  readonly results: readonly string[]
  /** Counts from 1 within a conversation. A request that is retried keeps its number. */
  readonly turn: number
  readonly model: string
  /** The reasoning effort that was asked for. */
  readonly effort: string | undefined
  /** The schema that the harness asked the model to answer in, if it has such a feature. */
  readonly schema: unknown
  /** The names of the tools on offer. An MCP tool's is `mcp__SERVER__TOOL`. */
  readonly tools: readonly string[]
  /** The key that the harness sent. */
  readonly apiKey: string | undefined
}

export interface ModelUsage {
  /** Includes `cachedTokens`. */
  readonly inputTokens: number
  readonly outputTokens: number
  readonly cachedTokens?: number
}

/** `read`, `write` and `shell` use whichever tool the harness has for the job. */
export type ToolStep = (
  | { readonly read: string }
  | { readonly write: string; readonly content: string }
  | { readonly shell: string }
  /** Any tool by name. `mcp__SERVER__TOOL` calls an MCP tool on every harness. */
  | { readonly call: string; readonly input?: Readonly<Record<string, unknown>> }
) & {
  /** Text sent before the call, in the same reply. */
  readonly say?: string
}

export type ReplyStep = (
  | ToolStep
  /** The final answer. A string is sent as it is, and any other value as the harness's structured output, or as JSON. */
  | { readonly answer: unknown }
  /** Reasoning, and then no answer. */
  | { readonly reasoning: string }
  | { readonly empty: true }
  | { readonly refusal: string }
  /** This text, and then the output limit is reached. */
  | { readonly maxTokens: string }
  /** This text, and then the stream ends early: closed in good order or, with `reset`, dropped. */
  | { readonly cut: string; readonly reset?: boolean }
  /** The stream opens and stays silent. */
  | { readonly stall: true }
) & {
  /** Defaults to 100 tokens in and 10 out. `null`: the reply reports none. */
  readonly usage?: ModelUsage | null
}

export interface ErrorStep {
  readonly httpError: number
  /** A string becomes the message of the protocol's usual error. Any other value is the whole JSON body. */
  readonly body?: unknown
  /** The `Retry-After` header, in seconds. */
  readonly retryAfter?: number
  readonly headers?: Readonly<Record<string, string>>
}

/** What the model does with one request. */
export type ModelStep = ReplyStep | ErrorStep

/** A function of the request, or one step for each turn of every conversation. A list's last step repeats. */
export type ModelScript = ((request: ModelRequest) => ModelStep | Promise<ModelStep>) | readonly ModelStep[]
