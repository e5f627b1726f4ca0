// What was asked, what was delivered, and how it was checked.
import type { Artifact, CommandState, DecisionState, Failure, LaneState, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { decideCommand } from '../commands.ts'
import { choices, silence, threeWay } from '../describe.ts'
import { applicationFacts, caseTable, checkFact, decisionFacts } from '../facts.ts'
import { type Content, type Markup, markup } from '../markup.ts'
import { commandLabel, patchSummary } from '../patch-summary.ts'
import { badge, code, labelled, list, type Page, prose, type Tone, toneOf } from './parts.ts'
import { patchView, quoted } from './source.ts'
import { omitMarkedFiles } from './tested.ts'
import { triesRepro } from '../proof.ts'
import { MET, STATUSES, aside, commaList, many, pair } from '../words.ts'

const TONES: Readonly<Record<ReturnType<typeof threeWay>, Tone>> = { yes: 'good', no: 'bad', unknown: 'warn' }
const OPEN_LANES = 5

export function failureCard(owner: string, failure: Failure, { t }: Page): Markup {
  const stderr = failure.stderr?.trim() && markup`<pre>${failure.stderr.trimEnd()}</pre>`
  return markup`<article class="card edged bad"><h3>${owner} ${badge(failure.code, 'bad')}</h3>${prose(failure.message)}
${labelled(t(msg`Command`), code(failure.command))}${labelled(t(msg`End of stderr`), stderr)}${labelled(t(msg`Log`), code(failure.log))}</article>`
}

export function decisionCard(run: number, decision: DecisionState, page: Page): Markup {
  const { t } = page
  const open = decision.answer === null
  const offers = choices(decision, t).map(({ id, label, note }) =>
    labelled(label, code(decideCommand(run, decision.id, id, note))),
  )
  return markup`<article class="card ${open && 'edged warn'}">
<div class="meta">${t(msg`Decision ${decision.id}`)} ${decision.risk && badge(t(msg`high risk`), 'bad')}</div>
<h3>${decision.question}</h3>${prose(decision.detail)}${decision.evidence.map((anchor) => quoted(anchor, page))}
${open && markup`<div class="commands">${offers}</div>`}${list([...decisionFacts(decision, t), ...(open ? [silence(decision, t)] : [])], 'notes')}</article>`
}

export function resultSection(state: RunState, page: Page): Content {
  const lanes = new Set(state.lanes.map(({ name }) => name))
  const parts = [
    ...(state.result?.artifacts.map((artifact) => artifactRow(artifact, page)) ?? []),
    ...state.commands.flatMap((command) =>
      lanes.has(command.owner) || triesRepro(command) ? [] : commandRow(command, page),
    ),
    list(applicationFacts(state, page.t)),
    output(omitMarkedFiles(state), page),
  ]
  return parts.some(Boolean) && markup`<div class="card">${parts}</div>`
}

export function lanesSection(state: RunState, page: Page): Content {
  const { t } = page
  const commands = Map.groupBy(state.commands, ({ owner }) => owner)
  const lanes = Map.groupBy(state.lanes, ({ delegation }) => delegation)
  const groups = state.delegations.map(({ key, goal, sources }) => {
    const cards = lanes.get(key)?.map((lane) => laneCard(lane, commands.get(lane.name) ?? [], state, page))
    const label = state.delegations.length > 1 ? t(aside(msg`Goal`, key)) : t(msg`Goal`)
    return markup`<div class="asked">${labelled(label, prose(goal))}${labelled(t(msg`Sources`), code(t(commaList(sources))))}</div>${cards}`
  })
  return groups.length > 0 && groups
}

export function criteriaSection({ criteria }: RunState, { t }: Page): Content {
  return judged(
    criteria.map(({ text, lane, met, reviewer, reason }) => ({
      verdict: badge(t(MET[threeWay(met)]), TONES[threeWay(met)]),
      title: lane ? t(aside(text, lane)) : text,
      detail: t(pair(msg`Reviewer ${reviewer}`, reason)),
    })),
  )
}

export function casesSection(state: RunState, { t }: Page): Content {
  return judged(
    caseTable(state, t).rows.map(([title = '', kind = '', result = '', detail], at) => ({
      verdict: badge(result, TONES[threeWay(state.negativeCases[at]?.rejected ?? null)]),
      title,
      detail: detail ? t(pair(kind, detail)) : kind,
    })),
  )
}

function judged(items: readonly { verdict: Markup; title: string; detail: string }[]): Content {
  const rows = items.map(({ verdict, title, detail }) => markup`<div>${title}<small>${detail}</small></div>${verdict}`)
  return list(rows, 'card judged')
}

function laneCard(lane: LaneState, commands: readonly CommandState[], state: RunState, page: Page): Markup {
  const { t } = page
  const open = state.lanes.length <= OPEN_LANES
  const checks = lane.checks.map(
    (check) =>
      markup`<b class="${check.passed ? 'good' : 'bad'}">${check.passed ? '✓' : '✗'}</b> ${checkFact(check, t)}`,
  )
  return markup`<details class="card lane"${open && ' open'}><summary><strong>${lane.name}</strong>
<small>${lane.agent}${lane.attempts > 1 && ` · ${t(pair(msg`Attempts`, String(lane.attempts)))}`}</small>
${badge(t(STATUSES[lane.status]), toneOf(lane.status))}</summary>
${prose(patchSummary(lane, state, t))}${prose(lane.summary ?? lane.failure?.message)}${lane.patch && patchView(lane.patch, page)}
${lane.artifacts.map((artifact) => artifactRow(artifact, page))}${commands.map((command) => commandRow(command, page))}
${output(lane.output, page)}${list(checks, 'notes')}</details>\n`
}

function output(value: unknown, { t }: Page): Content {
  if (value === null || value === undefined) return false
  return markup`<details><summary>${t(msg`Output`)}</summary><pre>${JSON.stringify(value, null, 2)}</pre></details>`
}

function artifactRow({ path, bytes }: Artifact, { t }: Page): Content {
  return labelled(t(msg`Artifact`), markup`<div>${code(path)} <small>${t(many(bytes, 'byte'))}</small></div>`)
}

function commandRow(ran: CommandState, { t }: Page): Content {
  const { command, exitCode, error, log } = ran
  const ending = exitCode === null ? (error ?? t(msg`unknown`)) : t(msg`exit code ${exitCode}`)
  return labelled(commandLabel(ran, t), markup`<div>${code(command)}<br><small>${ending} · ${log}</small></div>`)
}
