import type { Finding, RunState } from '@conductor/contract'
import type { Log } from 'sarif'
import { describe, expect, it } from 'vitest'
import { renderHtml, renderJunit, renderMarkdown, renderSarif } from '../src/index.ts'
import { renderCard, renderResult, renderStatus } from '../src/internal.ts'
import { appeal, cut, flagged, injection, LINE, nit } from './gate-states.ts'
import { anchor, eventful, finding, lane, passed } from './states.ts'

const decoded = (page: string) => page.replace(/&#(\d+);/g, (_, point: string) => String.fromCodePoint(Number(point)))
const sarifRun = (state: RunState) => (JSON.parse(renderSarif(state)) as Log).runs[0]!
const FORMATS: Record<string, (state: RunState) => string> = {
  terminal: (state) => renderResult(state, { width: 400, verbose: true }),
  Markdown: renderMarkdown,
  HTML: (state) => decoded(renderHtml(state).replace(/<\/?mark>/g, '')),
  // Without the properties, which no viewer shows.
  SARIF: (state) => JSON.stringify(sarifRun(state), (key, value: unknown) => (key === 'properties' ? null : value)),
  JUnit: (state) => decoded(renderJunit(state)),
}
const UNREAD = 'nothing shows that the sources were read'
const card = { ...eventful().decisions[0]!, id: 'dispute-f2', kind: 'dispute', evidence: [cut] } as const

describe.each(Object.entries(FORMATS))('%s', (_, render) => {
  const expectShown = (state: RunState, ...texts: string[]) => {
    for (const text of texts) expect(render(state)).toContain(text)
  }

  it('gives each merged claim whole, with its verdict and severity where they differ', () => {
    const merged = flagged([injection({ duplicates: [nit()] })])
    expectShown(merged, '(logic, f1): Unused variable', 'Nothing reads it.', 'Verdict: confirmed', 'Severity: low')
    expect(render(flagged([nit({ duplicates: [nit({ id: 'f5' })] })]))).not.toContain('Verdict: ')
  })

  it.each([
    [appeal(), 'claude (confirmed, critical) found it severe enough to flag the run: The id comes from the request.'],
    [appeal({ outcome: 'unproven', verdict: 'disputed', evidence: [] }), 'gave no sound quote for its dispute'],
    [appeal({ outcome: 'failed_test', verdict: null, severity: null }), 'claude misjudged a planted finding'],
    [
      appeal({ outcome: 'failed', verdict: null, severity: null, reason: 'Timed out.' }),
      'no usable answer: Timed out.',
    ],
  ])('says how an appeal left a finding standing (%#)', (lost, words) => {
    expectShown(flagged([injection({ appeal: lost })]), 'the appeal did not uphold the review', words)
  })

  it('shows an appeal that lowered a finding, with its anchors', () => {
    const lowered = nit({ claimedSeverity: 'critical', appeal: appeal({ outcome: 'lowered', severity: 'low' }) })
    const state = passed({ findings: [lowered] })
    expectShown(state, 'agreed to lower the finding', 'route.js:2', 'const id = request.query.id')
    expect(render(state)).not.toContain('still stands')
  })

  it('gives every other reason for which a doubted finding stands', () => {
    expectShown(flagged([injection({ resolution: 'keep' })]), 'A person decided to keep')
    expectShown(flagged([injection()], { decisions: [card] }), 'until a person answers the decision dispute-f2')
    expectShown(
      flagged([injection({ opinions: [...finding().opinions, ...injection().opinions] })]),
      'a second opinion',
    )
    const reviews = [{ delegation: 'audit', reviewer: 'claude', round: 1, failure: null }]
    expectShown(flagged([injection()], { reviews }), 'a second opinion')
    expectShown(flagged([injection()]), 'only an appeal or a person can lower it')
    expectShown(flagged([nit({ verdict: 'disputed', duplicates: [injection()] })]), 'its merged duplicate f2 does')
  })

  it('does not put the standing severity in the mouth of a reviewer who gave another', () => {
    const opinions = nit().opinions
    const state = flagged([injection({ verdict: 'confirmed', opinions })])
    expectShown(state, 'critical, as claimed; the latest reviewer rated it low', 'Reviewer claude (confirmed, low)')
    expect(render(state)).not.toContain('before and after review')
    const raised = injection({ claimedSeverity: 'medium', opinions })
    expectShown(flagged([raised]), 'critical; claimed as medium, and the latest reviewer rated it low')
  })

  it('shows the findings of a failed run, and where they came from', () => {
    const kept = (laneFailed: boolean) => [injection({ keptFrom: { attempt: 1, laneFailed } })]
    const failure = { code: 'evidence_rejected', message: 'A quote is wrong.' } as const
    const lanes = [lane({ status: 'failed', failure }), lane({ name: 'tests', status: 'failed', failure })]
    expectShown(
      flagged(kept(true), { status: 'failed', failure, lanes }),
      'SQL injection',
      'Kept from attempt 1 of lane logic, which was not accepted. The lane failed.',
      'only findings with sound anchors are counted: logic',
      'Nothing from 1 lane that did not pass is counted: tests',
    )
    expect(render(flagged(kept(false)))).not.toContain('The lane failed')
  })

  it('shows the whole cited lines', () => {
    expectShown(flagged([injection()]), LINE)
    const removed = injection({ evidence: [{ ...cut, side: 'base', quote: 'DELETE  FROM' }] })
    expectShown(flagged([removed]), LINE)
  })

  it('says which files nobody quoted, and once what a quote shows', () => {
    const some = passed({ coverage: { quoted: ['a.js'], unquoted: ['b.js', 'c.js'] } })
    expectShown(some, 'Nobody quoted 2 of 3 files: b.js, c.js')
    expect(render(some).match(/opened, not that it was understood/g)).toHaveLength(1)
    expect(render(some)).not.toContain(UNREAD)
    expectShown(passed({ coverage: { quoted: ['a.js'], unquoted: [] } }), 'Every source and changed file was quoted.')
    const unquoted = Array.from({ length: 900 }, (_, n) => `f${n}.js`)
    expect(render(passed({ coverage: { quoted: [], unquoted } }))).toMatch(/900 of 900 files: f0.js.*and 8(50|95) more/)
  })

  it('says when nothing shows that the sources were read, and only then', () => {
    const coverage = { quoted: [], unquoted: ['a.js'] }
    expectShown(passed({ coverage }), UNREAD)
    for (const change of [{ findings: [nit()] }, { delegations: [] }])
      expect(render(passed({ coverage, ...change }))).not.toContain(UNREAD)
    for (const unknown of [passed(), passed({ coverage: null })]) expect(render(unknown)).not.toMatch(/quoted|opened/)
  })

  it('says all of it in Chinese', () => {
    const lang = 'zh'
    const kept = injection({ appeal: appeal(), keptFrom: { attempt: 1, laneFailed: true }, duplicates: [nit()] })
    expectShown(
      flagged([kept], { lang }),
      '仍然成立',
      'claude 的复议',
      '第 1 次尝试',
      '该分路已失败',
      '维持自评',
      '复核结论：已证实',
    )
    expectShown(
      passed({ lang, coverage: { quoted: [], unquoted: ['a.js'] } }),
      '没有证据表明材料被读过',
      '无人引用：a.js',
    )
  })
})

it('never sets a blocking finding aside', () => {
  const state = flagged([...Array.from({ length: 9 }, () => nit()), injection()])
  expect(renderResult(state)).toMatch(/Findings\n +CRITICAL SQL injection/)
  expect(renderResult(state)).toContain('1 disputed but standing (1 critical)')
  expect(renderMarkdown(state).match(/^## .*findings.*/gm)).toEqual([
    '## Disputed findings that stand',
    '## Confirmed findings',
  ])
  expect(renderHtml(state).match(/class="card finding \w+ \w+/)?.[0]).toContain('critical contested')
})

it.each<[string, Finding]>([
  ['is disputed', injection()],
  ['was dismissed', injection({ resolution: 'dismiss' })],
  ['is merged into a nit', nit({ duplicates: [injection()] })],
  ['is merged into a disputed nit', nit({ verdict: 'disputed', duplicates: [injection()] })],
])('is an error in SARIF and a failure in JUnit when a blocking finding %s', (_, blocking) => {
  const { results, properties } = sarifRun(flagged([blocking]))
  expect(new Set(results?.map(({ level }) => level))).toEqual(new Set(['error']))
  expect(properties?.setAside).toEqual([])
  for (const state of [flagged([blocking]), passed({ findings: [blocking] })])
    expect(renderJunit(state)).toMatch(/<failure message="critical, [^>]*type="critical"/)
})

it('keeps merged claims, and findings that are no results, in the properties of SARIF', () => {
  const { claim, reason } = injection()
  const duplicates = [nit({ verdict: 'disputed' })]
  const run = sarifRun(
    flagged([
      injection({ duplicates, appeal: appeal() }),
      injection({ blocking: false, duplicates }),
      injection({ blocking: false, resolution: 'dismiss' }),
      nit({ evidence: [] }),
    ]),
  )
  const merged = [{ claim: 'Unused variable', reason: 'Nothing reads it.', verdict: 'disputed', severity: 'low' }]
  expect(run.results).toMatchObject([{ properties: { blocking: true, appeal: appeal(), duplicates: merged } }])
  expect(run.properties?.setAside).toMatchObject([
    { why: 'disputed', claim, reason, evidence: [cut], duplicates: merged },
    { why: 'dismissed', claim, reason },
    { why: 'no_anchor' },
  ])
})

it('keeps a fingerprint when the whole lines become known', () => {
  const print = (one: Finding) => sarifRun(flagged([one])).results?.[0]?.partialFingerprints
  expect(print(injection())).toEqual(print(injection({ evidence: [anchor({ path: 'app.js', quote: 'orders' })] })))
})

it('shows the whole cited lines on a card', () => {
  const state = passed({ decisions: [card] })
  for (const page of [renderCard(7, card), renderMarkdown(state), decoded(renderHtml(state))])
    expect(page.replace(/<\/?mark>/g, '')).toContain(LINE)
})

it('names the open decision in a status that leaves the cards to its caller', () => {
  const options = { now: 0, actions: {}, remainingMs: null, cards: false }
  const status = (change: Partial<RunState>) =>
    renderStatus(flagged([injection()], { decisions: [card], ...change }), options)
  expect(status({ status: 'waiting' })).toContain('answers the decision dispute-f2')
  expect(status({ status: 'waiting' }) + status({ status: 'running' })).not.toContain(card.question)
})

it('cuts many cited lines around the quote in a terminal', () => {
  const lines = Array.from({ length: 30 }, (_, n) => `step(${n})`).join('\n')
  const shown = renderResult(flagged([injection({ evidence: [anchor({ quote: '(20)', lines })] })]))
  expect(shown.match(/(?<=│ ).*/g)?.join(' ')).toBe('… step(18) step(19) step(20) step(21) step(22) step(23) …')
})
