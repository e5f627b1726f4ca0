// The Markdown of a pull request's summary comment, and of its inline comments.
import type { Finding, RunState } from '@conductor/contract'
import { conclusions, isComplete, rulesNotes, warnings } from './conclusions.ts'
import { failures, spend } from './describe.ts'
import { citedText, place } from './format.ts'
import { gaps } from './gaps.ts'
import { titleOf } from './headline.ts'
import { inert } from './inert.ts'
import { block, blocks, bullets, code, fence, prose, text } from './markdown/syntax.ts'
import { type Messages, messages } from './messages/index.ts'
import { describeSandbox } from './sandbox.ts'
import { shortCommit, stateNotes } from './since.ts'
import { groupOf, membersOf, standingSeverity, stands, weightiestFirst } from './standing.ts'

/** In characters before escaping, which at most doubles them. Together they keep one finding far below GitHub's limit. */
const LONGEST = { claim: 500, reason: 3000, quote: 1500, fix: 10_000, note: 1000 }
const MOST = { merged: 5, failures: 5, notes: 10 }

const clip = (value: string, most: number): string =>
  value.length > most ? `${value.slice(0, most).toWellFormed()}…` : value
const note = (value: string): string => text(clip(value, LONGEST.note))

/** The findings that a pull request should be told of, the weightiest first. */
export const standingFindings = ({ findings }: RunState): Finding[] => weightiestFirst(findings.filter(stands))

/** What the summary needs to know about one standing finding. */
export interface PullThread {
  /** Of its inline comment. */
  readonly url?: string | undefined
  /** What a comment names it by to dismiss it. A finding that cannot be dismissed has none. */
  readonly key?: string | undefined
  /** Who has asked to dismiss it since the run. */
  readonly dismissedBy?: string | undefined
}

export interface PullSummaryOptions {
  /** By the finding's id. */
  readonly threads: ReadonlyMap<string, PullThread>
  /** How many findings to list. The caller lowers it until the comment fits. */
  readonly most: number
  /** Why there are no inline comments. */
  readonly obstacle?:
    | { readonly kind: 'moved'; readonly head: string }
    | { readonly kind: 'dirty' }
    | { readonly kind: 'refused' | 'unlisted'; readonly cause: string }
    | undefined
}

export function renderPullSummary(state: RunState, { threads, most, obstacle }: PullSummaryOptions): string {
  const m = messages(state.lang)
  const { pull } = m.since
  const closed = state.findings.filter((finding) => !stands(finding) && groupOf(finding) !== 'disputed')
  const all = [...standingFindings(state), ...closed]
  const listed = Map.groupBy(all.slice(0, most), (finding) =>
    stands(finding) ? (threads.get(finding.id)?.url ? 'inline' : 'others') : groupOf(finding),
  )
  const part = (heading: string, body: string): string => body && `### ${heading}\n\n${body}`
  const notes = [...rulesNotes(state, m), ...gaps(state, m)]
  return blocks([
    `## ${text(m.pair('Conductor', clip(titleOf(state, m), LONGEST.claim)))}`,
    ...[...warnings(state, m), ...(isComplete(state) ? [] : [pull.incomplete])].map(
      (warning) => `**${note(warning)}**`,
    ),
    obstacle && `> ${text(obstacle.kind === 'moved' ? pull.moved(shortCommit(obstacle.head)) : pull[obstacle.kind])}`,
    obstacle && 'cause' in obstacle && `> ${m.pair('GitHub', code(obstacle.cause))}`,
    state.result?.summary && prose(clip(state.result.summary, LONGEST.reason)),
    bullets(conclusions(state, m).slice(0, MOST.notes).map(note)),
    part(
      m.heading.failures,
      blocks(
        failures(state, m)
          .slice(0, MOST.failures)
          .map(({ owner, failure }) =>
            blocks([m.pair(note(owner), code(failure.code)), block(clip(failure.message, LONGEST.note))]),
          ),
      ),
    ),
    part(
      pull.inline,
      bullets((listed.get('inline') ?? []).map((finding) => threadLine(finding, threads.get(finding.id), state, m))),
    ),
    part(
      pull.others,
      blocks((listed.get('others') ?? []).map((finding) => wholeEntry(finding, threads.get(finding.id), state, m))),
    ),
    ...(['dismissed', 'fixed'] as const).map((group) =>
      part(m.heading[group], bullets((listed.get(group) ?? []).map((finding) => closedLine(finding, m)))),
    ),
    all.length > most && `**${pull.cut(all.length - most)}**`,
    `<details><summary>${pull.details}</summary>`,
    bullets([
      ...notes.slice(0, MOST.notes).map(note),
      ...(notes.length > MOST.notes ? [m.more(notes.length - MOST.notes)] : []),
      text(m.pair(m.heading.spend, spend(state, m))),
      text(m.pair(m.heading.sandbox, describeSandbox(m, state))),
      m.pair(pull.digest, code(state.head)),
    ]),
    '</details>',
  ])
}

export interface PullCommentOptions {
  readonly canDismiss: boolean
  /** What should replace the lines that the comment is on. */
  readonly suggestion?: string | undefined
}

export function renderPullComment(
  finding: Finding,
  state: RunState,
  { canDismiss, suggestion }: PullCommentOptions,
): string {
  const m = messages(state.lang)
  const { pull } = m.since
  const ticks = fence(suggestion ?? '', 3)
  return blocks([
    title(finding, m),
    ...details(finding, m),
    suggestion === undefined ? provedFix(finding, m) : blocks([pull.fix, `${ticks}suggestion\n${suggestion}${ticks}`]),
    `<sub>${[...facts(finding, m), ...(canDismiss ? [m.pair(pull.reply, code(`/conductor dismiss ${pull.reason}`))] : [])].join(' · ')}</sub>`,
  ])
}

/** Whether a text can go into a suggestion as it is. One that had to be escaped or cut would be another fix. */
export const canSuggest = (lines: string): boolean => inert(lines) === lines && lines.length <= LONGEST.fix

export const renderPullReview = (state: RunState, findings: number): string =>
  messages(state.lang).since.pull.review(findings)

/** The line that heads the comment on a finding that has since been fixed or dismissed. */
export function renderPullClosing(finding: Finding, state: RunState): string {
  const m = messages(state.lang)
  return `> **${note(stateNotes(finding, m)[0] ?? m.verdict[groupOf(finding)])}**`
}

const title = (finding: Finding, m: Messages): string =>
  `**${m.severity[standingSeverity(finding)].toUpperCase()}** · ${text(clip(finding.claim, LONGEST.claim))}`

const places = ({ evidence }: Finding): string[] =>
  evidence.slice(0, 1).map((anchor) => code(clip(place(anchor), LONGEST.note)))

const facts = (finding: Finding, m: Messages): string[] => [m.verdict[groupOf(finding)], note(m.list(finding.lanes))]

function details(finding: Finding, m: Messages): string[] {
  const merged = finding.duplicates.map(({ claim }) => text(m.pair(m.label.merged, clip(claim, LONGEST.claim))))
  const more = merged.length > MOST.merged ? [m.more(merged.length - MOST.merged)] : []
  return [prose(clip(finding.reason, LONGEST.reason)), bullets([...merged.slice(0, MOST.merged), ...more])]
}

function provedFix(finding: Finding, m: Messages): string {
  const diff = membersOf(finding).find(({ proof }) => proof?.status === 'reproduced')?.proof?.diff
  return diff ? blocks([m.since.pull.fix, block(clip(diff, LONGEST.fix), 'diff')]) : ''
}

function threadFacts(finding: Finding, thread: PullThread | undefined, { since }: RunState, m: Messages): string[] {
  const state = since && finding.state ? [m.since.state[finding.state]] : []
  return [
    ...places(finding),
    ...state,
    ...(thread?.dismissedBy ? [note(m.since.pull.pending(thread.dismissedBy))] : []),
  ]
}

function threadLine(finding: Finding, thread: PullThread | undefined, state: RunState, m: Messages): string {
  const link = `[${m.since.pull.comment}](<${thread?.url?.replace(/[<>\s]/g, encodeURIComponent)}>)`
  return [title(finding, m), ...threadFacts(finding, thread, state, m), link].join(' · ')
}

function wholeEntry(finding: Finding, thread: PullThread | undefined, state: RunState, m: Messages): string {
  const { pull } = m.since
  const command =
    thread?.key && !thread.dismissedBy
      ? [m.pair(pull.dismiss, code(`/conductor dismiss ${thread.key} ${pull.reason}`))]
      : []
  return blocks([
    [title(finding, m), ...threadFacts(finding, thread, state, m)].join(' · '),
    ...details(finding, m),
    ...finding.evidence.slice(0, 1).map((anchor) => block(clip(citedText(anchor), LONGEST.quote))),
    provedFix(finding, m),
    `<sub>${[...facts(finding, m), ...command].join(' · ')}</sub>`,
  ])
}

const closedLine = (finding: Finding, m: Messages): string =>
  [text(clip(finding.claim, LONGEST.claim)), ...places(finding), ...stateNotes(finding, m).map(note)].join(' · ')
