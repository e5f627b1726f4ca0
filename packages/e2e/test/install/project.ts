// A user's machine in a temp folder: a fresh clone of this working tree, and empty projects beside it.
import { execFile } from 'node:child_process'
import {
  cpSync,
  existsSync,
  globSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { type Files, PLANS, saveDocuments, write } from '@conductor/test-kit'
import { publint } from 'publint'
import { afterAll, expect } from 'vitest'
import { root } from '../../../scripts/toolchain.mjs'

/** For a step that downloads and builds. */
export const SLOW = 900_000
export const MiB = 1024 * 1024
export const NEVER_INSTALLED = /temporalio|deepseek-ai|@openai|anthropic-ai|vitest|playwright|fast-check|tsdown|turbo/

let documents: Files | undefined
const home = mkdtempSync(join(tmpdir(), 'conductor-install-'))
afterAll(() => rmSync(home, { recursive: true, force: true }))

// Nothing of this checkout may be within reach but Node itself. The user's own npm settings stay.
const INHERITED =
  /^(?:npm_(?!config_)|npm_config_(?:local_prefix|user_agent)|INIT_CWD|NODE_PATH|VITEST|GIT_(?:DIR|INDEX|WORK))/
const folders = process.env.PATH!.split(delimiter).filter((folder) => !folder.startsWith(root))
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  PATH: [dirname(process.execPath), ...folders].join(delimiter),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
  npm_config_prefer_offline: 'true',
  // An install from git builds in a clone of npm's own, which can then reuse what ours has built.
  TURBO_CACHE_DIR: join(home, 'turbo'),
}

/** Returns stdout. Any exit code but 0 fails the test, with all that was printed. */
export function sh(cwd: string, program: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, maxBuffer: 64 * MiB }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    ).stdin?.end()
  })
}

/** A repository with one commit: the working tree as it is now. */
export async function freshClone(): Promise<string> {
  const clone = join(home, 'conductor')
  const files = await sh(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of files.split('\0'))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(clone, file), { verbatimSymlinks: true })
  await sh(clone, 'git', 'init', '--quiet', '--initial-branch=main')
  await commitAll(clone)
  return clone
}

export async function commitAll(repository: string): Promise<void> {
  await sh(repository, 'git', 'add', '.')
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false']
  await sh(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--quiet', '--message=All')
}

/** What `npm init -y` makes, with one document to review. */
export async function emptyProject(name: string): Promise<string> {
  const project = join(home, name)
  mkdirSync(project)
  await sh(project, 'npm', 'init', '--yes')
  writeFileSync(join(project, 'README.md'), '# Plan\n\nTODO: name an owner for the rollback.\n')
  return project
}

export async function installWithNoWarning(project: string, ...packages: string[]): Promise<void> {
  const printed = await sh(project, 'sh', '-c', 'npm install --save-dev "$@" 2>&1', 'sh', ...packages)
  expect(printed).not.toMatch(/warn/i)
}

export const conductor = (project: string, ...args: string[]) => sh(project, 'npx', '--no', '--', 'conductor', ...args)

export const tsc = (project: string, ...args: string[]) => sh(project, join(root, 'node_modules/.bin/tsc'), ...args)

export const installed = (project: string) => globSync('**/node_modules/{*,@*/*}', { cwd: project })

export function installedBytes(project: string, name = '.'): number {
  const paths = globSync(join('node_modules', name, '**'), { cwd: project })
  return paths.reduce((sum, path) => sum + lstatSync(join(project, path)).size, 0)
}

export async function expectLintFree(tarball: string): Promise<void> {
  const { buffer } = Uint8Array.from(readFileSync(tarball))
  const { messages } = await publint({ pack: { tarball: buffer }, level: 'warning' })
  expect(messages, tarball).toEqual([])
}

/** Runs a playbook with the offline agent, which must find the open item of `emptyProject`. */
export async function expectReview(project: string, ...playbook: string[]): Promise<void> {
  const result = JSON.parse(await conductor(project, 'run', ...playbook, '--agent', 'offline', '--json'))
  expect(result).toMatchObject({
    status: 'passed',
    findings: [{ verdict: 'confirmed', evidence: [{ path: 'README.md', lineStart: 3, match: 'exact' }] }],
  })
}

/** A .docx and a PDF, which need the libraries that are loaded on demand. */
export async function expectDocuments(project: string): Promise<void> {
  documents ??= { ...saveDocuments('docx', { plan: PLANS.plan }), ...saveDocuments('pdf', { plan: PLANS.plan }) }
  write(project, documents)
  const printed = await conductor(
    project,
    'run',
    'review-panel',
    'plan.docx',
    'plan.pdf',
    '--fail-on=none',
    '--agent',
    'offline',
    '--json',
  )
  expect(JSON.parse(printed)).toMatchObject({ status: 'passed', coverage: { quoted: ['plan.docx', 'plan.pdf'] } })
}

/** Gives the project a test, and has `done` run it and see it fail. */
export async function expectDone(project: string): Promise<void> {
  write(project, {
    '.gitignore': 'node_modules\n',
    'test/one.test.mjs': "import { test } from 'node:test'\ntest('one', () => {})\n",
  })
  await sh(project, 'npm', 'pkg', 'set', 'scripts.test=node --test')
  await sh(project, 'git', 'init', '--quiet')
  expect(await conductor(project, 'done')).toContain('Done. 1 passed.')
}

/** A typed script that imports from `scope`, with a zod schema of the project's own. It prints `passed 3`. */
export const sdkScript = (scope: string) => `
import { command } from '${scope}/adapter'
import { claude } from '${scope}/adapter-claude'
import { codex } from '${scope}/adapter-codex'
import { dsh } from '${scope}/adapter-dsh'
import { offline } from '${scope}/adapter-offline'
import { check, defineContract, evidence } from '${scope}/contract'
import { playbooks } from '${scope}/playbooks'
import * as report from '${scope}/report'
import { run } from '${scope}/runtime'
import { z } from 'zod'

const contract = defineContract('where')
  .goal('Find the open item')
  .sources('README.md')
  .deliver({ output: z.object({ at: evidence.anchor() }) })
  .evidence(evidence.quote())
  .accept(check.that('in the readme', ({ output }) => output.at.path === 'README.md'))
  .build()
const at = { path: 'README.md', lineStart: 1, lineEnd: 1, quote: 'name an owner' }
const agent = command(['echo', JSON.stringify({ status: 'done', summary: 'Found it', output: { at } })])
const outcome = await run(contract, { agent, agents: { a: claude(), b: codex(), c: dsh(), d: offline() } })
if (outcome.status !== 'passed') throw new Error(JSON.stringify(outcome))

const { output } = outcome.lanes.main
// This line compiles only if the type was inferred, and is not a fallback for a missing declaration.
const inferred: 0 extends 1 & typeof output ? never : number = output.at.lineStart
console.log(outcome.status, inferred)
export const loaded = [playbooks, report]
`

/** Reads documents and runs `done` with no CLI, after `expectDocuments` and `expectDone`. It prints `passed passed`. */
export const PRIVATE_PACKAGES_SCRIPT = `
import { offline } from '@conductor/adapter-offline'
import { done, reviewPanel } from '@conductor/playbooks'
import { run } from '@conductor/runtime'

const reviewed = await run(reviewPanel, { input: { files: ['plan.docx', 'plan.pdf'], failOn: 'none' }, agent: offline() })
console.log(reviewed.status, (await run(done, { input: {} })).status)
`
