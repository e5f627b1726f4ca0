import type { Failure } from '@conductor/contract'
import type { LedgerEvent } from '../ledger/events.ts'
import { isFlagged } from '../ledger/findings.ts'
import { answerOf, type DelegationRecord } from '../ledger/fold.ts'
import { failureOfLanes } from '../delegation/delegation.ts'
import type { Progress } from '../playbook/program.ts'
import type { Session } from '../run/session.ts'

/** `done`: the work ran to its end. `idle`: all that is left of it waits for a person or a resume. */
export type How = 'done' | 'idle' | 'cancelled' | 'interrupted'

type Stopped = Extract<LedgerEvent, { type: 'run.stopped' }>

/** The one place where a run gets its status. Failed outranks waiting, and waiting outranks flagged. */
export function endingOf({ fold, hold }: Session, how: How, { thrown, returned }: Progress): Stopped {
  if (how === 'cancelled' || how === 'interrupted')
    return { type: 'run.stopped', status: how, failure: null, pause: null, complete: false }
  const live = [...fold.delegations.values()].filter(({ epoch }) => epoch === fold.epoch)
  const unwaived = live
    .filter(({ waived }) => waived === undefined)
    .map(failureSoFar)
    .find(Boolean)
  const failure = thrown?.failure ?? unwaived ?? returned.failure ?? null
  const pause = how === 'idle' ? (hold?.pause ?? null) : null
  const open = [...fold.decisions.values()].some((record) => record.epoch === fold.epoch && !answerOf(record))
  const unfinished = how === 'idle' || open || live.some(({ finished }) => !finished)
  const flagged = returned.flagged || live.some((record) => isFlagged(fold, record))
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
