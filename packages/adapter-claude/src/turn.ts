import type { Progress } from '@conductor/contract'
import { z } from 'zod'

const Count = z.number().nonnegative().default(0)
/** The counts are disjoint: `inputTokens` leaves out what was cached. */
const Spend = z.object({
  inputTokens: Count,
  outputTokens: Count,
  cacheReadInputTokens: Count,
  cacheCreationInputTokens: Count,
  costUSD: z.number().optional(),
  costBasis: z.string().optional(),
})
const Result = z.object({
  type: z.literal('result'),
  subtype: z.string(),
  is_error: z.boolean(),
  num_turns: z.number(),
  terminal_reason: z.string().nullish(),
  stop_reason: z.string().nullish(),
  api_error_status: z.number().nullish(),
  result: z.string().default(''),
  errors: z.array(z.string()).default([]),
  structured_output: z.unknown().optional(),
  permission_denials: z.array(z.object({ tool_name: z.string() })).default([]),
  /** `modelUsage` and `total_cost_usd` also count the earlier turns of a resumed session. */
  model_usage_since_last_result: z.record(z.string(), Spend).optional(),
  modelUsage: z.record(z.string(), Spend).optional(),
})
const Block = z.object({
  type: z.string(),
  name: z.string().optional(),
  input: z.record(z.string(), z.unknown()).optional(),
})
const Event = z.discriminatedUnion('type', [
  Result,
  z.object({
    type: z.literal('system'),
    subtype: z.string(),
    session_id: z.string().optional(),
    retry_delay_ms: z.number().optional(),
    error_status: z.number().nullish(),
  }),
  z.object({
    type: z.literal('assistant'),
    error: z.string().optional(),
    message: z.object({ content: z.array(Block) }),
  }),
  z.object({ type: z.literal('stream_event'), event: z.object({ type: z.string(), content_block: Block.optional() }) }),
  z.object({
    type: z.literal('rate_limit_event'),
    rate_limit_info: z.object({ status: z.string(), resetsAt: z.number().optional() }),
  }),
])

export type Result = z.infer<typeof Result>

const SUBJECTS = ['command', 'file_path', 'pattern', 'path']

/** What `claude -p --output-format stream-json` has printed so far. */
export class Turn {
  session: string | undefined
  readonly results: Result[] = []
  /** Claude Code's name for the last fault of the API, such as `billing_error`. */
  error: string | undefined
  /** The wait before the last retry of a rate-limited request. */
  retryAfterMs: number | undefined
  /** Set when a subscription's limit has been reached. */
  limit: { readonly resetsAt?: number | undefined } | undefined
  /** Replies that began and did not end. They may have been billed, and Claude Code may not count them. */
  broken = 0

  /** Takes in one line. Any line is a sign of life. */
  read(line: string): Progress {
    const event = parse(line)
    switch (event?.type) {
      case 'system':
        if (event.subtype === 'init' && event.session_id) {
          this.session = event.session_id
          return { action: 'waiting for the model', conversation: event.session_id }
        }
        if (event.subtype !== 'api_retry') return {}
        if (event.error_status === 429) this.retryAfterMs = event.retry_delay_ms
        // No status: the connection broke, perhaps before any of the reply was passed on.
        else if (!event.error_status) this.broken ||= 1
        return { action: 'retrying a request' }
      case 'stream_event': {
        const { type, content_block: block } = event.event
        if (type === 'message_start') this.broken++
        if (type === 'message_delta') this.broken--
        return block ? { action: block.type === 'thinking' ? 'thinking' : 'writing' } : {}
      }
      case 'assistant': {
        this.error = event.error
        const call = event.message.content.findLast((block) => block.type === 'tool_use')
        return call ? { action: describeCall(call) } : {}
      }
      case 'rate_limit_event':
        this.limit = event.rate_limit_info.status === 'rejected' ? event.rate_limit_info : undefined
        return {}
      case 'result':
        this.results.push(event)
        return { answered: !event.is_error }
      default:
        return {}
    }
  }
}

function parse(line: string): z.infer<typeof Event> | undefined {
  try {
    return Event.safeParse(JSON.parse(line)).data
  } catch {
    return undefined
  }
}

function describeCall({ name = 'tool', input }: z.infer<typeof Block>): string {
  if (name === 'StructuredOutput') return 'answering'
  const subject = SUBJECTS.map((key) => input?.[key]).find((value) => typeof value === 'string')
  return [name, subject?.trim().split('\n', 1)[0]].filter(Boolean).join(' ')
}
