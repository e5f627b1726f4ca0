import { join } from 'node:path'
import { dismiss, exportRun, gc, report, resume, verify } from '@conductor/runtime'
import { git, read, workspace, write } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { playbooks } from '../../index.ts'
import { branch, commit, INJECTED, lane, orders, review, reviewer, states, TOTAL } from './story.ts'

const PANEL = { input: { dimensions: [] } }

test('five pushes: reviewed, unchanged, edited, dismissed and rebased, and back', async () => {
  const cwd = branch()
  const first = await review(cwd, PANEL)
  expect(first.status).toBe('flagged')
  expect(first.calls).toBe(4)
  expect(first.findings.map(({ state }) => state)).toEqual(['new', 'new', 'new'])
  expect(first.notices).toContain('There is no earlier run of review-panel on this branch, so everything was reviewed.')

  const same = await review(cwd, PANEL)
  expect(same.calls).toBe(0)
  expect(same.status).toBe('flagged')
  expect(same.usage.usd).toBe(0)
  expect(same.findings.map(({ state }) => state)).toEqual(['open', 'open', 'open'])
  expect(same.findings.map(({ fingerprint }) => fingerprint)).toEqual(
    first.findings.map(({ fingerprint }) => fingerprint),
  )
  expect(same.findings.map(({ verdict }) => verdict)).toEqual(['confirmed', 'confirmed', 'confirmed'])
  expect(same.negativeCases.every(({ rejected }) => rejected)).toBe(true)

  commit(cwd, { 'total.js': `${TOTAL}export const count = (items) => items.length\n` })
  const edited = await review(cwd, PANEL)
  expect(edited.laneCalls.map(({ sources }) => sources)).toEqual([['total.js'], ['total.js'], ['total.js']])
  expect(edited.laneCalls[0].prompt).toContain('Changed since:\n- total.js (lines: 2)\n')
  expect(edited.laneCalls[0].prompt).toContain('{"claim":"SQL injection in remove","at":["orders.js:2"]}')
  expect(edited.laneCalls[0].prompt).toContain('These files changed:\n- orders.js\n- total.js')
  expect(edited.since.changed).toEqual(['total.js'])
  expect(edited.findings.map(({ state }) => state)).toEqual(['open', 'open', 'open'])
  expect(edited.coverage.unquoted).toEqual([])
  expect(edited.status).toBe('flagged')

  await dismiss(edited.run, edited.findings[0].fingerprint, {
    cwd,
    reason: 'The id is always a number.',
    by: 'a maintainer',
  })
  commit(cwd)
  git(cwd, 'switch', '--quiet', 'main')
  commit(cwd, { 'NEWS.md': 'Something else has landed on the main branch.\n' })
  git(cwd, 'switch', '--quiet', 'feature')
  git(cwd, 'rebase', '--quiet', 'main')
  const rebased = await review(cwd, PANEL)
  expect(rebased.status).toBe('passed')
  expect(new Set(states(rebased))).toEqual(new Set(['dismissed: SQL injection in remove']))
  expect(rebased.laneCalls[0].prompt).toContain('These other files have changed too, as after a rebase: NEWS.md')
  expect(rebased.commits).toEqual({
    head: git(cwd, 'rev-parse', 'HEAD').trim(),
    base: git(cwd, 'rev-parse', 'main').trim(),
    dirty: false,
  })

  commit(cwd, { 'orders.js': orders(INJECTED.replace('+ id', '+ id.trim()')) })
  const back = await review(cwd, PANEL)
  expect(back.status).toBe('flagged')
  expect(new Set(states(back))).toEqual(new Set(['open: SQL injection in remove']))
  expect(back.findings[0].evidence[0].quote).toContain('id.trim()')
  expect(first.findings.map(({ fingerprint }) => fingerprint)).toContain(back.findings[0].fingerprint)
})

test('a run that reuses another verifies, exports, resumes and hands on after gc has removed that one', async () => {
  const cwd = branch()
  await review(cwd)
  const second = await review(cwd)
  commit(cwd, { 'total.js': `// Sums the prices.\n${TOTAL}` })
  const third = await review(cwd)
  expect((await gc({ cwd, runs: [1] })).removed).toEqual([1])
  expect((await verify(second.run, { cwd })).problems).toEqual([])
  expect(await gc({ cwd, runs: [2] })).toMatchObject({ removed: [2], swept: true })
  expect((await verify(third.run, { cwd })).problems).toEqual([])

  const [agent, judge] = [lane(), reviewer(cwd)]
  const resumed = await resume(third.run, playbooks['review-panel'], { cwd, agent, reviewer: judge })
  expect(resumed.status).toBe('flagged')
  expect([...agent.tasks, ...judge.tasks]).toEqual([])

  const { path } = await exportRun(third.run, { cwd, out: join(workspace({}), 'run.tgz') })
  expect((await verify(path)).problems).toEqual([])
  const clone = workspace({})
  git(clone, 'clone', '--quiet', cwd, '.')
  git(clone, 'branch', 'main', 'origin/main')
  const elsewhere = await review(clone, { since: path })
  expect(elsewhere.calls).toBe(0)
  expect(states(elsewhere)).toEqual(['open: SQL injection in remove'])
  expect((await verify(elsewhere.run, { cwd: clone })).problems).toEqual([])
})

test('every report names the commits, and says whether there were uncommitted edits', async () => {
  const cwd = branch()
  write(cwd, { 'total.js': `${read(cwd, 'total.js')}// Not committed.\n` })
  const { run, commits } = await review(cwd)
  expect(commits.dirty).toBe(true)
  const sentence = `Commit ${commits.head.slice(0, 12)}, against base ${commits.base.slice(0, 12)}, with uncommitted edits.`
  for (const format of ['md', 'html', 'junit'])
    expect((await report(run, { cwd, format })).replaceAll('`', ''), format).toContain(sentence)
  expect(JSON.parse(await report(run, { cwd, format: 'sarif' })).runs[0].properties.commits).toEqual(commits)
  expect(await report(run, { cwd, format: 'otlp' })).toContain(commits.base)
  expect(await report(run, { cwd, lang: 'zh' })).toContain('含未提交的改动')
})
