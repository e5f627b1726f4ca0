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
import { msg } from '@conductor/contract/internal/text'
import { decideCommand } from '../commands.ts'
import { anchorNotes, choices, silence } from '../describe.ts'
import { checkFact, decisionFacts } from '../facts.ts'
import { citedText, place } from '../format.ts'
import { commandLabel, patchSummary } from '../patch-summary.ts'
import { groupOf, isSetAside } from '../standing.ts'
import { mergedStories, severityStory, type Story, storyOf } from '../story.ts'
import { block, blocks, bullets, code, prose, text } from './syntax.ts'
import { proofStory } from '../proof.ts'
import { proofEntry } from './proof.ts'
import { stateFacts } from '../since.ts'
import type { Translator } from '../translate.ts'
import { CHANGES, SEVERITY_NAMES, STATUSES, VERDICTS, aside, commaList, many, pair } from '../words.ts'

export function findingEntry(finding: Finding, state: RunState, t: Translator): string {
  const facts = [
    t(pair(msg`Severity`, severityStory(finding, t))),
    t(pair(msg`Reported by`, aside(commaList(finding.lanes), finding.id))),
    ...stateFacts(finding, state, t),
  ]
  const label = isSetAside(groupOf(finding))
    ? t(VERDICTS[groupOf(finding)])
    : t(SEVERITY_NAMES[finding.severity]).toUpperCase()
  return blocks([
    `### ${label} · ${text(finding.claim)}`,
    prose(finding.reason),
    quotes(finding.evidence, t),
    told(facts, storyOf(finding, state, t), t),
    proofEntry(proofStory(finding, state, t), t),
    ...mergedStories(finding, state, t).flatMap((merged) => [
      `#### ${text(merged.title)}`,
      prose(merged.reason),
      told(merged.facts, merged, t),
    ]),
  ])
}

function told(facts: readonly string[], { opinions, notes, appealEvidence }: Story, t: Translator): string {
  return blocks([bullets([...facts, ...opinions, ...notes].map(text)), quotes(appealEvidence, t)])
}

export function failureEntry(owner: string, failure: Failure, t: Translator): string {
  return blocks([
    `### ${t(pair(text(owner), code(failure.code)))}`,
    prose(failure.message),
    failure.command && labelled(t(msg`Command`), block(failure.command), t),
    failure.stderr?.trim() && labelled(t(msg`End of stderr`), block(failure.stderr), t),
    failure.log && t(pair(msg`Log`, code(failure.log))),
  ])
}

export function laneEntry(lane: LaneState, commands: readonly CommandState[], state: RunState, t: Translator): string {
  const { patch } = lane
  const files = patch?.files.map(({ path, change }) => `\n  - ${t(aside(code(path), CHANGES[change]))}`) ?? []
  return blocks([
    `### ${t(pair(text(t(aside(lane.name, lane.agent))), STATUSES[lane.status]))}`,
    text(patchSummary(lane, state, t) ?? ''),
    lane.summary && prose(lane.summary),
    output(lane.output, t),
    bullets([
      ...lane.artifacts.map((artifact) => artifactItem(artifact, t)),
      ...(patch ? [t(pair(msg`Patch`, code(patch.path))) + files.join('')] : []),
      ...lane.checks.map((check) => text(checkFact(check, t))),
      ...commands.map((command) => commandItem(command, t)),
    ]),
  ])
}

export function decisionEntry(run: number, decision: DecisionState, t: Translator): string {
  const { id, answer } = decision
  const title = decision.risk ? t(aside(id, msg`high risk`)) : id
  const offers = choices(decision, t).map((option) =>
    t(pair(text(option.label), code(decideCommand(run, id, option.id, option.note)))),
  )
  return blocks([
    `### ${text(t(pair(title, decision.question)))}`,
    decision.detail && prose(decision.detail),
    quotes(decision.evidence, t),
    bullets(decisionFacts(decision, t).map(text)),
    answer === null && blocks([text(silence(decision, t)), bullets(offers)]),
  ])
}

export function output(value: unknown, t: Translator): string {
  if (value === null || value === undefined) return ''
  return labelled(t(msg`Output`), block(JSON.stringify(value, null, 2), 'json'), t)
}

export function artifactItem({ path, bytes }: Artifact, t: Translator): string {
  return t(pair(msg`Artifact`, aside(code(path), many(bytes, 'byte'))))
}

export function commandItem(ran: CommandState, t: Translator): string {
  const { command, exitCode, error, log } = ran
  const ending = exitCode === null ? text(error ?? t(msg`unknown`)) : t(msg`exit code ${exitCode}`)
  return t(pair(text(commandLabel(ran, t)), aside(code(command), commaList([ending, code(log)]))))
}

function quotes(anchors: readonly CheckedAnchor[], t: Translator): string {
  return blocks(
    anchors.map(
      (anchor) =>
        `${[code(place(anchor)), ...anchorNotes(anchor, t).map(text)].join(' · ')}\n\n${block(citedText(anchor))}`,
    ),
  )
}

function labelled(label: string, body: string, t: Translator): string {
  return `${t(pair(label, '')).trimEnd()}\n\n${body}`
}
