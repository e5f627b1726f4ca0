// A playbook's or a check's own code sees plain promises. Each runs as a fiber that ends with the scope.
import { msg } from '@conductor/contract/internal/text'
import * as Cause from 'effect/Cause'
import * as Effect from 'effect/Effect'
import * as Exit from 'effect/Exit'
import * as FiberSet from 'effect/FiberSet'
import type * as Scope from 'effect/Scope'
import { isRefusal, type RunError } from '../core/effects.ts'
import { ConductorError } from '../core/errors.ts'
import type { RunServices } from '../services/layers.ts'
import { Scheduler } from '../services/scheduler.ts'

/** An error for the user's code to catch. Any other failure of a call stops the run. */
export class Rejection {
  readonly _tag = 'Rejection'
  readonly error: Error

  constructor(error: Error) {
    this.error = error
  }
}

export type Call<A> = Effect.Effect<A, RunError | Rejection, RunServices>

export const reject = (error: Error): Call<never> => Effect.fail(new Rejection(error))

/** Lets the user's code catch what is its own mistake, such as a source that does not exist. */
export const refusable = <A>(effect: Effect.Effect<A, RunError, RunServices>): Call<A> =>
  Effect.mapError(effect, (error) => (isRefusal(error) ? new Rejection(error) : error))

export interface Calls {
  /** When the run stops first, the promise never settles: no `catch` or `finally` may take that for a result. */
  readonly call: <A>(effect: Call<A>) => Promise<A>
  /** Waits for the calls that the code did not wait for, and those they lead to. Gives a rejection that it never saw. */
  readonly drained: Effect.Effect<{ readonly error: unknown } | undefined>
}

/** Knows whether anyone has asked for its result. */
class WatchedPromise<A> extends Promise<A> {
  static override readonly [Symbol.species] = Promise
  seen = false

  // oxlint-disable-next-line unicorn/no-thenable -- it is a promise
  override then<B = A, C = never>(
    fulfilled?: ((value: A) => B | PromiseLike<B>) | null,
    rejected?: ((reason: unknown) => C | PromiseLike<C>) | null,
  ): Promise<B | C> {
    this.seen = true
    return super.then(fulfilled, rejected)
  }
}

const nextTurn = Effect.callback<void>((resume) => void setImmediate(() => resume(Effect.void)))

export const openCalls: Effect.Effect<Calls, never, RunServices | Scope.Scope> = Effect.gen(function* () {
  const scheduler = yield* Scheduler
  const fibers = yield* FiberSet.make()
  const fork = yield* FiberSet.runtime(fibers)<RunServices>()
  const rejections: { promise: WatchedPromise<unknown>; error: unknown }[] = []
  let made = 0
  let over = false

  function call<A>(effect: Call<A>): Promise<A> {
    if (over)
      return Promise.reject(
        new ConductorError('usage', msg`The playbook made a call after it had returned. Await all that it starts.`),
      )
    made++
    const promise: WatchedPromise<A> = new WatchedPromise((resolve, fail) => {
      const settled = Effect.catchTag(Effect.map(effect, resolve), 'Rejection', ({ error }) =>
        Effect.sync(() => fail(error)),
      )
      fork(settled).addObserver((exit) => {
        if (Exit.isFailure(exit) && !Cause.hasInterruptsOnly(exit.cause)) scheduler.fail(exit.cause)
      })
    })
    // The code may await it later, so the rejection must not end the process now.
    promise.catch((error: unknown) => rejections.push({ promise, error }))
    promise.seen = false
    return promise
  }

  const drained = Effect.gen(function* () {
    for (let before = -1; before < made; yield* nextTurn) {
      before = made
      yield* FiberSet.awaitEmpty(fibers)
    }
    over = true
    return rejections.find(({ promise }) => !promise.seen)
  })
  return { call, drained }
})
