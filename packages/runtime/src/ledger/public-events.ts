import type { RunEvent } from '@conductor/contract'
import type { Stamped } from './events.ts'
import type { Fold } from './fold.ts'
import { projectDecision } from './state.ts'

/** What a listener is told of a ledger event, if anything. */
export function publicEvent(fold: Fold, event: Stamped): RunEvent | undefined {
  const stamp = { run: fold.first.run, at: event.at }
  switch (event.type) {
    case 'notice':
      return { ...stamp, type: 'notice', message: event.message }
    case 'case.judged':
      return { ...stamp, type: 'case', name: event.name, rejected: event.rejected === true }
    case 'attempt.started': {
      const { step, attempt, agent, reason } = event
      return event.reused ? undefined : { ...stamp, type: 'attempt', step, attempt, agent, reason }
    }
    case 'lane.settled':
      return { ...stamp, type: 'lane', lane: event.lane, status: event.status, failure: event.failure }
    case 'review.finished':
      return { ...stamp, type: 'review', delegation: event.delegation, failure: event.failure }
    case 'task.changed':
      return { ...stamp, type: 'task', task: event.task }
    case 'decision.opened':
    case 'decision.responded':
    case 'decision.rechecked': {
      const record = fold.decisions.get('card' in event ? event.card.id : event.id)
      return record && { ...stamp, type: 'decision', decision: projectDecision(fold, record) }
    }
    default:
      return undefined
  }
}
