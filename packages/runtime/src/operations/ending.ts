import type { Failure } from '@conductor/contract/internal/text'
import type { Pause } from '../services/scheduler.ts'
import type { StopCause } from './own.ts'
import type { LedgerEvent } from '../ledger/events.ts'
import { isFlagged } from '../ledger/findings.ts'
import { findAnswer, type DelegationRecord, type Fold } from '../ledger/fold.ts'
import { failureOfLanes } from '../delegation/delegation.ts'
import type { Progress } from '../playbook/program.ts'

type Stopped = Extract<LedgerEvent, { type: 'run.stopped' }>

/** The one place where a run gets its status. Failed outranks waiting, and waiting outranks flagged. */
export function decideEnding(
  fold: Fold,
  how: StopCause,
  paused: Pause | undefined,
  { thrown, returned }: Progress,
): Stopped {
  if (how === 'cancelled' || how === 'interrupted')
    return { type: 'run.stopped', status: how, failure: null, pause: null, complete: false }
  const live = [...fold.delegations.values()].filter(({ epoch }) => epoch === fold.epoch)
  const unwaived = live
    .filter(({ waived }) => waived === undefined)
    .map(failureSoFar)
    .find(Boolean)
  const failure = thrown?.failure ?? unwaived ?? returned.failure ?? null
  const pause = how === 'idle' ? describePause(paused) : null
  const open = [...fold.decisions.values()].some((record) => record.epoch === fold.epoch && !findAnswer(record))
  const unfinished = how === 'idle' || returned.status === 'waiting' || open || live.some(({ finished }) => !finished)
  const flagged = returned.status === 'flagged' || live.some((record) => isFlagged(fold, record))
  const status = failure ? 'failed' : pause ? 'paused' : unfinished ? 'waiting' : flagged ? 'flagged' : 'passed'
  return { type: 'run.stopped', status, failure, pause, complete: how === 'done' && !thrown }
}

function failureSoFar({ finished, lanes, reviews }: DelegationRecord): Failure | null | undefined {
  if (finished) return finished.failure
  const failed = [...lanes.values()].flatMap((one) =>
    typeof one === 'object' && one.failure ? { lane: one.lane, failure: one.failure } : [],
  )
  return failureOfLanes(failed) ?? reviews.find(({ failure }) => failure)?.failure
}

function describePause(pause: Pause | undefined): Stopped['pause'] {
  if (pause?.cause === 'provider') return { reason: pause.reason, until: pause.until }
  return pause?.cause === 'person' ? { reason: pause.reason, until: null } : null
}
