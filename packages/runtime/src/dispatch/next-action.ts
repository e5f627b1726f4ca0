// What a step does next, as a pure function of its attempts so far. Start, retry, repair and resume all come here.
import { type AttemptState, type Failure, msg } from '@conductor/contract/internal/text'
import { attemptLog } from '../core/paths.ts'
import type { AttemptRecord } from '../ledger/fold.ts'
import type { Limits } from './budget.ts'
import type { History } from './history.ts'
import type { Blocked, Judgement, StepEnd } from './step.ts'

const MAX_QUESTION_ROUNDS = 3
const MAX_LOST_IN_A_ROW = 5

export interface Dispatch {
  readonly kind: 'dispatch'
  readonly reason: AttemptState['reason']
  /** Why the latest answer was not accepted. */
  readonly rejection?: Failure
}

export type Action<T, F> =
  /** An earlier owner left this attempt running. The executor may still have its result. */
  | { readonly kind: 'recover'; readonly attempt: AttemptRecord }
  | { readonly kind: 'judge'; readonly attempt: AttemptRecord }
  | { readonly kind: 'ask'; readonly attempt: AttemptRecord; readonly blocked: Blocked }
  | { readonly kind: 'back-off'; readonly until: number }
  | Dispatch
  | { readonly kind: 'end'; readonly end: StepEnd<T, F> }

/** All that counts beside the history. */
export interface Situation<T, F> {
  readonly run: number
  readonly now: number
  readonly limits: Pick<Limits, 'retries' | 'repairs'>
  readonly halted: boolean
  /** There is a way to put questions to a person. */
  readonly canAsk: boolean
  readonly recoveryTried: boolean
  readonly judgements: ReadonlyMap<AttemptRecord, Judgement<T, F>>
  /** Blocked attempts whose questions have their answers. */
  readonly answered: ReadonlySet<AttemptRecord>
}

export function nextAction<T, F>(history: History, situation: Situation<T, F>): Action<T, F> {
  const action = chooseAction(history, situation)
  const isMoreWork = action.kind === 'dispatch' || action.kind === 'back-off'
  return isMoreWork && situation.halted ? CANCELLED : action
}

const CANCELLED = { kind: 'end', end: { status: 'cancelled' } } as const

const fail = <F>(failure: Failure, detail?: F): Action<never, F> => ({
  kind: 'end',
  end: { status: 'failed', failure, detail },
})

function chooseAction<T, F>(history: History, situation: Situation<T, F>): Action<T, F> {
  const last = history.all.at(-1)
  if (last && !last.finished && !situation.recoveryTried) return { kind: 'recover', attempt: last }

  const fault = history.settled.at(-1)?.finished?.failure
  if (fault) {
    const until = history.retryAt()
    if (until === undefined || history.used('retry') >= situation.limits.retries) return fail(fault)
    if (until > situation.now) return { kind: 'back-off', until }
  }
  const lost = history.all.slice(-MAX_LOST_IN_A_ROW).filter(isLost)
  if (lost.length === MAX_LOST_IN_A_ROW && lost[0]?.finished?.failure) return fail(lost[0].finished.failure)

  const answer = history.latestAnswer
  const action = answer
    ? actOnAnswer(answer, history, situation, !!fault)
    : ({ kind: 'dispatch', reason: 'first' } as const)
  return action.kind === 'dispatch' && fault ? { ...action, reason: 'retry' } : action
}

/** `retrying`: the attempt that followed this answer hit a transient fault, and gets another go. */
function actOnAnswer<T, F>(
  answer: AttemptRecord,
  history: History,
  situation: Situation<T, F>,
  retrying: boolean,
): Action<T, F> {
  const { step, attempt } = answer.started
  const log = attemptLog(situation.run, step, attempt)
  const judgement = situation.judgements.get(answer)
  if (!judgement) return { kind: 'judge', attempt: answer }
  if (judgement.status === 'passed') return { kind: 'end', end: { ...judgement, attempt } }
  if (judgement.status === 'failed') {
    const rejection = { log, ...judgement.failure }
    const mayRepair = judgement.repairable && history.used('repair') < situation.limits.repairs
    return retrying || mayRepair ? { kind: 'dispatch', reason: 'repair', rejection } : fail(rejection, judgement.detail)
  }

  if (situation.answered.has(answer)) return { kind: 'dispatch', reason: 'answer' }
  if (situation.halted) return CANCELLED
  if (situation.canAsk && judgement.questions.length > 0 && history.used('answer') < MAX_QUESTION_ROUNDS)
    return { kind: 'ask', attempt: answer, blocked: judgement }
  const said = [judgement.summary, ...judgement.questions.map(({ question }) => question)].join('\n')
  return fail({ code: 'refused', message: msg`It is blocked: ${said}`, log })
}

const isLost = ({ finished }: AttemptRecord): boolean =>
  finished?.result.process.stopped === 'lost' || finished?.result.failure?.conversationLost === true
