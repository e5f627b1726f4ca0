import type { Progress } from '@conductor/contract'
import { z } from 'zod'
import { type Chunk, type Ending, parseEvent, parseJson, type Tokens } from './events.ts'

/** Faults that stop a request before it is sent. */
const UNSENT = /^(?:MISSING_CREDENTIAL|INVALID_CREDENTIAL|NO_ADAPTER|UNKNOWN_MODEL|UNSUPPORTED_\w+)$/
/** The provider turned the request down. Custom providers give these codes with no HTTP status. */
const DECLINED = /^(?:AUTH|QUOTA|RATE_LIMIT|INVALID_REQUEST)$/
const SUBJECTS = ['command', 'file_path', 'path', 'pattern']

/** What a session log has shown so far. */
export class Session {
  /** Every sandbox mode that was in force. */
  readonly modes: Set<string> = new Set()
  /** How the last turn ended. `undefined`: it has not. */
  ending: Ending | undefined
  /** The text of the last step's reply. A reply that calls a tool has none. */
  text = ''
  inputTokens = 0
  outputTokens = 0
  /** Requests that may have been billed, and whose usage is not in the log. */
  uncounted = 0
  denials = 0
  #awaitingUsage = false

  /** Takes in one line. Any line is a sign of life. */
  read(line: string): Progress {
    const event = parseEvent(line)
    switch (event?.type) {
      case 'sandbox/mode':
        this.modes.add(event.data.mode)
        return {}
      case 'turn/start':
      case 'step/start':
      case 'llm/retry-started':
        this.ending = undefined
        this.text = ''
        if (event.type === 'turn/start') return {}
        this.uncounted++
        this.#awaitingUsage = true
        return { action: 'waiting for the model' }
      case 'llm/retry':
        return { action: `retrying after ${event.data.failure.code}` }
      case 'assistant/chunk':
        return this.#readChunk(event.data.chunk)
      case 'assistant/message': {
        const { content } = event.data.message
        const callsTool = content.some((block) => block.type === 'tool-call')
        this.text = callsTool ? '' : content.map((block) => (block.type === 'text' ? block.text : '')).join('')
        return {}
      }
      case 'tool/call':
        return { action: describeCall(event.data.name, event.data.arguments) }
      case 'tool/result':
        for (const { content } of event.data.message.content)
          if (content.some(({ text }) => /^(?:Error: )?\[sandbox: file access denied/m.test(text))) this.denials++
        return {}
      case 'compaction/summary':
        if (!this.#add(event.data.usage)) this.uncounted++
        return {}
      case 'turn/end':
        this.ending = event.data.reason
        if (UNSENT.test(this.ending.error?.code ?? '')) this.#settle()
        return { answered: this.ending.kind === 'completed' }
      default:
        return {}
    }
  }

  /** Usage comes from chunks, not messages: a reply that is retried is billed, yet never becomes a message. */
  #readChunk({ blockType, usage, reason }: Chunk): Progress {
    const failure = reason?.failure
    const free = failure && (failure.status !== undefined || DECLINED.test(failure.code))
    if (this.#add(usage) || free) this.#settle()
    if (blockType === 'reasoning') return { action: 'thinking' }
    return blockType === 'text' ? { action: 'writing' } : {}
  }

  /** False when nothing was reported. Custom providers write zeros for that. */
  #add(usage: Tokens | undefined): boolean {
    if (!usage) return false
    const input = usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens
    this.inputTokens += input
    this.outputTokens += usage.outputTokens
    return input + usage.outputTokens > 0
  }

  #settle(): void {
    if (this.#awaitingUsage) this.uncounted--
    this.#awaitingUsage = false
  }
}

/** The subject is left whole: a secret that is cut in two can no longer be redacted. */
function describeCall(name: string, json: string): string {
  const input = parseJson(json, z.record(z.string(), z.unknown()))
  const subject = SUBJECTS.map((key) => input?.[key]).find((value) => typeof value === 'string')
  return subject ? `${name} ${subject.trim().split('\n', 1)[0]}` : name
}
