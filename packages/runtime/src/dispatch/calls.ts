// A playbook's code sees plain promises. Each runs as a fiber that ends with the session.
import * as Cause from 'effect/Cause'
import * as Effect from 'effect/Effect'
import * as Exit from 'effect/Exit'
import * as FiberSet from 'effect/FiberSet'
import type * as Scope from 'effect/Scope'
import { ConductorError } from '../core/errors.ts'
import type { Session } from '../run/session.ts'

export interface Calls {
  /** When the session stops first, the promise never settles: no `catch` or `finally` may take that for a result. */
  readonly call: <A>(effect: Effect.Effect<A, Error>) => Promise<A>
  /** Waits for the calls that the code did not wait for, and those they lead to. Gives a rejection that it never saw. */
  readonly drained: Effect.Effect<{ readonly error: unknown } | undefined>
}

/** Knows whether anyone has asked for its result. */
class Watched<A> extends Promise<A> {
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

export const openCalls = Effect.fnUntraced(function* (session: Session): Effect.fn.Return<Calls, never, Scope.Scope> {
  const fibers = yield* FiberSet.make()
  const fork = yield* FiberSet.runtime(fibers)()
  const rejections: { promise: Watched<unknown>; error: unknown }[] = []
  let made = 0
  let over = false

  function call<A>(effect: Effect.Effect<A, Error>): Promise<A> {
    if (over)
      return Promise.reject(
        new ConductorError('usage', 'The playbook made a call after it had returned. Await all that it starts.'),
      )
    made++
    const promise: Watched<A> = new Watched((resolve, reject) => {
      fork(effect).addObserver((exit) => {
        if (Exit.isSuccess(exit)) resolve(exit.value)
        else if (Cause.hasDies(exit.cause)) session.stop({ error: Cause.squash(exit.cause) })
        else if (Cause.hasFails(exit.cause)) reject(Cause.squash(exit.cause))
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
