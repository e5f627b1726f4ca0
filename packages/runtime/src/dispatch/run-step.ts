// The driver of the step loop: it carries out what `nextAction` says, until the step ends.
import { english, msg } from '@conductor/contract/internal/text'
import * as Clock from 'effect/Clock'
import * as Effect from 'effect/Effect'
import { attemptSync } from '../core/effects.ts'
import { attemptLog } from '../core/paths.ts'
import type { AttemptRecord } from '../ledger/fold.ts'
import { Jobs } from '../services/jobs.ts'
import type { RunEffect, RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { RunContext } from '../services/run-context.ts'
import { Scheduler, timeAfter } from '../services/scheduler.ts'
import { recoverAttempt, runAttempt } from './attempt.ts'
import { History } from './history.ts'
import { type Dispatch, nextAction } from './next-action.ts'
import type { Judgement, Step, StepEnd } from './step.ts'
import { readUnredactedResult } from './stored-result.ts'

/** Rather than wait longer than this for a provider, the run pauses. */
const MAX_BACKOFF_MS = 15 * 60_000

/** A wait happens outside the step's slot, so that other steps can use it. */
interface Wait {
  readonly status: 'wait'
  readonly wait: RunEffect<unknown>
}

/** What this owner has worked out about a step. The ledger has the rest. */
interface Memory<T, F> {
  readonly judgements: Map<AttemptRecord, Judgement<T, F>>
  readonly answered: Set<AttemptRecord>
  recoveryTried: boolean
}

/** Gets a step's answer through the gates: from the ledger if it is there, and otherwise with retries and repairs. */
export const runStep = Effect.fnUntraced(function* <T, F>(step: Step<T, F>): RunGenerator<StepEnd<T, F>> {
  const { working } = yield* Scheduler
  const memory: Memory<T, F> = { judgements: new Map(), answered: new Set(), recoveryTried: false }
  for (;;) {
    const next = yield* step.group.inSlot(working(advance(step, memory)))
    if (next.status !== 'wait') return next
    yield* untilHalted(step, next.wait)
  }
})

/** With `--retry-failed`, forgets the attempts of a step that failed before this owner. Says whether it did. */
export const startOver = Effect.fnUntraced(function* (step: string): RunGenerator<boolean> {
  const { fold, since, append } = yield* Ledger
  const last = (fold.attempts.get(step) ?? []).slice(fold.floors.get(step) ?? 0).at(-1)
  if (!(yield* RunContext).retryFailed || !last || last.started.seq > since) return false
  append({ type: 'attempts.reset', step })
  return true
})

const untilHalted = <T, F>({ halt }: Step<T, F>, effect: RunEffect<unknown>): RunEffect<unknown> =>
  halt ? Effect.raceFirst(effect, halt.await) : effect

/** Goes on until the step ends, or has to wait. */
const advance = Effect.fnUntraced(function* <T, F>(
  step: Step<T, F>,
  memory: Memory<T, F>,
): RunGenerator<StepEnd<T, F> | Wait> {
  const { run, fold } = yield* Ledger
  const scheduler = yield* Scheduler
  const fixed = { run, limits: step.group.limits, canAsk: !!step.onBlocked }
  for (;;) {
    const history = new History(fold, step)
    const latest = history.settled.at(-1)
    if (latest?.finished?.failure?.code === 'rate_limited')
      scheduler.backOff(latest.started.agent, history.retryAt() ?? 0)
    const now = yield* Clock.currentTimeMillis
    const action = nextAction(history, { ...fixed, ...memory, now, halted: step.halt?.isOpen() ?? false })
    switch (action.kind) {
      case 'recover':
        memory.recoveryTried = true
        yield* untilHalted(step, recoverAttempt(step, action.attempt.started.attempt))
        break
      case 'judge':
        memory.judgements.set(action.attempt, yield* judge(step, action.attempt))
        break
      case 'ask': {
        const asked = step.onBlocked?.(action.blocked, action.attempt.started.attempt) ?? Effect.void
        return { status: 'wait', wait: Effect.map(asked, () => memory.answered.add(action.attempt)) }
      }
      case 'back-off':
        return { status: 'wait', wait: backOff(step.name, step.agent, action.until) }
      case 'dispatch': {
        const obstacle = yield* dispatch(step, history, action)
        if (obstacle)
          return obstacle.status === 'wait' ? obstacle : yield* finish(step, yield* orFallBack(step, obstacle))
        break
      }
      case 'end': {
        const end = yield* orFallBack(step, action.end)
        if (end.status !== 'failed' || !(yield* startOver(step.name))) return yield* finish(step, end)
      }
    }
  }
})

const orFallBack = <T, F>({ fallBack }: Step<T, F>, end: StepEnd<T, F>): RunEffect<StepEnd<T, F>> =>
  end.status === 'passed' || !fallBack ? Effect.succeed(end) : Effect.map(fallBack, (earlier) => earlier ?? end)

const finish = Effect.fnUntraced(function* <T, F>(step: Step<T, F>, end: StepEnd<T, F>) {
  if (end.status === 'failed') step.halt?.openUnsafe()
  yield* (yield* Jobs).release(step.name)
  return end
})

const judge = Effect.fnUntraced(function* <T, F>(step: Step<T, F>, record: AttemptRecord) {
  const ledger = yield* Ledger
  const { secrets } = yield* RunContext
  const { agent, attempt } = record.started
  const result = yield* attemptSync(() => readUnredactedResult(ledger.folder, record, secrets))
  const judgement = yield* step.judge(result, attempt)
  if (agent !== step.agent) ledger.notice(msg`${step.name} keeps the answer that ${agent} gave earlier.`)
  if (
    judgement.status === 'failed' &&
    (record.rejected && english(record.rejected.message)) !== english(secrets.redactText(judgement.failure.message))
  ) {
    const failure = { log: attemptLog(ledger.run, step.name, attempt), ...judgement.failure }
    ledger.append({ type: 'attempt.rejected', step: step.name, attempt, failure })
  }
  return judgement
})

/** Runs one attempt, or gives what keeps it from starting now. */
const dispatch = Effect.fnUntraced(function* <T, F>(
  step: Step<T, F>,
  history: History,
  wanted: Dispatch,
): RunGenerator<StepEnd<T, F> | Wait | undefined> {
  const { run, fold } = yield* Ledger
  const scheduler = yield* Scheduler
  const { name, agent, group } = step
  const admission = scheduler.admit({ delegation: group.key, caps: group.limits.caps, agent, spend: fold.spend })
  switch (admission.kind) {
    case 'paused':
      return { status: 'wait', wait: scheduler.parked(Effect.never) }
    case 'back-off':
      return { status: 'wait', wait: backOff(name, agent, admission.until) }
    case 'over-budget': {
      const latest = history.settled.at(-1)?.started.attempt
      return {
        status: 'failed',
        failure: { ...admission.failure, ...(latest && { log: attemptLog(run, name, latest) }) },
      }
    }
    case 'reserved':
      // It keeps its slot, so that only as many steps wait here as could run.
      yield* untilHalted(step, admission.released)
      return undefined
    case 'admitted':
      yield* untilHalted(step, runAttempt(step, history, wanted, admission))
      return undefined
  }
})

const backOff = Effect.fnUntraced(function* (step: string, agent: string, until: number) {
  const scheduler = yield* Scheduler
  const ms = until - (yield* Clock.currentTimeMillis)
  if (ms > MAX_BACKOFF_MS) {
    const reason = msg`The provider of ${agent} asked for a long wait.`
    scheduler.pause({ cause: 'provider', reason, until: yield* timeAfter(ms) })
  }
  if (scheduler.currentPause()) return yield* scheduler.parked(Effect.never)
  const { actions } = yield* Jobs
  actions.set(step, `waiting ${Math.ceil(ms / 1000)}s for the provider`)
  yield* scheduler.sleepUntil(until)
})
