import type { WireSchema } from '@conductor/adapter'
import { extractAnswer } from '@conductor/adapter/internal'
import type { Exit, Usage } from '@conductor/contract'
import { type AdapterFailure, msg, type Reply, type Text } from '@conductor/contract/internal/text'
import type { Rollout } from './rollout.ts'
import type { Turn } from './turn.ts'

interface Attempt {
  readonly turn: Turn
  readonly exit: Exit
  readonly wire: WireSchema
  /** The thread's record before and after this attempt. */
  readonly before: Rollout | undefined
  readonly after: Rollout | undefined
  /** The thread that was to be continued. */
  readonly continued: string | undefined
  readonly credential: Text
}

const NOTHING_SPENT: Usage = { inputTokens: 0, outputTokens: 0, usd: 0 }
const MINUTE_MS = 60_000
/** A reply had begun, so it may have been billed, and Codex counts only whole ones. */
const BROKEN_STREAM = /stream (?:disconnected|closed)(?!.*error sending request)|incomplete response/i

export function notStarted(message: Text, failure: Partial<AdapterFailure> = {}): Reply {
  return { status: 'failed', failure: { code: 'spawn_failed', message, ...failure }, usage: NOTHING_SPENT }
}

/** Codex exits 0 after a refusal or an empty reply, and never validates an answer. */
export function replyOf(attempt: Attempt): Reply {
  const { turn, wire, before, after } = attempt
  const denials = (after?.denials ?? 0) - (before?.denials ?? 0)
  const warnings = []
  if (denials > 0) warnings.push(msg`Codex's sandbox denied ${denials} of the tool calls.`)
  if (turn.ending === 'completed' && turn.errors.some((error) => BROKEN_STREAM.test(error)))
    warnings.push(msg`Codex recorded no usage for a reply that broke off, so the token counts may be too low.`)
  const known = { usage: usageOf(attempt), warnings, ...(after && turn.thread && { conversation: turn.thread }) }
  const failure = failureOf(attempt)
  if (failure) return { ...known, status: 'failed', failure }
  // Text that is not plainly one answer goes on as it is, for the runtime to judge.
  const found = extractAnswer(turn.text)
  return { ...known, status: 'answered', answer: found.ok && wire.schema ? wire.decode(found.value) : turn.text }
}

function usageOf({ turn: { thread, ending, tokens }, exit, before, after }: Attempt): Partial<Usage> {
  if (thread === undefined) return exit.exitCode === 0 ? {} : NOTHING_SPENT
  const total = tokens ?? after?.tokens
  if (!ending || !total || (ending !== 'completed' && BROKEN_STREAM.test(ending.message))) return {}
  const inputTokens = total.input_tokens - (before?.tokens.input_tokens ?? 0)
  const outputTokens = total.output_tokens - (before?.tokens.output_tokens ?? 0)
  if (inputTokens > 0 && outputTokens >= 0) return { inputTokens, outputTokens }
  // A completed turn is never free: its provider reported nothing.
  return ending === 'completed' ? {} : NOTHING_SPENT
}

function failureOf({ turn, exit, after, continued, credential }: Attempt): AdapterFailure | undefined {
  if (exit.truncated) return { code: 'output_limit', message: msg`Codex printed an event that is too long to read.` }
  if (!turn.ending) return unfinished(exit)
  if (continued !== undefined && turn.thread !== continued)
    return {
      code: 'incomplete',
      message: msg`Codex started a new thread in place of the old one.`,
      conversationLost: true,
    }
  if (turn.ending !== 'completed') return modelFailure(turn.ending.message, credential)
  // A denied tool call leaves no event, so only the record shows that the message came before it.
  if (!turn.text.trim() || after?.endsWithTool)
    return { code: 'missing_result', message: msg`The model ended its turn without an answer. It may have refused.` }
  return undefined
}

function unfinished({ exitCode, signal, spawnError }: Exit): AdapterFailure {
  if (spawnError !== undefined) return { code: 'spawn_failed', message: msg`Codex could not be started: ${spawnError}` }
  if (signal !== null) return { code: 'signalled', message: msg`Codex was stopped by ${signal}.` }
  const message = msg`Codex exited with ${exitCode} before it finished its turn. See its stderr.`
  return { code: exitCode === 0 ? 'incomplete' : 'nonzero_exit', message }
}

/** Codex gives a fault only as a sentence. */
function modelFailure(reported: string, credential: Text): AdapterFailure {
  const message = msg`Codex reported: ${reported.trim().replace(/\.$/, '')}.`
  const status = Number(/\bstatus:? (\d{3})\b/.exec(reported)?.[1])
  const billed = msg`${message} Credential: ${credential}.`
  if (
    status === 402 ||
    /quota|usage limit|insufficient.(?:balance|credits|funds)|out of credits|spend cap|upgrade to Plus/i.test(reported)
  ) {
    const wait = timeUntilReset(reported)
    return { code: 'quota', message: billed, ...(wait > 0 && { retryAfterMs: wait }) }
  }
  if (
    status === 401 ||
    status === 403 ||
    /missing environment variable|(?:log|sign) ?in again|refresh token/i.test(reported)
  )
    return { code: 'auth', message: billed }
  if (status === 429 || /rate.limit/i.test(reported)) {
    const [, amount, unit] = /try again in ([\d.]+) ?(ms|s)/i.exec(reported) ?? []
    return {
      code: 'rate_limited',
      message,
      ...(amount && { retryAfterMs: Math.ceil(Number(amount) * (unit === 's' ? 1000 : 1)) }),
    }
  }
  if (/max_output_tokens/.test(reported)) return { code: 'output_limit', message }
  if (/content_filter|flagged/.test(reported)) return { code: 'refused', message }
  const transient =
    status >= 500 ||
    status === 408 ||
    /stream |connection|sending request|timed out|high demand|capacity|overloaded/i.test(reported)
  return { code: 'provider_error', message, transient }
}

/** Codex gives the local time, rounded down to the minute, as "8:30 AM" today or "Dec 29th, 2026 7:30 AM". */
function timeUntilReset(reported: string): number {
  const now = new Date()
  const [, day = now.toDateString(), time] = /try again at (\w+ \d+\w\w, \d{4} )?(\d+:\d\d [AP]M)/i.exec(reported) ?? []
  if (time === undefined) return 0
  return Date.parse(`${day.replace(/(?<=\d)[a-z]{2},/, ',')} ${time}`) + MINUTE_MS - now.getTime()
}
