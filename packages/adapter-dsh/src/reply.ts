import type { Exit, FailureCode, Usage } from '@conductor/contract'
import { type AdapterFailure, msg, type Reply, type Text } from '@conductor/contract/internal/text'
import type { ModelError, Turn } from './turn.ts'

interface Launch {
  /** The sandbox mode that was asked for. */
  readonly mode: string
  readonly credential: Text
}

const CODES: ReadonlyMap<string, FailureCode> = new Map([
  ['AUTH', 'auth'],
  ['MISSING_CREDENTIAL', 'auth'],
  ['INVALID_CREDENTIAL', 'auth'],
  ['QUOTA', 'quota'],
  ['HTTP_402', 'quota'],
  ['RATE_LIMIT', 'rate_limited'],
  ['EMPTY_RESPONSE', 'missing_result'],
  ['CONTENT_FILTER', 'refused'],
])
const TRANSIENT = new Set([
  'SERVER',
  'TRANSPORT',
  'STREAM_CLOSED',
  'TIMEOUT',
  'HTTP_408',
  'MALFORMED_RESPONSE',
  'INSUFFICIENT_SYSTEM_RESOURCE',
])
const INTERRUPTED = 130

/** Judges an attempt by its events: dsh may print an earlier step's text as the answer, and exits 0 when killed. */
export function replyOf(turn: Turn, exit: Exit, launch: Launch): Reply {
  const warnings = []
  if (turn.denials > 0) warnings.push(msg`dsh's ${launch.mode} sandbox denied ${turn.denials} of the tool calls.`)
  if (turn.uncounted > 0 && turn.inputTokens > 0 && turn.ending?.kind === 'completed')
    warnings.push(msg`dsh recorded no usage for ${turn.uncounted} of its requests, so the token counts may be too low.`)
  const known = { usage: usageOf(turn, exit), warnings }
  const failure = failureOf(turn, exit, launch)
  return failure ? { ...known, status: 'failed', failure } : { ...known, status: 'answered', answer: turn.text }
}

function usageOf({ inputTokens, outputTokens, uncounted, ending }: Turn, exit: Exit): Partial<Usage> {
  // A dsh that was stopped, or that exited 0 and left no record, may have spent anything.
  const lost = ending?.kind === 'completed' ? false : uncounted > 0 || (!ending && exit.exitCode !== 1)
  if (lost) return {}
  if (inputTokens + outputTokens > 0) return { inputTokens, outputTokens }
  return uncounted > 0 ? {} : { inputTokens: 0, outputTokens: 0, usd: 0 }
}

function failureOf({ ending, text }: Turn, exit: Exit, launch: Launch): AdapterFailure | undefined {
  if (exit.truncated)
    return { code: 'output_limit', message: msg`dsh printed more than the limit of 8 MiB for an answer.` }
  if (!ending) return unfinished(exit)
  if (ending.error) return modelFailure(ending.error, launch)
  if (ending.kind === 'max-tokens') {
    const message = msg`The model reached its output limit before it finished. Ask for less, or raise maxTokens in dsh.`
    return { code: 'output_limit', message }
  }
  if (ending.kind !== 'completed') return unfinished(exit, ending.kind)
  if (!text.trim()) return { code: 'missing_result', message: msg`The model ended its turn without an answer.` }
  return undefined
}

function unfinished({ exitCode, signal, spawnError }: Exit, kind?: string): AdapterFailure {
  if (spawnError !== undefined) return { code: 'spawn_failed', message: msg`dsh could not be started: ${spawnError}` }
  if (signal !== null || exitCode === INTERRUPTED)
    return { code: 'signalled', message: msg`dsh was stopped by ${signal ?? 'SIGINT'} before it finished its turn.` }
  if (kind) return { code: 'incomplete', message: msg`dsh's turn did not complete: it ended as "${kind}".` }
  if (exitCode !== 0)
    return {
      code: 'nonzero_exit',
      message: msg`dsh exited with ${exitCode} before it finished its turn. See its stderr.`,
    }
  return { code: 'incomplete', message: msg`dsh exited with 0 before it finished its turn, as it does on SIGTERM.` }
}

function modelFailure(error: ModelError, { credential }: Launch): AdapterFailure {
  const code = CODES.get(error.code) ?? 'provider_error'
  const status = error.status === undefined ? '' : ` (HTTP ${error.status})`
  const next = code === 'auth' || code === 'quota' ? msg` Credential: ${credential}.` : ''
  return {
    code,
    message: msg`dsh reported ${error.code}${status}: ${error.message.replace(/\.$/, '')}.${next}`,
    ...(code === 'provider_error' && { transient: TRANSIENT.has(error.code) }),
    ...(error.providerRetryAfterMs !== undefined && { retryAfterMs: error.providerRetryAfterMs }),
  }
}
