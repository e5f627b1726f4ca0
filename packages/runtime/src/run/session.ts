import { setMaxListeners } from 'node:events'
import type { Budget, RunEvent, RunState } from '@conductor/contract'
import * as Deferred from 'effect/Deferred'
import * as Effect from 'effect/Effect'
import * as Semaphore from 'effect/Semaphore'
import type { Fold } from '../ledger/fold.ts'
import type { Journal } from '../ledger/journal.ts'
import { Activity } from './activity.ts'
import type { Bench } from './bench.ts'
import { publicEvent } from '../ledger/public-events.ts'

export const DEFAULT_CONCURRENCY = 4

export interface SessionSettings {
  /** A playbook's: its caps hold for the whole run. */
  readonly budget: Budget
  readonly retryFailed: boolean
  readonly onEvent: ((event: RunEvent) => void) | undefined
}

/** What ends a session from outside its work. */
export type Stop = { readonly status: 'cancelled' | 'interrupted' } | { readonly error: unknown }

type Unstamped<E> = E extends unknown ? Omit<E, 'run' | 'at'> : never

/** One owner's time with a run: from its start or resume to its stop. */
export class Session {
  readonly bench: Bench
  readonly journal: Journal
  readonly fold: Fold
  readonly run: number
  readonly settings: SessionSettings
  /** The sequence number of the last event from before this session. */
  readonly since: number
  readonly pool: Semaphore.Semaphore
  readonly activity = new Activity()
  readonly stopped = Deferred.makeUnsafe<Stop>()
  /** What each running step last did. */
  readonly actions = new Map<string, string>()
  /** For each rate-limited adapter, when it may be used again. */
  readonly notBefore = new Map<string, number>()
  /** Attempts now running, for each delegation. */
  readonly inFlight = new Map<string, number>()
  /** Called when the decision of that id has a new response. */
  readonly waiting = new Map<string, () => void>()
  /** While this is set, running attempts finish and no new one starts. */
  hold: { readonly pause: RunState['pause']; readonly byPerson?: boolean } | undefined
  lanes = 0
  commands: number
  private readonly closing = new AbortController()
  private readonly jobs = new Set<Promise<unknown>>()

  constructor(bench: Bench, journal: Journal, settings: SessionSettings) {
    this.bench = bench
    this.journal = journal
    this.fold = journal.fold
    this.run = journal.fold.first.run
    this.settings = settings
    this.since = journal.fold.last.seq
    this.commands = journal.fold.commands.reduce((most, { folder }) => Math.max(most, Number(folder.split('/')[1])), 0)
    this.pool = Semaphore.makeUnsafe(settings.budget.concurrency ?? bench.runner.concurrency ?? DEFAULT_CONCURRENCY)
    setMaxListeners(0, this.closing.signal)
    journal.onBroken = (error) => this.stop({ error })
    journal.onDurable = (event) => {
      if (event.type === 'decision.responded') this.waiting.get(event.id)?.()
      const shown = settings.onEvent && publicEvent(this.fold, event)
      if (shown) this.emit(shown)
    }
    bench.recordTo((event) => journal.append(event))
  }

  /** Aborted when the session ends. */
  get signal(): AbortSignal {
    return this.closing.signal
  }

  /** Waits until the ledger is on disk. */
  get durable(): Effect.Effect<void> {
    return Effect.promise(() => this.journal.flush())
  }

  emit(event: Unstamped<RunEvent>): void {
    try {
      this.settings.onEvent?.({ run: this.run, at: new Date().toISOString(), ...event })
    } catch {
      // A listener's fault must not cost paid work.
    }
  }

  /** For a provider's sake. The first reason stands, unless a later one knows when to go on. */
  pause(reason: string, until: string | null): void {
    if (!this.hold || (!this.hold.byPerson && until && this.hold.pause && (this.hold.pause.until ?? '') < until))
      this.hold = { pause: { reason, until } }
  }

  /** A run that a person has paused never wakes by itself. */
  pauseFor(reason: string): void {
    this.hold = { pause: { reason, until: null }, byPerson: true }
  }

  stop(why: Stop): void {
    Deferred.doneUnsafe(this.stopped, Effect.succeed(why))
  }

  /** The session does not close before this job has ended and been recorded. */
  track<T>(job: Promise<T>): Promise<T> {
    this.jobs.add(job)
    return job.finally(() => this.jobs.delete(job))
  }

  async endJobs(): Promise<void> {
    this.closing.abort()
    while (this.jobs.size > 0) await Promise.allSettled(this.jobs)
  }
}
