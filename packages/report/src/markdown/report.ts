import type { RunState } from '@conductor/contract'
import { nextSteps } from '../commands.ts'
import { conclusions, rulesNotes, warnings } from '../conclusions.ts'
import { failures, threeWay } from '../describe.ts'
import { applicationFacts, caseTable, spendFacts, spendTable } from '../facts.ts'
import { gaps } from '../gaps.ts'
import { titleOf } from '../headline.ts'
import { type Messages, messages } from '../messages/index.ts'
import { localize } from '../messages/localize.ts'
import type { LanguageOptions } from '../options.ts'
import { groupOf, GROUPS } from '../standing.ts'
import { listTaskDetails, taskTable, withoutTaskWork } from '../tasks.ts'
import { artifactItem, commandItem, decisionEntry, failureEntry, findingEntry, laneEntry, output } from './entries.ts'
import { blocks, bullets, code, prose, section, table, text } from './syntax.ts'
import { describeSandbox } from '../sandbox.ts'
import { triesRepro } from '../proof.ts'

/** report.md. It depends on the state alone, and leaves out `head`, so that its hash can be recorded in the ledger. */
export function renderMarkdown(given: RunState, options: LanguageOptions = {}): string {
  const state = localize(given, options.lang)
  const m = messages(options.lang ?? state.lang)
  const findings = GROUPS.map((group) => {
    const own = state.findings.filter((finding) => groupOf(finding) === group)
    return section(m.heading[group], blocks(own.map((finding) => findingEntry(finding, state, m))))
  })
  const page = blocks([
    `# ${text(titleOf(state, m))}`,
    section(m.heading.tasks, blocks([table(taskTable(state, m)), bullets(listTaskDetails(state, m).map(text))])),
    section(m.heading.conclusions, opening(withoutTaskWork(state), m)),
    ...findings,
    section(
      m.heading.failures,
      blocks(failures(withoutTaskWork(state), m).map(({ owner, failure }) => failureEntry(owner, failure, m))),
    ),
    section(m.heading.result, result(state, m)),
    section(m.heading.lanes, lanes(state, m)),
    section(m.heading.criteria, criteria(state, m)),
    section(m.heading.cases, table(caseTable(state, m))),
    section(m.heading.decisions, blocks(state.decisions.map((decision) => decisionEntry(state.run, decision, m)))),
    section(m.heading.spend, blocks([bullets(spendFacts(state, m).map(text)), table(spendTable(state, m))])),
    section(m.heading.sandbox, describeSandbox(m, state)),
    section(m.heading.gaps, bullets(gaps(withoutTaskWork(state), m).map(text))),
    section(
      m.heading.next,
      bullets(nextSteps(state, m).map(({ why, command }) => (command ? m.pair(why, code(command)) : why))),
    ),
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
      ...state.commands.flatMap((command) =>
        laneNames.has(command.owner) || triesRepro(command) ? [] : commandItem(command, m),
      ),
      ...applicationFacts(state, m).map(text),
    ]),
  ])
}

function lanes(state: RunState, m: Messages): string {
  const commands = Map.groupBy(state.commands, ({ owner }) => owner)
  const asked = state.delegations.map(({ key, goal, sources }) => {
    const label = state.delegations.length > 1 ? m.aside(m.label.goal, key) : m.label.goal
    return `${text(m.pair(label, goal))}\\\n${m.pair(m.label.sources, m.list(sources.map(code)))}`
  })
  return blocks([...asked, ...state.lanes.map((lane) => laneEntry(lane, commands.get(lane.name) ?? [], state, m))])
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
