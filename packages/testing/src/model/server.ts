import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { inspect } from 'node:util'
import { chatCompletions } from './chat-completions.ts'
import { generateContent } from './generate-content.ts'
import { messages } from './messages.ts'
import type { Protocol } from './protocol.ts'
import { responses } from './responses.ts'
import type { ErrorStep, ModelRequest, ModelScript, ModelStep, ModelUsage } from './script.ts'

export interface ScriptedModel {
  /** The base URL to give a harness. */
  readonly url: string
  /** Every request that reached the script, oldest first. */
  readonly requests: readonly ModelRequest[]
  /** Drops open streams and stops. Rejects with the first error that the script threw, such as a failed assertion. */
  readonly close: () => Promise<void>
}

const PROTOCOLS: readonly Protocol[] = [chatCompletions, responses, messages, generateContent]
const DEFAULT_USAGE: ModelUsage = { inputTokens: 100, outputTokens: 10 }

/** Serves a scripted model on loopback, so that a real harness runs with no provider and at no cost. */
export async function scriptedModel(script: ModelScript): Promise<ScriptedModel> {
  const requests: ModelRequest[] = []
  const errors: unknown[] = []

  async function serve(protocol: Protocol, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const exchange = protocol.open(await json(incoming), incoming.headers)
    if (!exchange.wantsTitle) requests.push(exchange.request)
    const step = exchange.wantsTitle ? { answer: 'Scripted chat' } : await nextStep(script, exchange.request)
    if ('httpError' in step) return sendError(protocol, response, step)
    const body = exchange.reply(step, step.usage === undefined ? DEFAULT_USAGE : step.usage)
    response.writeHead(200, { 'content-type': exchange.streamed ? 'text/event-stream' : 'application/json' })
    if ('stall' in step) response.write(body)
    else if ('cut' in step && step.reset) response.write(body, () => response.destroy())
    else response.end(body)
  }

  const server = createServer((incoming, response) => {
    const [path = ''] = (incoming.url ?? '').split('?')
    const protocol = PROTOCOLS.find((known) => path.endsWith(known.path))
    if (!protocol || incoming.method !== 'POST') {
      response.writeHead(404).end(`The scripted model serves ${PROTOCOLS.map((known) => known.path).join(', ')}.`)
      return
    }
    serve(protocol, incoming, response).catch((error: unknown) => {
      // A harness that is killed while it sends its request is no fault of the script.
      if (!incoming.complete) return
      errors.push(error)
      // 400, because harnesses retry a 500.
      sendError(protocol, response, { httpError: 400, body: `The model's script failed: ${String(error)}` })
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  async function close(): Promise<void> {
    await new Promise((resolve) => server.close(resolve).closeAllConnections())
    if (errors.length > 0) throw errors[0]
  }

  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close }
}

async function nextStep(script: ModelScript, request: ModelRequest): Promise<ModelStep> {
  const step = typeof script === 'function' ? await script(request) : (script[request.turn - 1] ?? script.at(-1))
  if (typeof step === 'object' && step !== null) return step
  throw new Error(`Turn ${request.turn} got ${inspect(step)}, which is not a step. To answer, return { answer: … }.`)
}

function sendError(
  protocol: Protocol,
  response: ServerResponse,
  { httpError, body, retryAfter, headers }: ErrorStep,
): void {
  const given = body ?? STATUS_CODES[httpError] ?? 'Error'
  response.writeHead(httpError, {
    'content-type': 'application/json',
    ...(retryAfter !== undefined && { 'retry-after': String(retryAfter) }),
    ...headers,
  })
  response.end(JSON.stringify(typeof given === 'string' ? protocol.errorBody(httpError, given) : given))
}
