// The Promise API: the same Effects, run for you.
import { EventEmitter, once } from 'node:events'
import type { Outcome, RunEvent, RunState } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { cancel, pause } from '../ledger/control.ts'
import { Executor } from '../executor/executor.ts'
import { openLocalRunner } from '../executor/local-runner.ts'
import { stateOf } from '../ledger/state.ts'
import type { JobOptions, ResumeOptions, RunOptions } from './options.ts'
import { type Begun, beginResume, beginRun } from './begin.ts'
import { conduct } from '../run/conduct.ts'
import type { InputOf, OutcomeOf, Runnable } from './signatures.ts'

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

export const runWith = <A, E>(
  effect: Effect.Effect<A, E, Executor>,
  { executor = openLocalRunner }: JobOptions,
): Promise<A> => Effect.runPromise(Effect.provideService(effect, Executor, { open: executor }))

/** Resolves when the run stops, whatever its status. Rejects when it is invalid, or Conductor itself cannot go on. */
export function run<T extends Runnable>(target: T, options: RunOptions<InputOf<T>> = {}): Promise<OutcomeOf<T>> {
  return runWith(
    conduct((open) => beginRun(target, options, open), options.signal),
    options,
  ) as Promise<OutcomeOf<T>>
}

/** Goes on with a run, and pays for nothing that is in its ledger. A contract that has a JSON form need not be given again. */
export function resume(id: number, options?: ResumeOptions): Promise<Outcome>
export function resume<T extends Runnable>(id: number, target: T, options?: ResumeOptions): Promise<OutcomeOf<T>>
export function resume(id: number, second?: Runnable | ResumeOptions, third?: ResumeOptions): Promise<Outcome> {
  const [target, options = {}] = second && 'kind' in second ? [second, third] : [undefined, second ?? third]
  return runWith(
    conduct((open) => beginResume(id, target, options, open), options.signal),
    options,
  )
}

/** Like `run`, but resolves with a handle as soon as the run has its id. */
export function start<T extends Runnable>(
  target: T,
  options: RunOptions<InputOf<T>> = {},
): Promise<RunHandle<OutcomeOf<T>>> {
  return handleOf((open, onEvent) => beginRun(target, { ...options, onEvent }, open), options) as Promise<
    RunHandle<OutcomeOf<T>>
  >
}

/** Like `resume`, but resolves with a handle as soon as the run has its new owner. */
export function startResume<T extends Runnable>(
  id: number,
  target?: T,
  options: ResumeOptions = {},
): Promise<RunHandle<OutcomeOf<T>>> {
  return handleOf((open, onEvent) => beginResume(id, target, { ...options, onEvent }, open), options) as Promise<
    RunHandle<OutcomeOf<T>>
  >
}

type Begin = (open: NonNullable<JobOptions['executor']>, onEvent: (event: RunEvent) => void) => Promise<Begun>

function handleOf(begin: Begin, options: JobOptions): Promise<RunHandle> {
  const news = new EventEmitter().setMaxListeners(0)
  const history: RunEvent[] = []
  const followers = new Set<RunEvent[]>()
  let over = false
  const onEvent = (event: RunEvent): void => {
    if (event.type !== 'progress') history.push(event)
    for (const unread of followers) unread.push(event)
    news.emit('news')
    options.onEvent?.(event)
  }
  async function* follow(): AsyncGenerator<RunEvent> {
    const unread = [...history]
    followers.add(unread)
    try {
      while (!over || unread.length > 0) yield* unread.length > 0 ? unread.splice(0) : await once(news, 'news')
    } finally {
      followers.delete(unread)
    }
  }
  return new Promise((resolve, reject) => {
    const announced: Parameters<typeof conduct>[0] = async (open) => {
      const begun = await begin(open, onEvent)
      const { run: id, fold, bench } = begun.session
      const where = { cwd: bench.workspace }
      resolve({
        run: id,
        outcome,
        events: { [Symbol.asyncIterator]: follow },
        [Symbol.asyncIterator]: follow,
        state: () => stateOf(fold, !over),
        pause: () => pause(id, where),
        cancel: () => cancel(id, where),
      })
      return begun
    }
    const outcome = runWith(conduct(announced, options.signal), options)
    void outcome.catch(reject).finally(() => {
      over = true
      news.emit('news')
    })
  })
}
