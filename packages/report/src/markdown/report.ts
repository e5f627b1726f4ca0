import type { RunState, Usage } from '@conductor/contract'
import { nextSteps } from '../commands.ts'
import { conclusions, rulesNotes, warnings } from '../conclusions.ts'
import { failures, spend, threeWay, VERDICTS } from '../describe.ts'
import { count, dollars, duration, moment } from '../format.ts'
import { gaps } from '../gaps.ts'
import { type Messages, messages } from '../messages/index.ts'
import type { LanguageOptions } from '../options.ts'
import { artifactItem, commandItem, decisionEntry, failureEntry, findingEntry, laneEntry, output } from './entries.ts'
import { blocks, bullets, code, prose, section, table, text } from './syntax.ts'

/** report.md. It depends on the state alone, and leaves out `head`, so that its hash can be recorded in the ledger. */
export function renderMarkdown(state: RunState, options: LanguageOptions = {}): string {
  const m = messages(options.lang ?? state.lang)
  const findings = VERDICTS.map((verdict) => {
    const own = state.findings.filter((finding) => finding.verdict === verdict)
    return section(m.heading[verdict], blocks(own.map((finding) => findingEntry(finding, m))))
  })
  const page = blocks([
    `# ${text(m.pair(m.title(state.run, m.status[state.status]), state.name))}`,
    section(m.heading.conclusions, opening(state, m)),
    ...findings,
    section(
      m.heading.failures,
      blocks(failures(state, m).map(({ owner, failure }) => failureEntry(owner, failure, m))),
    ),
    section(m.heading.result, result(state, m)),
    section(m.heading.lanes, lanes(state, m)),
    section(m.heading.criteria, criteria(state, m)),
    section(m.heading.cases, cases(state, m)),
    section(m.heading.decisions, blocks(state.decisions.map((decision) => decisionEntry(state.run, decision, m)))),
    section(m.heading.spend, spending(state, m)),
    section(m.heading.sandbox, m.sandbox[state.sandbox]),
    section(m.heading.gaps, bullets(gaps(state, m).map(text))),
    section(m.heading.next, bullets(nextSteps(state, m).map(({ why, command }) => m.pair(why, code(command))))),
  ])
  return `${page}\n`
}

function opening(state: RunState, m: Messages): string {
  return blocks([
    ...warnings(state, m).map((warning) => `**${text(warning)}**`),
    state.result?.summary && prose(state.result.summary),
    bullets(conclusions(state, m).map(text)),
    ...rulesNotes(state, m).map((note) => `> ${text(note)}`),
  ])
}

function result(state: RunState, m: Messages): string {
  const laneNames = new Set(state.lanes.map(({ name }) => name))
  return blocks([
    output(state.result?.output, m),
    bullets([
      ...(state.result?.artifacts.map((artifact) => artifactItem(artifact, m)) ?? []),
      ...state.commands.flatMap((command) => (laneNames.has(command.owner) ? [] : commandItem(command, m))),
      ...state.applications.map(({ lanes, branch, status, at }) => {
        const said = m.aside(m.application[status], m.list([...(branch ? [branch] : []), moment(at)]))
        return text(m.pair(`${m.label.patch} ${m.list(lanes)}`, said))
      }),
    ]),
  ])
}

function lanes(state: RunState, m: Messages): string {
  const commands = Map.groupBy(state.commands, ({ owner }) => owner)
  const asked = state.delegations.map(({ key, goal, sources }) => {
    const label = state.delegations.length > 1 ? m.aside(m.label.goal, key) : m.label.goal
    return `${text(m.pair(label, goal))}\\\n${m.pair(m.label.sources, m.list(sources.map(code)))}`
  })
  return blocks([...asked, ...state.lanes.map((lane) => laneEntry(lane, commands.get(lane.name) ?? [], m))])
}

function criteria(state: RunState, m: Messages): string {
  return bullets(
    state.criteria.map((criterion) => {
      const { lane, met, reviewer, reason } = criterion
      const said = m.pair(`**${m.met[threeWay(met)]}**`, text(lane ? m.aside(criterion.text, lane) : criterion.text))
      return `${said}\n  - ${text(m.pair(m.finding.opinion(reviewer), reason))}`
    }),
  )
}

function cases(state: RunState, m: Messages): string {
  const rows = state.negativeCases.map(({ name, delegation, lane, kind, rejected, detail }) => {
    const owner = lane ?? (state.delegations.length > 1 ? delegation : null)
    return [owner ? m.aside(name, owner) : name, m.caseKind[kind], m.rejected[threeWay(rejected)], detail ?? '']
  })
  return table([m.label.case, m.label.kind, m.heading.result, m.label.detail], rows)
}

function spending(state: RunState, m: Messages): string {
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
  const { unknownAttempts } = state.knownUsage
  return blocks([
    bullets([
      text(m.pair(label.total, spend(state, m))),
      text(m.pair(label.time, m.aside(duration(state.elapsedMs), m.pair(label.started, moment(state.startedAt))))),
      ...(unknownAttempts > 0 ? [m.spend.unreported(unknownAttempts)] : []),
    ]),
    table([label.name, label.agent, label.attempts, label.input, label.output, label.cost], rows, 2),
  ])
}
