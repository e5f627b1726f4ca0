// What a delegation puts to a person: its disputed findings, and the decisions that its contract declares.
import type { DecisionCard } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import type * as Fiber from 'effect/Fiber'
import { attemptSync, type RunError } from '../core/effects.ts'
import { declaredCard, disputeCard } from '../decide/cards.ts'
import { recheckCard } from '../decide/recheck.ts'
import { disputeId, judgeClaims } from '../ledger/claims.ts'
import type { Proof } from '../ledger/events.ts'
import type { DelegationRecord } from '../ledger/fold.ts'
import { recheckFinding } from '../review/recheck.ts'
import { Decisions } from '../services/decisions.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { Workspace } from '../services/workspace.ts'
import type { Delegation } from './lane.ts'

/** `openNew` opens a card for each dispute that has none yet. The waits for their answers end with the scope. */
export const trackDisputes = Effect.fnUntraced(function* (
  { review, contract, baseline }: Delegation,
  record: DelegationRecord,
) {
  const { fold } = yield* Ledger
  const { open, awaitAnswer } = yield* Decisions
  const scope = yield* Effect.scope
  const waiting = new Map<string, Fiber.Fiber<unknown, RunError>>()
  const openNew = Effect.gen(function* () {
    if (!review || contract.review?.disputes === 'report') return
    for (const { claim: finding } of judgeClaims(fold, record, { secondOpinions: false })) {
      if (finding.verdict !== 'disputed' || finding.appeal || waiting.has(finding.id)) continue
      // A person has had their say already.
      const isDecided = finding.state === 'dismissed' || finding.resolution !== null
      if (isDecided && !fold.decisions.has(disputeId(finding.id))) continue
      const card = yield* open(disputeCard(finding, baseline.trees, fold.first.lang))
      waiting.set(finding.id, yield* Effect.forkIn(awaitAnswer(card, recheckFinding(review, finding)), scope))
    }
  })
  return { openNew, waiting }
})

/** Gives each declared decision's answer, by its id. */
export const askDeclared = Effect.fnUntraced(function* (
  { contract, prefix, baseline, reviewer, lanes, group }: Delegation,
  record: DelegationRecord,
): RunGenerator<Record<string, string>> {
  const { open, awaitAnswer } = yield* Decisions
  const { head, base, snapshot } = baseline.trees
  const check = (yield* Workspace).anchorCheck(baseline.citable, contract.evidence)
  const recheck = recheckCard(Effect.succeed({ group, agent: reviewer ?? lanes[0]?.agent ?? '', snapshot }))
  const prove = ({ evidence = [] }: DecisionCard): Proof[] =>
    evidence.flatMap((item) => {
      const result = typeof item === 'string' ? undefined : check(item)
      return result?.ok ? { anchor: result.anchor, sources: { head, base } } : []
    })
  const ask = Effect.fnUntraced(function* ([id, declared]: [string, DecisionCard]) {
    const basis = lanes.map(({ step }) => {
      const lane = record.lanes.get(step)
      return typeof lane === 'object' && [lane.findings.map((one) => one.id), lane.output, lane.patch?.id]
    })
    const card = yield* open(declaredCard(prefix + id, declared, yield* attemptSync(() => prove(declared)), basis))
    return [id, (yield* awaitAnswer(card, recheck)).option] as const
  })
  const declared = Object.entries(contract.decisions ?? {})
  return Object.fromEntries(yield* Effect.forEach(declared, ask, { concurrency: 'unbounded' }))
})
