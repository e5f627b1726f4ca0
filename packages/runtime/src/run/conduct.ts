import type { ContractError, Outcome } from '@conductor/contract'
import * as Cause from 'effect/Cause'
import * as Effect from 'effect/Effect'
import * as Exit from 'effect/Exit'
import { Executor } from '../executor/executor.ts'
import type { OpenRunner } from '../core/job.ts'
import { ConductorError, explain } from '../core/errors.ts'
import type { Begun } from '../operations/begin.ts'
import { drive } from './drive.ts'
import { endingOf, type How } from '../operations/ending.ts'
import { runOutcome } from '../delegation/outcome.ts'
import { isRefusal } from '../playbook/context.ts'
import type { Progress } from '../playbook/program.ts'
import type { Session } from './session.ts'

export type RunError = ContractError | ConductorError

/** One session, whole. Interrupting it ends the jobs and records the run as interrupted. */
export const conduct = (
  begin: (open: OpenRunner) => Promise<Begun>,
  signal: AbortSignal | undefined,
): Effect.Effect<Outcome, RunError, Executor> =>
  Effect.uninterruptibleMask(
    Effect.fnUntraced(function* (restore) {
      const { open } = yield* Executor
      const { session, resumed, work } = yield* attempt(() => begin(open))
      const { fold, run } = session
      session.emit({ type: 'started', name: fold.first.name, resumed })
      const progress: Progress = { returned: {}, outputs: new Map() }
      const exit = yield* Effect.exit(drive(session, work(progress), { signal, restore }))
      const how = Exit.isSuccess(exit) ? exit.value : 'interrupted'
      const closing = attempt(() => close(session, how, progress), run)
      if (Exit.isFailure(exit))
        return yield* Effect.andThen(Effect.exit(closing), failWith(Cause.squash(exit.cause), run))
      yield* closing

      // A playbook that is refused before it has done anything is a mistake in its use, like an invalid contract.
      const untouched = fold.attempts.size + fold.steps.size + fold.commands.length + fold.decisions.size === 0
      if (untouched && isRefusal(progress.thrown?.error)) return yield* failWith(progress.thrown?.error, run)
      return runOutcome(fold, progress.outputs, progress.returned.fields)
    }),
  )

async function close(session: Session, how: How, progress: Progress): Promise<void> {
  const { journal, bench } = session
  const ending = endingOf(session, how, progress)
  const open = ending.status === 'interrupted' || how === 'idle'
  try {
    await bench.close({ finished: !open })
    // From here on, whoever finds the run stopped may wait a moment for its lock, and need not be refused.
    journal.lock.repurpose('brief')
    journal.append(ending)
    await journal.writeReport()
  } finally {
    await journal.close()
  }
  session.emit({ type: 'stopped', status: ending.status })
}

/** Conductor's own errors are failures. Anything else is a bug, and so a defect. */
function failWith(thrown: unknown, run?: number): Effect.Effect<never, RunError> {
  const error = explain(thrown, run)
  return error instanceof ConductorError || error.name === 'ContractError'
    ? Effect.fail(error as RunError)
    : Effect.die(error)
}

export const attempt = <T>(work: () => Promise<T>, run?: number): Effect.Effect<T, RunError> =>
  Effect.tryPromise({ try: work, catch: (error) => error }).pipe(Effect.catch((error) => failWith(error, run)))
