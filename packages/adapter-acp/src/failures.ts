import type { Exit } from '@conductor/contract'
import { type AdapterFailure, msg, WordedError } from '@conductor/contract/internal/text'

/** Ends an attempt from inside the conversation. */
export class AttemptFailed extends WordedError {
  readonly failure: AdapterFailure

  constructor(failure: AdapterFailure) {
    super(failure.message)
    this.failure = failure
  }
}

/** Only a finished turn is a success, so a reason that a later protocol adds is a failure too. */
export function stopFailure(reason: string): AdapterFailure | undefined {
  if (reason === 'end_turn') return undefined
  if (reason === 'max_tokens')
    return { code: 'output_limit', message: msg`The model reached its output limit before it finished.` }
  if (reason === 'max_turn_requests')
    return { code: 'budget_exceeded', message: msg`The agent reached its own limit of requests for a turn.` }
  if (reason === 'refusal') return { code: 'refused', message: msg`The model refused to go on.` }
  return { code: 'incomplete', message: msg`The agent's turn did not complete: it ended as "${reason}".` }
}

/** The protocol has no codes for a provider's faults, so agents give them as sentences. */
export function providerFailure(reported: string): AdapterFailure {
  const message = msg`The agent reported: ${reported.trim().replace(/\.$/, '')}.`
  const status = Number(/(?<![\w.:-])[45]\d\d(?![\w.-])/.exec(reported)?.[0])
  if (status === 402 || /quota|payment required|usage limit|insufficient.(?:balance|credits|funds)/i.test(reported))
    return { code: 'quota', message }
  if (status === 401 || status === 403 || /unauthori[sz]ed|authenticat|api.?key/i.test(reported))
    return { code: 'auth', message }
  if (status === 429 || /rate.?limit|too many requests/i.test(reported)) return { code: 'rate_limited', message }
  const transient =
    status >= 500 || status === 408 || /stream|connect|terminated|timed? ?out|overloaded|server error/i.test(reported)
  return { code: 'provider_error', message, transient }
}

/** For a process that was gone before its turn ended. */
export function exitFailure({ exitCode, signal, spawnError }: Exit): AdapterFailure {
  if (spawnError !== undefined)
    return { code: 'spawn_failed', message: msg`The agent could not be started: ${spawnError}` }
  if (signal !== null) return { code: 'signalled', message: msg`The agent was stopped by ${signal}.` }
  return {
    code: exitCode === 0 ? 'incomplete' : 'nonzero_exit',
    message: msg`The agent exited with ${exitCode} before it finished its turn. See its stderr, and check that the command starts it in ACP mode.`,
  }
}
