// Knowing a claim again: as one that an earlier run had, or as one that a person dismissed. No reviewer has a say.
import type { CheckedAnchor, Claim, Severity } from '@conductor/contract'
import { hashJson } from '../core/files.ts'
import { severityRank } from './gate.ts'
import type { CarriedClaim, PlacedDismissal, Span } from './since-events.ts'
import { normalizeWording, saysTheSame } from './wording.ts'

export type Dismissed = Pick<PlacedDismissal, 'claim' | 'severity' | 'spans'>

type Cited = Pick<Claim<CheckedAnchor>, 'claim' | 'evidence'>

export const overlaps = (a: Span, b: Span): boolean =>
  a.path === b.path &&
  (a.side === 'base') === (b.side === 'base') &&
  a.lineStart <= b.lineEnd &&
  b.lineStart <= a.lineEnd

const citedText = ({ evidence }: Cited): string => evidence.map(({ lines, quote }) => lines ?? quote).join('\n')

/** For a claim that nothing earlier matches. `repeat` tells equal ones apart. */
export const makeFingerprint = (claim: Cited, repeat = 0): string =>
  hashJson([citedText(claim).replace(/\s+/g, ''), normalizeWording(claim.claim), repeat]).slice(0, 12)

export function findCarried(claim: Cited, carried: readonly CarriedClaim[]): CarriedClaim | undefined {
  return carried.find(
    (one) =>
      one.evidence.some((old) => claim.evidence.some((anchor) => overlaps(old, anchor))) &&
      saysTheSame(one.claim, claim.claim, citedText(claim)),
  )
}

/** A claim that cites more than the person saw is not dismissed. Nor is one in other words that is more severe. */
export function findDismissal<D extends Dismissed>(
  claim: Cited,
  severity: Severity,
  dismissals: readonly D[],
  isRepeat: typeof saysTheSame,
): D | undefined {
  return dismissals.find((one) => {
    if (claim.evidence.length === 0 && one.spans.length > 0) return false
    if (!claim.evidence.every((anchor) => one.spans.some((span) => overlaps(span, anchor)))) return false
    if (normalizeWording(one.claim) === normalizeWording(claim.claim)) return true
    const isNoWorse = severityRank(severity) >= severityRank(one.severity)
    return isNoWorse && one.spans.length > 0 && isRepeat(one.claim, claim.claim, citedText(claim))
  })
}
