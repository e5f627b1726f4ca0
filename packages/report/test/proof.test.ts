import type { FindingProof } from '@conductor/contract'
import { expect, it } from 'vitest'
import { renderHtml, renderJunit, renderMarkdown, renderSarif } from '../src/index.ts'
import { renderResult } from '../src/internal.ts'
import { DIFF, finding, passed } from './states.ts'

const FORMATS = Object.entries({ renderMarkdown, renderHtml, renderResult, renderSarif, renderJunit })
const replacement = { path: 'src/refund.js', lineStart: 2, lineEnd: 2, before: 'old\r\n', after: 'new\r\n' }
const repro = {
  files: [{ path: 'test/a.js', content: 'check()' }],
  argv: ['node', 'test/a.js'],
  prints: 'too much',
  fix: [],
}

const proved = (change: Partial<FindingProof> = {}, more = {}) =>
  finding({
    id: 'f2',
    claim: 'The proved one',
    severity: 'low',
    repro,
    proof: {
      status: 'reproduced',
      reason: 'It held.',
      onBase: 'passes',
      withoutFix: { exitCode: 1, output: 'refunded too much', log: 'a' },
      withFix: { exitCode: 0, output: '', log: 'b' },
      checks: [{ name: 'test', status: 'passed' }],
      diff: DIFF,
      replacements: [replacement],
      ...change,
    },
    ...more,
  })
const resultOf = (one) => JSON.parse(renderSarif(passed({ findings: [one] }))).runs[0].results[0]

it.for(FORMATS)('%s leads with what was reproduced: its output, its fix and a command', ([, render]) => {
  const state = passed({ findings: [finding(), proved()] })
  const page = render(state)
  expect(page.indexOf('The proved one')).toBeLessThan(page.indexOf('A refund can exceed'))
  for (const part of [
    'refunded too much',
    'out of range',
    'this change brought the bug',
    `conductor verify ${state.run} --rerun --finding f2`,
  ])
    expect(page.replace(/\s+/g, ' ')).toContain(part)
  expect(render(state, { lang: 'zh' })).toContain('未修复时')
})

it.for(FORMATS)('%s says why a repro did not hold, and offers no fix', ([, render]) => {
  const page = render(passed({ findings: [proved({ status: 'not_reproduced', reason: 'It is flaky.' })] }))
  expect(page).toContain('Not reproduced: It is flaky.')
  expect(page).not.toMatch(/out of range|--finding|"fixes"/)
})

it.for(FORMATS)("%s keeps a repro's text as text", ([, render]) => {
  const text = '\x1b[2J\u202e```\n</pre><script>\n::error::x'
  const files = [{ path: text, content: text }]
  const withoutFix = { exitCode: 1, output: text, log: '' }
  const one = proved(
    { withoutFix, diff: `${DIFF}+${text}`, replacements: [{ ...replacement, after: text }] },
    { repro: { ...repro, files, argv: [text] } },
  )
  const page = render(passed({ findings: [one] }))
  for (const active of ['\x1b', '\u202e']) expect(page).not.toContain(active)
  if (render === renderHtml || render === renderJunit) expect(page).not.toContain('<script>')
  if (render === renderResult) expect(page).not.toMatch(/^\s*::error/m)
})

it('a disputed finding that was reproduced stands, until a person dismisses it', () => {
  expect(renderMarkdown(passed({ findings: [proved({}, { verdict: 'disputed' })] }))).toMatch(
    /## Disputed findings that stand[^]*only a person can dismiss it/,
  )
  expect(resultOf(proved({}, { verdict: 'disputed' }))).toBeDefined()
  expect(resultOf(proved({}, { verdict: 'disputed', resolution: 'dismiss' }))).toBeUndefined()
})

it('SARIF carries the fix exactly, or not at all', () => {
  expect(resultOf(proved()).fixes[0].artifactChanges).toEqual([
    {
      artifactLocation: { uri: 'src/refund.js' },
      replacements: [
        {
          deletedRegion: { startLine: 2, startColumn: 1, endLine: 3, endColumn: 1 },
          insertedContent: { text: 'new\r\n' },
        },
      ],
    },
  ])
  expect(resultOf(proved({ replacements: [{ ...replacement, after: '[redacted:KEY]\n' }] })).fixes).toBeUndefined()
})
