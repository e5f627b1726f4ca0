// What an earlier run and the team's dismissals add to one claim's standing. Pure.
import type { Severity } from '@conductor/contract'
import type { JudgedClaim } from '@conductor/contract/internal/text'
import type { DelegationRecord } from './fold.ts'
import { reaches, type Standing, worse } from './gate.ts'
import { findCarried, findDismissal } from './recognize.ts'
import type { CarriedClaim } from './since-events.ts'
import { repeatsClaim, saysTheSame } from './wording.ts'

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
  { failOn, format }: { readonly failOn: Severity | null; readonly format: number },
): ClaimState {
  // A run of format 2 has no record of its verdict, so it keeps that only under the rule that it was judged by.
  const isRepeat = format > 2 ? repeatsClaim : saysTheSame
  const counted = record.dismissals.filter(({ ignored }) => !ignored)
  const carried = record.carriedById.get(claim.id)
  const retried = record.retried.get(claim.id)
  const isDisproved = carried !== undefined && retried !== 'fails' && closes(heard, carried, claim)
  const fixedBy = retried === 'passes' ? 'repro' : isDisproved ? 'review' : null
  const isFixed = fixedBy !== null
  const standing = carried?.openAt && !isFixed ? holdOpen(heard, carried.openAt, failOn) : heard
  const severity = worse(claim.severity, standing.severity)
  const placed = findDismissal(claim, severity, counted, isRepeat)
  // The answer to a card holds like a dismissal. In its own run, a second opinion can still raise the flag again.
  const isRejected =
    findDismissal(claim, severity, record.rejected, isRepeat) !== undefined ||
    (claim.resolution === 'dismiss' && heard.verdict === 'disputed')
  const isDismissed = placed !== undefined || isRejected
  const similar = carried ? undefined : record.carried && findCarried(claim, record.carried.findings)
  // Its name would hide it behind the dismissed claim that it only resembles.
  const isOther =
    format > 2 &&
    similar &&
    !isDismissed &&
    findDismissal(similar, similar.severity, [...counted, ...record.rejected], isRepeat)
  const earlier = carried ?? (isOther ? undefined : similar)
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
