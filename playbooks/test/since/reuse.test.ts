import { appendFileSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { check, negativeCase } from '@conductor/contract'
import { exportRun, openRun, report, run, verify } from '@conductor/runtime'
import { anchor, audit, done, finding, finds, git, program, read, workspace, write } from '@conductor/test-kit'
import { scriptedAgent, scriptedReviewer } from '@conductor/testing'
import { expect, test } from 'vitest'
import { branch, commit, INJECTION, lane, review, reviewer, states, TOTAL } from './story.ts'

const OPEN = ['open: SQL injection in remove']
const blind = (options) => lane([], options)

test.each([
  ['contract', { input: { focus: 'Look at speed.' } }, {}, 'the contract has changed'],
  ['agent', {}, { name: 'other' }, 'the agent, its model or its version has changed'],
  ['model', {}, { model: 'larger' }, 'the agent, its model or its version has changed'],
])('a changed %s reviews afresh, says why, and closes nothing', async (_, options, agent, why) => {
  const cwd = branch()
  await review(cwd)
  const second = await review(cwd, { ...options, agent: blind(agent) })
  expect(second.laneCalls.map(({ sources }) => sources)).toEqual([['orders.js', 'total.js']])
  expect(await report(second.run, { cwd })).toContain(`Reviewed afresh (panel/security): ${why}.`)
  expect(states(second)).toEqual(OPEN)
  expect(second.status).toBe('flagged')
})

test('another reviewer is paid, and the lanes are not', async () => {
  const cwd = branch()
  await review(cwd)
  const second = await review(cwd, { judge: reviewer(cwd, undefined, undefined, { model: 'larger' }) })
  expect(second.laneCalls).toHaveLength(0)
  expect(second.reviewCalls).toHaveLength(1)
})

test('a new lane is paid alone', async () => {
  const cwd = branch()
  await review(cwd)
  const second = await review(cwd, { input: { dimensions: ['security', 'tests'] } })
  expect(second.since.lanes).toEqual({ 'panel/security': 'reused', 'panel/tests': 'new_lane' })
  expect(second.laneCalls.map(({ lane: name }) => name)).toEqual(['panel/tests'])
})

test('a lane that failed is neither reused nor narrowed', async () => {
  const cwd = branch()
  expect((await review(cwd, { agent: scriptedAgent({ fail: 'nonzero_exit' }) })).status).toBe('failed')
  commit(cwd, { 'total.js': `// Sums.\n${TOTAL}` })
  const second = await review(cwd)
  expect(second.since.lanes).toEqual({ 'panel/security': 'unsound' })
  expect(states(second)).toEqual(['new: SQL injection in remove'])
})

test('a review that fell for its plant is not reused', async () => {
  const cwd = branch()
  const gullible = scriptedReviewer({ confirm: [/./] }, { name: 'judge' })
  expect((await review(cwd, { judge: gullible })).failure.code).toBe('negative_case_accepted')
  const second = await review(cwd)
  expect(second.reviewCalls).toHaveLength(1)
  expect(second.status).toBe('flagged')
})

test('a run that fails in between loses no finding', async () => {
  const cwd = branch()
  await review(cwd)
  commit(cwd, { 'total.js': `// Sums.\n${TOTAL}` })
  const crashing = () => scriptedAgent({ fail: 'nonzero_exit' })
  expect((await review(cwd, { agent: crashing(), judge: crashing() })).status).toBe('failed')
  // This one is refused before it comes to its delegation.
  await expect(review(cwd, { input: { diff: 'no-such-branch' } })).rejects.toThrow('cannot be compared')
  const last = await review(cwd, { agent: blind() })
  expect(states(last)).toEqual(OPEN)
  expect(last.status).toBe('flagged')
})

test('what one reviewer rated low with no gate is appealed once there is one', async () => {
  const cwd = branch()
  const lenient = () => reviewer(cwd, [INJECTION], ({ appeal }) => (appeal ? {} : { severity: 'low' }))
  const ungated = { failOn: 'none', coverage: true }
  await review(cwd, { input: ungated, judge: lenient() })
  commit(cwd, { 'total.js': `// Sums.\n${TOTAL}` })
  expect((await review(cwd, { input: ungated, judge: lenient() })).status).toBe('passed')
  const gated = await review(cwd, { agent: blind(), judge: lenient() })
  expect(gated.since.lanes).toEqual({ 'panel/security': 'review_changed' })
  expect(gated.findings[0].appeal.outcome).toBe('disagreed')
  expect(gated.status).toBe('flagged')
})

test('an appeal is reused on the same tree, and not held again at the next push', async () => {
  const cwd = branch()
  const lenient = () => reviewer(cwd, [INJECTION], () => ({ severity: 'low' }))
  expect((await review(cwd, { judge: lenient() })).reviewCalls).toHaveLength(2)
  expect(await review(cwd, { judge: lenient() })).toMatchObject({ calls: 0, status: 'passed' })
  commit(cwd, { 'total.js': `// Sums.\n${TOTAL}` })
  const third = await review(cwd, { judge: lenient() })
  expect(third.reviewCalls).toHaveLength(1)
  expect(third.status).toBe('passed')
})

test('"last" does not take the run of another branch', async () => {
  const cwd = branch()
  await review(cwd)
  git(cwd, 'switch', '--quiet', '--create', 'other', 'main')
  commit(cwd, { 'total.js': TOTAL })
  expect(await review(cwd)).toMatchObject({ since: null, findings: [], status: 'passed' })
})

test('runs that a branch has committed, a missing run and a cut bundle are refused', async () => {
  const cwd = branch()
  await review(cwd)
  await expect(review(cwd, { since: 9 })).rejects.toThrow('There is no run 9')
  await expect(review(cwd, { since: 'nowhere.tgz' })).rejects.toThrow('There is no bundle')
  const { path } = await exportRun(1, { cwd, out: join(workspace({}), 'run.tgz') })
  truncateSync(path, 500)
  await expect(review(cwd, { since: path })).rejects.toThrow('is not a whole bundle')
  git(cwd, 'add', '--force', '.conductor/runs')
  await expect(review(cwd)).rejects.toThrow('a branch may have written the earlier run')
})

test("a reused answer faces today's checks, and gets its repair turn", async () => {
  const cwd = workspace()
  const agent = scriptedAgent((task) => ({
    answer: done({ summary: task.attempt === 1 ? 'Short.' : 'A longer summary.' }),
  }))
  await run(audit().build(), { cwd, agent })
  const stricter = audit().accept(check.that('says enough', ({ summary }) => summary.length > 10))
  const outcome = await run(stricter.build(), { cwd, agent, since: 1 })
  expect(outcome.lanes.main.summary).toBe('A longer summary.')
  const { attempts } = await openRun(outcome.run, { cwd })
  expect(attempts.map(({ reused, status }) => [reused, status])).toEqual([
    [true, 'failed'],
    [undefined, 'answered'],
  ])
})

test('repaired answers, artifacts and judged criteria are all reused', async () => {
  const cwd = workspace()
  const contract = audit()
    .deliver({ findings: true, artifacts: ['notes.md'] })
    .accept('Each finding is specific')
    .reject(negativeCase.unmetCriterion('Every finding is in French'))
    .review({ disputes: 'report' })
    .build()
  const artifacts = { 'notes.md': 'My notes.' }
  const agent = scriptedAgent([
    { ...finds(finding(), finding('Invented', anchor(3, 'not there'))), artifacts },
    { ...finds(finding('Real: backups', anchor(3))), artifacts },
  ])
  const judge = scriptedReviewer({ confirm: [/^Real/], met: (text) => !text.includes('French') })
  await run(contract, { cwd, agent, reviewer: judge })
  const paid = agent.tasks.length + judge.tasks.length
  const second = await run(contract, { cwd, agent, reviewer: judge, since: 'last' })
  expect(agent.tasks.length + judge.tasks.length).toBe(paid)
  expect(states(second)).toEqual(['open: Real: no such date', 'open: Real: backups'])
  expect(read(cwd, second.lanes.main.artifacts[0].path)).toBe('My notes.')
  expect((await verify(second.run, { cwd })).problems).toEqual([])

  write(cwd, { 'plan.md': `${read(cwd, 'plan.md')}One more line.\n` })
  const third = await run(contract, { cwd, agent, reviewer: judge, since: 'last' })
  expect((await openRun(third.run, { cwd })).since.lanes).toEqual({ main: 'whole_deliverable' })
})

test('an edited program is another agent', async () => {
  const [cwd, agent] = [workspace(), program('echo "$ANSWER"')]
  const startOfLane = async () => {
    const outcome = await run(audit().build(), { cwd, agent, since: 'last' })
    return Object.values((await openRun(outcome.run, { cwd })).since?.lanes ?? {})
  }
  await startOfLane()
  expect(await startOfLane()).toEqual(['reused'])
  appendFileSync(agent, '# Edited.\n')
  expect(await startOfLane()).toEqual(['agent_changed'])
})
