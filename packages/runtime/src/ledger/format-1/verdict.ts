// The verdict of a run that ended under format 1, which recorded none. There the latest review had the last word, and
// the gate saw only merged findings.
import type { Finding, JudgedClaim } from '@conductor/contract/internal/text'
import { judgeClaims } from '../claims.ts'
import { groupDuplicates } from '../duplicates.ts'
import type { RunVerdict } from '../events.ts'
import { addFingerprints, bySeverity, least, listChosen, merge, stands, verdictRank } from '../findings.ts'
import type { DelegationRecord, Fold } from '../fold.ts'
import { reaches } from '../gate.ts'

export function judgeFormat1Run(fold: Fold): RunVerdict {
  const records = [...fold.delegations.values()]
  const all = records.flatMap((record) => listFindings(fold, record, true))
  // A second opinion could raise the flag, but never lower it.
  const beforeSecondOpinions = records.flatMap((record) => listFindings(fold, record, false))
  const blocking = [...all, ...beforeSecondOpinions].filter((finding) => finding.blocking)
  return {
    flagged: [...new Set(blocking.map(({ delegation }) => delegation))],
    findings: [...new Set(listChosen(fold, all))].toSorted(bySeverity),
  }
}

function listFindings(fold: Fold, record: DelegationRecord, secondOpinions: boolean): Finding[] {
  const { key, failOn } = record.started
  const members = judgeClaims(fold, record, { secondOpinions }).map((member) => {
    const { verdict, severity } = member.claim.opinions.at(-1) ?? member.claim
    return { ...member, claim: { ...member.claim, verdict, severity, blocking: false } }
  })
  const merged = groupDuplicates(members).map(({ original, claims, inherited }) => {
    const finding = merge(key, findLead(original, claims), claims)
    return [{ ...finding, blocking: stands(finding) && reaches(finding.severity, failOn) }, inherited] as const
  })
  return addFingerprints(new Map(merged)).toSorted(bySeverity)
}

/** The best-founded member, with the highest severity among its like. */
function findLead(original: string, group: readonly JudgedClaim[]): JudgedClaim {
  const lead = least(
    group,
    (a, b) => verdictRank(a) - verdictRank(b) || Number(b.id === original) - Number(a.id === original),
  )
  const like = group.filter(({ verdict }) => verdict === lead.verdict)
  return { ...lead, severity: least(like, bySeverity).severity }
}
