import type { EventOf, Stamped } from './events.ts'

/** Adds up the time in which a run had an owner. */
export class RunningTime {
  elapsedMs: number
  /** The last moment that is known to have had an owner. `undefined`: the run has stopped. */
  private since: number | undefined

  constructor(first: EventOf<'run.started'>) {
    this.elapsedMs = first.preparedMs ?? 0
    this.since = Date.parse(first.at)
  }

  apply(event: Stamped): void {
    const at = Date.parse(event.at)
    if (event.type === 'run.resumed') this.since = at
    if (this.since === undefined) return
    if (showsOwner(event)) {
      this.elapsedMs += Math.max(0, at - this.since)
      this.since = at
    }
    if (event.type === 'run.stopped') this.since = undefined
  }
}

/** Another process may add these long after an owner died. The time before one counts once the owner writes again. */
const ANYONES = new Set<Stamped['type']>(['decision.responded', 'file.written', 'notice', 'application.changed'])

const showsOwner = (event: Stamped): boolean =>
  event.type === 'run.stopped' ? !event.unowned : !ANYONES.has(event.type)
