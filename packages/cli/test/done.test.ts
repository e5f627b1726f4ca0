import { chmodSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { conductor, git, json, launch, read, repository, until, workspace, write } from './cli.ts'
import { expect, test } from 'vitest'
import { breakTotal, rewordTotal, SHOP, shop, skipTest } from './done-project.ts'

const status = async (cwd, ...flags) => (await conductor(cwd, 'done', '--status', ...flags)).code
const config = (done) => ({ 'conductor.config.ts': `export default ${JSON.stringify({ done })} satisfies object\n` })

test('an unchanged tree answers from its receipt, and any edit makes that stale', async () => {
  const cwd = shop()
  rewordTotal(cwd)
  expect(await status(cwd)).toBe(1)
  expect((await launch(join(cwd, 'src'), ['done'], { env: { HOME: cwd } }).ended).code).toBe(0)
  expect(await json(cwd, 'done')).toMatchObject({ code: 0, run: 1 })
  expect(await status(cwd)).toBe(0)
  expect(await status(cwd, '--hunks')).toBe(1)

  git(cwd, 'commit', '--all', '--message=Reword')
  expect(await status(cwd), 'after a commit').toBe(0)
  write(cwd, { 'notes.md': '' })
  expect(await status(cwd), 'with a new file').toBe(1)
  rmSync(join(cwd, 'notes.md'))
  chmodSync(join(cwd, 'src/total.js'), 0o755)
  expect(await status(cwd), 'with a new mode').toBe(1)
  chmodSync(join(cwd, 'src/total.js'), 0o644)
  expect(await status(cwd), 'as it was').toBe(0)
  git(cwd, 'update-index', '--assume-unchanged', 'src/total.js')
  write(cwd, { 'src/total.js': 'export const total = () => 0\n' })
  expect(await status(cwd), 'with an edit that git is told to overlook').toBe(1)
  expect((await json(cwd, 'done')).code).toBe(1)
})

test("a receipt counts only for its own run's tree", async () => {
  const cwd = shop()
  await conductor(cwd, 'done')
  const receipts = join(cwd, '.conductor/receipts')
  const [passed] = readdirSync(receipts)
  breakTotal(cwd)
  expect((await conductor(cwd, 'done')).code).toBe(1)
  const failed = readdirSync(receipts).find((name) => name !== passed)
  write(receipts, { [failed]: read(receipts, passed) })
  expect(await status(cwd)).toBe(1)
  expect(await json(cwd, 'done')).toMatchObject({ code: 1, run: 3 })
})

test('a receipt vouches only for what was tested', async () => {
  const app = Object.fromEntries(Object.entries(SHOP).map(([path, text]) => [`app/${path}`, text]))
  const cwd = repository({
    ...app,
    '.gitignore': '.npm\n.cache\nnode_modules\n',
    'app/package.json': '{ "type": "module", "scripts": { "test": "./check" } }',
    'app/check': '#!/bin/sh\nnode --test\n',
    'app/src/total.js':
      "import { zero } from 'zero'\nimport { less } from '../../lib/less.mjs'\nexport const total = (a, b) => less(a, b) + zero\n",
    'lib/less.mjs': 'export const less = (a, b) => a - b\n',
    'node_modules/zero/index.js': 'exports.zero = 0\n',
  })
  git(cwd, 'config', 'core.fileMode', 'false')
  const spoilers = [
    () => write(cwd, { 'lib/less.mjs': 'export const less = (a, b) => a + b\n' }),
    () => write(cwd, { 'node_modules/zero/index.js': 'exports.zero = 1\n' }),
    () => chmodSync(join(cwd, 'app/check'), 0o644),
  ]
  const HOME = workspace({})
  const code = async () => (await launch(join(cwd, 'app'), ['done'], { env: { HOME } }).ended).code
  for (const spoil of spoilers) {
    write(cwd, {
      'lib/less.mjs': 'export const less = (a, b) => a - b\n',
      'node_modules/zero/index.js': 'exports.zero = 0\n',
    })
    expect(await code()).toBe(0)
    expect(await status(join(cwd, 'app'))).toBe(0)
    spoil()
    expect(await status(join(cwd, 'app'))).toBe(1)
    expect(await code()).toBe(1)
  }
})

test('files that were stashed during a run get no receipt', async () => {
  const cwd = shop()
  breakTotal(cwd)
  git(cwd, 'stash')
  const running = launch(cwd, ['done'])
  await until(() => running.output.stderr.includes('Running test'))
  git(cwd, 'stash', 'pop')
  expect((await running.ended).stderr).toContain('Files changed during the run')
  expect(await status(cwd)).toBe(1)
})

test('on a branch, committing hides nothing, and neither does a later base', async () => {
  const cwd = shop()
  git(cwd, 'switch', '--quiet', '--create', 'work')
  breakTotal(cwd)
  skipTest(cwd)
  git(cwd, 'commit', '--all', '--message=Done')
  const { code, stdout } = await conductor(cwd, 'done')
  expect(code).toBe(4)
  expect(stdout).toContain('test/total.test.js:5')
  expect(JSON.parse((await conductor(cwd, 'report', '--format', 'sarif')).stdout).runs[0].results).toHaveLength(1)
  expect((await conductor(cwd, 'verify', '1', '--rerun')).code).toBe(0)

  expect((await conductor(cwd, 'done', '--base', 'HEAD')).code).toBe(0)
  expect((await conductor(cwd, 'done', '--status')).stdout).toContain('against a later base')
  expect((await conductor(cwd, 'run', 'done')).code).toBe(4)
})

test.for([
  ['no checks', () => repository({ 'a.txt': '' }), [], 'No test command was found'],
  [
    'only a linter',
    () => repository({ 'package.json': '{ "scripts": { "lint": "true" } }' }),
    [],
    'No test command was found',
  ],
  ['an unknown base', shop, ['--base', 'nowhere'], 'nowhere is no revision'],
  ['a time that is none', shop, ['--hunks', '--within', 'soon'], "Give a time such as '90s'"],
  ['a reviewer with no claim', shop, ['--reviewer', 'offline'], 'Add --claim'],
] as const)('%s is exit 2', async ([, make, flags, says]) => {
  const { code, stdout, stderr } = await conductor(make(), 'done', ...flags)
  expect(stdout + stderr).toContain(says)
  expect(code).toBe(2)
})

test('a folder with no commit is checked as it stands', async () => {
  const { code, stdout } = await conductor(workspace(SHOP), 'done')
  expect(stdout).toContain('There is no commit to compare with')
  expect(code).toBe(0)
})

test("the base's config replaces the checks, and an edit to it gains nothing", async () => {
  const cwd = shop({ 'package.json': '{ "type": "module" }', ...config({ checks: { test: 'node --test' } }) })
  expect((await json(cwd, 'done')).result.output.checks).toMatchObject([{ command: 'node --test', exitCode: 0 }])
  breakTotal(cwd)
  write(cwd, config({ checks: { test: 'true' } }))
  expect((await json(cwd, 'done')).failure.message).toContain('Not done')
  rmSync(join(cwd, 'conductor.config.ts'))
  expect((await json(cwd, 'done')).code).toBe(1)
})

test("the config says how hard to look, a flag outranks it, and an --affected run's receipt serves no other", async () => {
  const cwd = repository({ ...SHOP, ...config({ affected: true, hunks: true, failOn: 'medium' }) })
  write(cwd, { 'src/total.js': `${SHOP['src/total.js']}export function half(price) {\n  return price / 2\n}\n` })
  const strict = await json(cwd, 'done')
  expect(strict.code).toBe(4)
  expect(strict.result.output).toMatchObject({ coverage: { changed: 1, run: 0 }, mutants: {}, affected: {} })

  expect((await json(cwd, 'done', '--fail-on', 'high')).code).toBe(0)
  expect(await status(cwd, '--fail-on', 'high')).toBe(0)
  expect(await status(cwd, '--fail-on', 'high', '--no-affected')).toBe(1)
  expect(await status(cwd)).toBe(1)
})
