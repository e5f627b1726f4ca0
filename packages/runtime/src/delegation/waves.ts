// Lanes are reviewed together once none is still at work. A lane that waits for a person holds nobody up: it is
// reviewed in a later wave. Waves are recorded, so that a resume asks the reviewer exactly what it asked before.
import type { Failure } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import * as Latch from 'effect/Latch'
import { reviewFindings } from '../review/batches.ts'
import { type LaneEnd, runLane, type Underway } from './lane.ts'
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
  underway: Underway,
  afterWave: Effect.Effect<void>,
): Effect.fn.Return<LanesDone> {
  const { session, prepared } = underway
  const ends = new Map<PreparedLane, LaneEnd>()
  const reviewed = new Set<string>()
  let fresh = false
  const quiet = Latch.makeUnsafe()
  let active = prepared.lanes.length
  let reviewFailure: Failure | null = null
  const count = (change: number): void => {
    active += change
    if (active === 0) quiet.openUnsafe()
  }
  const one = (lane: PreparedLane): Effect.Effect<void> =>
    Effect.map(
      runLane(underway, lane, (blocked) => count(blocked ? -1 : 1)),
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
      const units = listUnits(underway, ends).filter(({ key }) => !reviewed.has(key))
      for (const { key } of units) reviewed.add(key)
      for (const [wave, members] of groupIntoWaves(underway, units)) {
        const failure = yield* reviewWave(
          underway,
          wave,
          members.flatMap(({ findings }) => findings),
        )
        reviewFailure ??= failure
        yield* afterWave
      }
    } while (ends.size < prepared.lanes.length || fresh)
    // The contract's own false findings test the reviewer even when no lane found anything.
    if (reviewed.size === 0 && ends.values().some(({ status }) => status === 'passed'))
      reviewFailure = yield* reviewWave(underway, 0, [])
  })

  // Lanes that have run before go first: they are judged from the ledger in no time, and may call a halt.
  const rank = ({ step }: PreparedLane): number => {
    const last = session.fold.attempts.get(step)?.at(-1)
    return last?.finished?.status === 'failed' || last?.rejected ? 0 : last?.finished?.status === 'answered' ? 1 : 2
  }
  const ordered = prepared.lanes.toSorted((a, b) => rank(a) - rank(b))
  const lanes = Effect.forEach(ordered, one, { concurrency: 'unbounded', discard: true })
  yield* underway.review ? Effect.all([lanes, reviewing], { concurrency: 'unbounded', discard: true }) : lanes
  return { ends, reviewFailure }
})

/** What is put into a wave as a whole. */
interface Unit {
  readonly key: string
  readonly findings: readonly IdentifiedClaim[]
}

/** Each finding is a unit, so a lane that is retried adds a wave and leaves the earlier ones as they were asked. */
function listUnits({ session: { fold }, prepared }: Underway, ends: LanesDone['ends']): Unit[] {
  const record = fold.delegations.get(prepared.key)
  if (fold.rules.keepsFindings)
    return (record ? listClaims(record) : []).map((claim) => ({ key: claim.id, findings: [claim] }))
  return [...ends].flatMap(([{ step }, end]) =>
    end.status === 'passed' ? { key: step, findings: end.value.findings } : [],
  )
}

/** Groups units by the wave that they were in before. The rest make a new one. */
function groupIntoWaves({ session, prepared }: Underway, units: readonly Unit[]): Map<number, Unit[]> {
  const earlier = session.fold.waves.get(prepared.key) ?? []
  const known = new Map(earlier.flatMap((keys, wave) => keys.map((key) => [key, wave] as const)))
  const next = earlier.length
  const waves = Map.groupBy(
    units.toSorted((a, b) => (a.key < b.key ? -1 : 1)),
    ({ key }) => known.get(key) ?? next,
  )
  const keys = waves.get(next)?.map(({ key }) => key)
  const members = keys && (session.fold.rules.keepsFindings ? { lanes: [], findings: keys } : { lanes: keys })
  if (members) session.journal.append({ type: 'review.planned', delegation: prepared.key, ...members })
  return waves
}

const reviewWave = Effect.fnUntraced(function* (
  { session, prepared, review }: Underway,
  wave: number,
  findings: readonly IdentifiedClaim[],
): Effect.fn.Return<Failure | null> {
  if (!review || (findings.length === 0 && (wave > 0 || prepared.planted.length === 0))) return null
  const step = (kind: string): string => `${prepared.prefix}@${kind}-${wave > 0 ? `${wave + 1}.` : ''}`
  const failure = yield* reviewFindings(session, review, findings, { round: 0, step: step('review') })
  if (!failure && session.fold.rules.appeals) {
    const cards = prepared.contract.review?.disputes !== 'report'
    yield* appealContested(session, review, findings, { step: step('appeal'), cards })
  }
  return failure
})
