import type { SessionUpdate } from '@agentclientprotocol/sdk'
import { limits, type Progress } from '@conductor/contract'

/** What an agent has said and done since it was last prompted. */
export class Turn {
  /** The last message, unless a tool was called after it. */
  text = ''
  /** Messages since the last tool call. An agent that asks again after each broken reply makes many. */
  messages = 0
  /** The last tool call was denied. Some agents end their turn at that. */
  endsWithDenial = false
  readonly denied: string[] = []
  #messageId: string | null | undefined
  readonly #calls = new Set<string>()

  /** Forgets what came before the prompt, such as the history that a loaded session replays. */
  begin(): void {
    this.text = ''
    this.messages = 0
    this.endsWithDenial = false
  }

  get isTooLong(): boolean {
    return this.text.length > limits.answerBytes
  }

  /** Takes in one update. Any update is a sign of life. */
  read(update: SessionUpdate): Progress {
    if (update.sessionUpdate === 'agent_thought_chunk') return { action: 'thinking' }
    if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update') {
      this.#noteCall(update.toolCallId)
      return update.title ? { action: update.title.split('\n', 1)[0] ?? '' } : {}
    }
    if (update.sessionUpdate !== 'agent_message_chunk' || update.content.type !== 'text') return {}
    if (update.messageId && update.messageId !== this.#messageId) {
      this.#messageId = update.messageId
      this.messages++
      this.text = ''
    }
    if (!this.isTooLong) this.text += update.content.text
    return update.content.text ? { action: 'writing' } : {}
  }

  notePermission({ toolCallId, kind }: { toolCallId: string; kind?: string | null }, allowed: boolean): void {
    this.#noteCall(toolCallId)
    if (allowed) return
    this.denied.push(kind ?? 'other')
    this.endsWithDenial = true
  }

  /** Every event of a call counts: Qwen Code announces a call before the text that preceded it. */
  #noteCall(id: string): void {
    this.text = ''
    if (!this.#calls.has(id)) this.begin()
    this.#calls.add(id)
  }
}
