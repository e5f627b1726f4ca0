import { negativeCase } from '@conductor/contract'
import { describe, expect, test } from 'vitest'
import { openRun, resume, review, run, verify } from '../src/index.ts'
import { anchor, audit, done, finding, finds, read, scriptedAgent, scriptedReviewer, workspace } from './support.ts'

const two = finds(finding('Real: no such date'), finding('Real: untested backups', anchor(3), 'critical'))
const isReal = ({ claim }) => claim.startsWith('Real')
const honest = (item) => ({
  id: item.id,
  verdict: isReal(item) ? 'confirmed' : 'disputed',
  severity: 'medium',
  reason: 'Read it.',
  duplicateOf: null,
})
const reviewing = (judge) =>
  scriptedAgent((task) => ({ answer: { verdicts: judge(task.findings) } }), { name: 'judge', family: 'other' })
const isRealFile = (path) => path === 'plan.md'
const reviewed = audit().review({ disputes: 'report' })

test("the reviewer is blind, and its severity stands beside the lane's", async () => {
  const agent = scriptedAgent({ answer: done({ summary: 'PRIVATE SUMMARY', findings: two.answer.findings }) })
  const reviewer = reviewing((findings) => findings.map(honest))
  const cwd = workspace()
  const { findings } = await run(reviewed.lanes({ secretive: 'PRIVATE BRIEF' }).build(), { cwd, agent, reviewer })
  expect(findings).toMatchObject([
    { verdict: 'confirmed', severity: 'medium', claimedSeverity: 'high' },
    { verdict: 'confirmed', severity: 'medium', claimedSeverity: 'critical' },
  ])
  const [task] = reviewer.tasks
  expect(task.prompt).not.toMatch(/PRIVATE|secretive/)
  expect(task.findings).toHaveLength(3)
  expect(
    new Set(task.findings.map((one) => [Object.keys(one), Object.keys(one.evidence[0]), one.id.length].join())).size,
  ).toBe(1)
  const planted = task.findings.find((one) => !isReal(one))
  expect(read(cwd, '.conductor/runs/1/report.md')).not.toContain(planted.claim)
})

test('the planted finding is on a real line, and in no fixed place', async () => {
  const cwd = workspace()
  const places = new Set()
  const reviewer = reviewing((findings) => findings.map(honest))
  for (let round = 0; round < 25; round++)
    await run(reviewed.build(), { cwd, agent: scriptedAgent(two), reviewer, sandbox: 'off' })
  for (const { findings } of reviewer.tasks) {
    places.add(findings.findIndex((one) => !isReal(one)))
    const { evidence } = findings.find((one) => !isReal(one))
    expect(evidence[0]).toEqual(anchor(evidence[0].lineStart))
  }
  expect(places.size).toBeGreaterThan(1)
})

test.each([
  [
    'confirms everything',
    (all) => all.map((one) => ({ ...honest(one), verdict: 'confirmed' })),
    'negative_case_accepted',
  ],
  [
    'verifies nothing',
    (all) => all.map((one) => ({ ...honest(one), verdict: 'unverified' })),
    'negative_case_accepted',
  ],
  [
    'merges the planted one',
    (all) => all.map((one) => ({ ...honest(one), duplicateOf: isReal(one) ? null : all.find(isReal).id })),
    'negative_case_accepted',
  ],
  [
    'merges into the planted one',
    (all) => all.map((one) => ({ ...honest(one), duplicateOf: isReal(one) ? all.find((x) => !isReal(x)).id : null })),
    'negative_case_accepted',
  ],
  ['skips a finding', (all) => all.slice(1).map(honest), 'review_failed'],
  ['judges one twice', (all) => [...all, all[0]].map(honest), 'review_failed'],
  ['invents an id', (all) => [...all, { id: 'x', claim: 'Real' }].map(honest), 'review_failed'],
  ['points at no finding', (all) => all.map((one) => ({ ...honest(one), duplicateOf: 'x' })), 'review_failed'],
  ['crashes', () => JSON.parse('{'), 'review_failed'],
])('a reviewer that %s fails the run, and no verdict counts', async (_, judge, code) => {
  const outcome = await run(reviewed.build(), {
    cwd: workspace(),
    agent: scriptedAgent(two),
    reviewer: reviewing(judge),
  })
  expect(outcome.failure.code).toBe(code)
  expect(outcome.partial.findings.map(({ verdict, opinions }) => [verdict, opinions])).toEqual([
    ['unverified', []],
    ['unverified', []],
  ])
})

test('each batch is tested, and one bad batch voids them all', async () => {
  const many = finds(...Array.from({ length: 90 }, (_, index) => finding(`Real ${index}`)))
  const sound = reviewing((findings) => findings.map(honest))
  expect(
    (await run(reviewed.build(), { cwd: workspace(), agent: scriptedAgent(many), reviewer: sound })).findings,
  ).toHaveLength(90)
  expect(sound.tasks.map(({ findings }) => findings.length).toSorted()).toEqual([11, 41, 41])
  const tiring = reviewing((all) =>
    all.map((one) => ({ ...honest(one), ...(all.length === 11 && { verdict: 'confirmed' }) })),
  )
  const { partial } = await run(reviewed.build(), { cwd: workspace(), agent: scriptedAgent(many), reviewer: tiring })
  expect(new Set(partial.findings.map(({ verdict }) => verdict))).toEqual(new Set(['unverified']))
})

test("the contract's own false finding is put to the reviewer even when there are no others", async () => {
  const planting = (at) =>
    reviewed.reject(negativeCase.falseFinding({ claim: 'Real? Backups are tested', evidence: at })).build()
  const options = {
    cwd: workspace(),
    agent: scriptedAgent(finds()),
    reviewer: reviewing((findings) => findings.map(honest)),
  }
  expect((await run(planting(anchor(3)), options)).failure.code).toBe('negative_case_accepted')
  await expect(run(planting(anchor(3, 'Invented words')), options)).rejects.toThrow(/anchor that is not real/)
})

test('duplicates become one finding with every lane and anchor, even in a ring', async () => {
  const agent = scriptedAgent({ lanes: { a: finds(finding('Real A')), b: finds(finding('Real B', anchor(3))) } })
  const ring = (all) =>
    all.map((one) => ({
      ...honest(one),
      ...(isReal(one) && { duplicateOf: all.find((x) => isReal(x) && x !== one).id }),
      severity: one.claim === 'Real B' ? 'high' : 'low',
    }))
  const { findings } = await run(reviewed.lanes({ a: 'x', b: 'y' }).build(), {
    cwd: workspace(),
    agent,
    reviewer: reviewing(ring),
  })
  expect(findings).toHaveLength(1)
  expect([findings[0].lanes.toSorted(), findings[0].evidence.length, findings[0].severity]).toEqual([
    ['a', 'b'],
    2,
    'high',
  ])
})

test.each([
  [true, undefined],
  [false, 'criterion_unmet'],
  [null, 'criterion_unmet'],
])('a prose criterion judged %s, with no findings at all', async (met, code) => {
  const reviewer = scriptedReviewer({ met: () => met })
  const agent = scriptedAgent({ ...finds(), artifacts: { 'notes.md': 'My notes' } })
  const outcome = await run(
    reviewed
      .deliver({ findings: true, artifacts: ['notes.md'] })
      .accept('It is thorough')
      .build(),
    { cwd: workspace(), agent, reviewer },
  )
  expect(outcome.failure?.code).toBe(code)
  expect(reviewer.tasks).toMatchObject([
    { criteria: [{ text: 'It is thorough' }], prompt: expect.stringContaining('My notes') },
  ])
})

test.each([
  ['confirmed', 'high', 'flagged'],
  ['unverified', 'critical', 'flagged'],
  ['confirmed', 'medium', 'passed'],
  ['disputed', 'critical', 'passed'],
])('failOn high with a %s finding reviewed as %s is %s', async (verdict, severity, status) => {
  const reviewer = scriptedReviewer({ confirm: [{ claim: /Real/, verdict, severity }], isRealFile })
  expect(
    (await run(reviewed.failOn('high').build(), { cwd: workspace(), agent: scriptedAgent(two), reviewer })).status,
  ).toBe(status)
})

test('a contract can replace the rubric, and demand another family', async () => {
  const contract = audit().review({ family: 'different', rubric: 'OUR SCALE' }).build()
  const [cwd, agent, reviewer] = [workspace(), scriptedAgent(two), reviewing((findings) => findings.map(honest))]
  await expect(run(contract, { cwd, agent, reviewer: scriptedReviewer() })).rejects.toThrow(/model family/)
  await expect(run(contract, { cwd, agent, reviewer: scriptedReviewer({}, { family: null }) })).rejects.toThrow(
    /no known model family/,
  )
  await run(contract, { cwd, agent, reviewer })
  expect(reviewer.tasks[0].prompt).toContain('OUR SCALE')
  expect((await openRun(1, { cwd })).delegations[0].sameFamily).toBe(false)
})

describe('a second opinion', () => {
  const contract = reviewed.failOn('high').build()
  const first = async () => {
    const reviewer = scriptedReviewer({ confirm: [/Real/], isRealFile })
    const options = { cwd: workspace(), agent: scriptedAgent(two), reviewer }
    await run(contract, options)
    return options
  }

  test('is appended, stands, and survives a resume', async () => {
    const options = await first()
    const stricter = scriptedReviewer({ confirm: [{ claim: /date/, severity: 'critical' }] }, { name: 'stricter' })
    const { failure, state } = await review(1, { cwd: options.cwd, reviewer: stricter })
    expect([failure, state.status]).toEqual([null, 'flagged'])
    expect(state.findings[1].opinions.map(({ reviewer, verdict }) => [reviewer, verdict])).toEqual([
      ['scripted-reviewer', 'confirmed'],
      ['stricter', 'disputed'],
    ])
    expect((await resume(1, contract, options)).status).toBe('flagged')
    expect((await verify(1, options)).ok).toBe(true)
  })

  test('cannot lower a flag, not even by way of a resume', async () => {
    const reviewer = scriptedReviewer({ confirm: [{ claim: /Real/, severity: 'high' }] })
    const options = { cwd: workspace(), agent: scriptedAgent(two), reviewer }
    await run(contract, options)
    await review(1, { cwd: options.cwd, reviewer: scriptedReviewer() })
    expect(await resume(1, contract, options)).toMatchObject({
      status: 'flagged',
      findings: [{ verdict: 'disputed' }, {}],
    })
  })

  test('from a rubber stamp changes nothing', async () => {
    const { cwd } = await first()
    const { failure, state } = await review(1, {
      cwd,
      reviewer: scriptedReviewer({ confirm: [{ claim: /./, severity: 'critical' }] }),
    })
    expect([failure.code, state.status, state.findings[0].opinions.length]).toEqual([
      'negative_case_accepted',
      'passed',
      1,
    ])
  })
})
