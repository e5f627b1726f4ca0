import * as Effect from 'effect/Effect'

/** Tells when a run can get no further by itself: something is parked, and nothing is at work. */
export class Idleness {
  private busy = 0
  private parked = 0
  private changes = 0
  private listener: (() => void) | undefined

  working<A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> {
    return this.counting('busy', effect)
  }

  /** For a wait that only a person, or a later resume, can end. */
  parking<A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> {
    return this.counting('parked', effect)
  }

  /**
   * Returns once nothing has happened for `graceMs`. `catchUp` finishes what is in transit, and gives a number that
   * changes whenever that moved anything.
   */
  untilIdle<E, R>(catchUp: Effect.Effect<number, E, R>, graceMs: number): Effect.Effect<void, E, R> {
    const stuck = Effect.callback<void>((resume) => {
      this.listener = (): void => {
        if (this.busy > 0 || this.parked === 0) return
        this.listener = undefined
        resume(Effect.void)
      }
      this.listener()
    })
    const mark = Effect.map(catchUp, (moved) => moved + this.changes)
    return Effect.gen(function* () {
      for (;;) {
        yield* stuck
        const before = yield* mark
        yield* Effect.sleep(graceMs)
        yield* stuck
        if ((yield* mark) === before) return
      }
    })
  }

  private counting<A, E, R>(counter: 'busy' | 'parked', effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> {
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
