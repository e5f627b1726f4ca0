import type { Budget } from '@conductor/contract'
import type { Failure, Text } from '@conductor/contract/internal/text'
import type * as Cause from 'effect/Cause'
import * as Clock from 'effect/Clock'
import * as Context from 'effect/Context'
import * as Deferred from 'effect/Deferred'
import * as Effect from 'effect/Effect'
import * as Latch from 'effect/Latch'
import * as Layer from 'effect/Layer'
import * as Semaphore from 'effect/Semaphore'
import type { RunError } from '../core/effects.ts'
import type { Spend } from '../ledger/spend.ts'
import { findHeadroom } from './caps.ts'
import { Idleness } from './idleness.ts'
import { Jobs } from './jobs.ts'
import { RunContext } from './run-context.ts'

export const DEFAULT_CONCURRENCY = 4

/** While a run is paused, running attempts finish and no new one starts. */
export type Pause =
  /** `until`: when to go on, if the provider said. */
  | { readonly cause: 'provider'; readonly reason: Text; readonly until: string | null }
  | { readonly cause: 'person'; readonly reason: Text }
  | { readonly cause: 'dry-run' | 'playbook-threw' }

export interface AttemptRequest {
  readonly delegation: string
  readonly caps: Budget
  readonly agent: string
  readonly spend: Spend
}

export type Admission =
  /** Call `leave` when the attempt has been recorded. */
  | { readonly kind: 'admitted'; readonly leave: () => void; readonly remainingUsd: number | undefined }
  /** Running attempts may need what is left under a cap. `released` waits until one of them has ended. */
  | { readonly kind: 'reserved'; readonly released: Effect.Effect<void> }
  | { readonly kind: 'paused' }
  | { readonly kind: 'over-budget'; readonly failure: Failure }
  | { readonly kind: 'back-off'; readonly until: number }

export type Wrapper = <A, E, R>(effect: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>

export interface SchedulerService {
  readonly concurrency: number
  /** Makes the slots of one delegation. Its own concurrency holds within the run's; with neither, all share the default. */
  slots(concurrency: number | undefined): Wrapper
  admit(request: AttemptRequest): Admission
  /** Counts an attempt that an earlier owner started as running, until the returned function is called. */
  adopt(delegation: string): () => void
  /** Holds back every agent of this one's adapter until then, in milliseconds since the epoch. */
  backOff(agent: string, until: number): void
  /** Sleeps until then, or until the run is paused. */
  sleepUntil(time: number): Effect.Effect<void>
  pause(pause: Pause): void
  currentPause(): Pause | undefined
  /** Marks work that will end by itself. A run is idle when it has none, and something is parked. */
  readonly working: Wrapper
  /** Marks a wait that only a person, or a later resume, can end. */
  readonly parked: Wrapper
  readonly untilIdle: Idleness['untilIdle']
  /** Ends the run from outside its work. The first call of these two decides how. */
  cancel(): void
  fail(cause: Cause.Cause<RunError>): void
  readonly stopped: Effect.Effect<'cancelled', RunError>
}

/** Decides when work may start, and knows when none can. */
export class Scheduler extends Context.Service<Scheduler, SchedulerService>()('conductor/Scheduler') {
  static readonly layer: Layer.Layer<Scheduler, never, RunContext | Jobs> = Layer.effect(
    Scheduler,
    Effect.gen(function* () {
      const { budget } = yield* RunContext
      const clock = yield* Clock.Clock
      const size = budget.concurrency ?? (yield* Jobs).concurrency ?? DEFAULT_CONCURRENCY
      const pool = yield* Semaphore.make(size)
      const stopped = yield* Deferred.make<'cancelled', RunError>()
      const paused = yield* Latch.make()
      const idleness = new Idleness()
      const backOffs = new Map<string, number>()
      const running = { total: 0, byDelegation: new Map<string, number>() }
      let current: Pause | undefined
      let nextEnd = Latch.makeUnsafe()

      const countRunning = (delegation: string, change: number): void => {
        running.total += change
        running.byDelegation.set(delegation, (running.byDelegation.get(delegation) ?? 0) + change)
      }

      const adopt = (delegation: string): (() => void) => {
        countRunning(delegation, 1)
        return () => {
          const ended = nextEnd
          countRunning(delegation, -1)
          nextEnd = Latch.makeUnsafe()
          ended.openUnsafe()
        }
      }

      return Scheduler.of({
        concurrency: size,
        adopt,
        slots(concurrency) {
          if (concurrency === undefined) return (effect) => pool.withPermit(effect)
          const own = Semaphore.makeUnsafe(concurrency)
          return (effect) => own.withPermit(budget.concurrency === undefined ? effect : pool.withPermit(effect))
        },
        admit({ delegation, caps, agent, spend }) {
          if (current) return { kind: 'paused' }
          const accounts = [
            { caps: budget, tally: spend.total, running: running.total },
            { caps, tally: spend.of(delegation), running: running.byDelegation.get(delegation) ?? 0 },
          ]
          const headroom = findHeadroom(accounts, spend)
          if (headroom.kind === 'exceeded') return { kind: 'over-budget', failure: headroom.failure }
          if (headroom.kind === 'reserved') return { kind: 'reserved', released: nextEnd.await }
          const until = backOffs.get(adapterName(agent)) ?? 0
          if (until > clock.currentTimeMillisUnsafe()) return { kind: 'back-off', until }
          return { kind: 'admitted', leave: adopt(delegation), remainingUsd: headroom.remainingUsd }
        },
        backOff(agent, until) {
          backOffs.set(adapterName(agent), Math.max(until, backOffs.get(adapterName(agent)) ?? 0))
        },
        sleepUntil: (time) =>
          idleness.working(
            Effect.suspend(() => Effect.raceFirst(Effect.sleep(time - clock.currentTimeMillisUnsafe()), paused.await)),
          ),
        pause(next) {
          if (!current || outranks(next, current)) current = next
          paused.openUnsafe()
        },
        currentPause: () => current,
        working: (effect) => idleness.working(effect),
        parked: (effect) => idleness.parking(effect),
        untilIdle: (catchUp, graceMs) => idleness.untilIdle(catchUp, graceMs),
        cancel: () => void Deferred.doneUnsafe(stopped, Effect.succeed('cancelled')),
        fail: (cause) => void Deferred.doneUnsafe(stopped, Effect.failCause(cause)),
        stopped: Deferred.await(stopped),
      })
    }),
  )
}

/** `claude:MODEL` and `claude#2` share one provider's rate limit. */
const adapterName = (agent: string): string => agent.replace(/[:#].*/, '')

/** A run that a person has paused never wakes by itself. A provider's reason stands, unless another knows a later time. */
const outranks = (next: Pause, current: Pause): boolean =>
  next.cause === 'person' ||
  (next.cause === 'provider' && current.cause === 'provider' && (next.until ?? '') > (current.until ?? ''))

/** A time from now, for the ledger. It is at most a year away, so that any number gives a date. */
export const timeAfter = (ms: number): Effect.Effect<string> =>
  Effect.map(Clock.currentTimeMillis, (now) => new Date(now + Math.min(ms, 366 * 86_400_000)).toISOString())
