import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { publicPackages } from '../../../scripts/workspace.mjs'
import {
  conductor,
  emptyProject,
  expectDocuments,
  expectDone,
  expectReview,
  freshClone,
  installed,
  installedBytes,
  MiB,
  NEVER_INSTALLED,
  sdkScript,
  sh,
  SLOW,
  tsc,
} from './project.ts'

let clone: string

beforeAll(async () => {
  clone = await freshClone()
})

describe('npm start in a fresh clone', () => {
  test('reviews the sample, fetches no harness and changes no file', { timeout: SLOW }, async () => {
    expect(await sh(clone, 'npm', 'start')).toContain('examples/launch-plan.md')
    const fetched = readdirSync(join(clone, 'node_modules/.pnpm'))
    expect(fetched.filter((name) => /temporalio|deepseek-ai|@openai|anthropic-ai/.test(name))).toEqual([])
    expect(await sh(clone, 'git', 'status', '--porcelain')).toBe('')
  })

  test('takes a path from where npm was called', { timeout: SLOW }, async () => {
    const folder = await emptyProject('my notes')
    const printed = await sh(folder, 'npm', '--prefix', clone, '--silent', 'start', '--', 'README.md', '--json')
    expect(JSON.parse(printed)).toMatchObject({ status: 'passed', findings: [{ evidence: [{ path: 'README.md' }] }] })
    expect(existsSync(join(folder, '.conductor/runs/1/report.md'))).toBe(true)
  })
})

describe('the tarballs of npm run pack', () => {
  let project: string
  const tarballs = (wanted: (name: string) => boolean) =>
    publicPackages()
      .filter(({ name }) => wanted(name))
      .map(({ name, version }) => join(clone, '.packs', `${name.replace('@', '').replace('/', '-')}-${version}.tgz`))

  beforeAll(async () => {
    await sh(clone, 'npm', 'run', 'pack')
    project = await emptyProject('from-tarballs')
    await sh(project, 'npm', 'install', ...tarballs((name) => name !== '@conductor/temporal'))
  }, SLOW)

  test('there is one for each public package', () => {
    const written = readdirSync(join(clone, '.packs')).map((file) => join(clone, '.packs', file))
    expect(written.toSorted()).toEqual(tarballs(() => true).toSorted())
  })

  test('they pull in no Temporal, test tool or harness, and carry their licence', () => {
    expect(installed(project).filter((path) => NEVER_INSTALLED.test(path))).toEqual([])
    const files = ['contract/LICENSE', 'contract/contract.schema.json', 'cli/dist/THIRD-PARTY-NOTICES.txt']
    expect(files.filter((file) => !existsSync(join(project, 'node_modules/@conductor', file)))).toEqual([])
  })

  test('the starter runs and type-checks', async () => {
    await conductor(project, 'init')
    await expectReview(project, 'playbook.ts')
    expect(await tsc(project, '--noEmit', '--strict', '--module', 'nodenext', 'playbook.ts')).toBe('')
  })

  test('the packages import under their own names, with their types', async () => {
    const more = ['runtime/effect', 'runtime/ledger', 'testing'].map((name) => `await import('@conductor/${name}')\n`)
    writeFileSync(join(project, 'sdk.mts'), sdkScript('@conductor') + more.join(''))
    expect(await sh(project, 'node', 'sdk.mts')).toBe('passed 3\n')
    expect(await tsc(project, '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'sdk.mts')).toBe('')
  })

  test('review-panel and done run', async () => {
    await expectDocuments(project)
    await expectDone(project)
  })

  test('the CLI works alone, in under 25 MiB', async () => {
    const alone = await emptyProject('cli-alone')
    await sh(alone, 'npm', 'install', ...tarballs((name) => name === '@conductor/cli'))
    expect(installedBytes(alone)).toBeLessThan(25 * MiB)
    await conductor(alone, 'init')
    await expectReview(alone, 'playbook.ts')
  })
})
