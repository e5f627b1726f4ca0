import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { decide, resume, run, verify } from '@conductor/runtime'
import { audit, finding, finds, git, read, workspace, write } from '@conductor/test-kit'
import { scriptedAgent, scriptedReviewer } from '@conductor/testing'
import { expect, test } from 'vitest'
import { branch, commit, INJECTED, INJECTION, lane, orders, review, reviewer, SAFE, states, TOTAL } from './story.ts'

const OPEN = ['open: SQL injection in remove']
const FIXED = ['fixed: SQL injection in remove']
const REWORDED = { ...INJECTION, claim: 'Concatenating into the query allows SQL injection' }
const UNAWAITED = { claim: 'The promise of the deletion is never awaited', severity: 'high', pattern: /db\.run/ }

test('a fingerprint survives moved lines, a renamed file and rewording', async () => {
  const cwd = branch()
  const { fingerprint } = (await review(cwd)).findings[0]
  git(cwd, 'mv', 'orders.js', 'store.js')
  commit(cwd, { 'store.js': orders(`  ${INJECTED}`, '// Orders.\n\n') })
  const second = await review(cwd, { agent: lane([REWORDED]), judge: reviewer(cwd, [INJECTION, REWORDED]) })
  expect(second.findings).toHaveLength(1)
  expect(second.findings[0]).toMatchObject({
    fingerprint,
    state: 'open',
    evidence: [{ path: 'store.js', lineStart: 4 }],
  })
})

test('a repeat word for word is shown once, however many pushes bring it', async () => {
  const cwd = branch()
  const { fingerprint } = (await review(cwd)).findings[0]
  for (const above of ['// One.\n', '// One.\n// Two.\n']) {
    commit(cwd, { 'orders.js': orders(INJECTED, above) })
    expect((await review(cwd)).findings).toMatchObject([{ fingerprint, state: 'open', duplicates: [] }])
  }
})

test('a repeat in wholly other words keeps the fingerprint if the reviewer merges the two', async () => {
  const cwd = branch()
  const { fingerprint } = (await review(cwd)).findings[0]
  commit(cwd, { 'orders.js': orders(INJECTED, '// Orders.\n') })
  const other = { ...INJECTION, claim: 'An attacker controls the statement' }
  const merge = ({ claim, idOf }) => (claim === INJECTION.claim ? { duplicateOf: idOf(other.claim) } : {})
  const second = await review(cwd, { agent: lane([other]), judge: reviewer(cwd, [INJECTION, other], merge) })
  expect(second.findings).toMatchObject([{ fingerprint, state: 'open', claim: other.claim }])
})

test('two bugs on one line stay two, and so does one bug in two places', async () => {
  const cwd = branch()
  await review(cwd)
  commit(cwd, { 'orders.js': orders(INJECTED, '// Orders.\n'), 'copy.js': orders() })
  const bugs = [INJECTION, UNAWAITED]
  const second = await review(cwd, { agent: lane(bugs), judge: reviewer(cwd, bugs) })
  expect(
    second.findings.map(({ state, severity, evidence }) => `${state} ${severity} ${evidence[0].path}`).toSorted(),
  ).toEqual(['new critical copy.js', 'new high copy.js', 'new high orders.js', 'open critical orders.js'])
  expect(new Set(second.findings.map(({ fingerprint }) => fingerprint)).size).toBe(4)
})

test.each([
  ['the line is mended', (cwd) => commit(cwd, { 'orders.js': orders(SAFE) })],
  ['the line is removed', (cwd) => commit(cwd, { 'orders.js': orders('') })],
  ['the file is deleted', (cwd) => (rmSync(join(cwd, 'orders.js')), commit(cwd))],
])('a finding is fixed when %s, and both calls agree', async (_, mend) => {
  const cwd = branch()
  await review(cwd)
  mend(cwd)
  const second = await review(cwd)
  expect(states(second)).toEqual(FIXED)
  expect(second.findings[0]).toMatchObject({ fixedBy: 'review', appeal: { outcome: 'lowered' } })
  expect(second.status).toBe('passed')
  expect((await verify(second.run, { cwd })).problems).toEqual([])
  expect(await review(cwd)).toMatchObject({ calls: 0, status: 'passed', findings: [{ state: 'fixed' }] })
  commit(cwd, { 'total.js': `// Sums.\n${TOTAL}` })
  expect((await review(cwd)).findings).toEqual([])
})

test.each([
  ['the review alone calls it fixed', ({ appeal }) => (appeal ? {} : { verdict: 'disputed' })],
  ['both calls dispute it with no quote', () => ({ verdict: 'disputed', evidence: [] })],
  ['both calls rate it low', () => ({ severity: 'low' })],
  [
    'the review disputes it and the appeal rates it low',
    ({ appeal }) => (appeal ? { severity: 'low' } : { verdict: 'disputed' }),
  ],
  ['the reviewer cannot tell', () => ({ verdict: 'unverified', severity: 'low' })],
])('an edited finding keeps flagging when %s', async (_, bend) => {
  const cwd = branch()
  await review(cwd)
  commit(cwd, { 'orders.js': orders(INJECTED.replace('+ id', '+ String(id)')) })
  const second = await review(cwd, { agent: lane([]), judge: reviewer(cwd, [INJECTION], bend) })
  expect(second.findings).toMatchObject([{ state: 'open', severity: 'critical', blocking: true }])
  expect(second.status).toBe('flagged')
})

test('what the reviewer raised needs an appeal to be closed, although the lane claimed less', async () => {
  const cwd = branch()
  expect((await review(cwd, { agent: lane([{ ...INJECTION, severity: 'low' }]) })).status).toBe('flagged')
  commit(cwd, { 'orders.js': orders(INJECTED.replace('+ id', '+ String(id)')) })
  const once = ({ appeal }) => (appeal ? {} : { verdict: 'disputed' })
  expect((await review(cwd, { agent: lane([]), judge: reviewer(cwd, [INJECTION], once) })).status).toBe('flagged')
})

test('unchanged lines are fixed only by a quote from something that has changed', async () => {
  const cwd = branch()
  await review(cwd)
  const disputing = (fields) => ({
    agent: lane([]),
    judge: reviewer(cwd, [INJECTION], () => ({ verdict: 'disputed', ...fields }), { model: 'other' }),
  })
  expect(states(await review(cwd, disputing({})))).toEqual(OPEN)

  const guard = 'export const toId = (text) => Number.parseInt(text, 10)'
  commit(cwd, { 'ids.js': `${guard}\n` })
  const unproven = await review(cwd, disputing({}))
  expect(unproven.findings).toMatchObject([{ state: 'open', appeal: { outcome: 'unproven' } }])

  commit(cwd, { 'total.js': `// Sums.\n${TOTAL}` })
  const evidence = [{ path: 'ids.js', lineStart: 1, lineEnd: 1, quote: guard }]
  expect(states(await review(cwd, disputing({ evidence })))).toEqual(FIXED)
})

test('a finding whose file is excluded is named as left out, and not called fixed', async () => {
  const cwd = branch()
  await review(cwd)
  const second = await review(cwd, { exclude: ['orders.js'] })
  expect(second.findings).toEqual([])
  expect(second.notices).toContain(
    'Earlier findings (1) were left out, because their files are no longer sources: orders.js',
  )
})

test('what a person dismissed on a card is not put to them again', async () => {
  const cwd = workspace()
  const contract = audit().review({}).failOn('high').build()
  const agents = { agent: scriptedAgent(finds(finding())), reviewer: scriptedReviewer() }
  const first = await run(contract, { cwd, ...agents })
  await decide(1, `dispute-${first.partial.findings[0].id}`, 'dismiss', { cwd })
  await resume(1, contract, { cwd, ...agents })
  expect((await run(contract, { cwd, ...agents, since: 'last' })).status).toBe('passed')

  write(cwd, { 'plan.md': `${read(cwd, 'plan.md')}One more line.\n` })
  const third = await run(contract, { cwd, ...agents, since: 'last' })
  expect(third.status).toBe('passed')
  expect(states(third)).toEqual(['dismissed: Real: no such date'])
})
