// Runs and bundles that the released commits made. Every later release must open, verify and resume them.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { definePlaybook } from '@conductor/contract'
import { describe, expect, test } from 'vitest'
import { apply, decide, openRun, resume, verify } from '../src/index.ts'
import { audit, makeAgent, makeReviewer, proved, stacked } from './fixtures/released/scenarios.ts'
import { read, workspace } from './support.ts'

function unpack(format) {
  const cwd = workspace({})
  execFileSync('tar', ['-xzf', join(import.meta.dirname, `fixtures/released/format-${format}.tar.gz`)], { cwd })
  return cwd
}

const readStoredState = (cwd, run) => JSON.parse(read(cwd, '.conductor/states.json'))[run - 1]

const WRITING = ['first/main', 'first/@criteria-main', 'second/main', 'second/@criteria-main']

/** `unpaid`: the steps that the run had no answer for. */
const STACKED = [
  { run: 1, was: 'passed', unpaid: [] },
  { run: 2, was: 'waiting', unpaid: WRITING },
  { run: 3, was: 'interrupted', unpaid: WRITING.slice(2) },
  { run: 4, was: 'paused', unpaid: ['audit/@review-1', 'audit/@criteria', ...WRITING] },
].map((row) => ({ ...row, target: stacked, ends: 'passed' }))

const PROVED = [
  { run: 5, was: 'flagged', unpaid: [] },
  { run: 6, was: 'paused', unpaid: ['@review-1', '@appeal-1'] },
].map((row) => ({ ...row, target: proved(), ends: 'flagged' }))

const RUNS = [
  ...STACKED.map((row) => ({ ...row, format: 1 })),
  ...[...STACKED, ...PROVED].map((row) => ({ ...row, format: 2 })),
]

describe.each(RUNS)('run $run of format $format, which was $was', ({ format, run, was, unpaid, target, ends }) => {
  test('opens whole, and verifies as a run and as a bundle', async () => {
    const cwd = unpack(format)
    const { remainingMs: _remainingMs, elapsedMs, ...stored } = readStoredState(cwd, run)
    expect(await openRun(run, { cwd })).toMatchObject({ ...stored, ...(format > 1 && { elapsedMs }), status: was })
    for (const subject of [run, join(cwd, `.conductor/bundles/${run}.tgz`)])
      expect(await verify(subject, { cwd, head: stored.head })).toMatchObject({ problems: [], status: was })
  })

  test('resumes, and pays only for what had no answer', async () => {
    const cwd = unpack(format)
    const options = { cwd, agent: makeAgent(), reviewer: makeReviewer() }
    let outcome = await resume(run, target, options)
    if (outcome.status === 'waiting') {
      expect(was).toMatch(/waiting|paused/)
      const [dispute] = (await openRun(run, { cwd })).decisions
      await decide(run, dispute.id, 'dismiss', { cwd })
      outcome = await resume(run, target, options)
    }
    expect(outcome).toMatchObject({ status: ends, ...(target === stacked && { summary: '3 findings, one two' }) })
    const paid = [...options.agent.tasks, ...options.reviewer.tasks].map(({ lane }) => lane)
    expect(paid.toSorted()).toEqual(unpaid.toSorted())
    expect((await verify(run, { cwd })).problems).toEqual([])
  })
})

test.each([1, 2])('the commands of format %i run again, and its stacked patches apply', async (format) => {
  const cwd = unpack(format)
  const verified = await verify(join(cwd, '.conductor/bundles/1.tgz'), { cwd, rerun: true })
  expect(verified).toMatchObject({ problems: [], reruns: { length: 7 } })
  expect((await apply(1, { cwd })).files).toEqual(['first', 'second'])
})

test('a proof of format 2 still holds, and its fix applies', async () => {
  const cwd = unpack(2)
  const [{ id: finding }] = readStoredState(cwd, 5).findings
  expect(await verify(5, { cwd, rerun: true })).toMatchObject({ problems: [], proofs: [{ finding }] })
  await apply(5, { cwd, findings: [finding] })
  expect(read(cwd, 'total.js')).toContain('price - discount')
})

test('a lane of format 1 is asked anew when its goal was edited', async () => {
  const cwd = unpack(1)
  const edited = definePlaybook({
    name: 'stacked',
    async run({ delegate }) {
      await delegate({ ...audit, goal: 'Look for typing errors.' })
    },
  })
  const agent = makeAgent()
  await resume(2, edited, { cwd, agent, reviewer: makeReviewer() })
  expect(agent.tasks.map(({ lane }) => lane).toSorted()).toEqual(['audit/names', 'audit/sums'])
})
