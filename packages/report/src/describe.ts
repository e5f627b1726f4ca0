// Parts of a run in words, shared by the formats. Nothing here is escaped yet.
import type { CheckedAnchor, DecisionState, Failure, RunState } from '@conductor/contract'
import { count, dollars, moment } from './format.ts'
import type { Messages } from './messages/index.ts'

// The contract package has this list too, but loading it loads zod.
export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const

export function anchorNotes(anchor: CheckedAnchor, m: Messages): string[] {
  return [...whereNotes(anchor, m), ...(anchor.match === 'moved' ? [m.finding.moved] : [])]
}

/** What a reader needs beside the path and the line to find the place. */
export function whereNotes({ side, page, heading }: CheckedAnchor, m: Messages): string[] {
  return [
    ...(page === undefined ? [] : [m.outcome.page(page)]),
    ...(heading === undefined ? [] : [m.outcome.under(heading)]),
    ...(side === 'base' ? [m.finding.base] : []),
  ]
}

export function threeWay(value: boolean | null): 'yes' | 'no' | 'unknown' {
  return value === null ? 'unknown' : value ? 'yes' : 'no'
}

/** Each failure once: a delegation and the run often repeat the failure of a lane or a review. */
export function failures(state: RunState, m: Messages): { readonly owner: string; readonly failure: Failure }[] {
  const identity = ({ code, log, message }: Failure): string => `${code} ${log ?? message}`
  const found = [
    ...state.lanes.map(({ name, failure }) => ({ owner: m.failed.lane(name), failure })),
    ...state.reviews.map(({ delegation, failure }) => ({ owner: m.failed.review(delegation), failure })),
  ].flatMap(({ owner, failure }) => (failure ? { owner, failure } : []))
  const seen = new Set(found.map(({ failure }) => identity(failure)))
  const wider = state.delegations.map(({ key, failure }) => ({ owner: m.failed.delegation(key), failure }))
  for (const { owner, failure } of [...wider, { owner: m.failed.run, failure: state.failure }]) {
    if (!failure || seen.has(identity(failure))) continue
    seen.add(identity(failure))
    found.push({ owner, failure })
  }
  return found
}

export function spend({ usage, knownUsage: known }: RunState, m: Messages): string {
  const { atLeast, tokens, tokensUnknown, costUnknown } = m.spend
  const someTokens = known.tokens > 0 ? atLeast(tokens(count(known.tokens))) : tokensUnknown
  const someCost = known.usd > 0 ? atLeast(dollars(known.usd)) : costUnknown
  const { inputTokens, outputTokens, usd } = usage
  return m.list([
    inputTokens === null || outputTokens === null ? someTokens : tokens(count(inputTokens + outputTokens)),
    usd === null ? someCost : dollars(usd),
  ])
}

export interface Choice {
  readonly id: string
  readonly label: string
  /** Stands for the person's own words in the command that answers. */
  readonly note?: string
}

/** Conductor's own options are translated. An author's `keep` or `answer` keeps the label that the author gave it. */
export function choices({ options, kind, freeText }: DecisionState, m: Messages): Choice[] {
  const ownWords = { id: 'answer', label: m.option.answer, note: m.card.note }
  const listed = options.map(({ id, label }): Choice => {
    if (id === 'answer' && freeText) return ownWords
    if (id === 'hold' || id === 'pause' || id === 'recheck') return { id, label: m.option[id] }
    return { id, label: kind === 'dispute' && (id === 'keep' || id === 'dismiss') ? m.option[id] : label }
  })
  return freeText && !listed.includes(ownWords) ? [ownWords, ...listed] : listed
}

export function silence(decision: DecisionState, m: Messages): string {
  return decision.default ? m.card.default(decision.default.option, moment(decision.default.at)) : m.card.noDefault
}
