// The first two of the three gates, exit code and deadline, as pure functions of what was recorded.
import { type Failure, msg } from '@conductor/contract/internal/text'
import type { AgentResult, ProcessFacts } from '../core/job.ts'
import { listSome, formatDuration } from '../core/text.ts'

type Deadlines = { readonly timeoutMs: number; readonly idleMs?: number | null }

/** Why an attempt's answer must not even be read. A deadline outranks the exit code, and both outrank the adapter. */
export function attemptFailure(result: AgentResult, deadlines: Deadlines): Failure | null {
  const { process, failure, touched } = result
  const found =
    stopFailure(process, deadlines) ??
    (touched.length > 0 ? scopeFailure(touched) : undefined) ??
    // The adapter knows better why its harness exited with an error. It cannot explain away a signal.
    (process.signal === null ? failure : undefined) ??
    exitFailure(process)
  return found ? { code: found.code, message: found.message, ...whereabouts(process) } : null
}

export const whereabouts = ({ command, stderr }: ProcessFacts): Pick<Failure, 'command' | 'stderr'> => ({
  ...(command !== null && { command }),
  ...(stderr.trim() && { stderr: stderr.trimEnd() }),
})

export function stopFailure(
  { stopped, spawnError }: ProcessFacts,
  { timeoutMs, idleMs }: Deadlines,
): Failure | undefined {
  switch (stopped) {
    case 'timeout':
      return { code: 'timeout', message: msg`It was stopped at its deadline of ${formatDuration(timeoutMs)}.` }
    case 'idle':
      return { code: 'stalled', message: msg`It was stopped after ${formatDuration(idleMs ?? 0)} of silence.` }
    case 'lingered':
      return { code: 'stalled', message: msg`It answered but did not exit, so its exit code is unknown.` }
    case 'log_limit':
      return { code: 'output_limit', message: msg`It printed more than the limit of 256 MiB of logs an attempt.` }
    case 'cancelled':
      return { code: 'incomplete', message: msg`It was interrupted.` }
    case 'lost':
      return { code: 'incomplete', message: msg`Its worker was lost.` }
    default:
      return spawnError === null ? undefined : { code: 'spawn_failed', message: msg`It could not start: ${spawnError}` }
  }
}

function exitFailure({ command, exitCode, signal }: ProcessFacts): Failure | undefined {
  if (signal !== null) return { code: 'signalled', message: msg`It was killed by ${signal}.` }
  if (command === null || exitCode === 0) return undefined
  return { code: 'nonzero_exit', message: msg`It exited with code ${exitCode}.` }
}

const scopeFailure = (touched: readonly string[]): Failure => ({
  code: 'scope_violation',
  message: msg`The read-only snapshot was changed while it ran: ${listSome(touched)}.`,
})
