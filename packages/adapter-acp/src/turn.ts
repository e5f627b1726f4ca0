import type { SessionUpdate, ToolCallUpdate } from '@agentclientprotocol/sdk'
import { limits, type Progress } from '@conductor/contract'
import type { Launch } from './agent.ts'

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
  readonly #calls = new Map<string, ToolCallUpdate>()
  readonly #announcesCallsEarly: boolean

  constructor({ announcesCallsEarly = false }: Pick<Launch, 'announcesCallsEarly'>) {
    this.#announcesCallsEarly = announcesCallsEarly
  }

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
      if (update.sessionUpdate === 'tool_call' || this.#announcesCallsEarly) this.text = ''
      this.#updateCall(update)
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

  /** The whole call that a permission request is about. The request may carry no more than its id. */
  readRequest(toolCall: ToolCallUpdate): ToolCallUpdate {
    this.text = ''
    return this.#updateCall(toolCall)
  }

  noteDenial({ kind }: ToolCallUpdate): void {
    this.denied.push(kind ?? 'other')
    this.endsWithDenial = true
  }

  /** A call is the sum of its updates: a field that one leaves out keeps its value. Only what is judged is kept. */
  #updateCall({ toolCallId, kind, locations, content }: ToolCallUpdate): ToolCallUpdate {
    const earlier = this.#calls.get(toolCallId)
    if (!earlier) this.begin()
    const call = {
      toolCallId,
      kind: kind ?? earlier?.kind ?? null,
      locations: locations ?? earlier?.locations ?? null,
      content: content?.filter(({ type }) => type === 'diff') ?? earlier?.content ?? null,
    }
    this.#calls.set(toolCallId, call)
    return call
  }
}
