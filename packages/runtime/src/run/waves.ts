// Lanes are reviewed together once none is still at work. A lane that waits for a person holds nobody up: it is
// reviewed in a later wave. Waves are recorded, so that a resume asks the reviewer exactly what it asked before.
import type { Failure } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import * as Latch from 'effect/Latch'
import { reviewFindings } from '../review/batches.ts'
import { type LaneEnd, runLane, type Underway } from './lane.ts'
import type { PreparedLane } from './prepare.ts'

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
  const unreviewed: PreparedLane[] = []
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
        if (end.status === 'passed') unreviewed.push(lane)
        count(-1)
      },
    )
  const reviewing = Effect.gen(function* () {
    do {
      yield* quiet.await
      quiet.closeUnsafe()
      if (active > 0) continue
      for (const [wave, lanes] of wavesOf(underway, unreviewed.splice(0))) {
        const failure = yield* reviewWave(underway, wave, lanes, ends)
        reviewFailure ??= failure
        yield* afterWave
      }
    } while (ends.size < prepared.lanes.length || unreviewed.length > 0)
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

/** Groups lanes by the wave that they were in before. The rest make a new one. */
function wavesOf({ session, prepared }: Underway, lanes: readonly PreparedLane[]): Map<number, PreparedLane[]> {
  const earlier = session.fold.waves.get(prepared.key) ?? []
  const known = new Map(earlier.flatMap((steps, wave) => steps.map((step) => [step, wave] as const)))
  const next = earlier.length
  const waves = Map.groupBy(
    lanes.toSorted((a, b) => (a.step < b.step ? -1 : 1)),
    ({ step }) => known.get(step) ?? next,
  )
  const fresh = waves.get(next)?.map(({ step }) => step)
  if (fresh) session.journal.append({ type: 'review.planned', delegation: prepared.key, lanes: fresh })
  return waves
}

function reviewWave(
  { session, prepared, review }: Underway,
  wave: number,
  lanes: readonly PreparedLane[],
  ends: ReadonlyMap<PreparedLane, LaneEnd>,
): Effect.Effect<Failure | null> {
  const findings = lanes.flatMap((lane) => {
    const end = ends.get(lane)
    return end?.status === 'passed' ? end.value.findings : []
  })
  if (!review || (findings.length === 0 && (wave > 0 || prepared.planted.length === 0))) return Effect.succeed(null)
  return reviewFindings(session, review, findings, {
    round: 0,
    step: `${prepared.prefix}@review-${wave > 0 ? `${wave + 1}.` : ''}`,
  })
}
