import type { Progress } from '@conductor/contract'
import { z } from 'zod'

/** The API's own numbers: input includes what was cached, and output includes reasoning. */
export const Tokens = z.object({ input_tokens: z.number().nonnegative(), output_tokens: z.number().nonnegative() })
export type Tokens = z.infer<typeof Tokens>

const Item = z.object({
  type: z.string(),
  text: z.string().optional(),
  command: z.string().optional(),
  changes: z.array(z.object({ path: z.string() })).optional(),
})
const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('thread.started'), thread_id: z.string() }),
  z.object({ type: z.literal('turn.started') }),
  z.object({ type: z.literal(['item.started', 'item.completed']), item: Item }),
  z.object({ type: z.literal('error'), message: z.string() }),
  z.object({ type: z.literal('turn.completed'), usage: Tokens.optional().catch(undefined) }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
])

/** What `codex exec --json` has printed so far. */
export class Turn {
  thread: string | undefined
  /** `undefined`: the turn has not ended. */
  ending: 'completed' | { readonly message: string } | undefined
  /** The last message, unless a tool was called after it. */
  text = ''
  /** Of the whole thread, earlier turns included. */
  tokens: Tokens | undefined
  /** Faults that Codex met, whether or not it recovered. */
  readonly errors: string[] = []

  /** Takes in one line. Any line is a sign of life. */
  read(line: string): Progress {
    const event = parseLine(line, Event)
    switch (event?.type) {
      case 'thread.started':
        this.thread = event.thread_id
        return { conversation: event.thread_id }
      case 'turn.started':
        this.ending = undefined
        return { action: 'waiting for the model' }
      case 'item.started':
      case 'item.completed':
        return this.#readItem(event.item)
      case 'error':
        this.errors.push(event.message)
        return { action: 'retrying a request' }
      case 'turn.completed':
        this.ending = 'completed'
        this.tokens = event.usage
        return { answered: true }
      case 'turn.failed':
        this.ending = event.error
        return {}
      default:
        return {}
    }
  }

  #readItem({ type, text = '', command, changes }: z.infer<typeof Item>): Progress {
    if (type === 'reasoning') return { action: 'thinking' }
    if (type === 'error' || type === 'todo_list') return {}
    this.text = type === 'agent_message' ? text : ''
    if (type === 'agent_message') return { action: 'writing' }
    if (changes) return { action: `edit ${changes.map(({ path }) => path).join(', ')}` }
    return { action: command?.replace(/^\S*sh -l?c /, 'run ').split('\n', 1)[0] ?? type.replaceAll('_', ' ') }
  }
}

export function parseLine<T>(line: string, shape: z.ZodType<T>): T | undefined {
  try {
    return shape.safeParse(JSON.parse(line)).data
  } catch {
    return undefined
  }
}
