// The lists and tables that the Markdown and HTML pages share. Nothing here is escaped yet.
import type { DecisionState, LaneState, RunState, Usage } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { choices, spend, threeWay } from './describe.ts'
import { count, dollars, duration, moment } from './format.ts'
import type { Translator } from './translate.ts'
import { APPLICATIONS, CASE_KINDS, HEADINGS, REJECTED, STATUSES, aside, commaList, many, pair } from './words.ts'

export interface Table {
  readonly head: readonly string[]
  readonly rows: readonly (readonly string[])[]
  /** Columns from this one on hold numbers. */
  readonly numbersFrom?: number
}

export function checkFact({ name, passed, message }: LaneState['checks'][number], t: Translator): string {
  const said = t(pair(`${t(msg`Check`)} "${name}"`, passed ? t(STATUSES.passed) : t(STATUSES.failed)))
  return message ? t(aside(said, message)) : said
}

export function decisionFacts(decision: DecisionState, t: Translator): string[] {
  const { answer } = decision
  const chosen = choices(decision, t).find((option) => option.id === answer)
  return [
    t(pair(msg`Answer`, answer === null ? t(msg`not answered yet`) : chosen ? t(aside(answer, chosen.label)) : answer)),
    ...decision.responses.map(({ option, by, via, at, note }) => {
      const said = t(msg`${by} chose "${option}" via ${via} at ${moment(at)}`)
      return note ? t(pair(said, note)) : said
    }),
    ...decision.rechecks.map((found) => t(pair(msg`Looked again`, found))),
  ]
}

export function applicationFacts(state: RunState, t: Translator): string[] {
  return state.applications.map(({ lanes, branch, status, at }) => {
    const said = t(aside(APPLICATIONS[status], commaList([...(branch ? [branch] : []), moment(at)])))
    return t(pair(`${t(msg`Patch`)} ${t(commaList(lanes))}`, said))
  })
}

export function caseTable(state: RunState, t: Translator): Table {
  const rows = state.negativeCases.map(({ name, delegation, lane, kind, rejected, detail }) => {
    const owner = lane ?? (state.delegations.length > 1 ? delegation : null)
    return [owner ? t(aside(name, owner)) : name, t(CASE_KINDS[kind]), t(REJECTED[threeWay(rejected)]), detail ?? '']
  })
  return { head: [t(msg`Case`), t(msg`Kind`), t(HEADINGS.result), t(msg`Detail`)], rows }
}

export function spendFacts(state: RunState, t: Translator): string[] {
  const { unknownAttempts } = state.knownUsage
  return [
    t(pair(msg`Total`, spend(state, t))),
    t(pair(msg`Time`, aside(duration(state.elapsedMs), pair(msg`Started`, moment(state.startedAt))))),
    ...(unknownAttempts > 0 ? [t(msg`${many(unknownAttempts, 'attempt')} did not report all usage.`)] : []),
  ]
}

export function spendTable(state: RunState, t: Translator): Table {
  const sum = (usages: readonly Usage[], field: keyof Usage, show: (total: number) => string): string =>
    usages.some((usage) => usage[field] === null)
      ? t(msg`unknown`)
      : show(usages.reduce((total, usage) => total + (usage[field] ?? 0), 0))
  const rows = [...Map.groupBy(state.attempts, ({ step }) => step)].map(([step, attempts]) => {
    const usages = attempts.map(({ usage }) => usage)
    const reviews = attempts[0]?.role === 'review'
    return [
      reviews ? step.replace('@', '') : step,
      t(commaList([...new Set(attempts.map(({ agent }) => agent))])),
      count(attempts.length),
      sum(usages, 'inputTokens', count),
      sum(usages, 'outputTokens', count),
      sum(usages, 'usd', dollars),
    ]
  })
  return {
    head: [t(msg`Name`), t(msg`Agent`), t(msg`Attempts`), t(msg`Tokens in`), t(msg`Tokens out`), t(msg`Cost`)],
    rows,
    numbersFrom: 2,
  }
}
