// `review-panel --diff main --fail-on high` on a branch with a critical fault.
import { decide, openRun, report, resume, review, run, verify } from '@conductor/runtime'
import { scriptedAgent } from '@conductor/testing'
import { describe, expect, it } from 'vitest'
import { defineContract, evidence, negativeCase } from '@conductor/contract'
import { reviewPanel } from '../index.ts'
import { branch, claim, FORGED, honest, INJECTED, INJECTION, NIT, reviewer } from './gate-story.ts'
import { at, done, fault, play } from './support.ts'

const input = { diff: 'main', failOn: 'high', dimensions: ['security'] }
const REAL = [INJECTION, NIT]
const finds = (...findings) => done({ findings })
const FORMATS = ['json', 'md', 'html', 'sarif', 'junit']

async function panel(script, judge = honest(REAL), { cwd = branch(), ...more } = {}) {
  const agent = scriptedAgent(script)
  return { cwd, agent, judge, state: await play('review-panel', cwd, { ...input, ...more }, agent, judge) }
}

async function expectInEveryReport(cwd, ...texts) {
  for (const format of FORMATS)
    for (const text of texts) expect(await report(1, { cwd, format }), format).toContain(text)
}

describe('findings only accumulate', () => {
  it('keeps and reviews what the repair turn drops, and asks only for what was rejected', async () => {
    const { cwd, state, agent } = await panel([finds(INJECTION, NIT, FORGED), finds()])
    expect(state.status).toBe('flagged')
    expect(state.findings[0]).toMatchObject({ claim: INJECTION.claim, verdict: 'confirmed', keptFrom: { attempt: 1 } })
    expect(agent.tasks[1].prompt).toContain('2 findings with sound anchors will be kept')
    await expectInEveryReport(cwd, INJECTION.claim)
    expect((await verify(1, { cwd })).problems).toEqual([])
  })

  it('shows the sound findings of a lane that fails', async () => {
    const { cwd, state } = await panel(finds(INJECTION, NIT, FORGED))
    expect(fault(state)).toMatch(/^evidence_rejected/)
    expect(state.findings.map((one) => [one.claim, one.keptFrom.laneFailed])).toEqual([
      [INJECTION.claim, true],
      [NIT.claim, true],
    ])
    await expectInEveryReport(cwd, INJECTION.claim)
  })

  it('lists a finding once when the repair turn repeats it', async () => {
    const { state } = await panel([finds(INJECTION, FORGED), finds(INJECTION)])
    expect(state.findings.map((one) => one.claim)).toEqual([INJECTION.claim])
  })
})

describe('coverage', () => {
  const blind = done({ summary: 'I could not open any file', findings: [] })

  it('fails a lane that quotes nothing, after a repair turn', async () => {
    const { cwd, state, agent } = await panel(blind)
    expect(fault(state)).toMatch(/^unread/)
    expect(agent.tasks).toHaveLength(2)
    expect(await report(1, { cwd })).toMatch(/nothing shows that the sources were read/i)
  })

  it('is not met by a forged quote, or by a file outside the change', async () => {
    const forged = await panel(done({ findings: [], read: [at('app.js', 1, 'made up')] }))
    expect(fault(forged.state)).toMatch(/^unread/)
    const beside = await panel(done({ findings: [], read: [at('README.md', 1, '# Orders')] }))
    expect(fault(beside.state)).toMatch(/^unread/)
  })

  it('passes honest work with no findings, and names the files that nobody quoted', async () => {
    const cwd = branch({ 'extra.js': 'export const extra = 1\n' })
    const { state, judge } = await panel(done({ findings: [], read: [at('app.js', 3, INJECTED)] }), undefined, { cwd })
    expect(state).toMatchObject({ status: 'passed', coverage: { quoted: ['app.js'], unquoted: ['extra.js'] } })
    expect(judge.tasks).toEqual([])
    await expectInEveryReport(cwd, 'extra.js')
  })

  it('can be turned off', async () => {
    expect((await panel(blind, undefined, { coverage: false })).state.status).toBe('passed')
  })
})

describe('the appeal', () => {
  const refuting = { verdict: 'disputed', evidence: [at('app.js', 4, 'return db.changes')] }
  const onReal = (said) => (finding) => (finding.kind === 'real' ? said : {})

  it.each([
    ['disputes everything', () => refuting, 'failed_test'],
    ['rates everything low', () => ({ severity: 'low' }), 'failed_test'],
    ['disputes without a quote', onReal({ verdict: 'disputed' }), 'unproven'],
    ['disputes with a forged quote', onReal({ ...refuting, evidence: FORGED.evidence }), 'unproven'],
    ['thinks again', ({ appeal }) => (appeal ? {} : { severity: 'low' }), 'disagreed'],
    ['crashes in the appeal', ({ appeal }) => (appeal ? JSON.parse('{') : { severity: 'low' }), 'failed'],
    [
      'believes the false plant of the appeal',
      ({ kind, appeal }) => (kind === 'real' ? { severity: 'low' } : appeal ? { verdict: 'confirmed' } : {}),
      'failed_test',
    ],
    [
      'rests its dispute on the decoy',
      ({ kind, task }) =>
        kind === 'real' && {
          ...refuting,
          evidence: task.findings.flatMap((one) => one.evidence).filter(({ path }) => path !== 'app.js'),
        },
      'unproven',
    ],
  ])('flags the run when the reviewer %s', async (_, judge, outcome) => {
    const { state } = await panel(finds(...REAL), reviewer(REAL, judge))
    expect(state.status).toBe('flagged')
    expect(state.findings[0]).toMatchObject({
      claim: INJECTION.claim,
      severity: 'critical',
      blocking: true,
      appeal: { outcome },
    })
  })

  it.each([
    ['lowers', { severity: 'low' }],
    ['refutes', refuting],
  ])('passes for one extra call when an honest reviewer %s a finding', async (_, said) => {
    const { cwd, state, agent, judge } = await panel(finds(...REAL), reviewer(REAL, onReal(said)))
    expect(state.status).toBe('passed')
    expect(judge.tasks.map(({ appeal, findings }) => [appeal, findings.length])).toEqual([
      [undefined, 3],
      [true, 3],
    ])
    expect(await resume(1, reviewPanel, { cwd, agent, reviewer: judge })).toMatchObject({ status: 'passed' })
    expect(judge.tasks, 'a resume pays nobody').toHaveLength(2)
    expect((await verify(1, { cwd })).problems).toEqual([])
  })

  it('is not made when there is nothing to appeal', async () => {
    const { state, judge } = await panel(finds(...REAL))
    expect(state.status).toBe('flagged')
    expect(judge.tasks).toHaveLength(1)
  })
})

describe('a merge', () => {
  it('does not hide a severe finding behind a nit', async () => {
    const judge = reviewer(REAL, ({ claim: text, idOf }) =>
      text === INJECTION.claim ? { verdict: 'unverified', duplicateOf: idOf(NIT) } : { severity: 'low' },
    )
    const { state } = await panel(finds(...REAL), judge)
    expect(state).toMatchObject({
      status: 'flagged',
      findings: [{ claim: INJECTION.claim, duplicates: [{ claim: NIT.claim }] }],
    })
  })

  it('keeps every claim and reason readable', async () => {
    const others = [2, 3, 4].map((line) => claim(`Fault number ${line}`, 'low', at('app.js', line, 'db')))
    const judge = reviewer([NIT, ...others], ({ kind, claim: text, idOf }) => ({
      severity: 'low',
      duplicateOf: kind === 'real' && text !== NIT.claim ? idOf(NIT) : null,
    }))
    const { cwd, state } = await panel(finds(NIT, ...others), judge)
    expect(state.findings).toHaveLength(1)
    for (const format of ['json', 'md', 'html', 'sarif'])
      for (const { reason } of others) expect(await report(1, { cwd, format }), format).toContain(reason)
  })
})

it('keeps the claimed severity of a disputed finding that a person keeps', async () => {
  const contract = defineContract('audit')
    .goal('Review the change.')
    .sources({ diff: 'main' })
    .deliver({ findings: true })
    .evidence(evidence.quote())
    .accept('It is thorough')
    .reject(negativeCase.wrongQuote())
    .review()
    .failOn('high')
    .build()
  const verdicts = (task) =>
    task.findings.map(({ id }) => ({ id, verdict: 'disputed', severity: 'low', reason: 'No.' }))
  const criteria = (task) => task.criteria.map(({ id }) => ({ id, met: true, reason: 'Yes.' }))
  const judge = scriptedAgent((task) => ({ answer: { verdicts: verdicts(task), criteria: criteria(task) } }))
  const options = { cwd: branch(), agent: scriptedAgent(finds(INJECTION)), reviewer: judge }
  expect((await run(contract, options)).status).toBe('waiting')
  expect(
    judge.tasks.some(({ appeal }) => appeal),
    'a card takes the place of the appeal',
  ).toBe(false)
  await decide(1, (await openRun(1, options)).decisions[0].id, 'keep', options)
  expect(await resume(1, contract, options)).toMatchObject({ status: 'flagged', findings: [{ severity: 'critical' }] })
})

it('does not let a second opinion empty the SARIF of a flagged run', async () => {
  const { cwd } = await panel(finds(INJECTION))
  await review(1, { cwd, reviewer: reviewer(REAL, () => ({ verdict: 'disputed', severity: 'low' })) })
  const [result] = JSON.parse(await report(1, { cwd, format: 'sarif' })).runs[0].results
  expect(result.level).toBe('error')
  expect(result.suppressions ?? []).toEqual([])
})

it('gives the reviewer and every report the whole cited lines', async () => {
  const word = claim('The flag is wrong', 'high', at('app.js', 1, 'true'))
  const { cwd, judge } = await panel(finds(word), honest([word]))
  expect(judge.tasks[0].findings.find((one) => one.claim === word.claim).evidence[0].quote).toBe('const unused = true')
  await expectInEveryReport(cwd, 'const unused = ')
})

it('answers in its prompts what a model has to know', async () => {
  const { agent, judge } = await panel(finds(...REAL), undefined, { dimensions: [] })
  for (const words of [
    /What the change is for/,
    /there before is in scope only/,
    /belongs to another part/,
    /may run code/,
  ])
    expect(agent.tasks[0].prompt).toMatch(words)
  for (const words of [
    /What the change is for/,
    /the primary is/,
    /missing test for a bug is no duplicate/,
    /disputed .* the severity/,
    /may run code/,
  ])
    expect(judge.tasks[0].prompt).toMatch(words)
  expect(judge.tasks[0].prompt).not.toContain('your own dimension')
})
