import type { RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { nextSteps } from '../commands.ts'
import { conclusions, rulesNotes, warnings } from '../conclusions.ts'
import { failures, spend } from '../describe.ts'
import { spendFacts, spendTable } from '../facts.ts'
import { count, duration, moment } from '../format.ts'
import { gaps } from '../gaps.ts'
import { headline, titleOf } from '../headline.ts'
import { type Content, Markup, markup } from '../markup.ts'
import type { HtmlOptions } from '../options.ts'
import { groupOf, GROUPS } from '../standing.ts'
import { listTaskDetails, taskTable, withoutTaskWork } from '../tasks.ts'
import { findingsSection } from './findings.ts'
import { badge, choice, code, labelled, list, type Page, prose, table, toneOf } from './parts.ts'
import { STYLE } from './style.ts'
import { testedSection } from './tested.ts'
import { timeline } from './timeline.ts'
import { casesSection, criteriaSection, decisionCard, failureCard, lanesSection, resultSection } from './work.ts'
import { describeSandbox } from '../sandbox.ts'
import { createTranslator, localize } from '../translate.ts'
import { HEADINGS, STATUSES, THEMES, VERDICTS, pair } from '../words.ts'

const ALWAYS_COUNTED = new Set(['confirmed', 'unverified', 'disputed'])

/** One self-contained page. It has no script, and its policy forbids scripts and every request. */
export function renderHtml(given: RunState, options: HtmlOptions = {}): string {
  const state = localize(given, options.lang ?? given.lang)
  const lang = options.lang ?? state.lang
  const t = createTranslator(lang)
  const page = { ...options, t }
  const sections = sectionsOf(state, page)
  const nav = sections.map(([id]) => markup`<a href="#${id}">${t(HEADINGS[id])}</a>`)
  const body = sections.map(
    ([id, content]) => markup`<section id="${id}"><h2>${t(HEADINGS[id])}</h2>\n${content}</section>\n`,
  )
  const { text, isPassWithFindings } = headline(state, t)
  const verdict = isPassWithFindings ? badge(text, 'warn') : badge(t(STATUSES[state.status]), toneOf(state.status))
  const facts = [
    ...(isPassWithFindings ? [] : [text]),
    moment(state.startedAt),
    duration(state.elapsedMs),
    spend(state, t),
  ]
  return markup`<!doctype html>
<html lang="${lang === 'zh' ? 'zh-Hans' : 'en'}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(state, t)}</title>
<style>${new Markup(STYLE)}</style></head>
<body><aside><strong>Conductor</strong><nav>${nav}</nav>${choice(
    'theme',
    t(msg`Theme`),
    Object.entries(THEMES).map(([id, name]) => [id, t(name)]),
  )}</aside>
<main><header><h1>${state.name} ${verdict}</h1><p>${facts.join(' · ')}</p></header>
${body}<footer>${labelled(t(HEADINGS.sandbox), describeSandbox(t, state))}${labelled(t(msg`Head`), code(state.head))}
<p>${t(pair(msg`Check this record again, with no model`, ''))}${code(`conductor verify ${state.run}`)}</p></footer></main></body></html>
`.source
}

function sectionsOf(state: RunState, page: Page): [keyof typeof HEADINGS, Content][] {
  const { t } = page
  const cards = (open: boolean): Markup[] =>
    state.decisions.flatMap((card) => ((card.answer === null) === open ? decisionCard(state.run, card, page) : []))
  const next = nextSteps(state, t).map(({ why, command }) => (command ? labelled(why, code(command)) : prose(why)))
  const sections: ReturnType<typeof sectionsOf> = [
    ['tasks', state.tasks && [table(taskTable(state, t)), list(listTaskDetails(state, t), 'notes')]],
    ['conclusions', opening(withoutTaskWork(state), page)],
    ['open', cards(true)],
    ['failures', failures(withoutTaskWork(state), t).map(({ owner, failure }) => failureCard(owner, failure, page))],
    ['findings', findingsSection(state, page)],
    ['tested', testedSection(state, page)],
    ['result', resultSection(state, page)],
    ['lanes', lanesSection(state, page)],
    ['criteria', criteriaSection(state, page)],
    ['cases', casesSection(state, page)],
    ['decisions', cards(false)],
    ['timeline', timeline(state, page)],
    ['spend', [table(spendTable(state, t)), list(spendFacts(state, t), 'notes')]],
    ['gaps', list(gaps(withoutTaskWork(state), t), 'card')],
    ['next', next.length > 0 && markup`<div class="card commands">${next}</div>`],
  ]
  return sections.filter(([, content]) => (Array.isArray(content) ? content.length > 0 : content))
}

function opening(state: RunState, { t }: Page): Content {
  const { findings, lanes, negativeCases } = state
  const tile = (value: string, label: string, tone: string | false): Markup =>
    markup`<div class="card"><b class="${tone}">${value}</b>${label}</div>`
  const share = (good: readonly boolean[], label: string): Content => {
    const n = good.filter(Boolean).length
    return good.length > 0 && tile(`${count(n)}/${count(good.length)}`, label, n === good.length ? 'good' : 'warn')
  }
  const tiles = [
    findings.length > 0 &&
      GROUPS.map((group) => {
        const n = findings.filter((finding) => groupOf(finding) === group).length
        return (n > 0 || ALWAYS_COUNTED.has(group)) && tile(count(n), t(VERDICTS[group]), n === 0 && 'plain')
      }),
    share(
      lanes.map(({ status }) => status === 'passed'),
      t(msg`lanes passed`),
    ),
    share(
      negativeCases.map(({ rejected }) => rejected === true),
      t(msg`negative cases rejected`),
    ),
  ]
  const tone = state.status === 'failed' ? 'bad' : 'warn'
  return markup`${warnings(state, t).map((warning) => markup`<p class="banner ${tone}">${warning}</p>`)}
${prose(state.result?.summary)}<div class="tiles">${tiles}</div>${list(conclusions(state, t))}
${rulesNotes(state, t).map((note) => markup`<p class="banner plain">${note}</p>`)}`
}
