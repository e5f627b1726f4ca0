import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import {
  conductor,
  emptyProject,
  expectReview,
  freshClone,
  installed,
  installedBytes,
  MiB,
  sdkScript,
  sh,
  SLOW,
  tsc,
} from './project.ts'

let project: string

beforeAll(async () => {
  const clone = await freshClone()
  project = await emptyProject('from-git')
  await sh(project, 'npm', 'install', `git+file://${clone}`)
}, SLOW)

test('an install from git is small, and brings only zod', () => {
  expect(installed(project).toSorted()).toEqual(['node_modules/conductor-workspace', 'node_modules/zod'])
  expect(installedBytes(project)).toBeLessThan(25 * MiB)
})

test('the starter, which imports @conductor/contract, runs and type-checks', async () => {
  expect(await conductor(project, 'init')).toContain('Wrote tsconfig.json')
  await expectReview(project, 'playbook.ts')
  expect(await tsc(project, '--listFiles')).toMatch(/sdk\/dist\/contract\.d\.ts[^]*playbook\.ts/)
  expect(await conductor(project, 'init', 'second')).toContain('extend "conductor-workspace/tsconfig.json"')
})

test('a shipped playbook runs by name', () => expectReview(project, 'review-panel', 'README.md'))

test('the SDK is behind the subpaths of the root package, with its types', async () => {
  writeFileSync(join(project, 'sdk.mts'), sdkScript('conductor-workspace'))
  expect(await sh(project, 'node', 'sdk.mts')).toBe('passed 3\n')
  expect(
    await tsc(project, '--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'sdk.mts'),
  ).toBe('')
})
