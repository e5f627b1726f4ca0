import type { Failure, Finding, RunState } from '@conductor/contract'
import { conclusions, rulesNotes, warnings } from './conclusions.ts'
import { threeWay } from './describe.ts'
import { place } from './format.ts'
import { gaps } from './gaps.ts'
import { oneLine } from './inert.ts'
import { type Markup, markup } from './markup.ts'
import { type Messages, messages } from './messages/index.ts'
import { localize } from './messages/localize.ts'
import type { LanguageOptions } from './options.ts'
import { groupOf, isBlocking, reproducedFirst, standingSeverity } from './standing.ts'
import { anchorLine, storyLines } from './story.ts'

interface Case {
  readonly name: string
  /** Absent when it passed. */
  readonly outcome?: { readonly tag: 'failure' | 'error' | 'skipped'; readonly message: string; readonly type?: string }
  /** No waiver turns its failure into a skip. */
  readonly blocking?: boolean
  readonly detail?: readonly (string | null | undefined)[]
}

/** JUnit XML. It holds a failure or an error exactly when the run did not pass, or a finding is blocking. */
export function renderJunit(given: RunState, options: LanguageOptions = {}): string {
  const state = localize(given, options.lang)
  const m = messages(options.lang ?? state.lang)
  const groups: Record<string, Case[]> = {
    run: [runCase(state, m)],
    lanes: state.lanes.map(({ name, status, failure, summary }) => {
      if (failure) return failed(name, failure, m)
      return status === 'passed' ? { name, detail: [summary] } : skipped(name, m.status[status])
    }),
    reviews: state.reviews.map(({ delegation, reviewer, round, failure }) => {
      const name = m.aside(m.failed.review(delegation), round > 0 ? `${reviewer} ${round + 1}` : reviewer)
      return failure ? failed(name, failure, m) : { name }
    }),
    criteria: state.criteria.map(({ text, lane, met, reason }) => ({
      name: lane ? m.aside(text, lane) : text,
      detail: [reason],
      ...(!met && { outcome: { tag: 'failure', message: m.met[threeWay(met)] } }),
    })),
    'negative-cases': state.negativeCases.map(({ name, lane, delegation, rejected, detail }) => ({
      name: m.aside(name, lane ?? delegation),
      detail: [detail],
      ...(!rejected && {
        outcome: { tag: rejected === null ? 'skipped' : 'failure', message: m.rejected[threeWay(rejected)] },
      }),
    })),
    findings: reproducedFirst(state.findings).map((finding) => findingCase(finding, state, m)),
  }
  // What failed in a run that passed was waived, and must not turn the build red.
  const settle = (test: Case): Case =>
    state.status === 'passed' && test.outcome && !test.blocking
      ? { ...test, outcome: { ...test.outcome, tag: 'skipped' } }
      : test
  const suites = Object.entries(groups)
    .map(([group, cases]) => ({ name: `${oneLine(state.name)}.${group}`, cases: cases.map(settle) }))
    .filter(({ cases }) => cases.length > 0)
  const body = suites.map(
    ({ name, cases }) =>
      markup`  <testsuite name="${name}" ${counts(cases)}>\n${cases.map((test) => element(test, name))}  </testsuite>\n`,
  )
  const totals = counts(suites.flatMap(({ cases }) => cases))
  const root = markup`<testsuites name="${oneLine(state.name)}" ${totals} time="${state.elapsedMs / 1000}">`
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n${root}\n${body}</testsuites>\n`.source
}

function runCase(state: RunState, m: Messages): Case {
  const { name, status, failure, result } = state
  const said = warnings(state, m)
  const detail = [
    failure?.message,
    result?.summary,
    ...conclusions(state, m),
    ...rulesNotes(state, m),
    ...gaps(state, m),
  ]
  if (status === 'passed') return { name, detail }
  const tag = status === 'failed' || status === 'flagged' ? 'failure' : 'error'
  return { name, detail, outcome: { tag, message: said.join(' '), type: failure?.code ?? status } }
}

/** A finding is never a passed test: below `failOn`, or set aside, it is a skipped one. */
function findingCase(finding: Finding, state: RunState, m: Messages): Case {
  const severity = standingSeverity(finding)
  const blocking = isBlocking(finding)
  return {
    blocking,
    name: m.aside(finding.claim, m.list(finding.evidence.slice(0, 1).map(place))),
    outcome: {
      tag: blocking ? 'failure' : 'skipped',
      message: m.list([m.severity[severity], m.verdict[groupOf(finding)]]),
      type: severity,
    },
    detail: [finding.reason, ...finding.evidence.map((at) => anchorLine(at, m)), ...storyLines(finding, state, m)],
  }
}

function failed(name: string, { code, message, command, stderr, log }: Failure, m: Messages): Case {
  const { label } = m
  const detail = [
    message,
    command && m.pair(label.command, command),
    stderr && m.pair(label.stderr, stderr),
    log && m.pair(label.log, log),
  ]
  return { name, outcome: { tag: 'failure', message, type: code }, detail }
}

function skipped(name: string, message: string): Case {
  return { name, outcome: { tag: 'skipped', message } }
}

function counts(cases: readonly Case[]): Markup {
  const of = (tag: string): number => cases.filter(({ outcome }) => outcome?.tag === tag).length
  return markup`tests="${cases.length}" failures="${of('failure')}" errors="${of('error')}" skipped="${of('skipped')}"`
}

function element({ name, outcome, detail = [] }: Case, suite: string): Markup {
  // CI servers read [[ATTACHMENT|path]] in a test's output as an order to publish that file.
  const text = detail
    .filter(Boolean)
    .join('\n')
    .replace(/\[\[(?=ATTACHMENT|PROPERTY)/gi, '[ [')
  const message = oneLine(outcome?.message ?? '')
  const body =
    outcome && outcome.tag !== 'skipped'
      ? markup`<${outcome.tag} message="${message}" type="${outcome.type ?? outcome.tag}">${text}</${outcome.tag}>`
      : [outcome && markup`<skipped message="${message}"/>`, text && markup`<system-out>${text}</system-out>`]
  return markup`    <testcase classname="${suite}" name="${oneLine(name)}">${body}</testcase>\n`
}
