import { conductor, workspace } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { verify } from '../../src/index.ts'
import { inMode, MODES } from '../repositories/support.ts'
import { findMessage, list, runTests, sh } from './support.ts'

const HEAD = `const { test, describe, before, after } = require('node:test'), assert = require('node:assert')\n`
const PASSES = `${HEAD}test('adds', () => {})`

test('each test of node:test has its own result', async () => {
  const files = {
    'a.test.js': `${HEAD}describe('total', () => {
        test('twice', () => {})
        test('twice', () => assert.strictEqual(110, 90))
        test('later', { skip: 'no database' }, () => {})
        test('todo', { todo: true }, () => assert.fail())
      })
      describe.skip('hidden', () => test('child', () => {}))
      describe('set up', () => { before(() => { throw new Error('no server') }); test('child', () => {}) })
      describe('torn down', () => { after(() => { throw new Error('leak') }); test('child', () => {}) })
      require('./shared.js')
      test('nests', () => {
        const env = { ...process.env, NODE_TEST_CONTEXT: undefined }
        assert.equal(require('node:child_process').spawnSync('node', ['--test', 'inner.js'], { env }).status, 1)
      })`,
    'shared.js': `${HEAD}test('shared', () => {})`,
    'inner.js': `${HEAD}test('inner', () => assert.fail())`,
    'broken.test.js': `require('./gone.js')`,
    'empty.test.js': '',
    'exits.test.js': `${HEAD}test('exits', () => process.exit(0))`,
    'script.test.js': `require('node:assert').equal(1, 2)`,
  }
  const commands = ['node --test', sh('node --test', { only: ['empty.test.js', 'inner.js'] }), 'node exits.test.js']
  const [all, some, vanished] = await runTests(files, commands)
  expect(all).toMatchObject({ kind: 'complete', runners: ['node:test'], exitCode: 1 })
  expect(list(all)).toEqual([
    'passed a.test.js: total > twice',
    'failed a.test.js: total > twice',
    'skipped a.test.js: total > later',
    'skipped a.test.js: total > todo',
    'failed a.test.js: set up > child',
    'passed a.test.js: torn down > child',
    'failed a.test.js: torn down > (set-up or tear-down)',
    'passed a.test.js: shared',
    'passed a.test.js: nests',
    'not-loaded broken.test.js: broken.test.js',
    'passed empty.test.js: empty.test.js',
    'passed exits.test.js: exits.test.js',
    'failed script.test.js: script.test.js',
  ])
  expect(all.tests[1]).toMatchObject({ message: 'expected 90, got 110', line: 4 })
  expect(findMessage(all, 'total > later')).toBe('no database')
  expect(findMessage(all, 'set up > child')).toBe('no server')
  expect(findMessage(all, 'broken.test.js')).toBe("Error: Cannot find module './gone.js'")
  expect([list(some), some.exitCode]).toEqual([['passed empty.test.js: empty.test.js'], 0])
  expect(vanished).toEqual({ kind: 'errored', detail: expect.stringContaining('without finishing') })
})

test('a file of node:test that exits with 0 after some of its tests is no pass', async () => {
  // The pause lets the first result leave the process.
  const exits = `test('exits', () => new Promise(() => setTimeout(() => process.exit(0), 300)))`
  const [cut, ...whole] = await runTests({ 'a.js': `${PASSES}\n${exits}`, 'b.js': PASSES }, [
    'node --test a.js b.js',
    'node --test --test-force-exit b.js',
    'node --test --test-isolation=none b.js',
  ])
  expect(cut.kind).toBe('errored')
  expect(whole.map(list)).toEqual([['passed b.js: adds'], ['passed b.js: adds']])
})

test('the built CLI has the hooks, and its run can be verified', async () => {
  const book = `import { definePlaybook } from '@conductor/contract'
    export default definePlaybook({ name: 'book', run: async ({ tree }) => ({ output: await tree.test('node --test') }) })`
  const cwd = workspace({ 'a.test.js': PASSES, 'book.mjs': book })
  const { stdout } = await conductor(cwd, 'run', './book.mjs', '--json')
  expect(list(JSON.parse(stdout).result.output)).toEqual(['passed a.test.js: adds'])
  expect(await verify(1, { cwd, rerun: true })).toMatchObject({ ok: true })
})

test.each([...MODES, 'strict'])("two runners give one report, and keep the user's variables: %s", async (mode) => {
  const files = {
    'a.test.js': `${HEAD}test('adds', () => assert.equal(process.title, 'mine'))`,
    'lib/helper.py': '',
    'test_b.py': 'import unittest, helper\nclass B(unittest.TestCase):\n  def test_b(self): pass',
  }
  const env = { NODE_OPTIONS: '--title=mine', PYTHONPATH: 'lib', NODE_TEST_CONTEXT: 'child-v8' }
  const options = mode === 'strict' ? { sandbox: 'strict' } : inMode(mode)
  const [run] = await runTests(files, [{ ...sh('node --test && python3 -m unittest'), env }], options)
  expect(list(run)).toEqual(['passed a.test.js: adds', 'passed test_b.py: B > test_b'])
  expect(run.runners).toEqual(['node:test', 'unittest'])
})

test("the project's own command is found, and may set NODE_OPTIONS and a reporter", async () => {
  const script = 'NODE_OPTIONS=--no-warnings node --test --test-reporter=dot --test-only; exit 3'
  const files = {
    'package.json': JSON.stringify({ scripts: { test: script } }),
    'a.test.js': `${PASSES}\ntest.only('chosen', () => {})`,
  }
  const [run] = await runTests(files, [undefined])
  expect([list(run), run.exitCode]).toEqual([['passed a.test.js: chosen'], 3])
})

test('a run with no report, or with one that cannot be trusted, is never complete', async () => {
  const reports = '"${PYTHONPATH%%/python*}/reports"'
  const runs = await runTests({ 'a.txt': '' }, [
    'exit 0',
    { ...sh('sleep 60'), timeout: '100ms' },
    'no-such-program',
    `echo '{"runner":"jest","tests":[{"status":"fine"}]}' > ${reports}/1.json`,
    `ln -s "$PWD/a.txt" ${reports}/1.json`,
    `truncate -s 1G ${reports}/1.json`,
  ])
  expect(runs).toEqual([
    { kind: 'exit-code-only', exitCode: 0 },
    { kind: 'timed-out', detail: expect.stringContaining('deadline') },
    ...['could not find', 'form of a report', 'not a plain file', 'past the limit'].map((cause) => ({
      kind: 'errored',
      detail: expect.stringContaining(cause),
    })),
  ])
})
