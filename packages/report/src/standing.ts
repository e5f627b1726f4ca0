// Which findings count against the work. Every format asks here, so that none is milder than the gate.
import type { Finding, Severity } from '@conductor/contract'
import { type Member, membersOf, memberStands, stands } from '@conductor/contract/internal'
import { SEVERITIES } from './describe.ts'

export { type Member, membersOf, memberStands, stands }

/** In the order of a report. `contested`: disputed, and standing all the same. */
export const GROUPS = ['reproduced', 'contested', 'confirmed', 'unverified', 'disputed', 'dismissed', 'fixed'] as const

/** The groups of findings that do not stand. */
export const SET_ASIDE = ['disputed', 'dismissed', 'fixed'] as const

export const isSetAside = (group: (typeof GROUPS)[number]): boolean => SET_ASIDE.some((one) => one === group)

export const isBlocking = (finding: Finding): boolean => membersOf(finding).some(({ blocking }) => blocking)

export const isBelow = (severity: Severity, other: Severity): boolean =>
  SEVERITIES.indexOf(severity) > SEVERITIES.indexOf(other)

/** That of the most severe member that stands, so that a merge lowers nothing. */
export function standingSeverity(finding: Finding): Severity {
  const standing = membersOf(finding).filter(memberStands)
  return SEVERITIES.find((level) => standing.some(({ severity }) => severity === level)) ?? finding.severity
}

export function groupOf(finding: Finding): (typeof GROUPS)[number] {
  if ((finding.state === 'fixed' || finding.state === 'dismissed') && !stands(finding)) return finding.state
  const isShown = (member: Member): boolean =>
    member.proof?.status === 'reproduced' && member.verdict !== 'disputed' && memberStands(member)
  if (membersOf(finding).some(isShown)) return 'reproduced'
  return finding.verdict === 'disputed' && stands(finding) ? 'contested' : finding.verdict
}

/** For a list that may be cut: what flags the run, then what stands, then the rest, each in the order given. */
export function weightiestFirst(findings: readonly Finding[]): Finding[] {
  const weight = (finding: Finding): number => Number(isBlocking(finding)) + Number(stands(finding))
  return findings.toSorted((a, b) => weight(b) - weight(a))
}

export const reproducedFirst = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted((a, b) => Number(groupOf(b) === 'reproduced') - Number(groupOf(a) === 'reproduced'))
