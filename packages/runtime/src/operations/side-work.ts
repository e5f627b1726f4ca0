import { msg } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import { ConductorError } from '../core/errors.ts'
import type { Journal } from '../ledger/journal.ts'
import { IDLE_AFTER_MS } from '../playbook/program.ts'
import { Jobs } from '../services/jobs.ts'
import { ledgerLayer, preparationLayer, type RunEffect } from '../services/layers.ts'
import { Scheduler } from '../services/scheduler.ts'
import { type JobOptions, resolveSettings } from './options.ts'
import { runAsOwner } from './own.ts'
import { runWithExecutor } from './run-promise.ts'

/** Runs jobs for a run that has stopped, such as a second opinion. The run's own status stays as it is. */
export async function runSideWork<A>(
  workspace: string,
  journal: Journal,
  options: JobOptions,
  work: RunEffect<A>,
): Promise<A> {
  const { fold } = journal
  const finished = fold.stopped?.status === 'passed' || fold.stopped?.status === 'flagged'
  const settings = resolveSettings(options, { workspace, uuid: fold.first.uuid, earlier: fold })
  const own = Effect.gen(function* () {
    if (!fold.stopped)
      journal.append({ type: 'run.stopped', status: 'interrupted', failure: null, pause: null, complete: false })
    let done: { value: A } | undefined
    const keep = Effect.map(work, (value) => (done = { value }))
    const how = yield* runAsOwner({ work: keep, idleAfterMs: IDLE_AFTER_MS }, journal.lock, options.signal)
    yield* (yield* Jobs).close({ finished })
    if (done) return done.value
    if (how !== 'idle')
      return yield* Effect.fail(
        new ConductorError('interrupted', msg`It was interrupted. Give the same command to go on.`),
      )
    const pause = (yield* Scheduler).currentPause()
    const reason = pause && 'reason' in pause ? pause.reason : msg`It was paused.`
    return yield* Effect.fail(new ConductorError('unavailable', msg`${reason} Try again later.`))
  })
  return runWithExecutor(
    own.pipe(Effect.provide(ledgerLayer(journal)), Effect.provide(preparationLayer(settings))),
    options,
  )
}
