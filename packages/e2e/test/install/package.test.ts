// The single package, from its tarball and from git.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import {
  conductor,
  emptyProject,
  expectDone,
  expectDocuments,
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

let clone: string

beforeAll(async () => {
  clone = await freshClone()
})

const ROUTES = {
  tarball: async () => join(clone, (await sh(clone, 'npm', 'pack', '--silent')).trim()),
  git: async () => `git+file://${clone}`,
}

describe.each(Object.entries(ROUTES))('from %s', (name, locate) => {
  let project: string

  beforeAll(async () => {
    project = await emptyProject(`from-${name}`)
    await sh(project, 'npm', 'install', '--save-dev', await locate())
  }, SLOW)

  test('it is a small dev dependency, and brings only zod', () => {
    expect(JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'))).not.toHaveProperty('dependencies')
    expect(installed(project).toSorted()).toEqual(['node_modules/conductor-workspace', 'node_modules/zod'])
    expect(installedBytes(project)).toBeLessThan(16 * MiB)
  })

  test("the README's way to call it gives our help", async () => {
    expect(await sh(project, 'npx', 'conductor', '--help')).toContain('Usage: conductor <command>')
  })

  test('the starter runs, and passes strict tsc with any tsconfig or with ours', async () => {
    expect(await conductor(project, 'init')).toContain('Wrote tsconfig.json')
    await expectReview(project, 'playbook.ts')
    expect(await tsc(project, '--ignoreConfig', '--noEmit', '--strict', '--module', 'preserve', 'playbook.ts')).toBe('')
    const starter = readFileSync(join(project, 'playbook.ts'), 'utf8')
    writeFileSync(join(project, 'scoped.ts'), starter.replace('conductor-workspace', '@conductor/contract'))
    await expectReview(project, 'scoped.ts')
    expect(await tsc(project, '--listFiles')).toMatch(/sdk\/dist\/contract\.d\.ts[^]*scoped\.ts/)
  })

  test('review-panel runs by name, on Markdown and on documents', async () => {
    await expectReview(project, 'review-panel', 'README.md')
    await expectDocuments(project)
  })

  test('the SDK is behind its subpaths, with its types', async () => {
    writeFileSync(
      join(project, 'sdk.mts'),
      `${sdkScript('conductor-workspace')}await import('conductor-workspace/testing')\n`,
    )
    expect(await sh(project, 'node', 'sdk.mts')).toBe('passed 3\n')
    const flags = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext']
    expect(await tsc(project, ...flags, 'sdk.mts')).toBe('')
  })

  test('done checks the project', () => expectDone(project))
})
