// A delegation's claims one by one, each with its verdicts, before duplicates are merged.
import type { FindingProof, JudgedClaim, Opinion, Severity } from '@conductor/contract'
import type { EventOf, IdentifiedClaim } from './events.ts'
import { findAnswer, type DelegationRecord, type Fold } from './fold.ts'
import { judgeStanding } from './gate.ts'

export const disputeId = (finding: string): string => `dispute-${finding}`

/** The reviewer fell for something planted, so none of its verdicts count. */
export const isDiscredited = ({ reviews }: DelegationRecord): boolean =>
  reviews.some(({ failure }) => failure?.code === 'negative_case_accepted')

export interface LaneClaim extends IdentifiedClaim, Required<Pick<JudgedClaim, 'lane' | 'keptFrom' | 'proof'>> {}

export interface JudgedMember {
  readonly claim: JudgedClaim & Required<Omit<JudgedClaim, 'repro'>>
  /** The claim that the latest review called it a duplicate of. */
  readonly duplicateOf: string | null
}

/** Every claim with sound anchors, from any attempt of any lane. */
export function listClaims(record: DelegationRecord): LaneClaim[] {
  return record.started.lanes.flatMap(({ name: lane }) => {
    const entry = record.lanes.get(lane)
    const settled = typeof entry === 'object' ? entry : undefined
    const laneFailed = settled?.status === 'failed' || settled?.status === 'cancelled'
    const claims = new Map<string, Omit<LaneClaim, 'proof'>>()
    for (const claim of settled?.findings ?? []) claims.set(claim.id, { ...claim, lane, keptFrom: null })
    for (const { attempt, ...claim } of record.kept.get(lane)?.findings ?? [])
      claims.set(claim.id, { ...claim, lane, keptFrom: { attempt, laneFailed } })
    return [...claims.values()].map((claim) => {
      const { repro = claim.repro, proof = repro ? noProof('not_run', 'It has not been run yet.') : null } =
        record.proofs.get(claim.id) ?? {}
      return { ...claim, ...(repro && { repro }), proof }
    })
  })
}

/** The proof of a repro whose command never ran. */
export const noProof = (status: FindingProof['status'], reason: string): FindingProof => ({
  status,
  reason,
  onBase: null,
  withoutFix: null,
  withFix: null,
  checks: [],
  diff: '',
  replacements: [],
})

export const isReproduced = ({ proof }: Pick<JudgedClaim, 'proof'>): boolean => proof?.status === 'reproduced'

/** The severity from which this claim flags the run. A repro that could not be run may hold, so it counts. */
export function failOnFor({ started }: DelegationRecord, { proof }: Pick<JudgedClaim, 'proof'>): Severity | null {
  const isExempt = started.failOnReproduced && (!proof || proof.status === 'not_reproduced')
  return isExempt ? null : started.failOn
}

export function judgeClaims(fold: Fold, record: DelegationRecord, { secondOpinions = true } = {}): JudgedMember[] {
  const { key } = record.started
  const own = opinionsByFinding(isDiscredited(record) ? [] : record.reviews)
  const later = opinionsByFinding((secondOpinions && fold.secondOpinions.get(key)) || [])
  return listClaims(record).map((claim) => {
    const first = own.get(claim.id) ?? []
    const second = later.get(claim.id) ?? []
    const review = first.at(-1)
    const appeal = review && record.appeals.get(claim.id)
    const answer = findAnswer(fold.decisions.get(disputeId(claim.id)))?.option
    const resolution = answer === 'keep' || answer === 'dismiss' ? answer : null
    const all = [...first, ...second]
    const { verdict = 'unverified', severity = claim.severity } = all.at(-1) ?? {}
    const facts = { claimed: claim.severity, failOn: failOnFor(record, claim), reproduced: isReproduced(claim) }
    const standing = fold.rules.appeals
      ? judgeStanding({ ...facts, review, appeal, resolution, secondOpinions: second })
      : { verdict, severity, blocking: false }
    const opinions = all.map(({ duplicateOf: _duplicateOf, ...opinion }) => opinion)
    return {
      claim: { ...claim, ...standing, claimedSeverity: claim.severity, opinions, resolution, appeal: appeal ?? null },
      duplicateOf: all.at(-1)?.duplicateOf ?? null,
    }
  })
}

type LinkedOpinion = Opinion & Pick<JudgedMember, 'duplicateOf'>

function opinionsByFinding(reviews: readonly EventOf<'review.finished'>[]): Map<string, LinkedOpinion[]> {
  const opinions = new Map<string, LinkedOpinion[]>()
  for (const { reviewer, verdicts } of reviews) {
    for (const { finding, verdict, severity, reason, duplicateOf } of verdicts)
      opinions.set(finding, [...(opinions.get(finding) ?? []), { reviewer, verdict, severity, reason, duplicateOf }])
  }
  return opinions
}
