import type { Playbook } from '@conductor/contract'
import reviewPanel from './review-panel.ts'

export { reviewPanel }

/** Compared field by field, so that a playbook with any input fits. */
type AnyPlaybook = Pick<Playbook, keyof Playbook>

/** The shipped playbooks, by the name that `conductor run` takes. */
export const playbooks: Readonly<Record<string, AnyPlaybook>> = Object.freeze({
  'review-panel': reviewPanel,
})
