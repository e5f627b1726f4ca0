import type { Outcome, RunEvent, RunState } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import * as Exit from 'effect/Exit'
import * as PubSub from 'effect/PubSub'
import * as Scope from 'effect/Scope'
import { cancel, pause } from '../ledger/control.ts'
import { projectState } from '../ledger/state.ts'
import type { OnOwned } from './conduct.ts'

export interface RunHandle<O = Outcome> extends AsyncIterable<RunEvent> {
  readonly run: number
  /** Each iteration gives the events from the start, and ends when the run stops. Only `progress` is not replayed. */
  readonly events: AsyncIterable<RunEvent>
  readonly outcome: Promise<O>
  /** The run as it is now. */
  state(): RunState
  pause(): Promise<RunState>
  cancel(): Promise<RunState>
}

type Listener = (event: RunEvent) => void

/** Starts a run, and resolves as soon as it has an owner. */
export function openHandle(
  begin: (onEvent: Listener, onOwned: OnOwned) => Promise<Outcome>,
  listener: Listener | undefined,
): Promise<RunHandle> {
  const live = Effect.runSync(PubSub.unbounded<RunEvent | 'over'>())
  const history: RunEvent[] = []
  let over = false
  const onEvent: Listener = (event) => {
    if (event.type !== 'progress') history.push(event)
    PubSub.publishUnsafe(live, event)
    listener?.(event)
  }

  async function* follow(): AsyncGenerator<RunEvent> {
    if (over) return yield* history
    const scope = Scope.makeUnsafe()
    const subscription = Effect.runSync(Scope.provide(PubSub.subscribe(live), scope))
    const next = (): Promise<RunEvent | 'over'> => Effect.runPromise(PubSub.take(subscription))
    try {
      yield* history.slice()
      for (let event = await next(); event !== 'over'; event = await next()) yield event
    } finally {
      await Effect.runPromise(Scope.close(scope, Exit.void))
    }
  }

  return new Promise((resolve, reject) => {
    const onOwned: OnOwned = ({ fold }, cwd) => {
      const { run } = fold.first
      resolve({
        run,
        outcome,
        events: { [Symbol.asyncIterator]: follow },
        [Symbol.asyncIterator]: follow,
        state: () => projectState(fold, !over),
        pause: () => pause(run, { cwd }),
        cancel: () => cancel(run, { cwd }),
      })
    }
    const outcome: Promise<Outcome> = Promise.resolve().then(() => begin(onEvent, onOwned))
    void outcome.catch(reject).finally(() => {
      over = true
      PubSub.publishUnsafe(live, 'over')
    })
  })
}
