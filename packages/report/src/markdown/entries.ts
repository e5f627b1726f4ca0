// One finding, failure, lane or decision of report.md.
import type {
  Artifact,
  CheckedAnchor,
  CommandState,
  DecisionState,
  Failure,
  Finding,
  LaneState,
  RunState,
} from '@conductor/contract'
import { decideCommand } from '../commands.ts'
import { anchorNotes, choices, silence } from '../describe.ts'
import { checkFact, decisionFacts } from '../facts.ts'
import { citedText, place } from '../format.ts'
import type { Messages } from '../messages/index.ts'
import { commandLabel, patchSummary } from '../patch-summary.ts'
import { groupOf, isSetAside } from '../standing.ts'
import { mergedStories, severityStory, type Story, storyOf } from '../story.ts'
import { block, blocks, bullets, code, prose, text } from './syntax.ts'
import { proofStory } from '../proof.ts'
import { proofEntry } from './proof.ts'
import { stateFacts } from '../since.ts'

export function findingEntry(finding: Finding, state: RunState, m: Messages): string {
  const facts = [
    m.pair(m.label.severity, severityStory(finding, m)),
    m.pair(m.label.reportedBy, m.aside(m.list(finding.lanes), finding.id)),
    ...stateFacts(finding, state, m),
  ]
  const label = isSetAside(groupOf(finding)) ? m.verdict[groupOf(finding)] : m.severity[finding.severity].toUpperCase()
  return blocks([
    `### ${label} · ${text(finding.claim)}`,
    prose(finding.reason),
    quotes(finding.evidence, m),
    told(facts, storyOf(finding, state, m), m),
    proofEntry(proofStory(finding, state, m), m),
    ...mergedStories(finding, state, m).flatMap((merged) => [
      `#### ${text(merged.title)}`,
      prose(merged.reason),
      told(merged.facts, merged, m),
    ]),
  ])
}

function told(facts: readonly string[], { opinions, notes, appealEvidence }: Story, m: Messages): string {
  return blocks([bullets([...facts, ...opinions, ...notes].map(text)), quotes(appealEvidence, m)])
}

export function failureEntry(owner: string, failure: Failure, m: Messages): string {
  return blocks([
    `### ${m.pair(text(owner), code(failure.code))}`,
    prose(failure.message),
    failure.command && labelled(m.label.command, block(failure.command), m),
    failure.stderr?.trim() && labelled(m.label.stderr, block(failure.stderr), m),
    failure.log && m.pair(m.label.log, code(failure.log)),
  ])
}

export function laneEntry(lane: LaneState, commands: readonly CommandState[], state: RunState, m: Messages): string {
  const { patch } = lane
  const files = patch?.files.map(({ path, change }) => `\n  - ${m.aside(code(path), m.change[change])}`) ?? []
  return blocks([
    `### ${m.pair(text(m.aside(lane.name, lane.agent)), m.status[lane.status])}`,
    text(patchSummary(lane, state, m) ?? ''),
    lane.summary && prose(lane.summary),
    output(lane.output, m),
    bullets([
      ...lane.artifacts.map((artifact) => artifactItem(artifact, m)),
      ...(patch ? [m.pair(m.label.patch, code(patch.path)) + files.join('')] : []),
      ...lane.checks.map((check) => text(checkFact(check, m))),
      ...commands.map((command) => commandItem(command, m)),
    ]),
  ])
}

export function decisionEntry(run: number, decision: DecisionState, m: Messages): string {
  const { id, answer } = decision
  const title = decision.risk ? m.aside(id, m.card.highRisk) : id
  const offers = choices(decision, m).map((option) =>
    m.pair(text(option.label), code(decideCommand(run, id, option.id, option.note))),
  )
  return blocks([
    `### ${text(m.pair(title, decision.question))}`,
    decision.detail && prose(decision.detail),
    quotes(decision.evidence, m),
    bullets(decisionFacts(decision, m).map(text)),
    answer === null && blocks([text(silence(decision, m)), bullets(offers)]),
  ])
}

export function output(value: unknown, m: Messages): string {
  if (value === null || value === undefined) return ''
  return labelled(m.label.data, block(JSON.stringify(value, null, 2), 'json'), m)
}

export function artifactItem({ path, bytes }: Artifact, m: Messages): string {
  return m.pair(m.label.artifact, m.aside(code(path), m.bytes(bytes)))
}

export function commandItem(ran: CommandState, m: Messages): string {
  const { command, exitCode, error, log } = ran
  const ending = exitCode === null ? text(error ?? m.unknown) : m.exit(exitCode)
  return m.pair(text(commandLabel(ran, m)), m.aside(code(command), m.list([ending, code(log)])))
}

function quotes(anchors: readonly CheckedAnchor[], m: Messages): string {
  return blocks(
    anchors.map(
      (anchor) =>
        `${[code(place(anchor)), ...anchorNotes(anchor, m).map(text)].join(' · ')}\n\n${block(citedText(anchor))}`,
    ),
  )
}

function labelled(label: string, body: string, m: Messages): string {
  return `${m.pair(label, '').trimEnd()}\n\n${body}`
}
