import type { Failure, Finding, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { conclusions, rulesNotes, warnings } from './conclusions.ts'
import { threeWay } from './describe.ts'
import { place } from './format.ts'
import { gaps } from './gaps.ts'
import { oneLine } from './inert.ts'
import { type Markup, markup } from './markup.ts'
import type { LanguageOptions } from './options.ts'
import { groupOf, isBlocking, reproducedFirst, standingSeverity } from './standing.ts'
import { anchorLine, storyLines } from './story.ts'
import { createTranslator, localize, type Translator } from './translate.ts'
import { MET, REJECTED, SEVERITY_NAMES, STATUSES, VERDICTS, aside, commaList, pair } from './words.ts'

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
  const state = localize(given, options.lang ?? given.lang)
  const t = createTranslator(options.lang ?? state.lang)
  const groups: Record<string, Case[]> = {
    run: [runCase(state, t)],
    lanes: state.lanes.map(({ name, status, failure, summary }) => {
      if (failure) return failed(name, failure, t)
      return status === 'passed' ? { name, detail: [summary] } : skipped(name, t(STATUSES[status]))
    }),
    reviews: state.reviews.map(({ delegation, reviewer, round, failure }) => {
      const name = t(aside(msg`Review of ${delegation}`, round > 0 ? `${reviewer} ${round + 1}` : reviewer))
      return failure ? failed(name, failure, t) : { name }
    }),
    criteria: state.criteria.map(({ text, lane, met, reason }) => ({
      name: lane ? t(aside(text, lane)) : text,
      detail: [reason],
      ...(!met && { outcome: { tag: 'failure', message: t(MET[threeWay(met)]) } }),
    })),
    'negative-cases': state.negativeCases.map(({ name, lane, delegation, rejected, detail }) => ({
      name: t(aside(name, lane ?? delegation)),
      detail: [detail],
      ...(!rejected && {
        outcome: { tag: rejected === null ? 'skipped' : 'failure', message: t(REJECTED[threeWay(rejected)]) },
      }),
    })),
    findings: reproducedFirst(state.findings).map((finding) => findingCase(finding, state, t)),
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

function runCase(state: RunState, t: Translator): Case {
  const { name, status, failure, result } = state
  const said = warnings(state, t)
  const detail = [
    failure?.message,
    result?.summary,
    ...conclusions(state, t),
    ...rulesNotes(state, t),
    ...gaps(state, t),
  ]
  if (status === 'passed') return { name, detail }
  const tag = status === 'failed' || status === 'flagged' ? 'failure' : 'error'
  return { name, detail, outcome: { tag, message: said.join(' '), type: failure?.code ?? status } }
}

/** A finding is never a passed test: below `failOn`, or set aside, it is a skipped one. */
function findingCase(finding: Finding, state: RunState, t: Translator): Case {
  const severity = standingSeverity(finding)
  const blocking = isBlocking(finding)
  return {
    blocking,
    name: t(aside(finding.claim, commaList(finding.evidence.slice(0, 1).map(place)))),
    outcome: {
      tag: blocking ? 'failure' : 'skipped',
      message: t(commaList([t(SEVERITY_NAMES[severity]), t(VERDICTS[groupOf(finding)])])),
      type: severity,
    },
    detail: [finding.reason, ...finding.evidence.map((at) => anchorLine(at, t)), ...storyLines(finding, state, t)],
  }
}

function failed(name: string, { code, message, command, stderr, log }: Failure, t: Translator): Case {
  const detail = [
    message,
    command && t(pair(msg`Command`, command)),
    stderr && t(pair(msg`End of stderr`, stderr)),
    log && t(pair(msg`Log`, log)),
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
