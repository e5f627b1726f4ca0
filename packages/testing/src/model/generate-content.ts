import { z } from 'zod'
import type { Tools } from './dsh-tools.ts'
import { answerText, type Protocol } from './protocol.ts'
import type { ReplyStep } from './script.ts'
import { chatToolCall } from './tool-calls.ts'

const Part = z.object({ text: z.string().optional(), functionResponse: z.object({ response: z.unknown() }).optional() })
const Body = z.object({
  contents: z.array(z.object({ role: z.string(), parts: z.array(Part) })),
  tools: z.array(z.object({ functionDeclarations: z.array(z.object({ name: z.string() })).default([]) })).default([]),
})

/** Gemini's streamed generateContent, as Gemini CLI speaks it. */
export const generateContent: Protocol = {
  path: ':streamGenerateContent',
  errorBody: (code, message) => ({ error: { code, message } }),
  open(body, headers) {
    const { contents, tools: groups } = Body.parse(body)
    const tools = groups.flatMap(({ functionDeclarations }) => functionDeclarations)
    const parts = contents.flatMap((content) => content.parts)
    const said = contents
      .flatMap((content) => (content.role === 'user' ? content.parts : []))
      .flatMap(({ text }) => (text && !text.startsWith('<session_context>') ? text : []))
    return {
      request: {
        prompt: said[0] ?? '',
        message: said.at(-1) ?? '',
        text: parts.map(({ text, functionResponse }) => text ?? JSON.stringify(functionResponse?.response)).join('\n'),
        results: parts.flatMap(({ functionResponse }) =>
          functionResponse ? answerText(functionResponse.response) : [],
        ),
        turn: contents.filter(({ role }) => role === 'model').length + 1,
        // It is in the path, and not in the body.
        model: '',
        effort: undefined,
        schema: undefined,
        tools: tools.map(({ name }) => name),
        apiKey: headers['x-goog-api-key']?.toString(),
      },
      wantsTitle: false,
      streamed: true,
      reply(step, usage) {
        const { part, finishReason } = replyTo(step, tools)
        const usageMetadata = usage && { promptTokenCount: usage.inputTokens, candidatesTokenCount: usage.outputTokens }
        const candidates = [{ content: { role: 'model', parts: [part] }, finishReason }]
        return `data: ${JSON.stringify({ candidates, ...(usageMetadata && { usageMetadata }) })}\n\n`
      },
    }
  },
}

function replyTo(step: ReplyStep, tools: Tools): { part: object; finishReason?: string } {
  if ('answer' in step) return { part: { text: answerText(step.answer) }, finishReason: 'STOP' }
  if ('reasoning' in step) return { part: { text: step.reasoning, thought: true }, finishReason: 'STOP' }
  if ('empty' in step) return { part: { text: '' }, finishReason: 'STOP' }
  if ('refusal' in step) return { part: { text: step.refusal }, finishReason: 'SAFETY' }
  if ('maxTokens' in step) return { part: { text: step.maxTokens }, finishReason: 'MAX_TOKENS' }
  if ('cut' in step) return { part: { text: step.cut } }
  if ('stall' in step) return { part: { text: '' } }
  const [name, args] = chatToolCall(step, tools)
  return { part: { functionCall: { name, args } }, finishReason: 'STOP' }
}
