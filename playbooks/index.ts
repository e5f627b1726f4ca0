import type { Playbook } from '@conductor/contract'
import assumptions from './assumptions.ts'
import contractParallel from './contract-parallel.ts'
import done from './done.ts'
import evidenceGrade from './evidence-grade.ts'
import fix from './fix.ts'
import implement from './implement.ts'
import negativePath from './negative-path.ts'
import reviewPanel from './review-panel.ts'
import rootEntry from './root-entry.ts'

export { assumptions, contractParallel, done, evidenceGrade, fix, implement, negativePath, reviewPanel, rootEntry }

/** Compared field by field, so that a playbook with any input fits. */
type AnyPlaybook = Pick<Playbook, keyof Playbook>

/** The shipped playbooks, by the name that `conductor run` takes. */
export const playbooks: Readonly<Record<string, AnyPlaybook>> = Object.freeze({
  'review-panel': reviewPanel,
  'contract-parallel': contractParallel,
  'negative-path': negativePath,
  'root-entry': rootEntry,
  'evidence-grade': evidenceGrade,
  assumptions,
  done,
  fix,
  implement,
})
