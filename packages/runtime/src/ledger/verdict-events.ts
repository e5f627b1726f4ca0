import type { Stamped } from './events.ts'

/** What can follow a run's end and change its findings: a resume, a cancel, a second opinion, the answer to a card. */
export const CHANGES_VERDICT = new Set<Stamped['type']>([
  'run.resumed',
  'run.stopped',
  'review.finished',
  'decision.responded',
])
