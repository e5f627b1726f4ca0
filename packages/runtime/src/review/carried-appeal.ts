// How an appeal differs for a finding that an earlier run left open: only a fix closes it.
import type { CheckedAnchor, Opinion, Severity } from '@conductor/contract'
import type { DelegationRecord } from '../ledger/fold.ts'
import { reaches } from '../ledger/gate.ts'
import { overlaps } from '../ledger/recognize.ts'

/** Whether the finding goes on flagging after this verdict, however low its severity. */
export function staysOpen(
  record: DelegationRecord | undefined,
  id: string,
  verdict: Opinion['verdict'] | undefined,
  failOn: Severity,
): boolean {
  const { change, openAt } = record?.carriedById.get(id) ?? {}
  return !!change && !!openAt && reaches(openAt, failOn) && verdict !== 'disputed'
}

/** Where the finding's own lines are as they were, only other lines, in a file that has changed, can show a fix. */
export function mayShowFix(record: DelegationRecord | undefined, id: string, anchor: CheckedAnchor): boolean {
  const carried = record?.carriedById.get(id)
  if (carried?.change !== 'elsewhere' || carried.openAt === null) return true
  return (
    record?.carried?.touched.includes(anchor.path) === true && !carried.evidence.some((own) => overlaps(own, anchor))
  )
}
