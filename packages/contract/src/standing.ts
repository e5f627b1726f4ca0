// Whether a finding counts against the work.
import type { Finding } from './types/state.ts'

/** A finding's own claim, or one merged into it. */
export type Member = Finding['duplicates'][number]

export const membersOf = (finding: Finding): Member[] => [finding, ...finding.duplicates]

/** It flags the run, or a person decided to keep it, or it was reproduced, or nobody disputes it. */
export function memberStands({ blocking, state, resolution, verdict, proof }: Member): boolean {
  if (blocking) return true
  if (state === 'fixed' || state === 'dismissed') return false
  if (resolution) return resolution === 'keep'
  return proof?.status === 'reproduced' || verdict !== 'disputed'
}

export const stands = (finding: Finding): boolean => membersOf(finding).some(memberStands)
