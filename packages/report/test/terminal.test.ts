import { stripVTControlCharacters } from 'node:util'
import { expect, it } from 'vitest'
import { renderCard, renderEvent, renderList, renderProgress, renderResult, renderStatus } from '../src/internal.ts'
import { widthOf } from '../src/terminal/columns.ts'
import { appealed } from './gate-states.ts'
import { ACTIVE, attempt, eventful, finding, lane, passed } from './states.ts'

const live = { now: Date.UTC(2027, 0, 4, 9, 2), actions: {}, width: 80, height: 20, remainingMs: null }

it('shows the code, cause, command, end of stderr and log of a failure', () => {
  expect(renderResult(eventful())).toContain(`  ✗ Lane tests: nonzero_exit
    codex exited with code 2.
    Command: codex exec --json
    End of stderr:
    │ error: connection reset
    Log: .conductor/runs/7/steps/tests/2`)
})

it('puts disputed findings last, and counts what it leaves out', () => {
  const result = renderResult(eventful())
  expect(result.indexOf('Refunds may race')).toBeLessThan(result.indexOf('called twice'))
  expect(renderResult(passed({ findings: Array.from({ length: 30 }, () => finding()) }))).toContain('and 22 more')
})

it("shows a finding's reason, and a playbook's own failure once", () => {
  const result = { summary: 'The gate is broken.', output: null, artifacts: [] }
  const failure = { code: 'check_failed', message: result.summary } as const
  const shown = renderResult(passed({ status: 'failed', failure, result, findings: [finding()] }))
  expect(shown).toContain('Only negative amounts are refused.')
  expect(shown.match(/The gate is broken/g)).toHaveLength(1)
})

it('adds nothing but colour when colour is on', () => {
  const coloured = renderResult(eventful(), { color: true })
  expect(coloured).toContain('\x1b[31m')
  expect(stripVTControlCharacters(coloured)).toBe(renderResult(eventful()))
})

it.each(ACTIVE)('keeps %j inert in every view', (active) => {
  const state = appealed((text) => text + active)
  const shown = [
    renderResult(state),
    renderList([state]),
    renderCard(7, state.decisions[0]!),
    renderStatus({ ...state, status: 'running' }, live),
  ]
  expect(shown.join('')).not.toMatch(/[^\P{Cc}\n]|[\p{Bidi_Control}\p{Cs}\u2028]/u)
  expect(renderEvent({ type: 'notice', run: 7, at: '', message: active })).not.toMatch(/\p{Cc}/u)
})

it('lines up columns of Chinese and Latin text', () => {
  const starts = (lines: string[], pattern: RegExp) => new Set(lines.map((line) => widthOf(line.split(pattern)[0]!)))
  const lanes = ['合规与隐私', 'schedule', '工具 chain'].map((name) => lane({ name }))
  expect(starts(renderProgress(passed({ lanes, lang: 'zh' }), live).slice(1), /通过/)).toEqual(new Set([16]))
  const table = renderList([passed({ name: '发布计划评审' }), passed({ status: 'waiting' })], { lang: 'zh' })
  expect(starts(table.trimEnd().split('\n'), /开始时间|2027/).size).toBe(1)
})

it('wraps Chinese prose at the width, with no line that starts with punctuation', () => {
  const lines = renderCard(
    7,
    { ...eventful().decisions[0]!, detail: '退款没有上限，可能超过已付金额。'.repeat(9) },
    { width: 41 },
  )
    .split('\n')
    .filter((line) => /\p{sc=Han}/u.test(line))
  expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(41)
  expect(lines.filter((line) => /^\s*[，。]/.test(line))).toEqual([])
})

it('fits the live view into any window, running lanes first', () => {
  const lanes = Array.from({ length: 50 }, (_, n) =>
    lane({ name: `分路-${n}`, status: n === 49 ? 'running' : 'passed' }),
  )
  const state = passed({ status: 'running', lanes, attempts: [attempt('分路-49', 0, 0, { status: 'running' })] })
  const actions = { '分路-49': '正在读取 plan.md' }
  for (const [width, height] of [
    [1, 1],
    [13, 3],
    [40, 8],
  ] as const) {
    const lines = renderProgress(state, { ...live, actions, width, height })
    expect(lines).toHaveLength(height)
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width)
  }
  expect(renderProgress(state, { ...live, actions, height: 3 })[1]).toMatch(
    /分路-49 +running +2m 00s +正在读取 plan.md/,
  )
})

it('quotes the operands of a command so that it can be pasted', () => {
  const decision = { ...eventful().decisions[0]!, id: "-it's", options: [{ id: 'a b', label: 'A' }] }
  expect(renderCard(7, decision)).toContain(`conductor decide 7 -- '-it'\\''s' 'a b'`)
})

it('fits a failed lane and a review with one finding on a screen, and ends each with the next command', () => {
  const failure = {
    code: 'empty_patch',
    message: 'The lane changed no file.',
    log: '.conductor/runs/7/steps/main/2',
  } as const
  const unrun = passed().negativeCases.map((one) => ({ ...one, rejected: null }))
  const failed = passed({
    status: 'failed',
    failure,
    findings: [],
    lanes: [lane({ status: 'failed', failure })],
    negativeCases: unrun,
  })
  for (const state of [failed, passed({ findings: [finding()] })]) {
    const lines = renderResult(state).trimEnd().split('\n')
    expect(lines.length, lines.join('\n')).toBeLessThanOrEqual(24)
    expect(renderResult(state, { again: ['conductor', 'run'] })).toMatch(/ conductor .*\n$/)
    expect(renderResult(state, { verbose: true })).toContain(state.head)
  }
  expect(renderResult(failed)).not.toMatch(/Not checked|negative case/)
})
