// The work that a run paid for under format 1, whose cache keys differ from today's. It is gathered as the ledger is read.
import { english } from '@conductor/contract/internal/text'
import type { EventOf, IdentifiedClaim, LedgerEvent, Stamped } from '../events.ts'
import { laneKey, type LaneRequest } from '../keys.ts'

type Started = EventOf<'delegation.started'>

interface StoredReview {
  readonly events: readonly LedgerEvent[]
  readonly unjudged: readonly IdentifiedClaim[]
}

/** Format 1's `review-panel` had these words in its goal. */
const PANEL_WORDS = ' along your own dimension'

export class Format1Work {
  /** A later release has resumed the run. What is recorded from then on has today's keys. */
  isTakenOver = false
  /** By delegation: how it began under format 1, and how it began last. */
  private readonly started = new Map<string, Started>()
  private readonly latest = new Map<string, Started>()
  /** By step. */
  private readonly asked = new Map<string, EventOf<'attempt.started'>>()
  private readonly passed = new Map<string, EventOf<'lane.settled'>>()
  /** By delegation. */
  private readonly reviews = new Map<string, EventOf<'review.finished' | 'case.judged'>[]>()

  apply(event: Stamped): void {
    if (event.type === 'run.resumed' && event.format) this.isTakenOver = true
    if (event.type === 'attempt.started' || event.type === 'attempts.reset') this.passed.delete(event.step)
    if (event.type === 'delegation.started') this.latest.set(event.key, event)
    if (this.isTakenOver) return
    if (event.type === 'delegation.started') {
      this.started.set(event.key, event)
      this.reviews.set(event.key, [])
    }
    if (event.type === 'attempt.started') this.asked.set(event.step, event)
    if (event.type === 'lane.settled' && event.status === 'passed') this.passed.set(event.lane, event)
    if (event.type === 'review.finished' && event.round === 0) this.reviews.get(event.delegation)?.push(event)
    if (event.type === 'case.judged' && event.kind === 'reviewer') this.reviews.get(event.delegation)?.push(event)
  }

  /** The key of a lane's stored attempts, if `request` is what format 1 asked of it. An edited contract is asked anew. */
  findAsk(step: string, request: LaneRequest, patches: readonly string[]): string | undefined {
    const { ask, delegation = '' } = this.asked.get(step) ?? {}
    const [old, now] = [this.started.get(delegation), this.latest.get(delegation)]
    if (!old || !now) return undefined
    const goal = english(old.goal).replace(PANEL_WORDS, '') === request.goal ? english(old.goal) : request.goal
    // The same sources give other trees today where they hold a document, or text that git calls binary.
    const { head, snapshot } =
      String(old.sources) === String(now.sources) && patches.length === 0 ? old.trees : now.trees
    const place = 'read' in request.place ? { read: snapshot } : request.place
    return laneKey({ ...request, goal, place, sources: head }) === ask ? ask : undefined
  }

  /** The findings with which a lane passed, under the ids that its review and its cards know them by. */
  findSettled(step: string, ask: string): readonly IdentifiedClaim[] | undefined {
    return this.asked.get(step)?.ask === ask ? this.passed.get(step)?.findings : undefined
  }

  /** What a sound review on the same terms has said of `findings`, as events to record again, and which it never saw. */
  findReview(delegation: string, findings: readonly IdentifiedClaim[]): StoredReview | undefined {
    const events = this.reviews.get(delegation) ?? []
    const reviews = events.filter((event) => event.type === 'review.finished')
    const wasTested = events.some(({ type }) => type === 'case.judged')
    const isSound = wasTested && reviews.length > 0 && reviews.every(({ failure }) => !failure)
    if (!isSound || describeTerms(this.started.get(delegation)) !== describeTerms(this.latest.get(delegation)))
      return undefined
    const judged = new Set(reviews.flatMap(({ verdicts }) => verdicts.map(({ finding }) => finding)))
    const wanted = new Set(findings.map(({ id }) => id))
    return {
      events: events.map(({ seq: _seq, at: _at, hash: _hash, ...event }) =>
        event.type === 'review.finished'
          ? { ...event, verdicts: event.verdicts.filter(({ finding }) => wanted.has(finding)) }
          : event,
      ),
      unjudged: findings.filter(({ id }) => !judged.has(id)),
    }
  }
}

function describeTerms(started: Started | undefined): string {
  const { goal = '', review } = started ?? {}
  return JSON.stringify([
    english(goal).replace(PANEL_WORDS, ''),
    review?.rubric,
    review?.planted.map(({ claim }) => claim),
  ])
}
