// A run's verdict: its findings, and the delegations that they flag. An ended run records it, and is shown from that.
import type { RunStatus } from '@conductor/contract'
import type { RunVerdict } from './events.ts'
import { bySeverity, isFlagged, listChosen, mergeFindings } from './findings.ts'
import type { Fold } from './fold.ts'
import { judgeFormat1Run } from './format-1/verdict.ts'

const ENDINGS = new Set<RunStatus | undefined>(['passed', 'flagged', 'failed', 'cancelled'])

export const hasEnded = ({ stopped }: Fold): boolean => ENDINGS.has(stopped?.status)

/** It ended under format 1, and no later release has resumed it. */
export const endedInFormat1 = (fold: Fold): boolean => fold.format1?.isTakenOver === false && hasEnded(fold)

/** Works the verdict out from the claims, reviews and answers in the ledger, whatever its record says. */
export function judgeRun(fold: Fold): RunVerdict {
  if (endedInFormat1(fold)) return judgeFormat1Run(fold)
  const records = [...fold.delegations.values()]
  const all = records.flatMap((record) => mergeFindings(fold, record))
  // Whatever the playbook chose to list, a report shows why its run is flagged.
  const shown = new Set([...listChosen(fold, all), ...all.filter(({ blocking }) => blocking)])
  return {
    flagged: records.filter((record) => isFlagged(fold, record)).map(({ started }) => started.key),
    findings: [...shown].toSorted(bySeverity),
  }
}
