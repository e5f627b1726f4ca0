import { expect, test } from 'vitest'
import { renderHtml, renderMarkdown } from '../src/index.ts'
import { renderBlocking, renderResult } from '../src/internal.ts'
import { finding, passed } from './states.ts'

const high = finding({ severity: 'high', claimedSeverity: 'high', claim: 'The `a_*b[0]` is <lost>' })
const refuted = finding({ id: 'b', severity: 'critical', verdict: 'disputed', claim: 'Refuted' })
const state = passed({ findings: [refuted, high] })

test('the headline of a run that passed says what stands, and is not green', () => {
  expect(renderResult(state, { color: true })).toMatch(/^\S+33m● Review complete: 1 high \(run \d+\)/)
  expect(renderMarkdown(state)).toMatch(/^# Review complete: 1 high /)
  expect(renderHtml(state)).toMatch(/<h1>.*"badge warn">Review complete: 1 high/)
  expect(renderResult(passed({ findings: [refuted] }))).toMatch(/^✓ Run \d+ passed/)
})

test('a disputed finding is set apart, with no severity for a label', () => {
  expect(renderResult(state)).toMatch(/Findings\n {2}HIGH[^]*\nDisputed findings\n {2}– +Refuted/)
  expect(renderMarkdown(state)).toContain('### disputed · Refuted')
  expect(renderHtml(state).split('class="set-aside"')[1]).not.toContain('badge severity')
})

test("an agent's inline code is shown as code, and the rest as text", () => {
  expect(renderMarkdown(state)).toContain('The `a_*b[0]` is \\<lost\\>')
  expect(renderHtml(state)).toContain('The <code>a_*b[0]</code> is &#60;lost&#62;')
})

test('a flagged run lists what flags it, a line for each', () => {
  const findings = [finding({ id: 'c', severity: 'low' }), { ...high, claim: 'Two\nlines', blocking: true }]
  expect(
    renderBlocking(passed({ status: 'flagged', findings }))
      .split('\n')
      .slice(1, -2),
  ).toEqual([expect.stringMatching(/^ {2}HIGH src\/refund.js:\d+: Two lines$/)])
})
