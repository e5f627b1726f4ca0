import type { Patch, RunState } from '@conductor/contract'

/** The patches that `diff` and `apply` take: those that a playbook has returned, or else the passed lanes'. */
export function listDeliverable({ result, lanes, delegations }: RunState): Patch[] {
  if (result?.patches) return result.patches.map(({ patch }) => patch)
  const drafts = new Set(delegations.flatMap(({ key, draft }) => (draft ? key : [])))
  return lanes.flatMap(({ status, patch, delegation }) =>
    status === 'passed' && patch?.files.length && !drafts.has(delegation) ? patch : [],
  )
}
