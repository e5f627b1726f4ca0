import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { Tools } from './dsh-tools.ts'
import { answerText, keyOf, type Protocol, Text } from './protocol.ts'
import type { ModelUsage, ReplyStep } from './script.ts'
import { chatToolCall } from './tool-calls.ts'

const Tool = z.object({ function: z.object({ name: z.string(), parameters: z.unknown().optional() }) })
const Body = z.object({
  model: z.string(),
  reasoning_effort: z.string().optional(),
  stream: z.literal(true, 'The scripted model serves only streamed chat completions'),
  messages: z.array(z.object({ role: z.string(), content: Text })),
  tools: z.array(Tool.transform((tool) => tool.function)).default([]),
})

/** What dsh adds to a conversation in the user's name. */
const CONTEXT = /^(?:<system-reminder>|Current runtime context)/

/** OpenAI chat completions, as dsh 0.1, Qwen Code and OpenCode speak it. */
export const chatCompletions: Protocol = {
  path: '/chat/completions',
  errorBody: (status, message) => ({ error: { message, type: status < 500 ? 'request_error' : 'server_error' } }),
  open(body, headers) {
    const { model, messages, tools, reasoning_effort: effort } = Body.parse(body)
    const from = (role: string): string[] => messages.filter((m) => m.role === role).map((m) => m.content)
    // Qwen Code puts its context at the start of the user's own message.
    const said = from('user').map((text) => text.replace(/^(?:\s*<system-reminder>.*?<\/system-reminder>)+\s*/s, ''))
    return {
      request: {
        prompt: said.find(Boolean) ?? '',
        message: said.findLast((text) => text && !CONTEXT.test(text)) ?? '',
        text: messages.map((message) => message.content).join('\n'),
        results: from('tool'),
        turn: from('assistant').length + 1,
        model,
        effort,
        schema: undefined,
        tools: tools.map((tool) => tool.name),
        apiKey: keyOf(headers),
      },
      wantsTitle: tools.length === 0 && from('system').some((text) => /\btitle\b/i.test(text)),
      streamed: true,
      reply(step, usage) {
        const { delta, finish } = replyTo(step, tools)
        const chunk = (choice: object, rest?: object): string =>
          `data: ${JSON.stringify({ object: 'chat.completion.chunk', model, choices: [{ index: 0, ...choice }], ...rest })}\n\n`
        const opening = chunk({ delta: { role: 'assistant', ...delta }, finish_reason: null })
        if (!finish) return opening
        return `${opening}${chunk({ delta: {}, finish_reason: finish }, usage ? wireUsage(usage) : {})}data: [DONE]\n\n`
      },
    }
  },
}

function replyTo(step: ReplyStep, tools: Tools): { delta: object; finish?: string } {
  if ('answer' in step) return { delta: { content: answerText(step.answer) }, finish: 'stop' }
  if ('reasoning' in step) return { delta: { reasoning_content: step.reasoning }, finish: 'stop' }
  if ('empty' in step) return { delta: {}, finish: 'stop' }
  if ('refusal' in step) return { delta: { content: step.refusal }, finish: 'content_filter' }
  if ('maxTokens' in step) return { delta: { content: step.maxTokens }, finish: 'length' }
  if ('cut' in step) return { delta: { content: step.cut } }
  if ('stall' in step) return { delta: {} }
  const [name, input] = chatToolCall(step, tools)
  const call = {
    index: 0,
    id: `call_${randomUUID()}`,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  }
  return { delta: { content: step.say, tool_calls: [call] }, finish: 'tool_calls' }
}

function wireUsage({ inputTokens, outputTokens, cachedTokens = 0 }: ModelUsage): object {
  return {
    usage: {
      prompt_tokens: inputTokens,
      completion_tokens: outputTokens,
      total_tokens: inputTokens + outputTokens,
      prompt_cache_hit_tokens: cachedTokens,
      prompt_tokens_details: { cached_tokens: cachedTokens },
    },
  }
}
