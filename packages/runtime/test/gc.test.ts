import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { definePlaybook } from '@conductor/contract'
import { expect, test } from 'vitest'
import { gc, run, start, verify } from '../src/index.ts'
import { audit, finds, PLAN, scriptedAgent, workspace, write } from './support.ts'

const KiB = 1024
const diskUse = (cwd) => Number.parseInt(execFileSync('du', ['-sk', join(cwd, '.conductor')]).toString()) * KiB
const listRuns = (cwd) =>
  readdirSync(join(cwd, '.conductor/runs'))
    .filter((name) => /^\d/.test(name))
    .map(Number)
    .toSorted((a, b) => a - b)

test('a size is reached, although every pack holds a file that the last run needs', async () => {
  const cwd = workspace({ 'plan.md': PLAN })
  for (let round = 0; round < 5; round++) {
    const files = Array.from({ length: 20 }, (_, index) => [`docs/${index}.txt`, randomBytes(16 * KiB).toString('hex')])
    write(cwd, { ...Object.fromEntries(files), [`docs/kept-${round}.txt`]: `Round ${round}\n` })
    await run(audit().sources('docs').build(), { cwd, agent: scriptedAgent(finds()) })
  }
  expect(diskUse(cwd)).toBeGreaterThan(3000 * KiB)
  await gc({ cwd, maxBytes: 1200 * KiB })
  expect(diskUse(cwd)).toBeLessThanOrEqual(1200 * KiB)
  expect(listRuns(cwd)).toEqual([5])
  expect((await verify(5, { cwd })).ok).toBe(true)
})

test('no more runs go than the size calls for, where they all share their content', async () => {
  const cwd = workspace({ 'plan.md': PLAN, 'docs/large.txt': randomBytes(1024 * KiB).toString('hex') })
  for (let round = 0; round < 4; round++)
    await run(audit().sources('docs').build(), { cwd, agent: scriptedAgent(finds()) })
  expect((await gc({ cwd, maxBytes: diskUse(cwd) - 20 * KiB })).removed).toEqual([1])
})

test('routine clearing takes old and interrupted runs of done, and no other', async () => {
  const cwd = workspace()
  const launch = { origin: { kind: 'shipped', name: 'done' } }
  await run(audit().build(), { cwd, agent: scriptedAgent(finds()) })
  await run(definePlaybook({ name: 'done', run: async () => {} }), { cwd })
  for (let count = 0; count < 14; count++)
    await run(definePlaybook({ name: 'done', run: async () => {} }), { cwd, launch })
  expect((await gc({ cwd, routine: true })).removed).toEqual([])

  const controller = new AbortController()
  const endless = definePlaybook({ name: 'done', run: () => new Promise(() => {}) })
  const handle = await start(endless, { cwd, launch, signal: controller.signal })
  expect((await gc({ cwd, routine: true })).removed).toEqual([3, 4, 5, 6, 7])
  controller.abort()
  await handle.outcome
  expect((await gc({ cwd, routine: true })).removed).toEqual([17])
  expect(listRuns(cwd)).toEqual([1, 2, 8, 9, 10, 11, 12, 13, 14, 15, 16])
})
