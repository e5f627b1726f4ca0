// Every way to get Conductor, from one fresh clone that is built once.
import { existsSync, globSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { publicPackages } from '../../../scripts/workspace.mjs'
import {
  commitAll,
  conductor,
  emptyProject,
  expectDocuments,
  expectDone,
  expectLintFree,
  expectReview,
  freshClone,
  installed,
  installedBytes,
  installWithNoWarning,
  MiB,
  NEVER_INSTALLED,
  PRIVATE_PACKAGES_SCRIPT,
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

  test('publint finds nothing in them', async () => {
    for (const tarball of tarballs(() => true)) await expectLintFree(tarball)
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

  test('the libraries hold the private packages that they use', async () => {
    writeFileSync(join(project, 'private.mjs'), PRIVATE_PACKAGES_SCRIPT)
    await commitAll(project)
    expect(await sh(project, 'node', 'private.mjs')).toBe('passed passed\n')
  })

  test('the CLI works alone, in under 25 MiB', async () => {
    const alone = await emptyProject('cli-alone')
    await sh(alone, 'npm', 'install', ...tarballs((name) => name === '@conductor/cli'))
    expect(installedBytes(alone)).toBeLessThan(25 * MiB)
    await conductor(alone, 'init')
    await expectReview(alone, 'playbook.ts')
  })
})

describe('the single package', () => {
  let tarball: string
  let project: string

  beforeAll(async () => {
    tarball = join(clone, (await sh(clone, 'npm', 'pack', '--silent')).trim())
    project = await emptyProject('from-tarball')
    await installWithNoWarning(project, tarball, '@types/node')
  }, SLOW)

  test('packing changes no file', async () => {
    expect(await sh(clone, 'git', 'status', '--porcelain')).toBe('')
  })

  test('publint finds nothing in it', () => expectLintFree(tarball))

  test('it is a small dev dependency, and brings only zod', () => {
    expect(JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'))).not.toHaveProperty('dependencies')
    const fetched = installed(project).filter((path) => !/@conductor|@types|undici-types/.test(path))
    expect(fetched.toSorted()).toEqual(['node_modules/conductor-workspace', 'node_modules/zod'])
    expect(installedBytes(project, 'conductor-workspace') + installedBytes(project, 'zod')).toBeLessThan(21 * MiB)
  })

  test("the README's way to call it gives our help", async () => {
    expect(await sh(project, 'npx', 'conductor', '--help')).toContain('Usage: conductor <command>')
  })

  test('the starter runs, and passes strict tsc with any tsconfig or with ours', async () => {
    expect(await conductor(project, 'init')).toContain('Wrote tsconfig.json')
    await expectReview(project, 'playbook.ts')
    expect(await tsc(project, '--ignoreConfig', '--noEmit', '--strict', '--module', 'preserve', 'playbook.ts')).toBe('')
    writeFileSync(
      join(project, 'read.mts'),
      "import { readFileSync } from 'node:fs'\nexport const text: string = readFileSync('a', 'utf8')\n",
    )
    expect(await tsc(project, '--listFiles')).toMatch(/sdk\/dist\/contract\.d\.ts[^]*read\.mts/)
  })

  test('review-panel runs by name, on Markdown and on documents', async () => {
    await expectReview(project, 'review-panel', 'README.md')
    await expectDocuments(project)
  })

  test.for(['@conductor', 'conductor-workspace'])('the SDK is under %s, with its types', async (scope) => {
    writeFileSync(join(project, 'sdk.mts'), `${sdkScript(scope)}await import('${scope}/testing')\n`)
    expect(await sh(project, 'node', 'sdk.mts')).toBe('passed 3\n')
    const flags = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext']
    expect(await tsc(project, ...flags, 'sdk.mts')).toBe('')
  })

  test('it can be installed over itself, as an upgrade does', async () => {
    await installWithNoWarning(project, tarball)
    await sh(project, 'npm', 'ci')
    expect(await sh(project, 'node', '--print', "typeof require('@conductor/runtime').run")).toBe('function\n')
  })

  test('done checks the project', () => expectDone(project))

  test('an install from git gives the same files, and they run', { timeout: SLOW }, async () => {
    const fromGit = await emptyProject('from-git')
    await installWithNoWarning(fromGit, `git+file://${clone}`)
    const filesIn = (cwd: string) => globSync('node_modules/conductor-workspace/**', { cwd }).toSorted()
    expect(filesIn(fromGit)).toEqual(filesIn(project))
    await conductor(fromGit, 'init')
    await expectReview(fromGit, 'playbook.ts')
    expect(await tsc(fromGit, '--ignoreConfig', '--noEmit', '--strict', '--module', 'preserve', 'playbook.ts')).toBe('')
  })
})
