// Claims merged into the findings that reports show.
import type { CheckedAnchor, Finding, JudgedClaim, Verdict } from '@conductor/contract'
import { isReproduced, judgeClaims } from './claims.ts'
import type { IdentifiedClaim } from './events.ts'
import type { DelegationRecord, Fold } from './fold.ts'
import { reaches, severityRank } from './gate.ts'
import { groupDuplicates } from './duplicates.ts'
import { makeFingerprint } from './recognize.ts'

const BEST_FOUNDED_FIRST: readonly Verdict[] = ['confirmed', 'unverified', 'disputed']
const verdictRank = ({ verdict }: JudgedClaim): number => BEST_FOUNDED_FIRST.indexOf(verdict)

export const bySeverity = (a: JudgedClaim, b: JudgedClaim): number =>
  severityRank(a.severity) - severityRank(b.severity) || verdictRank(a) - verdictRank(b)

const isClosed = ({ state }: JudgedClaim): boolean => state === 'fixed' || state === 'dismissed'

const stands = (claim: JudgedClaim): boolean =>
  claim.blocking === true ||
  (!isClosed(claim) && (claim.verdict !== 'disputed' || claim.resolution === 'keep' || isReproduced(claim)))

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
  fingerprint: makeFingerprint(claim),
  state: 'new',
  fixedBy: null,
  dismissal: null,
})

/** A delegation's findings with their verdicts, duplicates merged, most severe first. */
export function mergeFindings(fold: Fold, record: DelegationRecord, { secondOpinions = true } = {}): Finding[] {
  const { key, failOn } = record.started
  const groups = groupDuplicates(judgeClaims(fold, record, { secondOpinions }))
  const findings = groups.map(({ original, claims: group }): Finding => {
    const shown = record.carried ? withoutEchoes(record, group) : group
    if (fold.rules.appeals) return merge(key, heaviest(original, shown), shown)
    // In format 1 the gate saw only the merged finding.
    const finding = merge(key, bestFounded(original, group), group)
    return { ...finding, blocking: stands(finding) && reaches(finding.severity, failOn) }
  })
  const inherited = new Map(findings.map((finding, index) => [finding, groups[index]?.inherited]))
  return addFingerprints(inherited).toSorted(bySeverity)
}

/** Equal claims on equal lines are told apart by their order in the sources. */
function addFingerprints(inherited: ReadonlyMap<Finding, string | undefined>): Finding[] {
  const taken = new Set(inherited.values())
  const place = ({ evidence: [at] }: Finding): string => `${at?.path}\0${String(at?.lineStart).padStart(12)}`
  const fresh = new Map<Finding, string>()
  const repeats = new Map<string, number>()
  for (const finding of [...inherited.keys()].toSorted((a, b) =>
    place(a) < place(b) ? -1 : place(a) > place(b) ? 1 : 0,
  )) {
    if (inherited.get(finding)) continue
    const first = makeFingerprint(finding)
    let repeat = repeats.get(first) ?? 0
    while (taken.has(makeFingerprint(finding, repeat))) repeat++
    repeats.set(first, repeat + 1)
    fresh.set(finding, makeFingerprint(finding, repeat))
  }
  return [...inherited].map(([finding, known]) => ({
    ...finding,
    fingerprint: known ?? fresh.get(finding) ?? finding.id,
  }))
}

/** A carried claim that a lane has repeated word for word, and that fared the same, is not shown twice. */
function withoutEchoes(record: DelegationRecord, group: readonly JudgedClaim[]): JudgedClaim[] {
  const identify = ({ claim, reason, evidence, verdict, severity, state, blocking, proof }: JudgedClaim): string =>
    JSON.stringify([claim, reason, evidence, verdict, severity, state, blocking, proof?.status])
  const isEcho = ({ id }: JudgedClaim): boolean => record.carriedById.get(id)?.change != null
  const repeated = new Set(group.filter((claim) => !isEcho(claim)).map(identify))
  return group.filter((claim) => !isEcho(claim) || !repeated.has(identify(claim)))
}

const least = (group: readonly JudgedClaim[], order: (a: JudgedClaim, b: JudgedClaim) => number): JudgedClaim =>
  group.reduce((best, claim) => (order(claim, best) < 0 ? claim : best))

/** A merge never lowers anything, so the most severe member that stands leads. */
const heaviest = (original: string, group: readonly JudgedClaim[]): JudgedClaim =>
  least(
    group,
    (a, b) =>
      Number(stands(b)) - Number(stands(a)) ||
      Number(isClosed(b)) - Number(isClosed(a)) ||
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
  const isOld = lead.state === 'new' && duplicates.some(({ state }) => state === 'open')
  return { ...lead, ...(isOld && { state: 'open' }), delegation, lanes, duplicates, evidence: [...anchors.values()] }
}
