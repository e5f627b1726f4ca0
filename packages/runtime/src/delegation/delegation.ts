// One contract from start to end: negative cases, dispatch, collection, review, decisions.
import { type Failure, msg } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import * as Fiber from 'effect/Fiber'
import * as Latch from 'effect/Latch'
import { startOver } from '../dispatch/run-step.ts'
import { makeStepGroup } from '../dispatch/step.ts'
import { isFlagged } from '../ledger/findings.ts'
import type { DelegationRecord } from '../ledger/fold.ts'
import { reviewCriteria } from '../review/criteria.ts'
import type { RunEffect, RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { askDeclared, trackDisputes } from './cards.ts'
import type { Delegation } from './lane.ts'
import { runGateCases, startedEvent } from './opening.ts'
import type { Prepared } from './prepare.ts'
import { type LanesDone, runWaves } from './waves.ts'
import { asksForRepros } from '../collect/lane-rules.ts'
import { makeProver } from '../proof/prover.ts'
import { findStartingPoint } from './starting-point.ts'
import { retryCarriedRepros } from './carried-repros.ts'

export interface Concluded {
  readonly record: DelegationRecord
  /** Each passed lane's output as its schema gave it, by the lane's name in the ledger. */
  readonly outputs: ReadonlyMap<string, unknown>
  readonly answers: Readonly<Record<string, string>>
}

export const runDelegation = Effect.fnUntraced(function* (prepared: Prepared): RunGenerator<Concluded> {
  const { fold, append } = yield* Ledger
  const { baseline, contract, reviewer } = prepared
  const { key } = baseline
  const started = startedEvent(prepared)
  const start = yield* findStartingPoint(prepared, started)
  yield* retryUnmet(prepared)
  if (started.listed && !fold.sourceLists.has(started.listed))
    append({ type: 'sources.listed', id: started.listed, paths: [...baseline.toRead] })
  for (const event of [started, start.carried, start.dismissals]) if (event) append(event)
  const record = fold.delegations.get(key)
  if (!record) return yield* Effect.interrupt

  const group = yield* makeStepGroup(key, baseline.limits)
  const review = reviewer === null ? undefined : { ...started, group, reviewer }
  const halt = contract.onFailure === 'stop' ? Latch.makeUnsafe() : undefined
  const [since] = contract.sources.flatMap((source) =>
    typeof source === 'object' && 'diff' in source ? source.diff : [],
  )
  const prove = asksForRepros(contract) ? yield* makeProver(baseline, since) : undefined
  const refused = yield* runGateCases(prepared, started)
  const { failure, outputs, answers } = refused
    ? { failure: refused, outputs: new Map<string, unknown>(), answers: {} }
    : yield* runLanesAndDecisions({ ...prepared, group, review, halt, prove, start }, record)

  const status = failure ? 'failed' : isFlagged(fold, record) ? 'flagged' : 'passed'
  // No flush: a resume would judge the same, and the next thing that acts will flush it first.
  append({ type: 'delegation.finished', key, status, failure })
  return { record, outputs, answers }
})

const runLanesAndDecisions = Effect.fnUntraced(function* (delegation: Delegation, record: DelegationRecord) {
  const { notice } = yield* Ledger
  const disputes = yield* trackDisputes(delegation, record)
  yield* retryCarriedRepros(delegation)
  const done = yield* runWaves(delegation, disputes.openNew)
  const outputs = new Map<string, unknown>()
  for (const [{ step }, end] of done.ends) if (end.status === 'passed') outputs.set(step, end.value.output)
  const unmet = done.reviewFailure ? null : yield* judgeProse(delegation, done)
  const failure = laneFailure(delegation, done) ?? done.reviewFailure ?? unmet
  if (record.criteria.length > 0 && !record.cases.values().some(({ kind }) => kind === 'reviewer')) {
    notice(
      msg`The reviewer of ${record.started.key} judged criteria only, so no planted finding tested it. Add negativeCase.unmetCriterion().`,
    )
  }
  // A failure is not kept waiting. Its cards stay open all the same.
  const hasCards = disputes.waiting.size > 0 || delegation.contract.decisions !== undefined
  if (failure || !hasCards) return { failure, outputs, answers: {} }
  const waits = [askDeclared(delegation, record), Fiber.joinAll(disputes.waiting.values())] as const
  const [answers] = yield* Effect.all(waits, { concurrency: 'unbounded' })
  return { failure, outputs, answers }
}, Effect.scoped)

function laneFailure({ lanes }: Prepared, { ends }: LanesDone): Failure | undefined {
  const failed = lanes.flatMap((lane) => {
    const end = ends.get(lane)
    return end?.status === 'failed' ? { lane: lane.step, failure: end.failure } : []
  })
  return failureOfLanes(failed)
}

/** The first failure stands for them all. */
export function failureOfLanes(
  failed: readonly { readonly lane: string; readonly failure: Failure }[],
): Failure | undefined {
  const [first] = failed
  const others = failed.length > 1 ? msg` (and ${failed.length - 1} more)` : ''
  return first && { ...first.failure, message: msg`Lane ${first.lane}${others}: ${first.failure.message}` }
}

/** With `--retry-failed` and no failed lane to blame: what did not meet a criterion is done again, or else judged again. */
const retryUnmet = Effect.fnUntraced(function* ({ baseline, prefix, lanes }: Prepared) {
  const earlier = (yield* Ledger).fold.delegations.get(baseline.key)
  if (earlier?.finished?.failure?.code !== 'criterion_unmet') return
  if (earlier.lanes.values().some((one) => one !== 'running' && one.failure)) return
  const unmet = earlier.criteria.filter(({ met }) => met === false)
  if (unmet.length === 0) yield* startOver(`${prefix}@criteria`)
  for (const { step, patch } of lanes)
    if (!patch && unmet.some(({ lane }) => lane === null || lane === step)) yield* startOver(step)
})

/** Each patch has had a call of its own. */
function judgeProse(delegation: Delegation, { ends }: LanesDone): RunEffect<Failure | null> {
  const delivered = delegation.lanes.flatMap((lane) => {
    const end = ends.get(lane)
    return end?.status === 'passed' && !lane.patch ? { lane, delivery: end.value } : []
  })
  return delegation.review ? reviewCriteria(delegation, delegation.review, delivered) : Effect.succeed(null)
}
