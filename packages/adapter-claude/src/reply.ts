import type { Exit, FailureCode, Usage } from '@conductor/contract'
import { type AdapterFailure, msg, type Reply, type Text } from '@conductor/contract/internal/text'
import type { Result, Turn } from './turn.ts'

interface Launch {
  readonly credential: Text
  /** The agent had a shell, and no sandbox of any kind. */
  readonly unconfined: boolean
}

const NOTHING_SPENT: Usage = { inputTokens: 0, outputTokens: 0, usd: 0 }
const SUBTYPES: ReadonlyMap<string, FailureCode> = new Map([
  ['error_max_turns', 'budget_exceeded'],
  ['error_max_budget_usd', 'budget_exceeded'],
  ['error_max_structured_output_retries', 'invalid_result'],
])
const TERMINATED = 143
/** Claude Code does not retry when it is asked to wait longer than this, and does not pass the wait on. */
const LONGEST_WAIT_MS = 60_000

export function notStarted(message: Text, code: FailureCode = 'spawn_failed'): Reply {
  return { status: 'failed', failure: { code, message }, usage: NOTHING_SPENT }
}

/** Claude Code says "success" after most faults, and exits 0 on SIGINT. Every signal must agree. */
export function replyOf(turn: Turn, exit: Exit, launch: Launch): Reply {
  const result = turn.results.at(-1)
  const denied = result?.permission_denials.map((denial) => denial.tool_name) ?? []
  const failure = failureOf(turn, exit, launch)
  const warnings = []
  if (denied.length > 0)
    warnings.push(msg`Claude Code denied ${denied.length} of the tool calls (${[...new Set(denied)].join(', ')}).`)
  if (launch.unconfined)
    warnings.push(msg`Claude Code's shell ran with no sandbox. Its own needs bubblewrap and socat.`)
  if (turn.broken > 0 && !failure)
    warnings.push(msg`A reply to Claude Code broke off, so the token counts may be too low.`)
  const known = { usage: usageOf(turn, exit, failure), warnings, ...(turn.session && { conversation: turn.session }) }
  if (failure) return { ...known, status: 'failed', failure }
  return { ...known, status: 'answered', answer: result?.structured_output ?? result?.result }
}

function usageOf({ session, results, broken }: Turn, exit: Exit, failure: AdapterFailure | undefined): Partial<Usage> {
  if (session === undefined && exit.exitCode !== 0) return NOTHING_SPENT
  const [result] = results
  const models = results.length === 1 ? result?.model_usage_since_last_result : undefined
  if (!models || (failure && (broken > 0 || failure.code === 'signalled'))) return {}
  const total = { inputTokens: 0, outputTokens: 0, usd: 0 }
  let priced = true
  for (const [model, spend] of Object.entries(models)) {
    total.inputTokens += spend.inputTokens + spend.cacheReadInputTokens + spend.cacheCreationInputTokens
    total.outputTokens += spend.outputTokens
    total.usd += spend.costUSD ?? 0
    priced &&= spend.costUSD !== undefined && (spend.costBasis ?? result?.modelUsage?.[model]?.costBasis) !== 'unknown'
  }
  // A reply is never free: its provider reported nothing.
  if (total.inputTokens === 0 && !result?.is_error) return {}
  return priced ? total : { inputTokens: total.inputTokens, outputTokens: total.outputTokens }
}

function failureOf(turn: Turn, exit: Exit, launch: Launch): AdapterFailure | undefined {
  const [result, another] = turn.results
  if (exit.truncated)
    return { code: 'output_limit', message: msg`Claude Code printed an event that is too long to read.` }
  if (/No conversation found|--resume requires a valid/.test(`${result?.errors.join() ?? ''}${exit.stderr}`))
    return { code: 'incomplete', message: msg`Claude Code no longer has the conversation.`, conversationLost: true }
  if (!result) return unfinished(exit)
  if (another) return { code: 'ambiguous_result', message: msg`Claude Code gave more than one result for one task.` }
  if (result.is_error) return reportedFailure(result, turn, launch)
  if (result.terminal_reason !== 'completed' || result.num_turns === 0) {
    const how =
      result.num_turns === 0 ? msg`the task never reached the model` : msg`it ended as "${result.terminal_reason}"`
    return { code: 'incomplete', message: msg`Claude Code's turn did not complete: ${how}.` }
  }
  if (result.structured_output === undefined && !result.result.trim())
    return { code: 'missing_result', message: msg`The model ended its turn without an answer.` }
  return undefined
}

function unfinished({ exitCode, signal, spawnError }: Exit): AdapterFailure {
  if (spawnError !== undefined)
    return { code: 'spawn_failed', message: msg`Claude Code could not be started: ${spawnError}` }
  if (signal !== null || exitCode === TERMINATED)
    return {
      code: 'signalled',
      message: msg`Claude Code was stopped by ${signal ?? 'SIGTERM'} before it gave a result.`,
    }
  return {
    code: exitCode === 0 ? 'incomplete' : 'nonzero_exit',
    message: msg`Claude Code exited with ${exitCode} and gave no result. See its stderr.`,
  }
}

function reportedFailure(result: Result, { error, limit, retryAfterMs }: Turn, { credential }: Launch): AdapterFailure {
  const reported = (result.result || result.errors.join(' ') || result.subtype).trim().replace(/\.$/, '')
  const message = msg`Claude Code reported: ${reported}.`
  const billed = msg`${message} Credential: ${credential}.`
  const status = result.api_error_status ?? undefined
  const code = SUBTYPES.get(result.subtype)
  if (code) return { code, message }
  if (result.terminal_reason?.startsWith('aborted'))
    return { code: 'signalled', message: msg`Claude Code was interrupted.` }
  if (result.stop_reason === 'refusal') return { code: 'refused', message }
  if (error === 'max_output_tokens') return { code: 'output_limit', message }
  if (
    limit ||
    status === 402 ||
    error === 'billing_error' ||
    /(?<!not your )usage limit|insufficient.(?:quota|balance)|current quota|hit your/i.test(reported)
  ) {
    const wait = limit?.resetsAt === undefined ? 0 : limit.resetsAt * 1000 - Date.now()
    return { code: 'quota', message: billed, ...(wait > 0 && { retryAfterMs: wait }) }
  }
  if (status === 401 || status === 403 || error === 'authentication_failed') return { code: 'auth', message: billed }
  if (status === 429) return { code: 'rate_limited', message, retryAfterMs: Math.ceil(retryAfterMs ?? LONGEST_WAIT_MS) }
  if (status === undefined && error === undefined) return { code: 'incomplete', message }
  const transient = status === undefined ? error !== 'invalid_request' : status >= 500 || status === 408
  return { code: 'provider_error', message, transient }
}
