// Forms in MCP's 2026-07-28 revision, where a server sends no requests. A call that needs a form returns it as its
// result, and waits here until the client repeats the call with the answer.
import { AsyncLocalStorage } from 'node:async_hooks'
import { randomUUID } from 'node:crypto'
import type { Answer, Card } from '@conductor/chat'
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  inputRequired,
  type InputRequiredResult,
  inputResponse,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { readAnswer, writeForm } from './form.ts'

/** The official client gives up on a call after ten. Further cards stay open. */
const MAX_FORMS = 8
const FORM = 'card'
const EXPIRED = 'That form is no longer open, so its answer was not recorded. Call the tool again.'

type Request = ServerContext['mcpReq']
type Result = CallToolResult | InputRequiredResult

interface Call {
  readonly abort: AbortController
  /** Answers the request that the client is waiting on. */
  reply: PromiseWithResolvers<Result>
  formsLeft: number
}

interface OpenForm {
  readonly call: Call
  readonly card: Card
  readonly settle: (answer: Answer | undefined) => void
}

export class RoundTrips {
  readonly #current = new AsyncLocalStorage<Call>()
  /** By `requestState`, which is random and works once. */
  readonly #open = new Map<string, OpenForm>()

  /** Starts `work`, or goes on with the call whose form this request answers. */
  async serve(request: Request, work: (signal: AbortSignal) => Promise<CallToolResult>): Promise<Result> {
    const state = request.requestState<string>()
    if (state !== undefined) return this.#resume(state, request)
    // A client does not say when it gives up on a form, and the call behind it would hold up the later ones.
    await this.dismissForms()
    const call: Call = {
      abort: new AbortController(),
      reply: Promise.withResolvers(),
      formsLeft: showsForms(request) ? MAX_FORMS : 0,
    }
    void this.#current.run(call, work, call.abort.signal).then(
      (result) => call.reply.resolve(result),
      (error: unknown) => call.reply.reject(error),
    )
    return awaitReply(call, request)
  }

  /** Shows a card as a part of the call that is being served. */
  async ask(card: Card): Promise<Answer | undefined> {
    const call = this.#current.getStore()
    if (!call || call.abort.signal.aborted || call.formsLeft === 0) return undefined
    call.formsLeft--
    const requestState = randomUUID()
    const { promise, resolve: settle } = Promise.withResolvers<Answer | undefined>()
    this.#open.set(requestState, { call, card, settle })
    call.reply.resolve(
      inputRequired({ requestState, inputRequests: { [FORM]: inputRequired.elicit(writeForm(card)) } }),
    )
    call.reply = Promise.withResolvers()
    return promise
  }

  /** Ends the calls that wait for a form. Their cards stay open. */
  async dismissForms(): Promise<void> {
    const forms = [...this.#open.values()]
    this.#open.clear()
    for (const { call, settle } of forms) {
      call.abort.abort()
      settle(undefined)
    }
    await Promise.allSettled(forms.map(({ call }) => call.reply.promise))
  }

  async #resume(state: string, request: Request): Promise<Result> {
    const form = this.#open.get(state)
    if (!form) return { content: [{ type: 'text', text: EXPIRED }], isError: true }
    this.#open.delete(state)
    const response = inputResponse(request.inputResponses, FORM)
    const isAccepted = response.kind === 'elicit' && response.action === 'accept'
    form.settle(isAccepted ? readAnswer(form.card, response.content) : undefined)
    return awaitReply(form.call, request)
  }
}

function awaitReply({ abort, reply }: Call, { signal }: Request): Promise<Result> {
  const cancel = (): void => abort.abort()
  if (signal.aborted) cancel()
  signal.addEventListener('abort', cancel)
  return reply.promise.finally(() => signal.removeEventListener('abort', cancel))
}

/** An `elicitation` that names no mode means forms. */
function showsForms({ envelope }: Request): boolean {
  const declared = envelope as Readonly<Record<string, ClientCapabilities | undefined>> | undefined
  const elicitation = declared?.[CLIENT_CAPABILITIES_META_KEY]?.elicitation
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined)
}
