// Parts of a run in words, shared by the formats. Nothing here is escaped yet.
import type { CheckedAnchor, DecisionState, Failure, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { count, dollars, moment } from './format.ts'
import type { Translator } from './translate.ts'
import { OPTIONS, commaList } from './words.ts'

// The contract package has this list too, but loading it loads zod.
export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const

export function anchorNotes(anchor: CheckedAnchor, t: Translator): string[] {
  return [...whereNotes(anchor, t), ...(anchor.match === 'moved' ? [t(msg`lines corrected`)] : [])]
}

/** What a reader needs beside the path and the line to find the place. */
export function whereNotes({ side, page, heading }: CheckedAnchor, t: Translator): string[] {
  return [
    ...(page === undefined ? [] : [t(msg`page ${page}`)]),
    ...(heading === undefined ? [] : [t(msg`under "${heading}"`)]),
    ...(side === 'base' ? [t(msg`before the change`)] : []),
  ]
}

export function threeWay(value: boolean | null): 'yes' | 'no' | 'unknown' {
  return value === null ? 'unknown' : value ? 'yes' : 'no'
}

/** Each failure once: a delegation and the run often repeat the failure of a lane or a review. */
export function failures(state: RunState, t: Translator): { readonly owner: string; readonly failure: Failure }[] {
  const identity = ({ code, log, message }: Failure): string => `${code} ${log ?? message}`
  const found = [
    ...state.lanes.map(({ name, failure }) => ({ owner: t(msg`Lane ${name}`), failure })),
    ...state.reviews.map(({ delegation, failure }) => ({ owner: t(msg`Review of ${delegation}`), failure })),
  ].flatMap(({ owner, failure }) => (failure ? { owner, failure } : []))
  const seen = new Set(found.map(({ failure }) => identity(failure)))
  const wider = state.delegations.map(({ key, failure }) => ({ owner: t(msg`Delegation ${key}`), failure }))
  for (const { owner, failure } of [...wider, { owner: t(msg`The run`), failure: state.failure }]) {
    if (!failure || seen.has(identity(failure))) continue
    seen.add(identity(failure))
    found.push({ owner, failure })
  }
  return found
}

export function spend({ usage, knownUsage: known }: RunState, t: Translator): string {
  const someTokens = known.tokens > 0 ? t(msg`at least ${msg`${count(known.tokens)} tokens`}`) : t(msg`tokens unknown`)
  const someCost = known.usd > 0 ? t(msg`at least ${dollars(known.usd)}`) : t(msg`cost unknown`)
  const { inputTokens, outputTokens, usd } = usage
  return t(
    commaList([
      inputTokens === null || outputTokens === null ? someTokens : t(msg`${count(inputTokens + outputTokens)} tokens`),
      usd === null ? someCost : dollars(usd),
    ]),
  )
}

export interface Choice {
  readonly id: string
  readonly label: string
  /** Stands for the person's own words in the command that answers. */
  readonly note?: string
}

/** Conductor's own options are translated. An author's `keep` or `answer` keeps the label that the author gave it. */
export function choices({ options, kind, freeText }: DecisionState, t: Translator): Choice[] {
  const ownWords = { id: 'answer', label: t(OPTIONS.answer), note: t(msg`your answer`) }
  const listed = options.map(({ id, label }): Choice => {
    if (id === 'answer' && freeText) return ownWords
    if (id === 'hold' || id === 'pause' || id === 'recheck') return { id, label: t(OPTIONS[id]) }
    return { id, label: kind === 'dispute' && (id === 'keep' || id === 'dismiss') ? t(OPTIONS[id]) : label }
  })
  return freeText && !listed.includes(ownWords) ? [ownWords, ...listed] : listed
}

export function silence(decision: DecisionState, t: Translator): string {
  return decision.default
    ? t(msg`With no answer by ${moment(decision.default.at)}, "${decision.default.option}" is chosen.`)
    : t(msg`Nothing is decided until you answer.`)
}
