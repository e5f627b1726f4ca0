// What was made of a finding and of each claim merged into it, in words. Nothing here is escaped yet.
import type { Appeal, CheckedAnchor, Finding, Opinion, RunState } from '@conductor/contract'
import { whereNotes } from './describe.ts'
import { citedText, place } from './format.ts'
import type { Messages } from './messages/index.ts'
import { isBelow, type Member, membersOf, memberStands } from './standing.ts'
import { proofLines, proofNotes } from './proof.ts'
import { stateNotes } from './since.ts'

export interface Story {
  /** What each reviewer said, oldest first. */
  readonly opinions: readonly string[]
  /** Where it came from, and why it stands or does not. The appeal comes last, so that its anchors can follow. */
  readonly notes: readonly string[]
  readonly appealEvidence: readonly CheckedAnchor[]
}

export interface MergedStory extends Story {
  readonly title: string
  readonly reason: string
  /** Its places, and its verdict and severity where they are not the finding's. */
  readonly facts: readonly string[]
}

export function shift({ severity, claimedSeverity }: Member): 'lowered' | 'raised' | undefined {
  if (severity === claimedSeverity) return undefined
  return isBelow(severity, claimedSeverity) ? 'lowered' : 'raised'
}

/** The lane, the latest reviewer and the report all give it one severity. */
export function isRatedAlike({ severity, claimedSeverity, opinions }: Member): boolean {
  return severity === claimedSeverity && severity === opinions.at(-1)?.severity
}

export function severityStory(member: Member, m: Messages): string {
  const severity = m.severity[member.severity]
  const claimed = m.severity[member.claimedSeverity]
  const rated = member.opinions.at(-1)?.severity
  const moved = shift(member)
  if (rated && rated !== member.severity)
    return moved
      ? m.finding.ratedApart(severity, claimed, m.severity[rated])
      : m.finding.asClaimed(severity, m.severity[rated])
  if (moved) return m.finding[moved](claimed, severity)
  return rated ? m.finding.unchanged(severity) : m.finding.unreviewed(severity)
}

export function storyOf(finding: Finding, state: RunState, m: Messages): Story {
  const story = memberStory(finding, finding, state, m)
  const carrier = memberStands(finding) ? undefined : finding.duplicates.find(memberStands)
  return carrier ? { ...story, notes: [m.stands.member(carrier.id), ...story.notes] } : story
}

export function mergedStories(finding: Finding, state: RunState, m: Messages): MergedStory[] {
  return finding.duplicates.map((member) => {
    const { id, lane, claim, reason, verdict, severity, claimedSeverity, evidence } = member
    const ratedApart = severity !== finding.severity || claimedSeverity !== finding.claimedSeverity
    return {
      title: m.pair(m.aside(m.label.merged, m.list([lane, id])), claim),
      reason,
      facts: [
        ...(evidence.length > 0 ? [m.pair(m.label.cites, m.list(evidence.map(place)))] : []),
        ...(verdict !== finding.verdict ? [m.pair(m.label.verdict, m.verdict[verdict])] : []),
        ...(ratedApart ? [m.pair(m.label.severity, severityStory(member, m))] : []),
      ],
      ...memberStory(member, finding, state, m),
    }
  })
}

/** The stories of a finding and its duplicates, for the formats that have only plain text. */
export function storyLines(finding: Finding, state: RunState, m: Messages): string[] {
  const linesOf = ({ opinions, notes, appealEvidence }: Story): string[] => [
    ...opinions,
    ...notes,
    ...appealEvidence.map((anchor) => anchorLine(anchor, m)),
  ]
  return [
    m.pair(m.label.severity, severityStory(finding, m)),
    ...linesOf(storyOf(finding, state, m)),
    ...proofLines(finding, state, m),
    ...mergedStories(finding, state, m).flatMap((one) => [one.title, one.reason, ...one.facts, ...linesOf(one)]),
  ].filter(Boolean)
}

export function anchorLine(anchor: CheckedAnchor, m: Messages): string {
  const notes = whereNotes(anchor, m)
  return m.pair(notes.length > 0 ? m.aside(place(anchor), m.list(notes)) : place(anchor), citedText(anchor))
}

function memberStory(member: Member, finding: Finding, state: RunState, m: Messages): Story {
  const { lane, opinions, keptFrom, resolution, appeal } = member
  return {
    opinions: opinions.map((opinion) => m.pair(judge(m.finding.opinion(opinion.reviewer), opinion, m), opinion.reason)),
    notes: [
      ...(keptFrom ? [m.finding.keptFrom(keptFrom.attempt, lane, keptFrom.laneFailed)] : []),
      ...(resolution ? [m.finding[resolution]] : []),
      ...proofNotes(member, m),
      ...stateNotes(member, m),
      ...whyItStands(member, finding, state, m),
      ...(appeal ? [appealNote(appeal, m)] : []),
    ],
    appealEvidence: appeal?.evidence ?? [],
  }
}

/** Only for a claim that flags the run against the word of its latest reviewer. A person's `keep` speaks for itself. */
function whyItStands(member: Member, finding: Finding, state: RunState, m: Messages): string[] {
  const { blocking, verdict, severity, opinions, appeal, resolution } = member
  const rated = opinions.at(-1)?.severity
  const doubted = verdict === 'disputed' || (rated && isBelow(rated, severity))
  if (!blocking || !doubted || resolution === 'keep') return []

  // Its own card, or else one that was put for a claim that it is merged with.
  const open = [member, ...membersOf(finding)]
    .map(({ id }) => `dispute-${id}`)
    .find((card) => state.decisions.some(({ id, answer }) => id === card && answer === null))
  const said = [
    ...(open ? [m.stands.undecided(open)] : []),
    ...(appeal && appeal.outcome !== 'lowered' ? [m.stands.appeal] : []),
  ]
  // Where the run's own review judged nothing, a second opinion is the only one.
  const reviewedAgain = state.reviews.some(({ delegation, round }) => delegation === finding.delegation && round > 0)
  if (opinions.length > 1 || (reviewedAgain && said.length === 0)) said.push(m.stands.secondOpinion)
  const isExplained = said.length > 0 || (verdict === 'disputed' && member.proof?.status === 'reproduced')
  return isExplained ? said : [member.state === 'open' ? m.since.stillOpen : m.stands.unappealed]
}

function appealNote(appeal: Appeal, m: Messages): string {
  const who = judge(m.appeal.by(appeal.reviewer), appeal, m)
  return m.pair(m.appeal[appeal.outcome](who), appeal.reason)
}

function judge(who: string, { verdict, severity }: Opinion | Appeal, m: Messages): string {
  const said = [...(verdict ? [m.verdict[verdict]] : []), ...(severity ? [m.severity[severity]] : [])]
  return said.length > 0 ? m.aside(who, m.list(said)) : who
}
