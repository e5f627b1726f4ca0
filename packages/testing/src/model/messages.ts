import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { dshToolCall, type Tools } from './dsh-tools.ts'
import { answerText, keyOf, namedEvents, notAStep, type Protocol, Text } from './protocol.ts'
import type { ModelUsage, ReplyStep, ToolStep } from './script.ts'

const Block = z.object({ type: z.string(), text: Text, content: Text })
const Blocks = z.preprocess((text) => (typeof text === 'string' ? [{ type: 'text', text }] : text), z.array(Block))
const Body = z.object({
  model: z.string(),
  stream: z.boolean().default(false),
  system: Text,
  messages: z.array(z.object({ role: z.string(), content: Blocks })),
  tools: z.array(z.object({ name: z.string(), input_schema: z.unknown().optional() })).default([]),
  output_config: z.object({ effort: z.string().optional() }).optional(),
})

type Output =
  | { type: 'text'; text: string }
  | { type: 'thinking'; thinking: string; signature: string }
  | { type: 'tool_use'; id: string; name: string; input: unknown }

const ANSWER_TOOL = 'StructuredOutput'
const ERROR_TYPES: Readonly<Record<number, string>> = {
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
}

/** The Anthropic Messages API, as Claude Code and dsh 0.2 speak it. */
export const messages: Protocol = {
  path: '/messages',
  errorBody: (status, message) => ({
    type: 'error',
    error: { type: ERROR_TYPES[status] ?? (status < 500 ? 'invalid_request_error' : 'api_error'), message },
  }),
  open(body, headers) {
    const { model, stream, system, messages: history, tools, output_config } = Body.parse(body)
    const fromUser = history.filter(({ role }) => role === 'user').flatMap(({ content }) => content)
    const said = fromUser.filter(({ type, text }) => type === 'text' && !text.startsWith('<system-reminder>'))
    const offered = tools.map(({ name, input_schema }) => ({ name, parameters: input_schema }))
    return {
      request: {
        prompt: said[0]?.text ?? '',
        message: said.at(-1)?.text ?? '',
        text: [system, ...history.flatMap(({ content }) => content.map((b) => b.text + b.content))].join('\n'),
        results: fromUser.filter(({ type }) => type === 'tool_result').map(({ content }) => content),
        turn: history.filter(({ role }) => role === 'assistant').length + 1,
        model,
        effort: output_config?.effort,
        schema: tools.find((tool) => tool.name === ANSWER_TOOL)?.input_schema,
        tools: tools.map((tool) => tool.name),
        apiKey: keyOf(headers),
      },
      wantsTitle: tools.length === 0 && /\btitle\b/i.test(system),
      streamed: stream,
      reply(step, usage) {
        const [content, stop_reason] = replyTo(step, offered)
        const id = `msg_${randomUUID()}`
        const message = { id, type: 'message', role: 'assistant', model, content, stop_reason, usage: wireUsage(usage) }
        if (stream) return streamOf(message)
        // Claude Code asks again without a stream after a broken one. The fault must hold there too.
        return JSON.stringify(message).slice(0, stop_reason ? undefined : 20)
      },
    }
  },
}

function streamOf(message: { content: Output[]; stop_reason: string | null; usage: object }): string {
  const { content, stop_reason, usage } = message
  const events = [
    { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
    ...content.flatMap((block, index) => {
      const [content_block, delta] = split(block)
      return [
        { type: 'content_block_start', index, content_block },
        { type: 'content_block_delta', index, delta },
        ...(stop_reason ? [{ type: 'content_block_stop', index }] : []),
      ]
    }),
  ]
  if (!stop_reason) return namedEvents(events)
  return namedEvents([...events, { type: 'message_delta', delta: { stop_reason }, usage }, { type: 'message_stop' }])
}

function split(block: Output): [opening: object, delta: object] {
  if (block.type === 'text')
    return [
      { ...block, text: '' },
      { type: 'text_delta', text: block.text },
    ]
  if (block.type === 'thinking')
    return [
      { ...block, thinking: '' },
      { type: 'thinking_delta', thinking: block.thinking },
    ]
  return [
    { ...block, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
  ]
}

function replyTo(step: ReplyStep, tools: Tools): [content: Output[], stopReason: string | null] {
  const text = (text: string): Output[] => [{ type: 'text', text }]
  const use = (name: string, input: unknown): Output => ({ type: 'tool_use', id: `toolu_${randomUUID()}`, name, input })
  if ('answer' in step) {
    const structured = typeof step.answer !== 'string' && tools.some(({ name }) => name === ANSWER_TOOL)
    return structured ? [[use(ANSWER_TOOL, step.answer)], 'tool_use'] : [text(answerText(step.answer)), 'end_turn']
  }
  if ('reasoning' in step) return [[{ type: 'thinking', thinking: step.reasoning, signature: 'scripted' }], 'end_turn']
  if ('empty' in step) return [[], 'end_turn']
  if ('refusal' in step) return [text(step.refusal), 'refusal']
  if ('maxTokens' in step) return [text(step.maxTokens), 'max_tokens']
  if ('cut' in step) return [text(step.cut), null]
  if ('stall' in step) return [[], null]
  const call = tools.some(({ name }) => name === 'read') ? dshToolCall(step, tools) : toolCall(step)
  return [[...(step.say === undefined ? [] : text(step.say)), use(...call)], 'tool_use']
}

function toolCall(step: ToolStep): [name: string, input: object] {
  if ('read' in step) return ['Read', { file_path: step.read }]
  if ('shell' in step) return ['Bash', { command: step.shell }]
  if ('call' in step) return [step.call, step.input ?? {}]
  if ('write' in step) return ['Write', { file_path: step.write, content: step.content }]
  throw notAStep(step)
}

function wireUsage(usage: ModelUsage | null): object {
  const { inputTokens = 0, outputTokens = 0, cachedTokens = 0 } = usage ?? {}
  return {
    input_tokens: inputTokens - cachedTokens,
    cache_read_input_tokens: cachedTokens,
    cache_creation_input_tokens: 0,
    output_tokens: outputTokens,
  }
}
