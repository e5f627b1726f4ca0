import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Adapter, AdapterFailure, Host, Reply, Task } from '@conductor/contract'
import { z } from 'zod'

export interface TinyOptions {
  /** Any server that speaks OpenAI's chat completions. */
  readonly baseUrl: string
  readonly apiKey: string
  readonly model?: string
}

const PROGRAM = join(import.meta.dirname, 'tiny-agent.mjs')

// Decode only the fields that you use, and ignore the events that you do not know.
const Fault = z.object({
  type: z.literal('error'),
  message: z.string(),
  status: z.number().optional(),
  finish: z.string().nullish(),
})
const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('tool'), name: z.string() }),
  z.object({ type: z.literal('usage'), input: z.number(), output: z.number() }),
  z.object({ type: z.literal('answer'), text: z.string() }),
  Fault,
])

export function tiny({ baseUrl, apiKey, model = 'tiny' }: TinyOptions): Adapter {
  async function run(task: Task, host: Host): Promise<Reply> {
    // The scratch folder lasts as long as a conversation can be continued.
    const conversation = task.conversation ?? `session-${task.attempt}.json`
    const session = join(host.scratch, conversation)
    if (task.conversation && !existsSync(session))
      return {
        status: 'failed',
        failure: { code: 'incomplete', message: 'The session is gone.', conversationLost: true },
      }

    const events: z.infer<typeof Event>[] = []
    await host.spawn({
      argv: [process.execPath, PROGRAM, '--model', task.model ?? model, '--session', session],
      env: { TINY_BASE_URL: baseUrl, TINY_API_KEY: apiKey },
      hosts: [new URL(baseUrl).host],
      stdin: task.prompt,
      onLine(line) {
        const event = parse(line)
        if (event) events.push(event)
        host.progress(event?.type === 'tool' ? { action: event.name } : { answered: event?.type === 'answer' })
      },
    })

    // Only a known final event is an answer. Conductor itself judges the exit code, the signal and the deadline.
    const last = events.at(-1)
    if (last?.type === 'error') return { status: 'failed', failure: failureOf(last) }
    if (last?.type !== 'answer')
      return { status: 'failed', failure: { code: 'incomplete', message: 'tiny-agent ended with no answer.' } }
    const spent = events.filter((event) => event.type === 'usage')
    const total = (side: 'input' | 'output'): number => spent.reduce((sum, event) => sum + event[side], 0)
    // Unknown usage is left out. It is never 0.
    const usage = spent.length > 0 ? { inputTokens: total('input'), outputTokens: total('output') } : {}
    return { status: 'answered', answer: last.text, conversation, usage }
  }

  const capabilities = { version: null, family: null, continues: true, reportsTokens: true, reportsCost: false }
  return { apiVersion: 1, name: 'tiny', probe: async () => ({ ...capabilities, installed: existsSync(PROGRAM) }), run }
}

function parse(line: string): z.infer<typeof Event> | undefined {
  try {
    return Event.safeParse(JSON.parse(line)).data
  } catch {
    return undefined
  }
}

function failureOf({ message, status, finish }: z.infer<typeof Fault>): AdapterFailure {
  if (status === 401 || status === 403) return { code: 'auth', message }
  if (status === 402 || message.includes('insufficient_quota')) return { code: 'quota', message }
  if (status === 429) return { code: 'rate_limited', message }
  if (finish === 'length') return { code: 'output_limit', message }
  return { code: 'provider_error', message, transient: status === undefined || status >= 500 }
}
