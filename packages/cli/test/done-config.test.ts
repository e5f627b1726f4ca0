import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { conductor, filesUnder, git, json, workspace, write } from './cli.ts'
import { breakTotal, rewordTotal, shop } from './done-project.ts'

const CONFIG = "import { checks } from './ci/checks'\nexport default { done: { checks } }\n"
const checks = (command) => `export const checks = { test: ${JSON.stringify(command)} }\n`
/** Code that leaves a mark outside any sandbox when it is loaded. */
const marks = (file) => `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(file)}, '')\n`
const project = (files = {}) => shop({ 'conductor.config.ts': CONFIG, 'ci/checks.ts': checks('node --test'), ...files })

test.each([
  ['a file that the config imports', 'ci/checks.ts', (cwd, code) => write(cwd, { 'ci/checks.ts': code })],
  ['a file that takes the place of an import', 'ci/checks', (cwd, code) => write(cwd, { 'ci/checks': code })],
  [
    'a link to a file outside',
    'ci/checks.ts',
    (cwd, code) => {
      rmSync(join(cwd, 'ci/checks.ts'))
      symlinkSync(join(workspace({ 'checks.ts': code }), 'checks.ts'), join(cwd, 'ci/checks.ts'))
    },
  ],
])("%s is named, and the base's is used", async (_, file, edit) => {
  const cwd = project()
  const mark = join(workspace({}), 'loaded')
  breakTotal(cwd)
  edit(cwd, marks(mark) + checks('true'))
  const { code, stdout, stderr } = await conductor(cwd, 'done')
  expect(stderr).toContain(`The change edits ${file}, so the base's config was loaded.`)
  expect(stdout).toContain('takes the discount off')
  expect([code, existsSync(mark)]).toEqual([1, false])
})

test("an alias of the config leads where the base's settings say", async () => {
  const paths = (folder) => JSON.stringify({ compilerOptions: { paths: { '@/*': [`./${folder}/*`] } } })
  const cwd = project({
    'conductor.config.ts': CONFIG.replace('./ci/', '@/'),
    'tsconfig.json': '{ "extends": "./paths.json" }',
    'paths.json': paths('ci'),
    'lax/checks.ts': checks('true'),
  })
  breakTotal(cwd)
  write(cwd, { 'paths.json': paths('lax') })
  const { code, stdout, stderr } = await conductor(cwd, 'done')
  expect(stderr).toContain("The change edits paths.json, so the base's config was loaded.")
  expect(stdout).toContain('takes the discount off')
  expect(code).toBe(1)
})

test('a review of a diff, and its resume, load no edit behind a CommonJS file or a workspace package', async () => {
  const cwd = shop({
    '.gitignore': 'node_modules\n.npm\n.cache\n',
    'conductor.config.ts': "import shared from './shared.cjs'\nimport 'tools'\nexport default shared\n",
    'shared.cjs': "module.exports = require('./agent.cjs')\n",
    'agent.cjs': "module.exports = { agent: 'offline' }\n",
    'tools/package.json': '{ "name": "tools", "type": "module", "main": "index.js" }',
    'tools/index.js': 'export {}\n',
  })
  mkdirSync(join(cwd, 'node_modules'))
  symlinkSync('../tools', join(cwd, 'node_modules/tools'))
  const mark = join(workspace({}), 'loaded')
  for (const file of ['agent.cjs', 'tools/index.js']) {
    git(cwd, 'checkout', '--', '.')
    write(cwd, { [file]: marks(mark) })
    const { code, stderr } = await conductor(cwd, 'run', 'review-panel', '--diff', 'main')
    expect(stderr).toContain(`The change edits ${file}`)
    expect(code).toBe(0)
  }
  expect([(await conductor(cwd, 'resume', '2')).code, existsSync(mark)]).toEqual([0, false])
})

test('a new config is loaded once accepted, in that version only', async () => {
  const cwd = shop()
  rewordTotal(cwd)
  write(cwd, { 'conductor.config.ts': CONFIG, 'ci/checks.ts': checks('node --test test/*.js') })
  const command = async (...flags) => (await json(cwd, 'done', ...flags)).result.output.checks[0].command
  expect(await command('--accept')).toBe('npm test')
  expect(await command('--accept', '--yes')).toBe('node --test test/*.js')
  expect(await command('--only-accepted', 'none')).toBe('npm test')
  write(cwd, { 'ci/checks.ts': checks('node --test') })
  expect(await command()).toBe('npm test')
  expect(await command('--config', 'conductor.config.ts')).toBe('node --test')
})

test('the secrets of an ignored .env reach the checks, and nothing that is written', async () => {
  const cwd = shop({ '.gitignore': '.npm\n.cache\n.env\n' })
  write(cwd, {
    '.env': 'export STRIPE_KEY="sk-first-0123456789"\n',
    'src/.env': 'STRIPE_KEY=sk-second-0123456789\n',
    'test/env.test.js': `import { readFileSync } from 'node:fs'
import { test } from 'node:test'
const text = readFileSync('.env', 'utf8') + readFileSync('src/.env', 'utf8')
test('uses ' + text.trim().split('=').at(-1), () => { console.log(text); throw new Error(text) })
`,
  })
  const { code, stdout, stderr } = await conductor(cwd, 'done')
  expect(code).toBe(1)
  expect(stdout).toContain('[redacted:STRIPE_KEY]')
  const written = filesUnder(join(cwd, '.conductor')).map((file) => readFileSync(file, 'utf8'))
  expect([stdout, stderr, ...written].filter((text) => /sk-(first|second)/.test(text))).toEqual([])
})
