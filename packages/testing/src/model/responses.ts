import { shellLine } from '@conductor/contract/internal'
import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { answerText, keyOf, namedEvents, notAStep, type Protocol, Text } from './protocol.ts'
import type { ModelUsage, ReplyStep, ToolStep } from './script.ts'

const Named = z.object({ type: z.string(), name: z.string().optional() })
const Tools = z.array(Named.extend({ tools: z.array(Named).optional() })).default([])
const Item = z.object({
  type: z.string().default('message'),
  role: z.string().optional(),
  content: Text,
  output: Text,
  tools: Tools,
})
const Body = z.object({
  model: z.string(),
  instructions: Text,
  input: z.array(Item),
  tools: Tools,
  reasoning: z.object({ effort: z.string().optional() }).nullish(),
  text: z.object({ format: z.object({ schema: z.unknown().optional() }).optional() }).nullish(),
})

/** What Codex adds to a conversation in the user's name. */
const CONTEXT = /^(?:<environment_context>|<turn_aborted>|# AGENTS\.md instructions)/

/** The OpenAI Responses API, as Codex speaks it. */
export const responses: Protocol = {
  path: '/responses',
  errorBody: (status, message) => ({
    error: { message, type: status < 500 ? 'invalid_request_error' : 'server_error' },
  }),
  open(body, headers) {
    const { model, instructions, input, tools, reasoning, text } = Body.parse(body)
    const said = input.filter((item) => item.role === 'user' && !CONTEXT.test(item.content))
    const byModel = input.map((item) => item.role === 'assistant' || /_call$|^reasoning$/.test(item.type))
    return {
      request: {
        prompt: said[0]?.content ?? '',
        message: said.at(-1)?.content ?? '',
        text: [instructions, ...input.map((item) => item.content + item.output)].join('\n'),
        results: input.filter((item) => item.type.endsWith('_call_output')).map((item) => item.output),
        turn: byModel.filter((own, index) => own && !byModel[index - 1]).length + 1,
        model,
        effort: reasoning?.effort,
        schema: text?.format?.schema,
        tools: [...tools, ...input.flatMap((item) => item.tools)].flatMap(namesOf),
        apiKey: keyOf(headers),
      },
      wantsTitle: false,
      streamed: true,
      reply,
    }
  },
}

function namesOf({ type, name = type, tools }: z.infer<typeof Tools>[number]): string[] {
  return tools?.map((tool) => `${name === 'functions' ? '' : `${name}__`}${tool.name}`) ?? [name]
}

function reply(step: ReplyStep, usage: ModelUsage | null): string {
  const id = `resp_${randomUUID()}`
  const events = [
    { type: 'response.created', response: { id } },
    ...itemsOf(step).map((item) => ({ type: 'response.output_item.done', item })),
  ]
  if ('cut' in step || 'stall' in step) return namedEvents(events)
  const response = { id, usage: usage && wireUsage(usage) }
  const incomplete = { ...response, status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } }
  return namedEvents([
    ...events,
    'maxTokens' in step
      ? { type: 'response.incomplete', response: incomplete }
      : { type: 'response.completed', response },
  ])
}

function itemsOf(step: ReplyStep): object[] {
  const message = (part: object): object => ({ type: 'message', role: 'assistant', content: [part] })
  const text = (text: string): object => message({ type: 'output_text', text })
  if ('answer' in step) return [text(answerText(step.answer))]
  if ('reasoning' in step) return [{ type: 'reasoning', summary: [{ type: 'summary_text', text: step.reasoning }] }]
  if ('refusal' in step) return [message({ type: 'refusal', refusal: step.refusal })]
  if ('maxTokens' in step) return [text(step.maxTokens)]
  if ('empty' in step || 'cut' in step || 'stall' in step) return []
  const [fullName, input] = toolCall(step)
  const [, namespace, name = fullName] = /^(mcp__.+?)__(.+)$/.exec(fullName) ?? []
  const call = {
    type: 'function_call',
    call_id: `call_${randomUUID()}`,
    namespace,
    name,
    arguments: JSON.stringify(input),
  }
  return step.say === undefined ? [call] : [text(step.say), call]
}

/** Codex reads and writes files through its shell. */
function toolCall(step: ToolStep): [name: string, input: object] {
  const quote = (text: string): string => shellLine([text])
  const shell = (cmd: string): [string, object] => ['exec_command', { cmd, yield_time_ms: 30_000 }]
  if ('call' in step) return [step.call, step.input ?? {}]
  if ('shell' in step) return shell(step.shell)
  if ('read' in step) return shell(`cat -- ${quote(step.read)}`)
  if (!('write' in step)) throw notAStep(step)
  const path = quote(step.write)
  return shell(`mkdir -p -- "$(dirname -- ${path})" && printf %s ${quote(step.content)} > ${path}`)
}

function wireUsage({ inputTokens, outputTokens, cachedTokens = 0 }: ModelUsage): object {
  return {
    input_tokens: inputTokens,
    input_tokens_details: { cached_tokens: cachedTokens },
    output_tokens: outputTokens,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: inputTokens + outputTokens,
  }
}
