import type { RunEvent } from '@conductor/contract'
import { toEnglish } from '@conductor/contract/internal/text'
import type { Stamped } from './events.ts'
import type { Fold } from './fold.ts'
import { projectDecision } from './state.ts'

/** What a listener is told of a ledger event, if anything. */
export const publicEvent = (fold: Fold, event: Stamped): RunEvent | undefined => toEnglish(describeEvent(fold, event))

function describeEvent(fold: Fold, event: Stamped) {
  const stamp = { run: fold.first.run, at: event.at }
  switch (event.type) {
    case 'notice':
      return { ...stamp, type: 'notice' as const, message: event.message }
    case 'case.judged':
      return { ...stamp, type: 'case' as const, name: event.name, rejected: event.rejected === true }
    case 'attempt.started': {
      const { step, attempt, agent, reason } = event
      return event.reused ? undefined : { ...stamp, type: 'attempt' as const, step, attempt, agent, reason }
    }
    case 'lane.settled':
      return { ...stamp, type: 'lane' as const, lane: event.lane, status: event.status, failure: event.failure }
    case 'review.finished':
      return { ...stamp, type: 'review' as const, delegation: event.delegation, failure: event.failure }
    case 'task.changed':
      return { ...stamp, type: 'task' as const, task: event.task }
    case 'decision.opened':
    case 'decision.responded':
    case 'decision.rechecked': {
      const record = fold.decisions.get('card' in event ? event.card.id : event.id)
      return record && { ...stamp, type: 'decision' as const, decision: projectDecision(fold, record) }
    }
    default:
      return undefined
  }
}
