// Claims merged into the findings that reports show.
import type { CheckedAnchor, Verdict } from '@conductor/contract'
import { type Finding, type JudgedClaim, toEnglish } from '@conductor/contract/internal/text'
import { isReproduced, judgeClaims } from './claims.ts'
import type { IdentifiedClaim } from './events.ts'
import type { DelegationRecord, Fold } from './fold.ts'
import { severityRank } from './gate.ts'
import { groupDuplicates } from './duplicates.ts'
import { makeFingerprint } from './recognize.ts'

/** A finding that has no fingerprint yet. */
type Merged = Omit<Finding, 'fingerprint'>

const BEST_FOUNDED_FIRST: readonly Verdict[] = ['confirmed', 'unverified', 'disputed']
export const verdictRank = ({ verdict }: JudgedClaim): number => BEST_FOUNDED_FIRST.indexOf(verdict)

export const bySeverity = (a: JudgedClaim, b: JudgedClaim): number =>
  severityRank(a.severity) - severityRank(b.severity) || verdictRank(a) - verdictRank(b)

const isClosed = ({ state }: JudgedClaim): boolean => state === 'fixed' || state === 'dismissed'

export const stands = (claim: JudgedClaim): boolean =>
  claim.blocking ||
  (!isClosed(claim) && (claim.verdict !== 'disputed' || claim.resolution === 'keep' || isReproduced(claim)))

/** Whether any claim stands at or above the contract's `failOn`. */
export function isFlagged(fold: Fold, record: DelegationRecord): boolean {
  return record.started.failOn !== null && judgeClaims(fold, record).some(({ claim }) => claim.blocking)
}

/** A finding that a playbook's own code returned. */
const unreviewed = (claim: IdentifiedClaim, delegation: string, lane: string): Finding => ({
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
export function mergeFindings(fold: Fold, record: DelegationRecord): Finding[] {
  const merged = groupDuplicates(judgeClaims(fold, record)).map(({ original, claims, inherited }) => {
    const shown = record.carried ? withoutEchoes(record, claims) : claims
    return [merge(record.started.key, heaviest(original, shown), shown), inherited] as const
  })
  return addFingerprints(new Map(merged)).toSorted(bySeverity)
}

/** Of the delegations' findings, those that the playbook chose to list, with its own. */
export function listChosen({ result, first: { name } }: Fold, findings: Finding[]): Finding[] {
  if (!result?.findings) return findings
  const byId = new Map(
    findings.flatMap((finding) => [finding, ...finding.duplicates].map(({ id }) => [id, finding] as const)),
  )
  return result.findings.flatMap((one) =>
    typeof one === 'string' ? (byId.get(one) ?? []) : unreviewed(toEnglish(one), name, name),
  )
}

/** Equal claims on equal lines are told apart by their order in the sources. */
export function addFingerprints(inherited: ReadonlyMap<Merged, string | undefined>): Finding[] {
  const taken = new Set(inherited.values())
  const place = ({ evidence: [at] }: Merged): string => `${at?.path}\0${String(at?.lineStart).padStart(12)}`
  const fresh = new Map<Merged, string>()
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

export const least = (group: readonly JudgedClaim[], order: (a: JudgedClaim, b: JudgedClaim) => number): JudgedClaim =>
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

export function merge(delegation: string, lead: JudgedClaim, group: readonly JudgedClaim[]): Merged {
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
