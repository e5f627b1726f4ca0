// What was made of a finding and of each claim merged into it, in words. Nothing here is escaped yet.
import type { Appeal, CheckedAnchor, Finding, Opinion, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { whereNotes } from './describe.ts'
import { citedText, place } from './format.ts'
import { isBelow, type Member, membersOf, memberStands } from './standing.ts'
import { proofLines, proofNotes } from './proof.ts'
import { stateNotes } from './since.ts'
import type { Translator } from './translate.ts'
import { APPEAL_OUTCOMES, REVIEW_NOTES, SEVERITY_NAMES, VERDICTS, aside, commaList, pair } from './words.ts'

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

export function severityStory(member: Member, t: Translator): string {
  const severity = t(SEVERITY_NAMES[member.severity])
  const claimed = t(SEVERITY_NAMES[member.claimedSeverity])
  const rated = member.opinions.at(-1)?.severity
  const moved = shift(member)
  if (rated && rated !== member.severity)
    return moved
      ? t(msg`${severity}; claimed as ${claimed}, and the latest reviewer rated it ${SEVERITY_NAMES[rated]}`)
      : t(msg`${severity}, as claimed; the latest reviewer rated it ${SEVERITY_NAMES[rated]}`)
  if (moved) return t(REVIEW_NOTES[moved](claimed, severity))
  return rated ? t(msg`${severity}, before and after review`) : t(msg`${severity}, as claimed; not reviewed`)
}

export function storyOf(finding: Finding, state: RunState, t: Translator): Story {
  const story = memberStory(finding, finding, state, t)
  const carrier = memberStands(finding) ? undefined : finding.duplicates.find(memberStands)
  return carrier
    ? { ...story, notes: [t(msg`It still stands, because its merged duplicate ${carrier.id} does.`), ...story.notes] }
    : story
}

export function mergedStories(finding: Finding, state: RunState, t: Translator): MergedStory[] {
  return finding.duplicates.map((member) => {
    const { id, lane, claim, reason, verdict, severity, claimedSeverity, evidence } = member
    const ratedApart = severity !== finding.severity || claimedSeverity !== finding.claimedSeverity
    return {
      title: t(pair(aside(msg`Merged duplicate`, commaList([lane, id])), claim)),
      reason,
      facts: [
        ...(evidence.length > 0 ? [t(pair(msg`Cites`, commaList(evidence.map(place))))] : []),
        ...(verdict !== finding.verdict ? [t(pair(msg`Verdict`, VERDICTS[verdict]))] : []),
        ...(ratedApart ? [t(pair(msg`Severity`, severityStory(member, t)))] : []),
      ],
      ...memberStory(member, finding, state, t),
    }
  })
}

/** The stories of a finding and its duplicates, for the formats that have only plain text. */
export function storyLines(finding: Finding, state: RunState, t: Translator): string[] {
  const linesOf = ({ opinions, notes, appealEvidence }: Story): string[] => [
    ...opinions,
    ...notes,
    ...appealEvidence.map((anchor) => anchorLine(anchor, t)),
  ]
  return [
    t(pair(msg`Severity`, severityStory(finding, t))),
    ...linesOf(storyOf(finding, state, t)),
    ...proofLines(finding, state, t),
    ...mergedStories(finding, state, t).flatMap((one) => [one.title, one.reason, ...one.facts, ...linesOf(one)]),
  ].filter(Boolean)
}

export function anchorLine(anchor: CheckedAnchor, t: Translator): string {
  const notes = whereNotes(anchor, t)
  return t(pair(notes.length > 0 ? t(aside(place(anchor), commaList(notes))) : place(anchor), citedText(anchor)))
}

function memberStory(member: Member, finding: Finding, state: RunState, t: Translator): Story {
  const { lane, opinions, keptFrom, resolution, appeal } = member
  return {
    opinions: opinions.map((opinion) =>
      t(pair(judge(t(msg`Reviewer ${opinion.reviewer}`), opinion, t), opinion.reason)),
    ),
    notes: [
      ...(keptFrom
        ? [
            t(
              msg`Kept from attempt ${keptFrom.attempt} of lane ${lane}, which was not accepted.${keptFrom.laneFailed ? msg` The lane failed.` : ''}`,
            ),
          ]
        : []),
      ...(resolution ? [t(REVIEW_NOTES[resolution])] : []),
      ...proofNotes(member, t),
      ...stateNotes(member, t),
      ...whyItStands(member, finding, state, t),
      ...(appeal ? [appealNote(appeal, t)] : []),
    ],
    appealEvidence: appeal?.evidence ?? [],
  }
}

/** Only for a claim that flags the run against the word of its latest reviewer. A person's `keep` speaks for itself. */
function whyItStands(member: Member, finding: Finding, state: RunState, t: Translator): string[] {
  const { blocking, verdict, severity, opinions, appeal, resolution } = member
  const rated = opinions.at(-1)?.severity
  const doubted = verdict === 'disputed' || (rated && isBelow(rated, severity))
  if (!blocking || !doubted || resolution === 'keep') return []

  // Its own card, or else one that was put for a claim that it is merged with.
  const open = [member, ...membersOf(finding)]
    .map(({ id }) => `dispute-${id}`)
    .find((card) => state.decisions.some(({ id, answer }) => id === card && answer === null))
  const said = [
    ...(open ? [t(msg`It stands until a person answers the decision ${open}.`)] : []),
    ...(appeal && appeal.outcome !== 'lowered'
      ? [t(msg`It still stands: lowering it needed an appeal, and the appeal did not uphold the review.`)]
      : []),
  ]
  // Where the run's own review judged nothing, a second opinion is the only one.
  const reviewedAgain = state.reviews.some(({ delegation, round }) => delegation === finding.delegation && round > 0)
  if (opinions.length > 1 || (reviewedAgain && said.length === 0))
    said.push(t(msg`It still stands: a second opinion can raise a flag, but cannot lower one.`))
  const isExplained = said.length > 0 || (verdict === 'disputed' && member.proof?.status === 'reproduced')
  return isExplained
    ? said
    : [
        member.state === 'open'
          ? t(msg`An earlier run found it too. It stays open until it is fixed or dismissed.`)
          : t(msg`It still stands: only an appeal or a person can lower it, and neither has.`),
      ]
}

function appealNote(appeal: Appeal, t: Translator): string {
  const who = judge(t(msg`The appeal to ${appeal.reviewer}`), appeal, t)
  return t(pair(APPEAL_OUTCOMES[appeal.outcome](who), appeal.reason))
}

function judge(who: string, { verdict, severity }: Opinion | Appeal, t: Translator): string {
  const said = [...(verdict ? [t(VERDICTS[verdict])] : []), ...(severity ? [t(SEVERITY_NAMES[severity])] : [])]
  return said.length > 0 ? t(aside(who, commaList(said))) : who
}
