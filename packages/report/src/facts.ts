// The lists and tables that the Markdown and HTML pages share. Nothing here is escaped yet.
import type { DecisionState, LaneState, RunState, Usage } from '@conductor/contract'
import { choices, spend, threeWay } from './describe.ts'
import { count, dollars, duration, moment } from './format.ts'
import type { Messages } from './messages/index.ts'

export interface Table {
  readonly head: readonly string[]
  readonly rows: readonly (readonly string[])[]
  /** Columns from this one on hold numbers. */
  readonly numbersFrom?: number
}

export function checkFact({ name, passed, message }: LaneState['checks'][number], m: Messages): string {
  const said = m.pair(`${m.label.check} "${name}"`, passed ? m.status.passed : m.status.failed)
  return message ? m.aside(said, message) : said
}

export function decisionFacts(decision: DecisionState, m: Messages): string[] {
  const { answer } = decision
  const chosen = choices(decision, m).find((option) => option.id === answer)
  return [
    m.pair(m.label.answer, answer === null ? m.card.open : chosen ? m.aside(answer, chosen.label) : answer),
    ...decision.responses.map(({ option, by, via, at, note }) => {
      const said = m.card.response(option, by, via, moment(at))
      return note ? m.pair(said, note) : said
    }),
    ...decision.rechecks.map((found) => m.pair(m.label.recheck, found)),
  ]
}

export function applicationFacts(state: RunState, m: Messages): string[] {
  return state.applications.map(({ lanes, branch, status, at }) => {
    const said = m.aside(m.application[status], m.list([...(branch ? [branch] : []), moment(at)]))
    return m.pair(`${m.label.patch} ${m.list(lanes)}`, said)
  })
}

export function caseTable(state: RunState, m: Messages): Table {
  const rows = state.negativeCases.map(({ name, delegation, lane, kind, rejected, detail }) => {
    const owner = lane ?? (state.delegations.length > 1 ? delegation : null)
    return [owner ? m.aside(name, owner) : name, m.caseKind[kind], m.rejected[threeWay(rejected)], detail ?? '']
  })
  return { head: [m.label.case, m.label.kind, m.heading.result, m.label.detail], rows }
}

export function spendFacts(state: RunState, m: Messages): string[] {
  const { label } = m
  const { unknownAttempts } = state.knownUsage
  return [
    m.pair(label.total, spend(state, m)),
    m.pair(label.time, m.aside(duration(state.elapsedMs), m.pair(label.started, moment(state.startedAt)))),
    ...(unknownAttempts > 0 ? [m.spend.unreported(unknownAttempts)] : []),
  ]
}

export function spendTable(state: RunState, m: Messages): Table {
  const { label } = m
  const sum = (usages: readonly Usage[], field: keyof Usage, show: (total: number) => string): string =>
    usages.some((usage) => usage[field] === null)
      ? m.unknown
      : show(usages.reduce((total, usage) => total + (usage[field] ?? 0), 0))
  const rows = [...Map.groupBy(state.attempts, ({ step }) => step)].map(([step, attempts]) => {
    const usages = attempts.map(({ usage }) => usage)
    const reviews = attempts[0]?.role === 'review'
    return [
      reviews ? step.replace('@', '') : step,
      m.list([...new Set(attempts.map(({ agent }) => agent))]),
      count(attempts.length),
      sum(usages, 'inputTokens', count),
      sum(usages, 'outputTokens', count),
      sum(usages, 'usd', dollars),
    ]
  })
  return {
    head: [label.name, label.agent, label.attempts, label.input, label.output, label.cost],
    rows,
    numbersFrom: 2,
  }
}
