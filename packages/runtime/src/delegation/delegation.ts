// One contract from start to end: negative cases, dispatch, collection, review, decisions.
import { setMaxListeners } from 'node:events'
import type { DecisionCard, Failure } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import * as Fiber from 'effect/Fiber'
import { anchorCheck } from '../workspace/evidence.ts'
import { declaredCard, disputeCard } from '../decide/cards.ts'
import { awaitAnswer, openCard } from '../decide/queue.ts'
import { recheckCard, recheckFinding } from '../decide/recheck.ts'
import { startOver } from '../dispatch/run-step.ts'
import { findingsOf, isFlagged } from '../ledger/findings.ts'
import type { DelegationRecord } from '../ledger/fold.ts'
import { reviewCriteria } from '../review/criteria.ts'
import type { Underway } from './lane.ts'
import { groupOf, runGateCases, startedEvent } from './opening.ts'
import type { Prepared } from './prepare.ts'
import type { Session } from '../run/session.ts'
import { type LanesDone, runWaves } from './waves.ts'
import { judgeClaims } from '../ledger/claims.ts'

export interface Concluded {
  readonly record: DelegationRecord
  /** Each passed lane's output as its schema gave it, by the lane's name in the ledger. */
  readonly outputs: ReadonlyMap<string, unknown>
  readonly answers: Readonly<Record<string, string>>
}

export const runDelegation = Effect.fnUntraced(function* (session: Session, prepared: Prepared) {
  const { journal, fold } = session
  const { key, contract, reviewer } = prepared
  const started = startedEvent(prepared)
  retryUnmet(session, prepared)
  if (fold.rules.listsSources && started.listed && !fold.sourceLists.has(started.listed))
    journal.append({ type: 'sources.listed', id: started.listed, paths: [...prepared.toRead] })
  journal.append(started)
  const record = fold.delegations.get(key)
  if (!record) return yield* Effect.interrupt
  const group = groupOf(session, prepared)
  const review = reviewer === null ? undefined : { ...started, group, reviewer }
  const halt = contract.onFailure === 'stop' ? new AbortController() : undefined
  if (halt) setMaxListeners(0, halt.signal)
  const underway: Underway = { session, prepared, group, review, halt }

  const outputs = new Map<string, unknown>()
  let answers: Concluded['answers'] = {}
  let failure = yield* runGateCases(session, prepared, started)
  if (!failure) {
    const disputes = new Map<string, Fiber.Fiber<unknown>>()
    const scope = yield* Effect.scope
    const openDisputes = Effect.gen(function* () {
      if (!review || contract.review?.disputes === 'report') return
      const claims = fold.rules.appeals
        ? judgeClaims(fold, record, { secondOpinions: false }).map(({ claim }) => claim)
        : findingsOf(fold, record, { secondOpinions: false })
      for (const finding of claims) {
        if (finding.verdict !== 'disputed' || finding.appeal || disputes.has(finding.id)) continue
        const card = openCard(session, disputeCard(finding, prepared.trees, fold.first.lang))
        disputes.set(
          finding.id,
          yield* Effect.forkIn(awaitAnswer(session, card, recheckFinding(session, review, finding)), scope),
        )
      }
    })
    const done = yield* runWaves(underway, openDisputes)
    for (const [{ step }, end] of done.ends) if (end.status === 'passed') outputs.set(step, end.value.output)
    const unmet = done.reviewFailure ? null : yield* judgeProse(underway, done)
    failure = laneFailure(prepared, done) ?? done.reviewFailure ?? unmet ?? undefined
    if (record.criteria.length > 0 && !record.cases.values().some(({ kind }) => kind === 'reviewer'))
      journal.notice(
        `The reviewer of ${key} judged criteria only, so no planted finding tested it.${fold.rules.appeals ? ' Add negativeCase.unmetCriterion().' : ''}`,
      )
    // A failure is not kept waiting. Its cards stay open all the same.
    if (!failure) {
      const both = [askDeclared(underway, record), Fiber.joinAll(disputes.values())] as const
      answers = (yield* Effect.all(both, { concurrency: 'unbounded' }))[0]
    }
  }

  journal.append({
    type: 'delegation.finished',
    key,
    status: failure ? 'failed' : isFlagged(fold, record) ? 'flagged' : 'passed',
    failure: failure ?? null,
  })
  // No sync: every fact behind this judgement is on disk, and the next thing that acts will sync it first.
  return { record, outputs, answers } satisfies Concluded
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
  const others = failed.length > 1 ? ` (and ${failed.length - 1} more)` : ''
  return first && { ...first.failure, message: `Lane ${first.lane}${others}: ${first.failure.message}` }
}

/** With `--retry-failed` and no failed lane to blame: what did not meet a criterion is done again, or else judged again. */
function retryUnmet(session: Session, { key, prefix, lanes }: Prepared): void {
  const earlier = session.fold.delegations.get(key)
  if (
    earlier?.finished?.failure?.code !== 'criterion_unmet' ||
    earlier.lanes.values().some((one) => one !== 'running' && one.failure)
  )
    return
  const unmet = earlier.criteria.filter(({ met }) => met === false)
  if (unmet.length === 0) startOver(session, `${prefix}@criteria`)
  for (const { step, patch } of lanes)
    if (!patch && unmet.some(({ lane }) => lane === null || lane === step)) startOver(session, step)
}

/** Each patch has had a call of its own. */
function judgeProse({ session, prepared, review }: Underway, { ends }: LanesDone): Effect.Effect<Failure | null> {
  const delivered = prepared.lanes.flatMap((lane) => {
    const end = ends.get(lane)
    return end?.status === 'passed' && !lane.patch ? { lane, delivery: end.value } : []
  })
  return review ? reviewCriteria(session, prepared, review, delivered) : Effect.succeed(null)
}

function askDeclared(
  { session, prepared, group }: Underway,
  record: DelegationRecord,
): Effect.Effect<Concluded['answers']> {
  const { contract, prefix, trees, citable, reviewer, lanes } = prepared
  const check = anchorCheck(session.bench, citable, contract.evidence)
  const recheck = recheckCard(session, () => ({
    group,
    agent: reviewer ?? lanes[0]?.agent ?? '',
    snapshot: trees.snapshot,
  }))
  const ask = ([id, declared]: [string, DecisionCard]): Effect.Effect<[string, string]> => {
    const proofs = (declared.evidence ?? []).flatMap((item) => {
      const result = typeof item === 'string' ? undefined : check(item)
      return result?.ok ? { anchor: result.anchor, sources: { head: trees.head, base: trees.base } } : []
    })
    const basis = lanes.map(({ step }) => {
      const lane = record.lanes.get(step)
      return typeof lane === 'object' && [lane.findings.map((one) => one.id), lane.output, lane.patch?.id]
    })
    const card = openCard(session, declaredCard(prefix + id, declared, proofs, basis))
    return Effect.map(awaitAnswer(session, card, recheck), ({ option }) => [id, option])
  }
  const asked = Effect.forEach(Object.entries(contract.decisions ?? {}), ask, { concurrency: 'unbounded' })
  return Effect.map(asked, (answers) => Object.fromEntries(answers))
}
