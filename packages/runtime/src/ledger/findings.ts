// Claims merged into the findings that reports show.
import type { CheckedAnchor, Finding, JudgedClaim, Verdict } from '@conductor/contract'
import { isReproduced, judgeClaims } from './claims.ts'
import type { IdentifiedClaim } from './events.ts'
import type { DelegationRecord, Fold } from './fold.ts'
import { reaches, severityRank } from './gate.ts'

const BEST_FOUNDED_FIRST: readonly Verdict[] = ['confirmed', 'unverified', 'disputed']
const verdictRank = ({ verdict }: JudgedClaim): number => BEST_FOUNDED_FIRST.indexOf(verdict)

export const bySeverity = (a: JudgedClaim, b: JudgedClaim): number =>
  severityRank(a.severity) - severityRank(b.severity) || verdictRank(a) - verdictRank(b)

const stands = (claim: JudgedClaim): boolean =>
  claim.blocking === true ||
  claim.verdict !== 'disputed' ||
  (claim.resolution ? claim.resolution === 'keep' : isReproduced(claim))

/** Whether any claim stands at or above the contract's `failOn`. */
export function isFlagged(fold: Fold, record: DelegationRecord): boolean {
  if (record.started.failOn === null) return false
  if (fold.rules.appeals) return judgeClaims(fold, record).some(({ claim }) => claim.blocking)
  return [true, false].some((secondOpinions) =>
    mergeFindings(fold, record, { secondOpinions }).some(({ blocking }) => blocking),
  )
}

/** A finding that a playbook's own code returned. */
export const unreviewed = (claim: IdentifiedClaim, delegation: string, lane: string): Finding => ({
  ...claim,
  delegation,
  lane,
  lanes: [lane],
  verdict: 'unverified',
  claimedSeverity: claim.severity,
  duplicates: [],
  opinions: [],
  resolution: null,
  blocking: false,
  appeal: null,
  keptFrom: null,
  proof: null,
})

/** A delegation's findings with their verdicts, duplicates merged, most severe first. */
export function mergeFindings(fold: Fold, record: DelegationRecord, { secondOpinions = true } = {}): Finding[] {
  const { key, failOn } = record.started
  const members = judgeClaims(fold, record, { secondOpinions })
  const links = new Map(members.map(({ claim, duplicateOf }) => [claim.id, duplicateOf]))
  const groups = Map.groupBy(
    members.map(({ claim }) => claim),
    ({ id }) => findOriginal(id, links),
  )
  const findings = [...groups].map(([original, group]): Finding => {
    if (fold.rules.appeals) return merge(key, heaviest(original, group), group)
    // In format 1 the gate saw only the merged finding.
    const finding = merge(key, bestFounded(original, group), group)
    return { ...finding, blocking: stands(finding) && reaches(finding.severity, failOn) }
  })
  return findings.toSorted(bySeverity)
}

/** Follows `duplicateOf` to its end. A ring has no end, so its least id stands for it. */
function findOriginal(id: string, links: ReadonlyMap<string, string | null>): string {
  const path = [id]
  for (let next = links.get(id); next && links.has(next); next = links.get(next)) {
    if (path.includes(next)) return path.slice(path.indexOf(next)).toSorted()[0] ?? next
    path.push(next)
  }
  return path.at(-1) ?? id
}

const least = (group: readonly JudgedClaim[], order: (a: JudgedClaim, b: JudgedClaim) => number): JudgedClaim =>
  group.reduce((best, claim) => (order(claim, best) < 0 ? claim : best))

/** A merge never lowers anything, so the most severe member that stands leads. */
const heaviest = (original: string, group: readonly JudgedClaim[]): JudgedClaim =>
  least(
    group,
    (a, b) =>
      Number(stands(b)) - Number(stands(a)) ||
      bySeverity(a, b) ||
      Number(isReproduced(b)) - Number(isReproduced(a)) ||
      Number(b.id === original) - Number(a.id === original),
  )

/** The lead of format 1: the best-founded member, with the highest severity among its like. */
function bestFounded(original: string, group: readonly JudgedClaim[]): JudgedClaim {
  const lead = least(
    group,
    (a, b) => verdictRank(a) - verdictRank(b) || Number(b.id === original) - Number(a.id === original),
  )
  const like = group.filter(({ verdict }) => verdict === lead.verdict)
  return { ...lead, severity: least(like, bySeverity).severity }
}

function merge(delegation: string, lead: JudgedClaim, group: readonly JudgedClaim[]): Finding {
  const duplicates = group.filter(({ id }) => id !== lead.id)
  const lanes = [...new Set([lead, ...duplicates].map(({ lane }) => lane))]
  if (duplicates.length === 0) return { ...lead, delegation, lanes, duplicates }
  const anchors = new Map<string, CheckedAnchor>()
  for (const anchor of [lead, ...duplicates].flatMap(({ evidence }) => evidence)) {
    const place = JSON.stringify([anchor.path, anchor.side, anchor.lineStart, anchor.lineEnd, anchor.quote])
    if (!anchors.has(place)) anchors.set(place, anchor)
  }
  return { ...lead, delegation, lanes, duplicates, evidence: [...anchors.values()] }
}
