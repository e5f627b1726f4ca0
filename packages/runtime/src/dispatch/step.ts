import type { Question } from '@conductor/contract'
import type { Failure } from '@conductor/contract/internal/text'
import { chunksOf } from 'effect/Array'
import * as Effect from 'effect/Effect'
import type * as Latch from 'effect/Latch'
import * as Semaphore from 'effect/Semaphore'
import type { AgentJob, AgentResult } from '../core/job.ts'
import type { RunEffect, RunGenerator } from '../services/layers.ts'
import { Scheduler, type SchedulerService } from '../services/scheduler.ts'
import type { Limits } from './budget.ts'

/** What the gates make of an answer. */
export type Judgement<T, F = unknown> =
  | { readonly status: 'passed'; readonly value: T }
  | Blocked
  | { readonly status: 'failed'; readonly failure: Failure; readonly repairable: boolean; readonly detail?: F }

export interface Blocked {
  readonly status: 'blocked'
  readonly summary: string
  readonly questions: readonly Question[]
}

/** What the steps of one delegation share. */
export interface StepGroup {
  readonly key: string
  readonly limits: Limits
  /** Runs an effect in one of the slots that the concurrency allows. */
  readonly inSlot: ReturnType<SchedulerService['slots']>
}

export const makeStepGroup = (key: string, limits: Limits): Effect.Effect<StepGroup, never, Scheduler> =>
  Scheduler.useSync((scheduler) => ({ key, limits, inSlot: scheduler.slots(limits.caps.concurrency) }))

const STARTED_AT_ONCE = 100

/**
 * Runs every item side by side, but starts each batch only once the earlier ones have left a slot free. Thousands that
 * were started only to wait would fill the memory.
 */
export const runAsSlotsFree = Effect.fnUntraced(function* <A>(
  { inSlot }: StepGroup,
  items: readonly A[],
  run: (item: A) => RunEffect<void>,
): RunGenerator<void> {
  const { working } = yield* Scheduler
  const inTurn = Semaphore.makeUnsafe(1)
  const slotIsFree = working(inTurn.withPermit(Effect.andThen(Effect.yieldNow, inSlot(Effect.void))))
  const all = <B>(list: readonly B[], each: (item: B, index: number) => RunEffect<void>): RunEffect<void> =>
    Effect.forEach(list, each, { concurrency: list.length, discard: true })
  yield* all(chunksOf(items, STARTED_AT_ONCE), (batch, index) =>
    index === 0 ? all(batch, run) : Effect.andThen(slotIsFree, all(batch, run)),
  )
})

/** One thing to get from an agent, over as many attempts as it takes: a lane, a review call or a recheck. */
export interface Step<T, F = unknown> {
  readonly name: string
  readonly group: StepGroup
  readonly agent: string
  /** The cache key of what is asked. Earlier attempts with the same one are reused. */
  readonly ask: string
  /** For a review: the key by which a later run knows the same call. */
  readonly question?: string
  readonly job: Pick<
    AgentJob,
    'role' | 'schema' | 'place' | 'sources' | 'brief' | 'work' | 'findings' | 'criteria' | 'appeal'
  > &
    Partial<Pick<AgentJob, 'expectedArtifacts'>>
  readonly prompt: () => string
  /** How to answer after this rejection, where that is not with the whole answer again. */
  readonly repairAdvice?: (rejection: Failure) => string | undefined
  readonly judge: (result: AgentResult, attempt: number) => RunEffect<Judgement<T, F>>
  /** Gives an earlier answer that will do, when the step would fail. It is for a repair that was only worth a try. */
  readonly fallBack?: RunEffect<StepEnd<T, F> | undefined>
  /** Puts a blocked answer's questions to a person. Without it, a blocked answer is a refusal. */
  readonly onBlocked?: (blocked: Blocked, attempt: number) => RunEffect<void>
  /** Opened when this step or one that shares it fails. Then none of them is dispatched again. */
  readonly halt?: Latch.Latch | undefined
}

export type StepEnd<T, F = unknown> =
  | { readonly status: 'passed'; readonly value: T; readonly attempt: number }
  | { readonly status: 'failed'; readonly failure: Failure; readonly detail?: F | undefined }
  | { readonly status: 'cancelled' }
