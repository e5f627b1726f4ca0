import * as Cause from 'effect/Cause'
import * as Deferred from 'effect/Deferred'
import * as Effect from 'effect/Effect'
import * as Exit from 'effect/Exit'
import { attend } from './attend.ts'
import type { How } from '../operations/ending.ts'
import type { Session } from './session.ts'

/**
 * Runs a session's work until it is done, idle or stopped. Afterwards every job has ended and been recorded.
 * A fault of the machine is a defect. Call it where interruption is off, and give it `restore`.
 */
export const drive = Effect.fnUntraced(function* (
  session: Session,
  work: Effect.Effect<void>,
  {
    signal,
    restore,
  }: { readonly signal: AbortSignal | undefined; readonly restore: <A>(effect: Effect.Effect<A>) => Effect.Effect<A> },
): Effect.fn.Return<How> {
  const attendance = attend(session)
  const interrupt = (): void => session.stop({ status: 'interrupted' })
  signal?.addEventListener('abort', interrupt)
  const stopped = Effect.flatMap(Deferred.await(session.stopped), (why) =>
    'error' in why ? Effect.die(why.error) : Effect.succeed<How>(why.status),
  )
  const race = Effect.raceAllFirst([
    stopped,
    Effect.as(work, 'done' as How),
    Effect.as(session.activity.untilIdle(attendance.catchUp), 'idle' as How),
  ])
  const exit = signal?.aborted ? Exit.succeed<How>('interrupted') : yield* Effect.exit(restore(race))
  signal?.removeEventListener('abort', interrupt)
  yield* Effect.promise(() => session.endJobs().then(() => attendance.end()))
  if (Exit.isSuccess(exit)) return exit.value
  return Cause.hasInterruptsOnly(exit.cause) ? 'interrupted' : yield* Effect.die(Cause.squash(exit.cause))
})
