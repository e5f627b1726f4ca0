// A run in few words, and which of it is news.
import type { DecisionState, RunState } from '@conductor/contract'
import { joinClauses, listText, many, msg } from '@conductor/contract/internal/text'
import { createTranslator, localize, renderCard, renderStatus } from '@conductor/report/internal'
import { lastActions, usualDurationMs } from '@conductor/runtime/internal/ledger'
import type { Host } from './host.ts'
import type { Reply } from './reply.ts'
import { HOW_TO_ANSWER, RUN_STATES, describeState } from './phrases.ts'

const LONGEST = { text: 300, summary: 2000 }
const DECISIONS = 8
const WIDTH = 400

export const openCards = ({ status, decisions }: RunState): DecisionState[] =>
  status === 'cancelled' ? [] : decisions.filter(({ answer }) => answer === null)

/** Changes when the card does, or when an agent has looked again. */
export const showingOf = ({ digest, rechecks }: DecisionState): string => `card ${digest}.${rechecks.length}`

/** The cards to put now. Those that an agent is looking at again can wait, and so can disputes until the findings come. */
export function dueCards(state: RunState): DecisionState[] {
  const early = state.status === 'running' && state.decisions.every(({ responses }) => responses.length === 0)
  return openCards(state)
    .filter(({ kind }) => !early || kind !== 'dispute')
    .filter(
      ({ responses, rechecks }) => responses.filter(({ option }) => option === 'recheck').length === rechecks.length,
    )
}

/** What a conversation should have been told of this state. A resume that pays nobody and ends as before adds nothing. */
export function factsOf(state: RunState): string[] {
  const { status, attempts } = state
  const cards = dueCards(state).map(showingOf)
  // A run with no agent at work is about to stop, and its cards are told with that.
  if (status === 'running') return attempts.some((attempt) => attempt.status === 'running') ? cards : []
  const open = openCards(state).length > 0
  // Whoever gave the last answer is about to resume it.
  if (status === 'waiting' && !open) return []
  return [...cards, `${status} after ${attempts.length} attempts${open ? ', undecided' : ''}`]
}

export function startLine(state: RunState, { cwd }: Host): string {
  const t = createTranslator(state.lang)
  const reviews = state.delegations.filter(({ reviewer }) => reviewer !== null).length
  const cases = new Set(state.negativeCases.map(({ name }) => name)).size
  const usual = usualDurationMs(state.name, { cwd })
  const lanes = many(state.lanes.length, 'lane')
  const parts = [
    msg`Run #${state.run} started`,
    state.lanes.length > 0 && (reviews ? msg`${lanes} + ${many(reviews, 'review')}` : lanes),
    cases > 0 && many(cases, 'negative case'),
    usual === null ? msg`no time estimate yet` : msg`about ${many(Math.max(1, Math.round(usual / 60_000)), 'minute')}`,
  ]
  return t(msg`${joinClauses(parts)}.`)
}

export const reportPath = (run: number): string => `.conductor/runs/${run}/report.md`

export function summaryOf(given: RunState, { cwd, via }: Host): Reply {
  const state = localize(given, given.lang)
  const t = createTranslator(state.lang)
  const { run, status } = state
  const open = openCards(state)
  const headline = [
    t(describeState(run, RUN_STATES[status])),
    ...(open.length > 0 ? [t(msg`${many(open.length, 'decision')} for the user.`)] : []),
    ...(status === 'running' ? [] : [t(msg`Report: ${reportPath(run)}`)]),
  ]
  const now = Date.now()
  const usual = status === 'running' ? usualDurationMs(state.name, { cwd }) : null
  const remainingMs = usual === null ? null : Math.max(0, usual - state.elapsedMs - (now - Date.parse(state.updatedAt)))
  const live = { now, remainingMs, actions: lastActions(run, { cwd }), width: WIDTH }

  // Over MCP a card may reach nobody, so it comes whole, with the commands that answer it.
  const whole = via === 'mcp' ? open.slice(0, DECISIONS) : []
  const lines = [...open, ...state.decisions.filter(({ answer }) => answer !== null)]
    .filter((card) => !whole.includes(card))
    .slice(0, DECISIONS)
    .map(({ question, options, answer, responses }) => {
      const chosen = options.find(({ id }) => id === answer)?.label ?? responses.at(-1)?.note
      return `  - ${clip(question)} → ${answer === null ? t(msg`open`) : clip(chosen ?? answer)}`
    })
  const data = [
    renderStatus(shortened(state), { ...live, cards: false, verbose: true }),
    ...whole.map((card) => renderCard(run, card, { lang: state.lang, width: WIDTH })),
    ...(lines.length > 0 ? [[t(msg`Decisions`), ...lines].join('\n')] : []),
  ]
  const text = [t(listText(headline, ' ')), ...(open.length > 0 ? [t(HOW_TO_ANSWER[via])] : [])].join('\n')
  return { text, data: data.join('\n') }
}

const cut = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text
const clip = (text: string): string => cut(text.replace(/\s+/g, ' '), LONGEST.text)

/** The report has the long texts whole. */
function shortened(state: RunState): RunState {
  const shorten = function (this: unknown, key: string, value: unknown): unknown {
    // The renderer cuts a proof's output and its diff, by lines.
    if (key === 'diff' || (key === 'output' && 'exitCode' in (this as object))) return value
    if (key === 'output' || key === 'commands') return key === 'output' ? null : []
    if (typeof value !== 'string') return value
    // Cut here, cited lines could lose the quoted words. The renderer cuts around those.
    if (key === 'lines') return value
    if (key === 'stderr') return value.slice(-LONGEST.text).toWellFormed()
    return cut(value, this === state.result || key === 'path' || key === 'log' ? LONGEST.summary : LONGEST.text)
  }
  return JSON.parse(JSON.stringify(state, shorten)) as RunState
}
