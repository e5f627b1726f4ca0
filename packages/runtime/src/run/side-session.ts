import * as Effect from 'effect/Effect'
import { openLocalRunner } from '../executor/local-runner.ts'
import { ConductorError } from '../core/errors.ts'
import type { Journal } from '../ledger/journal.ts'
import type { JobOptions } from '../operations/options.ts'
import { openBench } from './bench.ts'
import { drive } from './drive.ts'
import { Session } from './session.ts'

/** Runs jobs for a run that has stopped, such as a second opinion. The run's own status stays as it is. */
export async function sideSession(
  workspace: string,
  journal: Journal,
  options: JobOptions,
  prepareWork: (session: Session) => Promise<Effect.Effect<void>> | Effect.Effect<void>,
): Promise<void> {
  const { fold } = journal
  const bench = await openBench(
    { workspace, uuid: fold.first.uuid, fold },
    options,
    options.executor ?? openLocalRunner,
  )
  const finished = fold.stopped?.status === 'passed' || fold.stopped?.status === 'flagged'
  try {
    if (!fold.stopped)
      journal.append({ type: 'run.stopped', status: 'interrupted', failure: null, pause: null, complete: false })
    const session = new Session(bench, journal, { budget: {}, retryFailed: false, onEvent: options.onEvent })
    const work = await prepareWork(session)
    const how = await Effect.runPromise(drive(session, work, { signal: options.signal, restore: (effect) => effect }))
    if (how === 'idle')
      throw new ConductorError('unavailable', `${session.hold?.pause?.reason ?? 'It was paused.'} Try again later.`)
    if (how !== 'done') throw new ConductorError('interrupted', 'It was interrupted. Give the same command to go on.')
  } finally {
    await bench.close({ finished })
  }
}
