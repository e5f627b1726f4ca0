// A delegation's claims one by one, each with its verdicts, before duplicates are merged.
import type { Opinion, Severity } from '@conductor/contract'
import { type FindingProof, type JudgedClaim, msg, type Text } from '@conductor/contract/internal/text'
import type { EventOf, IdentifiedClaim } from './events.ts'
import { findAnswer, type DelegationRecord, type Fold } from './fold.ts'
import { judgeStanding } from './gate.ts'
import { judgeState } from './claim-state.ts'

export const disputeId = (finding: string): string => `dispute-${finding}`

/** The reviewer fell for something planted, so none of its verdicts count. */
export const isDiscredited = ({ reviews }: DelegationRecord): boolean =>
  reviews.some(({ failure }) => failure?.code === 'negative_case_accepted')

export interface LaneClaim extends IdentifiedClaim, Pick<JudgedClaim, 'lane' | 'keptFrom' | 'proof'> {}

export interface JudgedMember {
  readonly claim: JudgedClaim
  /** The claim that the latest review called it a duplicate of. */
  readonly duplicateOf: string | null
  /** The fingerprint of the earlier claim or the dismissal that it matches. */
  readonly inherited: string | null
}

/** Every claim with sound anchors: from any attempt of any lane, and from the earlier run. */
export function listClaims(record: DelegationRecord): LaneClaim[] {
  const claims = new Map<string, Omit<LaneClaim, 'proof'>>()
  for (const { id, lane, claim, reason, severity, evidence, repro } of record.carriedById.values()) {
    const toProve = repro && record.retried.get(id) !== 'passes' && { repro }
    claims.set(id, { id, claim, reason, severity, evidence, ...toProve, lane, keptFrom: null })
  }
  for (const { name: lane } of record.started.lanes) {
    const entry = record.lanes.get(lane)
    const settled = typeof entry === 'object' ? entry : undefined
    const laneFailed = settled?.status === 'failed' || settled?.status === 'cancelled'
    for (const claim of settled?.findings ?? []) claims.set(claim.id, { ...claim, lane, keptFrom: null })
    for (const { attempt, ...claim } of record.kept.get(lane)?.findings ?? [])
      claims.set(claim.id, { ...claim, lane, keptFrom: { attempt, laneFailed } })
  }
  return [...claims.values()].map((claim) => {
    const { repro = claim.repro, proof = repro ? noProof('not_run', msg`It has not been run yet.`) : null } =
      record.proofs.get(claim.id) ?? {}
    return { ...claim, ...(repro && { repro }), proof }
  })
}

/** The proof of a repro whose command never ran. */
export const noProof = (status: FindingProof['status'], reason: Text): FindingProof => ({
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

/** It was reproduced in this run, or the repro that an earlier run reproduced still fails as stated. */
export const isDemonstrated = (record: DelegationRecord, claim: Pick<JudgedClaim, 'id' | 'proof'>): boolean =>
  isReproduced(claim) || record.retried.get(claim.id) === 'fails'

/** The severity from which this claim flags the run. A repro that could not be run may hold, so it counts. */
export function failOnFor(
  { started, carriedById }: DelegationRecord,
  { id, proof }: Pick<JudgedClaim, 'id' | 'proof'>,
): Severity | null {
  // A bug that was shown once is not gone because its fix no longer applies.
  const isUnproved = (!proof || proof.status === 'not_reproduced') && !carriedById.get(id)?.reproduced
  const isExempt = started.failOnReproduced && isUnproved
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
    const answer =
      findAnswer(fold.decisions.get(disputeId(claim.id)))?.option ?? record.carriedById.get(claim.id)?.resolution
    const resolution = answer === 'keep' || answer === 'dismiss' ? answer : null
    const all = [...first, ...second]
    const facts = {
      claimed: claim.severity,
      failOn: failOnFor(record, claim),
      reproduced: isDemonstrated(record, claim),
    }
    const heard = judgeStanding({ ...facts, review, appeal, resolution, secondOpinions: second })
    const { standing, inherited, ...state } = judgeState(record, { ...claim, resolution }, heard, {
      failOn: facts.failOn,
      format: fold.format,
    })
    const opinions = all.map(({ duplicateOf: _duplicateOf, ...opinion }) => opinion)
    return {
      claim: {
        ...claim,
        ...standing,
        ...state,
        claimedSeverity: claim.severity,
        opinions,
        resolution,
        appeal: appeal ?? null,
      },
      duplicateOf: all.at(-1)?.duplicateOf ?? null,
      inherited,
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
