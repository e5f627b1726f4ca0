import type { Finding, RunState } from '@conductor/contract'
import type { Log } from 'sarif'
import { expect, it } from 'vitest'
import { renderSarif } from '../src/index.ts'
import { appealed } from './gate-states.ts'
import { ACTIVE, anchor, eventful, finding, passed } from './states.ts'

const runOf = (state: RunState) => (JSON.parse(renderSarif(state)) as Log).runs[0]!
const results = (...findings: Finding[]) => runOf(passed({ findings })).results!
const prints = (...findings: Finding[]) => results(...findings).map((r) => r.partialFingerprints?.['conductorQuote/v1'])

it('has what code scanning requires', () => {
  const text = { text: expect.stringMatching(/\S/) }
  const region = { startLine: 2, startColumn: 1, endLine: 2 }
  const findings = [finding({ evidence: [anchor({ path: 'my docs/计划#1.md' }), anchor(), anchor()] })]
  const uri = 'my%20docs/%E8%AE%A1%E5%88%92%231.md'
  expect(JSON.parse(renderSarif(passed({ findings })))).toMatchObject({
    $schema: expect.stringContaining('sarif-2.1.0'),
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: {
            name: 'Conductor',
            rules: [{ id: 'audit', shortDescription: text, fullDescription: text, help: text }],
          },
        },
        invocations: [{ executionSuccessful: true }],
        results: [
          {
            ruleId: 'audit',
            level: 'error',
            message: { text: expect.stringMatching(/^A refund can exceed/) },
            locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
            relatedLocations: [{ id: 1 }, { id: 2 }],
            partialFingerprints: { 'conductorQuote/v1': expect.stringMatching(/^[\da-f]{16}:1$/) },
          },
        ],
      },
    ],
  })
})

it('keeps a fingerprint when lines move, the claim is reworded or another lane reports it', () => {
  const evidence = [anchor({ lineStart: 40, lineEnd: 40, quote: ' amount  < 0' })]
  expect(prints(finding({ id: 'x', claim: 'No ceiling', lanes: ['other'], evidence }))).toEqual(prints(finding()))
  expect(prints(finding({ evidence: [anchor({ path: 'b.js' })] }))).not.toEqual(prints(finding()))
  const later = finding({ evidence })
  expect(new Set(prints(finding(), later)).size).toBe(2)
  expect(prints(later, finding())).toEqual(prints(finding(), later).reverse())
})

it('leaves out a disputed finding unless a person kept it, and marks an unverified one', () => {
  const listed = results(
    finding({ verdict: 'disputed' }),
    finding({ verdict: 'disputed', resolution: 'dismiss' }),
    finding({ verdict: 'disputed', resolution: 'keep', severity: 'medium' }),
    finding({ verdict: 'unverified', severity: 'low' }),
  )
  expect(listed.map(({ level, message }) => [level, message.text?.split(':')[0]])).toEqual([
    ['warning', 'disputed'],
    ['note', 'unverified'],
  ])
})

it('never points at a removed line as if it were still there', () => {
  const removed = anchor({ side: 'base', lineStart: 90, lineEnd: 90 })
  const [only, both] = results(finding({ evidence: [removed] }), finding({ evidence: [removed, anchor()] }))
  expect(only?.locations?.[0]?.physicalLocation?.region?.startLine).toBe(1)
  expect(only?.message.text).toContain('src/refund.js:90 (before the change)')
  expect(both?.locations?.[0]?.physicalLocation?.region?.startLine).toBe(2)
})

it('does not pass off an unsound run as a clean scan', () => {
  for (const status of ['failed', 'running', 'waiting', 'paused', 'cancelled', 'interrupted'] as const)
    expect(runOf(passed({ status })).invocations?.[0]?.executionSuccessful).toBe(false)
  expect(runOf(eventful()).invocations?.[0]?.toolExecutionNotifications?.[0]).toEqual({
    level: 'error',
    message: { text: 'Lane tests (nonzero_exit): codex exited with code 2.' },
  })
})

it('stays within the limit of results, and says so', () => {
  const run = runOf(passed({ findings: Array.from({ length: 25_003 }, () => finding()) }))
  expect(run.results).toHaveLength(25_000)
  expect(JSON.stringify(run.invocations)).toContain('and 3 more')
  expect(run.properties?.setAside).toMatchObject(Array.from({ length: 3 }, () => ({ why: 'over_limit' })))
})

it('keeps links, placeholders and escapes inert', () => {
  expect(results(finding({ claim: '\\[a](1) {0}' }))[0]?.message.text).toContain('\\\\\\[a\\](1) {{0}}')
  const log = renderSarif(appealed((text) => text + ACTIVE.join('')))
  expect(log).not.toMatch(/(?<!\\)\\u001b|[\x7f-\x9f\p{Bidi_Control}]/u)
})

it("leaves GitHub's own fingerprint to GitHub", () => {
  expect(renderSarif(passed({ findings: [finding()] }))).not.toContain('primaryLocation')
})

it('has a category for each playbook and folder', () => {
  const category = (name: string, pathInRepository = '') =>
    runOf(passed({ name, pathInRepository })).automationDetails?.id
  expect([category('done'), category('done', 'apps/web'), category('done/apps', 'web')]).toEqual([
    'conductor/done/',
    'conductor/done/apps/web/',
    'conductor/done%2Fapps/web/',
  ])
})

it('gives a merged claim a result of its own where it stands on other lines', () => {
  const at = (line: number, fields = {}) =>
    finding({ claim: `Line ${line}`, evidence: [anchor({ lineStart: line, lineEnd: line })], ...fields })
  const duplicates = [at(2), at(40, { severity: 'low' }), at(40), at(60, { verdict: 'disputed' })]
  const listed = results(at(2, { duplicates }))
  expect(listed).toMatchObject([
    { level: 'error', locations: [{ physicalLocation: { region: { startLine: 2 } } }] },
    {
      level: 'error',
      message: { text: expect.stringMatching(/^Line 40/) },
      locations: [{ physicalLocation: { region: { startLine: 40 } } }],
    },
  ])
  expect(listed[0]?.fingerprints).not.toEqual(listed[1]?.fingerprints)
})
