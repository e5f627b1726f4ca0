import type { Progress } from '@conductor/contract'
import { z } from 'zod'
import { describeCall, isUnbilled, parseJson, Turn } from '../turn.ts'
import { type Chunk, parseEvent } from './events.ts'

/** What a session log has shown so far. */
export class Session extends Turn {
  /** Every sandbox mode that was in force. */
  readonly modes: Set<string> = new Set()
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
        return { action: describeCall(event.data.name, parseJson(event.data.arguments, z.unknown())) }
      case 'tool/result':
        for (const { content } of event.data.message.content)
          this.readToolResult(content.map(({ text }) => text).join('\n'))
        return {}
      case 'compaction/summary':
        if (!this.add(event.data.usage)) this.uncounted++
        return {}
      case 'turn/end':
        this.ending = event.data.reason
        if (isUnbilled(this.ending.error)) this.#settle()
        return { answered: this.ending.kind === 'completed' }
      default:
        return {}
    }
  }

  /** Usage comes from chunks, not messages: a reply that is retried is billed, yet never becomes a message. */
  #readChunk({ blockType, usage, reason }: Chunk): Progress {
    if (this.add(usage) || isUnbilled(reason?.failure)) this.#settle()
    if (blockType === 'reasoning') return { action: 'thinking' }
    return blockType === 'text' ? { action: 'writing' } : {}
  }

  #settle(): void {
    if (this.#awaitingUsage) this.uncounted--
    this.#awaitingUsage = false
  }
}
