import { z } from 'zod'

const Count = z.number().nonnegative()
/** dsh's counts are disjoint: `inputTokens` leaves out what was cached. */
const Tokens = z.object({
  inputTokens: Count,
  outputTokens: Count,
  cacheReadTokens: Count.default(0),
  cacheWriteTokens: Count.default(0),
})
const ModelError = z.object({
  code: z.string(),
  message: z.string(),
  status: z.number().optional(),
  providerRetryAfterMs: Count.optional(),
})
const Ending = z.object({ kind: z.string(), error: ModelError.optional() })
const Blocks = z.array(z.object({ type: z.string(), text: z.string().default('') }))
const Chunk = z.object({
  type: z.string(),
  blockType: z.string().optional(),
  usage: Tokens.optional(),
  reason: z.object({ failure: ModelError.optional() }).optional(),
})

const event = <Type extends string, Data extends z.ZodRawShape>(type: Type, data: Data) =>
  z.object({ type: z.literal(type), data: z.object(data) })

const SessionEvent = z.discriminatedUnion('type', [
  event('sandbox/mode', { mode: z.string() }),
  event('turn/start', {}),
  event('step/start', {}),
  event('llm/retry', { failure: ModelError }),
  event('llm/retry-started', {}),
  event('assistant/chunk', { chunk: Chunk }),
  event('assistant/message', { message: z.object({ content: Blocks }) }),
  event('tool/call', { name: z.string(), arguments: z.string() }),
  event('tool/result', {
    message: z.object({ content: z.array(z.object({ content: Blocks, isError: z.boolean().optional() })) }),
  }),
  event('compaction/summary', { usage: Tokens.optional() }),
  event('turn/end', { reason: Ending }),
])

export type Tokens = z.infer<typeof Tokens>
export type ModelError = z.infer<typeof ModelError>
export type Ending = z.infer<typeof Ending>
export type Chunk = z.infer<typeof Chunk>
export type SessionEvent = z.infer<typeof SessionEvent>

/** One line of the session log. `undefined`: it is damaged, or of a kind that the adapter does not use. */
export const parseEvent = (line: string): SessionEvent | undefined => parseJson(line, SessionEvent)

export function parseJson<T>(json: string, shape: z.ZodType<T>): T | undefined {
  try {
    return shape.safeParse(JSON.parse(json)).data
  } catch {
    return undefined
  }
}
