// What the owner of a run does beside the work: it serves its inbox, shows that it lives, and sees when to stop.
import { join } from 'node:path'
import * as Effect from 'effect/Effect'
import * as Schedule from 'effect/Schedule'
import * as Semaphore from 'effect/Semaphore'
import { attempt, whenAborted } from '../core/effects.ts'
import { replaceFile } from '../core/files.ts'
import { pausedBy } from '../ledger/control.ts'
import { type Request, serveInbox } from '../ledger/inbox.ts'
import type { Lock } from '../ledger/lock.ts'
import type { Program } from '../playbook/program.ts'
import { Decisions } from '../services/decisions.ts'
import { Jobs } from '../services/jobs.ts'
import type { RunEffect, RunGenerator, RunServices } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { RunContext } from '../services/run-context.ts'
import { Scheduler } from '../services/scheduler.ts'

const INBOX_MS = 100
const HEARTBEAT_MS = 1000

/** `done`: the work ran to its end. `idle`: all that is left of it waits for a person or a resume. */
export type StopCause = 'done' | 'idle' | 'cancelled' | 'interrupted'

/** Runs the work until it is done, idle or stopped. Afterwards every job has ended and been recorded. */
export const runAsOwner = Effect.fnUntraced(function* (
  { work, idleAfterMs }: Pick<Program, 'work' | 'idleAfterMs'>,
  lock: Lock,
  signal: AbortSignal | undefined,
): RunGenerator<StopCause> {
  if (signal?.aborted) return 'interrupted'
  const ledger = yield* Ledger
  const scheduler = yield* Scheduler
  const runPromise = Effect.runPromiseWith(yield* Effect.context<RunServices>())
  const oneAtATime = yield* Semaphore.make(1)
  const serve = oneAtATime.withPermit(
    attempt(() => serveInbox(ledger.folder, (request) => runPromise(carryOut(request)))),
  )
  const catchUp = Effect.andThen(serve, ledger.flush).pipe(Effect.map(() => ledger.fold.last.seq))
  const every = (ms: number, chore: RunEffect<void>): RunEffect<never> =>
    Effect.andThen(Effect.repeat(chore, Schedule.spaced(ms)), Effect.never)

  return yield* Effect.raceAllFirst<RunEffect<StopCause>>([
    scheduler.stopped,
    Effect.as(whenAborted(signal), 'interrupted'),
    every(HEARTBEAT_MS, writeHeartbeat(lock)),
    Effect.delay(every(INBOX_MS, serve), INBOX_MS),
    Effect.as(work, 'done'),
    Effect.as(scheduler.untilIdle(catchUp, idleAfterMs), 'idle'),
  ])
})

const carryOut = Effect.fnUntraced(function* (request: Request) {
  const scheduler = yield* Scheduler
  const pause = (by: string): void => scheduler.pause({ cause: 'person', reason: pausedBy(by) })
  if (request.type === 'decide') {
    if ((yield* (yield* Decisions).respond(request.response)) === 'pause') pause(request.response.by)
  } else if (request.type === 'pause') pause(request.by)
  else scheduler.cancel()
  yield* (yield* Ledger).flush
})

const writeHeartbeat = Effect.fnUntraced(function* (lock: Lock) {
  const { folder } = yield* Ledger
  const actions = (yield* RunContext).secrets.redactDeep(Object.fromEntries((yield* Jobs).actions))
  const beat = (): void => {
    replaceFile(join(folder, 'heartbeat.json'), `${JSON.stringify({ pid: process.pid, at: new Date(), actions })}\n`)
    lock.touch()
  }
  // Nothing is recovered from a heartbeat, so a missed one is no reason to stop.
  yield* Effect.ignore(Effect.try(beat))
})
