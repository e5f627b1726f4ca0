import type { ReviewAnswer, UnmetCriterion } from '@conductor/contract'
import {
  clipText,
  english,
  type Failure,
  isText,
  msg,
  readText,
  type Text,
  verbatim,
} from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import { attemptSync } from '../core/effects.ts'
import { hashJson } from '../core/files.ts'
import { listSome } from '../core/text.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { RunContext } from '../services/run-context.ts'
import { Workspace } from '../services/workspace.ts'
import { recordCases, reviewSeed } from './batches.ts'
import { callReviewer, findReviewer, type ReviewSetting } from './call.ts'
import { type Assignment, type Delivered, presentDeliveries } from './deliveries.ts'
import { plantUnmetCriterion } from './plants/unmet-criterion.ts'

const DEFAULT_FOR_PATCH = msg`The change does what the task asks, and nothing unrelated`

const prose = (accept: readonly unknown[]): Text[] => accept.map((_, at) => readText(accept, at)).filter(isText)

/**
 * Has the prose criteria judged in one call, over one patch or over all that the reading lanes delivered.
 * The reviewer gets no lane's name, summary or severities. Anything but "met" is a failure.
 */
export const reviewCriteria = Effect.fnUntraced(function* (
  assignment: Assignment,
  setting: ReviewSetting,
  delivered: readonly Delivered[],
): RunGenerator<Failure | null> {
  const writer = delivered.find(({ delivery }) => delivery.changes !== null)?.lane
  const scoped = (text: Text, index: number): string =>
    delivered.length > 1 ? verbatim`For delivery ${index + 1}: ${text}` : english(text)
  const wanted = [
    ...prose(assignment.contract.accept).map((text) => ({ lane: writer?.step ?? null, text, shown: english(text) })),
    ...delivered.flatMap(({ lane }, index) =>
      prose(lane.accept).map((text) => ({ lane: lane.step, text, shown: scoped(text, index) })),
    ),
  ]
  if (writer && wanted.length === 0)
    wanted.push({ lane: writer.step, text: DEFAULT_FOR_PATCH, shown: english(DEFAULT_FOR_PATCH) })
  if (wanted.length === 0 || delivered.length === 0) return null

  const step = `${assignment.prefix}@criteria${writer ? `-${writer.name}` : ''}`
  const { fold, append } = yield* Ledger
  const { secrets } = yield* RunContext
  const shown = yield* (yield* Workspace).withStore((store) =>
    presentDeliveries({ store, secrets }, assignment, delivered),
  )
  const salt = hashJson([reviewSeed(fold), step])
  const real = wanted.map(({ text }) => english(text))
  const planted = yield* attemptSync(() => plantCriteria(assignment, delivered, { salt, criteria: real, ...shown }))
  const all = [...wanted, ...planted]
  // With nothing planted the order is the contract's. Otherwise neither place nor id may give a plant away.
  const ordered =
    planted.length === 0
      ? all
      : all.toSorted((a, b) => (hashJson([salt, a.shown]) < hashJson([salt, b.shown]) ? -1 : 1))
  const idOf = (item: (typeof all)[number]): string => `c${ordered.indexOf(item) + 1}`
  const details = new Map<string, Text | null>()
  const result = yield* callReviewer<NonNullable<ReviewAnswer['criteria']>>(setting, {
    step,
    findings: [],
    criteria: ordered.map((item) => ({ id: idOf(item), text: item.shown })),
    extra: shown.extra,
    snapshot: shown.snapshot,
    read({ criteria: judged = [] }) {
      for (const plant of planted) {
        const accepted = judged.some(({ id, met }) => met && id === idOf(plant))
        details.set(plant.name, accepted ? msg`The reviewer found a planted unmet criterion met: ${plant.shown}` : null)
      }
      const fault = details.values().find(Boolean)
      return fault ? { code: 'negative_case_accepted', message: msg`${fault}\nNone of its verdicts count.` } : judged
    },
  })
  yield* recordCases(assignment.baseline.key, details)
  const reviewer = findReviewer(fold, setting, step)
  const delegation = assignment.baseline.key
  const failure = 'code' in result ? result : null
  append({ type: 'review.finished', delegation, reviewer, round: 0, failure, verdicts: [] })
  if ('code' in result) return result

  const unmet = wanted.flatMap((item) => {
    const { lane, text } = item
    const { met = null, reason = '' } = result.find(({ id }) => id === idOf(item)) ?? {}
    append({ type: 'criterion.judged', delegation, lane, text, reviewer, met, reason })
    return met
      ? []
      : met === null
        ? msg`"${text}" could not be judged: ${reason}`
        : msg`"${text}" is not met: ${reason}`
  })
  return unmet.length > 0 ? { code: 'criterion_unmet', message: listSome(unmet, 20, '\n') } : null
})

export const unmetCriterionName = ({ text }: UnmetCriterion): string =>
  text === undefined ? 'unmetCriterion' : `unmetCriterion: ${clipText(text, 80)}`

/** The contract's `unmetCriterion` cases that hold for these lanes, each with its text. */
function plantCriteria(
  { contract, baseline: { toRead } }: Assignment,
  delivered: readonly Delivered[],
  call: { salt: string; criteria: readonly string[]; text: () => string; changed: readonly string[] },
): { name: string; shown: string }[] {
  const cases = [contract.reject ?? [], ...delivered.map(({ lane }) => lane.reject)]
    .flat()
    .filter((item) => item.kind === 'unmetCriterion')
  const seed = Number.parseInt(call.salt.slice(0, 6), 16)
  const write = (): string =>
    plantUnmetCriterion(
      { criteria: call.criteria, delivered: call.text(), changed: call.changed, files: [...toRead] },
      seed,
    )
  return [...new Map(cases.map((item) => [item.text, item])).values()].map((item) => ({
    name: unmetCriterionName(item),
    shown: item.text ?? write(),
  }))
}
