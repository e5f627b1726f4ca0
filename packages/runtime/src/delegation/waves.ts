// Lanes are reviewed together once none is still at work. A lane that waits for a person holds nobody up: it is
// reviewed in a later wave. Waves are recorded, so that a resume asks the reviewer exactly what it asked before.
import type { Failure } from '@conductor/contract/internal/text'
import type { RunEffect, RunGenerator } from '../services/layers.ts'
import * as Effect from 'effect/Effect'
import * as Latch from 'effect/Latch'
import { runAsSlotsFree } from '../dispatch/step.ts'
import { reviewFindings } from '../review/batches.ts'
import { type Delegation, runLane } from './lane.ts'
import type { LaneEnd } from './settle.ts'
import type { Fold } from '../ledger/fold.ts'
import { Ledger, type LedgerService } from '../services/ledger.ts'
import type { PreparedLane } from './prepare.ts'
import { listClaims } from '../ledger/claims.ts'
import type { IdentifiedClaim } from '../ledger/events.ts'
import { appealContested } from '../review/appeal.ts'

export interface LanesDone {
  readonly ends: ReadonlyMap<PreparedLane, LaneEnd>
  readonly reviewFailure: Failure | null
}

/** Runs every lane and reviews its findings. `afterWave` is called when a wave's verdicts are in the fold. */
export const runWaves = Effect.fnUntraced(function* (
  delegation: Delegation,
  afterWave: RunEffect<void>,
): RunGenerator<LanesDone> {
  const ledger = yield* Ledger
  const { fold } = ledger
  const { key: delegationKey } = delegation.baseline
  const ends = new Map<PreparedLane, LaneEnd>()
  const reviewed = new Set<string>()
  let fresh = false
  const quiet = Latch.makeUnsafe()
  let active = delegation.lanes.length
  let reviewFailure: Failure | null = null
  const count = (change: number): void => {
    active += change
    if (active === 0) quiet.openUnsafe()
  }
  const one = (lane: PreparedLane): RunEffect<void> =>
    Effect.map(
      runLane(delegation, lane, (blocked) => count(blocked ? -1 : 1)),
      (end) => {
        ends.set(lane, end)
        fresh = true
        count(-1)
      },
    )
  const reviewing = Effect.gen(function* () {
    do {
      yield* quiet.await
      quiet.closeUnsafe()
      if (active > 0) continue
      fresh = false
      const findings = listToReview(fold, delegationKey).filter(({ id }) => !reviewed.has(id))
      for (const { id } of findings) reviewed.add(id)
      for (const [wave, members] of groupIntoWaves(ledger, delegationKey, findings)) {
        const failure = yield* reviewWave(delegation, wave, members)
        reviewFailure ??= failure
        yield* afterWave
      }
    } while (ends.size < delegation.lanes.length || fresh)
    // The contract's own false findings test the reviewer even when no lane found anything.
    if (reviewed.size === 0 && ends.values().some(({ status }) => status === 'passed'))
      reviewFailure = yield* reviewWave(delegation, 0, [])
  })

  // Lanes that have run before go first: they are judged from the ledger in no time, and may call a halt.
  const rank = ({ step }: PreparedLane): number => {
    const last = fold.attempts.get(step)?.at(-1)
    return last?.finished?.status === 'failed' || last?.rejected ? 0 : last?.finished?.status === 'answered' ? 1 : 2
  }
  const ordered = delegation.lanes.toSorted((a, b) => rank(a) - rank(b))
  const lanes = runAsSlotsFree(delegation.group, ordered, one)
  yield* delegation.review ? Effect.all([lanes, reviewing], { concurrency: 'unbounded', discard: true }) : lanes
  return { ends, reviewFailure }
})

function listToReview(fold: Fold, delegation: string): IdentifiedClaim[] {
  const record = fold.delegations.get(delegation)
  return record ? listClaims(record).filter(({ id }) => record.retried.get(id) !== 'passes') : []
}

/**
 * Groups findings by the wave that they were in before. The rest make a new one, so a lane that is retried adds a wave
 * and leaves the earlier ones as they were asked.
 */
function groupIntoWaves(
  { fold, append }: LedgerService,
  delegation: string,
  findings: readonly IdentifiedClaim[],
): Map<number, IdentifiedClaim[]> {
  const earlier = fold.waves.get(delegation) ?? []
  const known = new Map(earlier.flatMap((ids, wave) => ids.map((id) => [id, wave] as const)))
  const next = earlier.length
  const waves = Map.groupBy(
    findings.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
    ({ id }) => known.get(id) ?? next,
  )
  const added = waves.get(next)?.map(({ id }) => id)
  if (added) append({ type: 'review.planned', delegation, findings: added })
  return waves
}

const reviewWave = Effect.fnUntraced(function* (
  { contract, prefix, planted, review }: Delegation,
  wave: number,
  findings: readonly IdentifiedClaim[],
): RunGenerator<Failure | null> {
  if (!review || (findings.length === 0 && (wave > 0 || planted.length === 0))) return null
  const step = (kind: string): string => `${prefix}@${kind}-${wave > 0 ? `${wave + 1}.` : ''}`
  const { fold, append } = yield* Ledger
  const stored = fold.format1?.findReview(review.group.key, findings)
  for (const event of stored?.events ?? []) append(event)
  const failure =
    stored?.unjudged.length === 0
      ? null
      : yield* reviewFindings(review, stored?.unjudged ?? findings, { round: 0, step: step('review') })
  if (!failure) {
    const cards = contract.review?.disputes !== 'report'
    yield* appealContested(review, findings, { step: step('appeal'), cards })
  }
  return failure
})
