// The gate: at which severity one claim stands, and whether it reaches the contract's `failOn`. Pure.
import { type Opinion, type Severity, severities } from '@conductor/contract'
import type { Appeal, JudgedClaim } from '@conductor/contract/internal/text'

type Rating = Pick<Opinion, 'verdict' | 'severity'>

/** All that was said of one claim. */
export interface Hearing {
  readonly claimed: Severity
  readonly failOn: Severity | null
  /** Conductor has run its repro, and it held. Only a person can dismiss it. */
  readonly reproduced?: boolean
  /** By the run's own review, if a sound one judged it. */
  readonly review: Rating | undefined
  readonly appeal: Appeal | undefined
  readonly resolution: JudgedClaim['resolution']
  readonly secondOpinions: readonly Rating[]
}

export interface Standing extends Rating {
  readonly blocking: boolean
}

export const severityRank = (severity: Severity): number => severities.indexOf(severity)

export const reaches = (severity: Severity, failOn: Severity | null): boolean =>
  failOn !== null && severityRank(severity) <= severityRank(failOn)

export const worse = (a: Severity, b: Severity): Severity => (severityRank(a) <= severityRank(b) ? a : b)

/** Whether this rating, taken at its word, would flag the run. */
export const ratingBlocks = ({ verdict, severity }: Rating, failOn: Severity | null): boolean =>
  verdict !== 'disputed' && reaches(severity, failOn)

/** Only the review's verdict lies between the claim and `failOn`. It takes an appeal or a person to let that count. */
export const isContested = ({ claimed, failOn, review }: Pick<Hearing, 'claimed' | 'failOn' | 'review'>): boolean =>
  review !== undefined && reaches(claimed, failOn) && !ratingBlocks(review, failOn)

export function judgeStanding(hearing: Hearing): Standing {
  let standing = standingAfterReview(hearing)
  for (const { verdict, severity } of hearing.secondOpinions) {
    const blocking = ratingBlocks({ verdict, severity }, hearing.failOn)
    // A second opinion can raise the flag, but never lower it.
    standing = standing.blocking && !blocking ? { ...standing, verdict } : { verdict, severity, blocking }
  }
  return standing
}

function standingAfterReview(hearing: Hearing): Standing {
  const { claimed, failOn, review, appeal, resolution, reproduced } = hearing
  const standsAt = (verdict: Rating['verdict'], severity: Severity): Standing => ({
    verdict,
    severity,
    blocking: reaches(severity, failOn),
  })
  if (!review) return standsAt('unverified', claimed)
  const { verdict, severity } = review
  if (verdict === 'disputed' && resolution === 'keep') return standsAt(verdict, worse(claimed, severity))
  if (verdict === 'disputed' && resolution === 'dismiss') return { verdict, severity, blocking: false }
  if (verdict === 'disputed' && reproduced) return standsAt(verdict, claimed)
  if (!isContested(hearing)) return { verdict, severity, blocking: ratingBlocks(review, failOn) }
  if (appeal?.outcome !== 'lowered') return standsAt(verdict, claimed)
  // Both put it below the gate. Where they differ on how far, the more cautious one stands.
  if (!appeal.verdict || !appeal.severity || appeal.verdict === 'disputed')
    return { verdict, severity, blocking: false }
  if (verdict === 'disputed') return { verdict: appeal.verdict, severity: appeal.severity, blocking: false }
  return { verdict, severity: worse(severity, appeal.severity), blocking: false }
}
