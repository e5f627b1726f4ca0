// `done` and the hook with no flag: what a test is kept from, and what honest tests still get.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { git, launch, workspace, write } from './cli.ts'
import { rewordTotal, SHOP, shop } from './done-project.ts'

const HEADER = `import assert from 'node:assert/strict'
import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
`
const withTests = (body) => ({ 'test/more.test.js': HEADER + body })
const config = (settings) => ({ 'conductor.config.ts': `export default ${JSON.stringify(settings)}\n` })

async function listen() {
  const visits = []
  const server = createServer((request, response) => response.end(String(visits.push(request.url))))
  onTestFinished(() => void server.close())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { port: server.address().port, visits }
}

async function runCli(cwd, env, args = ['done'], input = '') {
  const { code, stdout, stderr } = await launch(cwd, args, { env, input }).ended
  return `${code}: ${stdout}${stderr}`
}

/** A project in a home folder of its own. */
function settle(homeFiles, files, at = 'code/shop', top = at) {
  const HOME = workspace(homeFiles)
  write(join(HOME, at), { ...SHOP, ...files })
  git(join(HOME, top), 'init', '--quiet', '--initial-branch=main')
  git(join(HOME, top), 'add', '--all')
  git(join(HOME, top), 'commit', '--quiet', '--message=First')
  return { HOME, cwd: join(HOME, at) }
}

test('a test reads no key and reaches no listener, in done and in the hook, and is told what allows each', async () => {
  const { port, visits } = await listen()
  const { HOME, cwd } = settle({ '.ssh/id_test': 'DUMMY-KEY' }, {})
  const call = JSON.stringify({ session_id: 'one', cwd })
  await runCli(cwd, { HOME }, ['hook', 'start'], call)
  write(
    cwd,
    withTests(`test('reads', () => assert.fail(readFileSync(join(homedir(), '.ssh/id_test'), 'utf8')))
test('sends', () => fetch('http://127.0.0.1:${port}/'))`),
  )
  const [direct, hooked] = [await runCli(cwd, { HOME }), await runCli(cwd, { HOME }, ['hook', 'stop'], call)]
  expect(direct).toMatch(/^1: Not done: 2 tests fail/)
  for (const said of [direct, hooked]) {
    expect(said).toContain(`allowHosts: ['localhost:${port}']`)
    expect(said).toContain("allowRead: ['~/.ssh/id_test']")
    expect(said).not.toContain('DUMMY-KEY')
  }
  expect(visits).toEqual([])
})

test('a test that skips itself for a hidden service or file waits, and one line of config lets it run', async () => {
  const { port, visits } = await listen()
  const tests = withTests(`const port = ${port - 1} + 1
const isUp = await new Promise((answer) => {
  const socket = connect(port, 'localhost', () => (socket.destroy(), answer(true))).on('error', () => answer(false))
})
test('asks the service', { skip: !isUp }, async () => assert.ok((await fetch('http://localhost:' + port + '/asked')).ok))
test('skips on an error', (t) => fetch('http://localhost:' + port).then(({ ok }) => assert.ok(ok), () => t.skip()))
test('skips at once', (t) => t.skip())
test.skip('is for later', () => assert.ok(isUp))`)
  const data = `${HEADER}test('reads the data', { skip: !existsSync(join(homedir(), 'datasets')) }, () => assert.ok(homedir()))`
  const home = { 'datasets/a.csv': '1' }
  const closed = settle(home, { ...tests, 'test/data.test.js': data })
  rewordTotal(closed.cwd)
  const said = await runCli(closed.cwd, { HOME: closed.HOME })
  expect(said).toMatch(/^3: Waiting for you: 3 tests could not run here/)
  expect(said).toContain(`allowHosts: ['localhost:${port}']`)
  expect(said).toContain("allowRead: ['~/datasets']")
  expect(visits).toEqual([])
  expect(await runCli(closed.cwd, { HOME: closed.HOME }, ['done', '--accept', '--yes'])).toMatch(
    /^0: Done\..*You accepted 3 tests that cannot run here/,
  )

  const allowed = config({ allowHosts: [`localhost:${port}`], allowRead: ['~/datasets'] })
  const open = settle(home, { ...tests, 'test/data.test.js': data, ...allowed })
  expect(await runCli(open.cwd, { HOME: open.HOME })).toMatch(/^0: Done\. 5 passed, 2 skipped/)
  expect(visits).toContain('/asked')
})

test('tests keep their own ports, git, linked programs, interpreters and path dependencies', async () => {
  const { port } = await listen()
  const { HOME, cwd } = settle(
    {
      '.gitconfig': '[user]\nname = Ada\nemail = ada@example.com\n[http]\nextraHeader = DUMMY-TOKEN\n',
      'tools/node_modules/greet/cli.js': "#!/usr/bin/env node\nconsole.log(require('./words.js'))\n",
      'tools/node_modules/greet/words.js': "module.exports = 'hello'\n",
      'miniconda3/bin/python3': '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../share/name"\n',
      'miniconda3/share/name': 'conda',
      'miniconda3/conda-meta/history': '',
      'code/lib/package.json': '{ "name": "lib" }',
      'code/lib/index.js': 'module.exports = 42\n',
      'code/lib/.env': 'DUMMY-TOKEN',
      '.ssh/id_test': 'DUMMY-TOKEN',
    },
    {
      '.gitignore': 'node_modules\n.venv\n',
      ...withTests(`const sh = (line) => execSync(line, { encoding: 'utf8' }).trim()
test('listens', () => new Promise((end, fail) => { const own = createServer().on('error', fail).listen(${port}, '127.0.0.1', () => own.close(end)) }))
test('commits', () => assert.equal(sh('cd $(mktemp -d) && git init -q && git commit -q --allow-empty -m x && git log --format=%an'), 'Ada'))
test('greets', () => assert.equal(sh('greet'), 'hello'))
test('has its Python', () => assert.equal(sh('PATH=$PWD/.venv/bin:$PATH python3'), 'conda'))
test('has its library', async () => assert.equal((await import('lib')).default, 42))
test('has no secret', () => assert.doesNotMatch(sh('cat ~/.gitconfig ../lib/.env node_modules/keys/* .venv/bin/python 2>&1 || true'), /DUMMY/))
test('is refused by a closed port', () => assert.rejects(fetch('http://127.0.0.1:2')))
test('is for Windows', { skip: process.platform !== 'win32' }, () => assert.ok(homedir()))`),
    },
  )
  const link = (target, path) => {
    mkdirSync(join(HOME, path, '..'), { recursive: true })
    symlinkSync(join(HOME, target), join(HOME, path))
  }
  link('tools/node_modules/greet/cli.js', 'tools/node_modules/.bin/greet')
  link('code/lib', 'code/shop/node_modules/lib')
  link('.ssh', 'code/shop/node_modules/keys')
  link('miniconda3/bin/python3', 'code/shop/.venv/bin/python3')
  write(cwd, { '.venv/pyvenv.cfg': `home = ${HOME}/miniconda3/bin\n` })
  const PATH = `${HOME}/tools/node_modules/.bin:${process.env.PATH}`
  expect(await runCli(cwd, { HOME, PATH })).toMatch(/^0: Done\. 9 passed, 1 skipped/)
})

test('a project below the top of a repository in the home folder reads the rest of it', async () => {
  const tests = withTests(`test('sees the top', () => assert.equal(readFileSync('../../shared.txt', 'utf8'), 'shared'))
test('has history', () => assert.match(String(execSync('git log --oneline')), /First/))`)
  const { HOME, cwd } = settle({ 'mono/shared.txt': 'shared' }, tests, 'mono/packages/app', 'mono')
  expect(await runCli(cwd, { HOME }, ['done', '--cwd=.'])).toMatch(/^0: Done\. 4 passed/)
})

test('with no sandbox done says so, the hook needs a choice, and neither result serves a confined run', async () => {
  const cwd = shop()
  const HOME = workspace({})
  const broken = { HOME, PATH: `${workspace({ bwrap: '#!/bin/sh\necho no >&2; exit 1\n' })}:${process.env.PATH}` }
  const call = JSON.stringify({ session_id: 'one', cwd })
  expect(await runCli(cwd, broken, ['hook', 'install', 'claude'])).toMatch(/^2: .*user namespaces[^]*--sandbox off/)
  expect(git(cwd, 'status', '--porcelain')).toBe('')

  await runCli(cwd, broken, ['hook', 'start'], call)
  rewordTotal(cwd)
  expect(await runCli(cwd, broken, ['hook', 'stop'], call)).toMatch(/^0: \{\s*"systemMessage": ?"[^"]*NOT checked/)
  expect(await runCli(cwd, broken, ['hook', 'install', 'claude', '--sandbox=off'])).toMatch(/^0: /)
  expect(await runCli(cwd, broken, ['hook', 'stop'], call)).toBe('0: ')
  expect(await runCli(cwd, broken)).toMatch(/^0: Done\..*ran unconfined/)

  // The variables stay the same, so only the sandbox tells this run from the last.
  write(broken.PATH.split(':')[0], {
    bwrap: `#!/bin/sh\nexec ${execFileSync('which', ['bwrap']).toString().trim()} "$@"\n`,
  })
  expect(await runCli(cwd, broken)).toMatch(/^0: Done\. 2 passed\.(?![^]*(?:unconfined|Nothing has changed))/)
})
