import { client, type ClientContext, RequestError } from '@agentclientprotocol/sdk'
import { installPaths } from '@conductor/adapter'
import type { Exit, Host, Task } from '@conductor/contract'
import { type AdapterFailure, joinText, msg, type Reply, type Text, verbatim } from '@conductor/contract/internal/text'
import type { Launch } from './agent.ts'
import { AttemptFailed, exitFailure, providerFailure, stopFailure } from './failures.ts'
import { answerPermission } from './permissions.ts'
import { startAgent } from './process.ts'
import { openSession } from './session.ts'
import { Turn } from './turn.ts'

type Attempt = Launch & { readonly program: string; readonly credential: Text }

const POLL_MS = 200
/** A blip is best ridden out inside the turn. Longer waits are the runtime's. */
const MAX_ERRORS = 2
const MAX_MESSAGES = 10
const MAX_NUDGES = 3
const NUDGE = verbatim`That tool call is not allowed in this task. Go on without it, and give your answer.`

/** One attempt: one process, one session, and one turn in it. */
export async function runAttempt(attempt: Attempt, task: Task, host: Host): Promise<Reply> {
  const { program, args, env, hosts, readable = [], writable = [], state = [], logins = [], secrets = [] } = attempt
  host.conceal(...secrets)
  host.progress({ action: 'starting the agent' })
  const argv = [program, ...args]
  const needs = { hosts, writable, state, logins, readable: [...installPaths(program), ...readable] }
  const running = startAgent(host, { argv, env, ...needs })

  const turn = new Turn(attempt)
  const connection = client({ name: 'conductor' })
    .onNotification('session/update', ({ params }) => host.progress(turn.read(params.update)))
    .onRequest('session/request_permission', ({ params }) => {
      if (host.signal.aborted) return { outcome: { outcome: 'cancelled' } }
      const toolCall = turn.readRequest(params.toolCall)
      const { allowed, outcome } = answerPermission({ ...params, toolCall }, task)
      if (!allowed) turn.noteDenial(toolCall)
      return { outcome }
    })
    .connect(running.stream)

  let conversation: string | undefined
  let fault: unknown
  try {
    const { sessionId, continues } = await openSession(connection.agent, task, attempt.model)
    if (continues) host.progress({ conversation: (conversation = sessionId) })
    await converse({ agent: connection.agent, sessionId, turn, attempt, host }, task.prompt)
  } catch (error) {
    fault = error
  }
  const { text } = turn
  host.progress({ answered: true })
  await running.close()
  const exit = await running.exit
  connection.close()

  const known = { warnings: listWarnings(turn, task, host), ...(conversation && { conversation }) }
  const failure = fault === undefined ? judgeEnding(text, turn, exit, attempt) : explain(fault, exit)
  if (!failure) return { ...known, status: 'answered', answer: text }
  const billed = failure.code === 'auth' || failure.code === 'quota' ? msg` Credential: ${attempt.credential}.` : ''
  return { ...known, status: 'failed', failure: { ...failure, message: joinText([failure.message, billed], '') } }
}

interface Conversation {
  readonly agent: ClientContext
  readonly sessionId: string
  readonly turn: Turn
  readonly attempt: Attempt
  readonly host: Host
}

/** Resolves when the agent has finished its turn. Any other ending is thrown. */
async function converse({ agent, sessionId, turn, attempt, host }: Conversation, prompt: string): Promise<void> {
  const cancel = (): Promise<void> => agent.notify('session/cancel', { sessionId }).catch(() => {})
  const onAbort = (): void => void cancel()
  host.signal.addEventListener('abort', onAbort)
  const givenUp = Promise.withResolvers<never>()
  const watch = setInterval(() => {
    const failure = findRetryLoop(turn, attempt)
    if (failure) void cancel().then(() => givenUp.reject(new AttemptFailed(failure)))
  }, POLL_MS)

  try {
    // A prompt that starts with a slash is a command, and never reaches the model.
    let text = /^\s*[/!]/.test(prompt) ? `Your task:\n\n${prompt}` : prompt
    for (let nudges = 0; nudges <= MAX_NUDGES; nudges++, text = NUDGE) {
      turn.begin()
      host.progress({ action: 'waiting for the model' })
      const asked = agent.request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] })
      const failure = stopFailure((await Promise.race([asked, givenUp.promise])).stopReason)
      if (failure) throw new AttemptFailed(failure)
      if (turn.text.trim() || !turn.endsWithDenial) return
    }
  } finally {
    clearInterval(watch)
    host.signal.removeEventListener('abort', onAbort)
  }
}

/** Left alone, agents repeat a failing request for minutes, or without end. */
function findRetryLoop(turn: Turn, { requests }: Attempt): AdapterFailure | undefined {
  const logged = requests?.read()
  if (logged && logged.errors >= MAX_ERRORS) return logged.failure
  if (turn.messages <= MAX_MESSAGES) return undefined
  return {
    code: 'provider_error',
    message: msg`The agent began more than ${MAX_MESSAGES} replies in a row, and ended none.`,
  }
}

function judgeEnding(text: string, turn: Turn, exit: Exit, { requests }: Attempt): AdapterFailure | undefined {
  if (exit.truncated || turn.isTooLong)
    return { code: 'output_limit', message: msg`The agent sent more than the limit of 8 MiB for an answer.` }
  const hidden = requests?.read().failure
  if (hidden || text.trim()) return hidden
  return { code: 'missing_result', message: msg`The model ended its turn without an answer.` }
}

function explain(fault: unknown, exit: Exit): AdapterFailure {
  if (fault instanceof AttemptFailed && !(fault.failure.conversationLost && exit.exitCode !== 0)) return fault.failure
  if (!(fault instanceof RequestError)) return exitFailure(exit)
  const reported = [fault.message, JSON.stringify(fault.data)].filter(Boolean).join(' ')
  return providerFailure(reported)
}

function listWarnings({ denied }: Turn, task: Task, host: Host): Text[] {
  const warnings = []
  if (denied.length > 0)
    warnings.push(msg`Conductor denied ${denied.length} of the tool calls (${[...new Set(denied)].join(', ')}).`)
  if (task.access === 'write' && host.sandbox === 'none') warnings.push(msg`The agent's shell ran with no sandbox.`)
  return warnings
}
