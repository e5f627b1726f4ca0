// The Markdown of a pull request's summary comment, and of its inline comments.
import type { Finding, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { conclusions, isComplete, rulesNotes, warnings } from './conclusions.ts'
import { failures, spend } from './describe.ts'
import { citedText, place } from './format.ts'
import { gaps } from './gaps.ts'
import { titleOf } from './headline.ts'
import { inert } from './inert.ts'
import { block, blocks, bullets, code, fence, prose, text } from './markdown/syntax.ts'
import { describeSandbox } from './sandbox.ts'
import { shortCommit, stateNotes } from './since.ts'
import { groupOf, membersOf, standingSeverity, stands, weightiestFirst } from './standing.ts'
import { createTranslator, localize, translate, type Translator } from './translate.ts'
import {
  FINDING_STATES,
  HEADINGS,
  PULL_OBSTACLES,
  SEVERITY_NAMES,
  VERDICTS,
  andMore,
  commaList,
  many,
  pair,
} from './words.ts'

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

export function renderPullSummary(given: RunState, { threads, most, obstacle }: PullSummaryOptions): string {
  const state = localize(given, given.lang)
  const t = createTranslator(state.lang)
  const closed = state.findings.filter((finding) => !stands(finding) && groupOf(finding) !== 'disputed')
  const all = [...standingFindings(state), ...closed]
  const listed = Map.groupBy(all.slice(0, most), (finding) =>
    stands(finding) ? (threads.get(finding.id)?.url ? 'inline' : 'others') : groupOf(finding),
  )
  const part = (heading: string, body: string): string => body && `### ${heading}\n\n${body}`
  const notes = [...rulesNotes(state, t), ...gaps(state, t)]
  return blocks([
    `## ${text(t(pair('Conductor', clip(titleOf(state, t), LONGEST.claim))))}`,
    ...[
      ...warnings(state, t),
      ...(isComplete(state)
        ? []
        : [t(msg`This is not a complete review. What is listed below is not all that there may be.`)]),
    ].map((warning) => `**${note(warning)}**`),
    obstacle &&
      `> ${text(obstacle.kind === 'moved' ? t(msg`The pull request is now at ${shortCommit(obstacle.head)}, so this is about another commit, and has no inline comments.`) : t(PULL_OBSTACLES[obstacle.kind]))}`,
    obstacle && 'cause' in obstacle && `> ${t(pair('GitHub', code(obstacle.cause)))}`,
    state.result?.summary && prose(clip(state.result.summary, LONGEST.reason)),
    bullets(conclusions(state, t).slice(0, MOST.notes).map(note)),
    part(
      t(HEADINGS.failures),
      blocks(
        failures(state, t)
          .slice(0, MOST.failures)
          .map(({ owner, failure }) =>
            blocks([t(pair(note(owner), code(failure.code))), block(clip(failure.message, LONGEST.note))]),
          ),
      ),
    ),
    part(
      t(msg`Commented on in the diff`),
      bullets((listed.get('inline') ?? []).map((finding) => threadLine(finding, threads.get(finding.id), state, t))),
    ),
    part(
      t(msg`Not in the diff comments`),
      blocks((listed.get('others') ?? []).map((finding) => wholeEntry(finding, threads.get(finding.id), state, t))),
    ),
    ...(['dismissed', 'fixed'] as const).map((group) =>
      part(t(HEADINGS[group]), bullets((listed.get(group) ?? []).map((finding) => closedLine(finding, t)))),
    ),
    all.length > most &&
      `**${t(msg`${many(all.length - most, 'more finding')} did not fit here. The full report has them all.`)}**`,
    `<details><summary>${t(msg`About this run`)}</summary>`,
    bullets([
      ...notes.slice(0, MOST.notes).map(note),
      ...(notes.length > MOST.notes ? [t(andMore(notes.length - MOST.notes))] : []),
      text(t(pair(HEADINGS.spend, spend(state, t)))),
      text(t(pair(HEADINGS.sandbox, describeSandbox(t, state)))),
      t(pair(msg`The ledger's digest`, code(state.head))),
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
  given: Finding,
  state: RunState,
  { canDismiss, suggestion }: PullCommentOptions,
): string {
  const finding = localize(given, state.lang)
  const t = createTranslator(state.lang)
  const ticks = fence(suggestion ?? '', 3)
  return blocks([
    title(finding, t),
    ...details(finding, t),
    suggestion === undefined
      ? provedFix(finding, t)
      : blocks([
          t(msg`Conductor ran a test that fails without this fix and passes with it.`),
          `${ticks}suggestion\n${suggestion}${ticks}`,
        ]),
    `<sub>${[...facts(finding, t), ...(canDismiss ? [t(pair(msg`Someone with write access can dismiss it with the reply`, code(`/conductor dismiss ${t(msg`REASON`)}`)))] : [])].join(' · ')}</sub>`,
  ])
}

/** Whether a text can go into a suggestion as it is. One that had to be escaped or cut would be another fix. */
export const canSuggest = (lines: string): boolean => inert(lines) === lines && lines.length <= LONGEST.fix

export const renderPullReview = (state: RunState, findings: number): string =>
  translate(msg`Conductor has ${many(findings, 'new finding')}. Its summary comment has the rest.`, state.lang)

/** The line that heads the comment on a finding that has since been fixed or dismissed. */
export function renderPullClosing(finding: Finding, state: RunState): string {
  const t = createTranslator(state.lang)
  return `> **${note(stateNotes(finding, t)[0] ?? t(VERDICTS[groupOf(finding)]))}**`
}

const title = (finding: Finding, t: Translator): string =>
  `**${t(SEVERITY_NAMES[standingSeverity(finding)]).toUpperCase()}** · ${text(clip(finding.claim, LONGEST.claim))}`

const places = ({ evidence }: Finding): string[] =>
  evidence.slice(0, 1).map((anchor) => code(clip(place(anchor), LONGEST.note)))

const facts = (finding: Finding, t: Translator): string[] => [
  t(VERDICTS[groupOf(finding)]),
  note(t(commaList(finding.lanes))),
]

function details(finding: Finding, t: Translator): string[] {
  const merged = finding.duplicates.map(({ claim }) => text(t(pair(msg`Merged duplicate`, clip(claim, LONGEST.claim)))))
  const more = merged.length > MOST.merged ? [t(andMore(merged.length - MOST.merged))] : []
  return [prose(clip(finding.reason, LONGEST.reason)), bullets([...merged.slice(0, MOST.merged), ...more])]
}

function provedFix(finding: Finding, t: Translator): string {
  const diff = membersOf(finding).find(({ proof }) => proof?.status === 'reproduced')?.proof?.diff
  return diff
    ? blocks([
        t(msg`Conductor ran a test that fails without this fix and passes with it.`),
        block(clip(diff, LONGEST.fix), 'diff'),
      ])
    : ''
}

function threadFacts(finding: Finding, thread: PullThread | undefined, { since }: RunState, t: Translator): string[] {
  const state = since && finding.state ? [t(FINDING_STATES[finding.state])] : []
  return [
    ...places(finding),
    ...state,
    ...(thread?.dismissedBy
      ? [note(t(msg`${thread.dismissedBy} has dismissed it. That counts from the next run.`))]
      : []),
  ]
}

function threadLine(finding: Finding, thread: PullThread | undefined, state: RunState, t: Translator): string {
  const link = `[${t(msg`comment`)}](<${thread?.url?.replace(/[<>\s]/g, encodeURIComponent)}>)`
  return [title(finding, t), ...threadFacts(finding, thread, state, t), link].join(' · ')
}

function wholeEntry(finding: Finding, thread: PullThread | undefined, state: RunState, t: Translator): string {
  const command =
    thread?.key && !thread.dismissedBy
      ? [t(pair(msg`To dismiss it, comment`, code(`/conductor dismiss ${thread.key} ${t(msg`REASON`)}`)))]
      : []
  return blocks([
    [title(finding, t), ...threadFacts(finding, thread, state, t)].join(' · '),
    ...details(finding, t),
    ...finding.evidence.slice(0, 1).map((anchor) => block(clip(citedText(anchor), LONGEST.quote))),
    provedFix(finding, t),
    `<sub>${[...facts(finding, t), ...command].join(' · ')}</sub>`,
  ])
}

const closedLine = (finding: Finding, t: Translator): string =>
  [text(clip(finding.claim, LONGEST.claim)), ...places(finding), ...stateNotes(finding, t).map(note)].join(' · ')
