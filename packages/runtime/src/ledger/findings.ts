import { type CheckedAnchor, type Finding, type Severity, severities, type Verdict } from '@conductor/contract'
import type { IdentifiedClaim } from './events.ts'
import { answerOf, type DelegationRecord, type Fold } from './fold.ts'

const STANDING: readonly Verdict[] = ['confirmed', 'unverified', 'disputed']
const rank = (severity: Severity): number => severities.indexOf(severity)

export const disputeId = (finding: string): string => `dispute-${finding}`

export const bySeverity = (a: Finding, b: Finding): number =>
  rank(a.severity) - rank(b.severity) || STANDING.indexOf(a.verdict) - STANDING.indexOf(b.verdict)

/** Whether a finding that still stands is at or above `failOn`. A second opinion can raise the flag, but not lower it. */
export function isFlagged(fold: Fold, record: DelegationRecord): boolean {
  const { key, failOn } = record.started
  const reaches = (findings: readonly Finding[]): boolean =>
    findings.some(
      ({ verdict, resolution, severity }) =>
        (verdict !== 'disputed' || resolution === 'keep') && rank(severity) <= rank(failOn ?? 'low'),
    )
  if (failOn === null) return false
  return (
    reaches(findingsOf(fold, record)) ||
    (fold.secondOpinions.has(key) && reaches(findingsOf(fold, record, { secondOpinions: false })))
  )
}

/** The reviewer fell for a planted finding, so none of its verdicts count. */
export const isDiscredited = ({ reviews }: DelegationRecord): boolean =>
  reviews.some(({ failure }) => failure?.code === 'negative_case_accepted')

export const unreviewed = (claim: IdentifiedClaim, delegation: string, lane: string): Finding => ({
  id: claim.id,
  delegation,
  lane,
  lanes: [lane],
  claim: claim.claim,
  reason: claim.reason,
  verdict: 'unverified',
  severity: claim.severity,
  claimedSeverity: claim.severity,
  evidence: claim.evidence,
  duplicates: [],
  opinions: [],
  resolution: null,
})

/** The findings of a delegation's passed lanes, with their verdicts, duplicates merged, most severe first. */
export function findingsOf(fold: Fold, record: DelegationRecord, { secondOpinions = true } = {}): Finding[] {
  const { key, lanes } = record.started
  const findings = new Map<string, Finding>()
  for (const { name } of lanes) {
    const lane = record.lanes.get(name)
    if (typeof lane !== 'object' || lane.status !== 'passed') continue
    for (const claim of lane.findings) findings.set(claim.id, unreviewed(claim, key, name))
  }

  const originals = new Map<string, string | null>()
  const own = isDiscredited(record) ? [] : record.reviews
  for (const { reviewer, verdicts } of [...own, ...((secondOpinions && fold.secondOpinions.get(key)) || [])]) {
    for (const { finding: id, verdict, severity, reason, duplicateOf } of verdicts) {
      const finding = findings.get(id)
      if (!finding) continue
      const opinions = [...finding.opinions, { reviewer, verdict, severity, reason }]
      findings.set(id, { ...finding, verdict, severity, opinions })
      originals.set(id, duplicateOf !== null && findings.has(duplicateOf) ? duplicateOf : null)
    }
  }

  const groups = Map.groupBy(findings.values(), ({ id }) => originalOf(id, originals))
  return [...groups]
    .map(([original, group]) => merge(original, group))
    .map((finding): Finding => {
      const answer = answerOf(fold.decisions.get(disputeId(finding.id)))?.option
      return answer === 'keep' || answer === 'dismiss' ? { ...finding, resolution: answer } : finding
    })
    .toSorted(bySeverity)
}

/** Follows `duplicateOf` to its end. A ring has no end, so its least id stands for it. */
function originalOf(id: string, originals: ReadonlyMap<string, string | null>): string {
  const path = [id]
  for (let next = originals.get(id); next; next = originals.get(next)) {
    if (path.includes(next)) return path.slice(path.indexOf(next)).toSorted()[0] ?? next
    path.push(next)
  }
  return path.at(-1) ?? id
}

/** Merging hides nothing: the best-founded member leads, with the highest severity among its like. */
function merge(original: string, group: readonly Finding[]): Finding {
  const order = (finding: Finding): number => STANDING.indexOf(finding.verdict) * 2 + (finding.id === original ? 0 : 1)
  const lead = group.reduce((best, finding) => (order(finding) < order(best) ? finding : best))
  if (group.length === 1) return lead
  const others = group.filter((finding) => finding !== lead)
  const anchors = new Map<string, CheckedAnchor>()
  for (const anchor of [lead, ...others].flatMap(({ evidence }) => evidence)) {
    const place = JSON.stringify([anchor.path, anchor.side, anchor.lineStart, anchor.lineEnd, anchor.quote])
    if (!anchors.has(place)) anchors.set(place, anchor)
  }
  return {
    ...lead,
    severity:
      group.filter(({ verdict }) => verdict === lead.verdict).toSorted(bySeverity)[0]?.severity ?? lead.severity,
    lanes: [...new Set([lead.lane, ...others.map(({ lane }) => lane)])],
    duplicates: others.map(({ id, lane, claim }) => ({ id, lane, claim })),
    evidence: [...anchors.values()],
  }
}
