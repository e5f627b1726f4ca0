import type { RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { nextSteps } from '../commands.ts'
import { conclusions, rulesNotes, warnings } from '../conclusions.ts'
import { failures, threeWay } from '../describe.ts'
import { applicationFacts, caseTable, spendFacts, spendTable } from '../facts.ts'
import { gaps } from '../gaps.ts'
import { titleOf } from '../headline.ts'
import type { LanguageOptions } from '../options.ts'
import { groupOf, GROUPS } from '../standing.ts'
import { listTaskDetails, taskTable, withoutTaskWork } from '../tasks.ts'
import { artifactItem, commandItem, decisionEntry, failureEntry, findingEntry, laneEntry, output } from './entries.ts'
import { blocks, bullets, code, prose, section, table, text } from './syntax.ts'
import { describeSandbox } from '../sandbox.ts'
import { triesRepro } from '../proof.ts'
import { createTranslator, localize, type Translator } from '../translate.ts'
import { HEADINGS, MET, aside, commaList, pair } from '../words.ts'

/** report.md. It depends on the state alone, and leaves out `head`, so that its hash can be recorded in the ledger. */
export function renderMarkdown(given: RunState, options: LanguageOptions = {}): string {
  const state = localize(given, options.lang ?? given.lang)
  const t = createTranslator(options.lang ?? state.lang)
  const findings = GROUPS.map((group) => {
    const own = state.findings.filter((finding) => groupOf(finding) === group)
    return section(t(HEADINGS[group]), blocks(own.map((finding) => findingEntry(finding, state, t))))
  })
  const page = blocks([
    `# ${text(titleOf(state, t))}`,
    section(t(HEADINGS.tasks), blocks([table(taskTable(state, t)), bullets(listTaskDetails(state, t).map(text))])),
    section(t(HEADINGS.conclusions), opening(withoutTaskWork(state), t)),
    ...findings,
    section(
      t(HEADINGS.failures),
      blocks(failures(withoutTaskWork(state), t).map(({ owner, failure }) => failureEntry(owner, failure, t))),
    ),
    section(t(HEADINGS.result), result(state, t)),
    section(t(HEADINGS.lanes), lanes(state, t)),
    section(t(HEADINGS.criteria), criteria(state, t)),
    section(t(HEADINGS.cases), table(caseTable(state, t))),
    section(t(HEADINGS.decisions), blocks(state.decisions.map((decision) => decisionEntry(state.run, decision, t)))),
    section(t(HEADINGS.spend), blocks([bullets(spendFacts(state, t).map(text)), table(spendTable(state, t))])),
    section(t(HEADINGS.sandbox), describeSandbox(t, state)),
    section(t(HEADINGS.gaps), bullets(gaps(withoutTaskWork(state), t).map(text))),
    section(
      t(HEADINGS.next),
      bullets(nextSteps(state, t).map(({ why, command }) => (command ? t(pair(why, code(command))) : why))),
    ),
  ])
  return `${page}\n`
}

function opening(state: RunState, t: Translator): string {
  return blocks([
    ...warnings(state, t).map((warning) => `**${text(warning)}**`),
    state.result?.summary && prose(state.result.summary),
    bullets(conclusions(state, t).map(text)),
    ...rulesNotes(state, t).map((note) => `> ${text(note)}`),
  ])
}

function result(state: RunState, t: Translator): string {
  const laneNames = new Set(state.lanes.map(({ name }) => name))
  return blocks([
    output(state.result?.output, t),
    bullets([
      ...(state.result?.artifacts.map((artifact) => artifactItem(artifact, t)) ?? []),
      ...state.commands.flatMap((command) =>
        laneNames.has(command.owner) || triesRepro(command) ? [] : commandItem(command, t),
      ),
      ...applicationFacts(state, t).map(text),
    ]),
  ])
}

function lanes(state: RunState, t: Translator): string {
  const commands = Map.groupBy(state.commands, ({ owner }) => owner)
  const asked = state.delegations.map(({ key, goal, sources }) => {
    const label = state.delegations.length > 1 ? t(aside(msg`Goal`, key)) : t(msg`Goal`)
    return `${text(t(pair(label, goal)))}\\\n${t(pair(msg`Sources`, commaList(sources.map(code))))}`
  })
  return blocks([...asked, ...state.lanes.map((lane) => laneEntry(lane, commands.get(lane.name) ?? [], state, t))])
}

function criteria(state: RunState, t: Translator): string {
  return bullets(
    state.criteria.map((criterion) => {
      const { lane, met, reviewer, reason } = criterion
      const said = t(pair(`**${t(MET[threeWay(met)])}**`, text(lane ? t(aside(criterion.text, lane)) : criterion.text)))
      return `${said}\n  - ${text(t(pair(msg`Reviewer ${reviewer}`, reason)))}`
    }),
  )
}
