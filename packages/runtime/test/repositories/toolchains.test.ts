// Real toolchains, in each way that copies are made: a fix passes, and a patch that breaks the code fails.
import { execFile, execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { check, negativeCase } from '@conductor/contract'
import { describe, expect, onTestFinished, test } from 'vitest'
import { run } from '../../src/index.ts'
import { commit, editing, filesUnder, inMode, MODES, program, repository, workspace, write } from './support.ts'

const sh = (cwd: string, script: string, env = {}) =>
  execFileSync('sh', ['-c', script], { cwd, encoding: 'utf8', env: { ...process.env, ...env } }).trim()

const PYTHON = {
  '.gitignore': '.venv\n__pycache__\n',
  'pyproject.toml': '[project]\nname = "calc"\n',
  'src/calc/__init__.py': 'def add(a, b):\n    return a - b\n',
  'tests/test_add.py': 'from calc import add\nassert add(2, 3) == 5\n',
}

/** What `pip install -e .` leaves: a path file, or for some layouts a finder. */
function editable(cwd: string, venv: string, how: 'path' | 'finder') {
  sh(cwd, `python3 -m venv --without-pip ${venv}`)
  const site = sh(cwd, `${venv}/bin/python -c 'import site; print(site.getsitepackages()[0])'`)
  const finder = `import sys, importlib.util
class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name == "calc": return importlib.util.spec_from_file_location(name, "${cwd}/src/calc/__init__.py")
sys.meta_path.append(Finder)\n`
  write(
    site,
    how === 'path'
      ? { '__editable__.calc.pth': `${cwd}/src\n` }
      : { '__editable__.calc.pth': 'import __editable___calc\n', '__editable___calc.py': finder },
  )
  return { VIRTUAL_ENV: venv, PATH: `${venv}/bin:${process.env.PATH}` }
}

const python = (setUp) => ({
  files: PYTHON,
  setUp,
  source: 'src/calc/__init__.py',
  command: 'python tests/test_add.py',
})

const PROJECTS = {
  'Python with an editable install': python((cwd) => editable(cwd, join(cwd, '.venv'), 'path')),
  'Python with an editable install in an environment elsewhere': python((cwd) =>
    editable(cwd, join(workspace({}), 'env'), 'finder'),
  ),
  'a pnpm workspace': {
    files: {
      '.gitignore': 'node_modules\n',
      'package.json': '{ "private": true }',
      'pnpm-workspace.yaml': 'packages: [packages/*]\nupdateNotifier: false\n',
      'packages/calc/package.json': '{ "name": "calc", "version": "1.0.0" }',
      'packages/calc/index.js': 'exports.add = (a, b) => a - b\n',
      'packages/app/package.json':
        '{ "name": "app", "scripts": { "test": "node test.js" }, "dependencies": { "calc": "workspace:*" } }',
      'packages/app/test.js': "require('assert').equal(require('calc').add(2, 3), 5)\n",
    },
    setUp(cwd) {
      const HOME = workspace({})
      execFileSync('pnpm', ['install', '--offline', '--silent'], { cwd, env: { PATH: process.env.PATH, HOME } })
      return { HOME }
    },
    source: 'packages/calc/index.js',
    command: 'pnpm --recursive test',
  },
  'Go with a cold cache': {
    files: {
      'go.mod': 'module calc\ngo 1.19\n',
      'add.go': 'package calc\nfunc Add(a, b int) int { return a - b }\n',
      'cmd/main.go': 'package main\nimport "calc"\nfunc main() { if calc.Add(2, 3) != 5 { panic("wrong") } }\n',
    },
    setUp: () => ({}),
    source: 'add.go',
    command: 'go run ./cmd',
  },
  Cargo: {
    files: {
      '.gitignore': 'target\n',
      'Cargo.toml': '[package]\nname = "calc"\nversion = "0.1.0"\n[lib]\ndoctest = false\n',
      'src/lib.rs': 'pub fn add(a: i32, b: i32) -> i32 { a - b }\n#[test] fn adds() { assert_eq!(add(2, 3), 5); }\n',
    },
    setUp: () => ({ RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') }),
    source: 'src/lib.rs',
    command: 'cargo test --offline',
    exitCode: 101,
  },
}

const agent = (body: string) => program(`${body}; echo '{"status":"done","summary":"Done."}'`)

describe.for(MODES)('with %s', (mode) => {
  test.for(Object.entries(PROJECTS))('in %s, a fix passes and a broken patch fails', async ([, project]) => {
    const { files, source, command, exitCode = 1 } = project
    const cwd = repository(files)
    const options = { cwd, ...inMode(mode, project.setUp(cwd)) }
    const tested = editing().accept(check.command('tests', command))
    const fixed = await run(
      tested.reject(negativeCase.withoutPatch('before', command, { keep: [], exitCode })).build(),
      {
        ...options,
        agent: agent(`sed -i 's/a - b/a + b/' ${source}`),
      },
    )
    expect(fixed.failure).toBeUndefined()

    sh(cwd, `sed -i 's/a - b/a + b/' ${source}`)
    commit(cwd)
    for (const damage of [`echo 'not ( code' > ${source}`, `rm ${source}`]) {
      const broken = await run(tested.build(), { ...options, agent: agent(damage) })
      expect(broken.failure.code).toBe('check_failed')
    }
  })
})

test.for(['overlay', 'no overlay'])(
  "with %s, npm ci finds one package in the user's cache and fetches another",
  async (mode) => {
    const tarballs = Object.fromEntries(
      ['cached', 'missing'].map((name) => {
        const folder = workspace({
          'package/package.json': JSON.stringify({ name, version: '1.0.0' }),
          'package/index.js': '',
        })
        sh(folder, 'tar czf p.tgz package')
        return [name, readFileSync(join(folder, 'p.tgz'))]
      }),
    )
    const served = new Set(['cached'])
    const registry = createServer(({ url }, response) =>
      served.has(url.slice(1, -4)) ? response.end(tarballs[url.slice(1, -4)]) : response.writeHead(404).end(),
    )
    onTestFinished(() => void registry.close())
    await once(registry.listen(0, '127.0.0.1'), 'listening')
    const url = (name) => `http://127.0.0.1:${registry.address().port}/${name}.tgz`
    const options = inMode(mode)
    const quiet = ['--no-audit', '--no-fund', '--no-update-notifier']
    await promisify(execFile)('npm', ['cache', 'add', url('cached'), ...quiet], {
      cwd: options.env.HOME,
      env: options.env,
    })
    served.delete('cached')
    served.add('missing')

    const dependencies = { cached: '1.0.0', missing: '1.0.0' }
    const locked = Object.entries(tarballs).map(([name, bytes]) => [
      `node_modules/${name}`,
      {
        version: '1.0.0',
        resolved: url(name),
        integrity: `sha512-${createHash('sha512').update(bytes).digest('base64')}`,
      },
    ])
    const cwd = repository({
      '.gitignore': 'node_modules\n',
      'package.json': JSON.stringify({ dependencies }),
      'package-lock.json': JSON.stringify({
        lockfileVersion: 3,
        packages: { '': { dependencies }, ...Object.fromEntries(locked) },
      }),
    })
    const home = filesUnder(options.env.HOME)
    const contract = editing()
      .workspace({ setup: ['npm', 'ci', ...quiet] })
      .accept(check.command('installed', `node -e "require('cached'); require('missing')"`))
      .build()
    expect((await run(contract, { cwd, agent: agent('echo x > a.txt'), ...options })).failure).toBeUndefined()
    expect(filesUnder(options.env.HOME)).toEqual(home)
  },
)
