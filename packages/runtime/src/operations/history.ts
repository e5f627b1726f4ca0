// Resuming a run that ended under an earlier format. Today's rules might give it another verdict, so it is not run again.
import type { Outcome } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { runOutcome } from '../delegation/outcome.ts'
import { FORMAT } from '../ledger/events.ts'
import type { Fold } from '../ledger/fold.ts'
import type { Journal } from '../ledger/journal.ts'
import { amend } from '../ledger/open.ts'
import { endedInFormat1, hasEnded } from '../ledger/verdict.ts'
import type { ResumeOptions } from './options.ts'

/** A run that stopped before its code's end, or that is to retry what failed, still has work to do. */
export function isHistory(fold: Fold, { retryFailed = false }: ResumeOptions): boolean {
  const endedEarlier = endedInFormat1(fold) || (fold.first.format < FORMAT && hasEnded(fold) && !fold.verdict)
  if (!endedEarlier || !fold.stopped?.complete) return false
  return fold.stopped.status !== 'failed' || !retryFailed
}

export async function recallOutcome(journal: Journal): Promise<Outcome> {
  const { fold } = journal
  await amend(journal, () =>
    journal.notice(msg`This run ended under an earlier release, so a resume keeps its verdict and runs nothing again.`),
  )
  const { summary, output } = fold.result ?? {}
  return runOutcome(fold, new Map(), fold.result && { summary: summary ?? undefined, output: output ?? undefined })
}
