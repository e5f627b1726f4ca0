import type { Progress } from '@conductor/contract'
import { z } from 'zod'
import { describeCall, Ending, isUnbilled, parseJson, Tokens, Turn } from '../turn.ts'

const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('session'), sessionId: z.string() }),
  z.object({
    type: z.literal('status'),
    phase: z.string(),
    usage: Tokens.optional().catch(undefined),
    reason: Ending.optional(),
  }),
  z.object({ type: z.literal(['text', 'final']), text: z.string().default('') }),
  z.object({ type: z.literal('thinking') }),
  z.object({ type: z.literal('tool_call'), tool: z.string().default('tool'), input: z.unknown().optional() }),
  z.object({ type: z.literal('tool_result'), result: z.string().default('') }),
  z.object({ type: z.literal('error'), message: z.string() }),
])

/** What `dsh --profile headless --json` has printed so far. */
export class EventStream extends Turn {
  conversation: string | undefined
  /** A fault outside any turn, such as a bad flag. */
  error: string | undefined
  readonly #continues: boolean
  /** The last step gave text and called no tool. Otherwise `final` holds an earlier step's text. */
  #answered = false
  #reason: Ending | undefined
  #awaitingUsage = false

  constructor(continues: boolean) {
    super()
    this.#continues = continues
  }

  /** Takes in one line. Any line is a sign of life. */
  read(line: string): Progress {
    const event = parseJson(line, Event)
    switch (event?.type) {
      case 'session':
        if (!this.#continues) return {}
        this.conversation = event.sessionId
        return { conversation: event.sessionId }
      case 'status':
        if (event.phase === 'turn_start') this.#reason = undefined
        if (event.phase === 'turn_end') this.#reason = event.reason
        if (this.#awaitingUsage && (this.add(event.usage) || isUnbilled(event.reason?.error))) {
          this.uncounted--
          this.#awaitingUsage = false
        }
        if (event.phase !== 'step_start') return {}
        this.uncounted++
        this.#awaitingUsage = true
        this.#answered = false
        return { action: 'waiting for the model' }
      case 'thinking':
        return { action: 'thinking' }
      case 'text':
        this.#answered ||= event.text.trim() !== ''
        return { action: 'writing' }
      case 'tool_call':
        this.#answered = false
        return { action: describeCall(event.tool, event.input) }
      case 'tool_result':
        this.readToolResult(event.result)
        return {}
      case 'error':
        this.error = event.message
        return {}
      // `text` events are cut at 8 KiB. This one is whole, but a failed or killed turn gives it too.
      case 'final':
        this.ending = this.#reason
        this.text = this.#answered ? event.text : ''
        return { answered: this.ending?.kind === 'completed' }
      default:
        return {}
    }
  }
}
