import { z } from 'zod'
import { Ending, ModelError, parseJson, Tokens } from '../turn.ts'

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

export type Chunk = z.infer<typeof Chunk>
export type SessionEvent = z.infer<typeof SessionEvent>

/** One line of the session log. `undefined`: it is damaged, or of a kind that the adapter does not use. */
export const parseEvent = (line: string): SessionEvent | undefined => parseJson(line, SessionEvent)
