// What an earlier run and the team's dismissals add to one claim's standing. Pure.
import type { JudgedClaim, Severity } from '@conductor/contract'
import type { DelegationRecord } from './fold.ts'
import { reaches, type Standing, worse } from './gate.ts'
import { findCarried, findDismissal } from './recognize.ts'
import type { CarriedClaim } from './since-events.ts'

export interface ClaimState extends Pick<JudgedClaim, 'state' | 'fixedBy' | 'dismissal'> {
  readonly standing: Standing
  /** The fingerprint of the earlier claim or the dismissal that it matches. */
  readonly inherited: string | null
}

type Subject = Pick<JudgedClaim, 'id' | 'claim' | 'severity' | 'evidence' | 'resolution'>

/** `heard` is what this run's review made of the claim, under the rules of the gate. */
export function judgeState(
  record: DelegationRecord,
  claim: Subject,
  heard: Standing,
  failOn: Severity | null,
): ClaimState {
  const carried = record.carriedById.get(claim.id)
  const earlier = carried ?? (record.carried && findCarried(claim, record.carried.findings))
  const retried = record.retried.get(claim.id)
  const isDisproved = carried !== undefined && retried !== 'fails' && closes(heard, carried, claim)
  const fixedBy = retried === 'passes' ? 'repro' : isDisproved ? 'review' : null
  const isFixed = fixedBy !== null
  const standing = carried?.openAt && !isFixed ? holdOpen(heard, carried.openAt, failOn) : heard
  const severity = worse(claim.severity, standing.severity)
  const placed = findDismissal(claim, severity, record.dismissals)
  // The answer to a card holds like a dismissal. In its own run, a second opinion can still raise the flag again.
  const isRejected =
    findDismissal(claim, severity, record.rejected) !== undefined ||
    (claim.resolution === 'dismiss' && heard.verdict === 'disputed')
  const isDismissed = placed !== undefined || isRejected
  return {
    state: isDismissed ? 'dismissed' : isFixed ? 'fixed' : earlier ? 'open' : 'new',
    fixedBy,
    standing: isDismissed || isFixed ? { ...standing, blocking: false } : standing,
    dismissal: placed
      ? { reason: placed.reason, by: placed.by, at: placed.at, addedByChange: placed.addedByChange }
      : null,
    inherited: earlier?.fingerprint ?? placed?.fingerprint ?? null,
  }
}

/** Only a dispute closes an open finding, and only one that the gate has let through. */
const closes = (heard: Standing, { openAt, settled }: CarriedClaim, { resolution }: Subject): boolean =>
  openAt !== null && !settled && heard.verdict === 'disputed' && !heard.blocking && resolution !== 'keep'

function holdOpen(heard: Standing, openAt: Severity, failOn: Severity | null): Standing {
  const severity = worse(heard.severity, openAt)
  return { verdict: heard.verdict, severity, blocking: heard.blocking || reaches(severity, failOn) }
}
