import type { RunEvent } from '@conductor/contract'
import { type Text, toEnglish, withMessages } from '@conductor/contract/internal/text'
import * as Cause from 'effect/Cause'
import * as Clock from 'effect/Clock'
import * as Context from 'effect/Context'
import * as Effect from 'effect/Effect'
import * as Layer from 'effect/Layer'
import { attempt, attemptSync, type RunError } from '../core/effects.ts'
import { explain } from '../core/errors.ts'
import type { LedgerEvent } from '../ledger/events.ts'
import type { Fold } from '../ledger/fold.ts'
import type { Journal } from '../ledger/journal.ts'
import { publicEvent } from '../ledger/public-events.ts'
import { RunContext } from './run-context.ts'
import { Scheduler } from './scheduler.ts'

type Unstamped<E> = E extends unknown ? Omit<E, 'run' | 'at'> : never

export interface LedgerService {
  readonly run: number
  readonly folder: string
  /** The run's state. It has every event as soon as that is appended. */
  readonly fold: Fold
  /** The sequence number of the last event from before this owner. */
  readonly since: number
  /** Adds an event. Wait for `flush` before acting on it. */
  readonly append: (event: LedgerEvent) => void
  /** Adds a notice, unless the run has it already. */
  readonly notice: (message: Text) => void
  /** Makes every event so far outlive this process. Only a power cut in the next few milliseconds can lose them. */
  readonly save: Effect.Effect<void, RunError>
  /** Waits until every event so far is on disk. */
  readonly flush: Effect.Effect<void, RunError>
  /** Writes a file into the run's folder, and records its hash. */
  readonly writeFile: (path: string, data: string | Uint8Array) => Effect.Effect<void, RunError>
  /** A number that no command of this run has had. */
  readonly nextCommandNumber: () => number
  /** Tells the listener of something that is not in the ledger. */
  readonly emit: (event: Unstamped<RunEvent>) => void
}

/** The open ledger of a run. Its listener hears of each event once that is on disk. */
export class Ledger extends Context.Service<Ledger, LedgerService>()('conductor/Ledger') {
  static layer(journal: Journal): Layer.Layer<Ledger, never, RunContext | Scheduler> {
    return Layer.effect(Ledger, makeLedger(journal))
  }
}

const makeLedger = Effect.fnUntraced(function* (journal: Journal) {
  const { onEvent, events } = yield* RunContext
  const scheduler = yield* Scheduler
  const clock = yield* Clock.Clock
  const { fold, folder } = journal
  const { run } = fold.first
  const since = fold.last.seq
  let commands = fold.commands.reduce((most, event) => Math.max(most, Number(event.folder.split('/')[1])), 0)

  const now = (): number => clock.currentTimeMillisUnsafe()
  const emit: LedgerService['emit'] = (event) => {
    try {
      onEvent?.(toEnglish({ run, at: new Date(now()).toISOString(), ...withMessages<typeof event>(event) }))
    } catch {
      // A listener's fault must not cost paid work.
    }
  }
  journal.observe({
    now,
    onBroken: (error) => scheduler.fail(Cause.fail(explain(error) as RunError)),
    onDurable(event) {
      const shown = onEvent && publicEvent(fold, event)
      if (shown) emit(shown)
    },
  })
  events.drainTo((event) => journal.append(event))

  return Ledger.of({
    run,
    folder,
    fold,
    since,
    emit,
    append: (event) => journal.append(event),
    notice: (message) => journal.notice(message),
    save: attemptSync(() => journal.save()),
    flush: attempt(() => journal.flush()),
    writeFile: (path, data) => scheduler.working(attempt(() => journal.writeFile(path, data))),
    nextCommandNumber: () => ++commands,
  })
})
