import * as Effect from 'effect/Effect'

/** Tells when a run can get no further by itself: something is parked, and nothing is at work. */
export class Activity {
  /** How long nothing must happen. */
  graceMs = 40
  private busy = 0
  private parked = 0
  private changes = 0
  private listener: (() => void) | undefined

  working<A, E>(effect: Effect.Effect<A, E>): Effect.Effect<A, E> {
    return this.counting('busy', effect)
  }

  /** For a wait that only a person, or a later resume, can end. */
  parking<A, E>(effect: Effect.Effect<A, E>): Effect.Effect<A, E> {
    return this.counting('parked', effect)
  }

  /** `catchUp` finishes what is in transit, and returns a number that changes whenever that moved anything. */
  untilIdle(catchUp: () => Promise<number>): Effect.Effect<void> {
    const stuck = Effect.callback<void>((resume) => {
      this.listener = (): void => {
        if (this.busy > 0 || this.parked === 0) return
        this.listener = undefined
        resume(Effect.void)
      }
      this.listener()
    })
    const mark = Effect.map(Effect.promise(catchUp), (moved) => moved + this.changes)
    const grace = Effect.suspend(() => Effect.sleep(this.graceMs))
    return Effect.gen(function* () {
      for (;;) {
        yield* stuck
        const before = yield* mark
        yield* grace
        yield* stuck
        if ((yield* mark) === before) return
      }
    })
  }

  private counting<A, E>(counter: 'busy' | 'parked', effect: Effect.Effect<A, E>): Effect.Effect<A, E> {
    const add = (amount: number): Effect.Effect<void> =>
      Effect.sync(() => {
        this[counter] += amount
        this.changes++
        this.listener?.()
      })
    return Effect.acquireUseRelease(
      add(1),
      () => effect,
      () => add(-1),
    )
  }
}
