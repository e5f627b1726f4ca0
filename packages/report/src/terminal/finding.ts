import type { CheckedAnchor, Finding, RunState, Severity } from '@conductor/contract'
import { oneLine } from '../inert.ts'
import { groupOf, stands } from '../standing.ts'
import { isRatedAlike, mergedStories, type MergedStory, severityStory, type Story, storyOf } from '../story.ts'
import { pad, widest } from './columns.ts'
import type { Screen, Tone } from './screen.ts'
import { proofStory } from '../proof.ts'
import { proofRows } from './proof.ts'
import { stateFacts } from '../since.ts'
import { SEVERITY_NAMES, VERDICTS, commaList } from '../words.ts'

const SHOWN = { anchors: 2, citedLines: 6, duplicates: 8 }
const TONES: Readonly<Record<Severity, Tone>> = { critical: 'alarm', high: 'red', medium: 'yellow', low: 'dim' }

export function findingLines(finding: Finding, state: RunState, screen: Screen): string[] {
  const { t } = screen
  const column = widest(Object.values(SEVERITY_NAMES).map(t)) + 1
  const indent = column + 2
  // One that no longer stands has no severity to show.
  const isSetAside = !stands(finding)
  const lead = pad(isSetAside ? '–' : t(SEVERITY_NAMES[finding.severity]).toUpperCase(), column)
  const alike = isRatedAlike(finding)
  const sure = finding.verdict === 'confirmed'
  const facts = [
    t(VERDICTS[groupOf(finding)]),
    t(commaList(finding.lanes)),
    ...(alike ? [] : [severityStory(finding, t)]),
    ...stateFacts(finding, state, t),
  ]
  const story = storyOf(finding, state, t)
  const merged = mergedStories(finding, state, t)
  return [
    '',
    ...screen.prose(oneLine(finding.claim), {
      lead,
      maxLines: 4,
      ...(!isSetAside && { leadTone: TONES[finding.severity], tone: 'bold' }),
    }),
    ...screen.prose(finding.reason, { indent, maxLines: 4 }),
    ...anchorLines(finding.evidence, screen, indent),
    ...screen.prose(facts.join(' · '), { indent, tone: sure ? 'dim' : 'yellow', maxLines: 3 }),
    ...toldLines(sure && alike ? { ...story, opinions: [] } : story, screen, indent),
    ...proofRows(proofStory(finding, state, t), screen, indent),
    ...screen.some(merged, SHOWN.duplicates, (one) => mergedLines(one, screen, indent), indent),
  ]
}

function mergedLines(merged: MergedStory, screen: Screen, margin: number): string[] {
  const indent = margin + 2
  return [
    ...screen.prose(oneLine(merged.title), { indent: margin, lead: '+ ', maxLines: 5 }),
    ...screen.prose(merged.reason, { indent, maxLines: 4 }),
    ...merged.facts.flatMap((fact) => screen.prose(oneLine(fact), { indent, tone: 'dim', maxLines: 2 })),
    ...toldLines(merged, screen, indent),
  ]
}

/** Each goes on one line first, so that an agent's reason cannot pass for a note of ours. */
function toldLines({ opinions, notes, appealEvidence }: Story, screen: Screen, indent: number): string[] {
  return [
    ...screen.prose(oneLine(opinions.at(-1) ?? ''), { indent, tone: 'dim', maxLines: 3 }),
    ...notes.flatMap((note) => screen.prose(oneLine(note), { indent, maxLines: 4 })),
    ...anchorLines(appealEvidence, screen, indent),
  ]
}

function anchorLines(anchors: readonly CheckedAnchor[], screen: Screen, indent: number): string[] {
  return screen.some(anchors, SHOWN.anchors, (anchor) => screen.anchor(anchor, indent, SHOWN.citedLines), indent)
}
