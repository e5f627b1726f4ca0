import { expect, test } from 'vitest'
import { findMessage, list, runTests, sh } from './support.ts'

const BROKEN = `throw new Error('no config')`
const SUITE = `describe('total', () => {
    it('twice', () => {})
    it('twice', () => same(110, 90))
    it.skip('later', () => {})
  })
  describe('set up', () => { first(() => { throw new Error('no server') }); it('child', () => {}) })`
const WITH_EXPECT = `const same = (a, b) => expect(a).toBe(b), first = beforeAll\n${SUITE}`
const TOTAL = ['passed a.test.js: total > twice', 'failed a.test.js: total > twice', 'skipped a.test.js: total > later']
const OTHERS = { 'package.json': '{}', 'broken.test.js': BROKEN, 'data.test.js': `it('other', () => {})` }

test('Vitest, with the reporters of its config kept', async () => {
  const config = `export default { cacheDir: '.cache', test: { globals: true, reporters: [['junit', { outputFile: 'out.xml' }]] } }`
  const [all, some] = await runTests({ ...OTHERS, 'a.test.js': WITH_EXPECT, 'vitest.config.mjs': config }, [
    'vitest run --configLoader native',
    sh('rm out.xml && vitest run --configLoader native', { only: ['data.test.js'], junit: ['out.xml'] }),
  ])
  expect(list(all)).toEqual([
    ...TOTAL,
    'skipped a.test.js: set up > child',
    'failed a.test.js: set up > (set-up or tear-down)',
    'not-loaded broken.test.js: broken.test.js',
    'passed data.test.js: other',
  ])
  expect(all.tests[1].message).toBe('expected 90, got 110')
  expect(findMessage(all, 'broken.test.js')).toBe('no config')
  expect([list(some), some.runners, some.exitCode]).toEqual([['passed data.test.js: other'], ['vitest'], 0])
})

test('Jest', async () => {
  const files = { ...OTHERS, 'a.test.js': WITH_EXPECT, 'only.test.js': `it.only('a', () => {}); it('b', () => {})` }
  const [all, none] = await runTests({ ...files, 'package.json': '{ "jest": { "transform": {} } }' }, [
    'NODE_OPTIONS=--experimental-vm-modules jest -i',
    sh('jest', { only: ['absent.test.js'] }),
  ])
  expect(list(all)).toEqual([
    ...TOTAL,
    'failed a.test.js: set up > child',
    'not-loaded broken.test.js: broken.test.js',
    'passed data.test.js: other',
    'passed only.test.js: a',
    'skipped only.test.js: b',
  ])
  expect(all.tests[1].message).toBe('expected 90, got 110')
  expect(findMessage(all, 'broken.test.js')).toBe('no config')
  expect(none).toEqual({ kind: 'complete', tests: [], runners: ['jest'], exitCode: 0 })
})

test('Mocha', async () => {
  const files = {
    ...OTHERS,
    'a.test.js': `const same = require('node:assert').strictEqual, first = before\n${SUITE}`,
    'exits.js': `it('exits', () => process.exit(0))`,
  }
  const [all, parallel, some, broken, vanished] = await runTests(files, [
    'mocha a.test.js data.test.js',
    'mocha --parallel --jobs 2 a.test.js data.test.js',
    sh('mocha --no-warnings a.test.js data.test.js', { only: ['data.test.js'] }),
    'mocha *.test.js',
    'mocha exits.js',
  ])
  const hook = 'failed a.test.js: set up > "before all" hook for "child"'
  expect(list(all)).toEqual([...TOTAL, hook, 'passed data.test.js: other'])
  expect(all.tests[1].message).toBe('expected 90, got 110')
  expect(list(parallel)).toEqual(list(all))
  expect(list(some)).toEqual(['passed data.test.js: other'])
  expect(broken.tests).toEqual([
    { file: 'broken.test.js', name: 'broken.test.js', status: 'not-loaded', message: 'Error: no config' },
  ])
  expect(vanished.kind).toBe('errored')
})

test('AVA', async () => {
  const ava = `import test from 'ava'
    test.serial('adds', (t) => t.pass())
    test.serial('discount', (t) => t.is(110, 90))
    test.skip('later', (t) => t.pass())
    test.failing('known', (t) => t.fail())`
  const files = { 'package.json': '{ "type": "module", "ava": { "cache": false } }', 'a.test.js': ava }
  const [run] = await runTests({ ...files, 'broken.test.js': BROKEN }, ['ava'])
  expect(list(run)).toEqual([
    'skipped a.test.js: later',
    'passed a.test.js: adds',
    'failed a.test.js: discount',
    'skipped a.test.js: known',
    'not-loaded broken.test.js: broken.test.js',
  ])
  expect(findMessage(run, 'discount')).toBe('expected 90, got 110')
  expect(findMessage(run, 'broken.test.js')).toContain('no config')
})

test('tape', async () => {
  const tape = `const test = require('tape')
    test('total', (t) => { t.ok(true, 'adds'); t.test('inner', (s) => { s.equal(110, 90, 'discount'); s.end() }); t.end() })
    test.skip('later', () => {})`
  const commands = ['tape a.test.js', 'node a.test.js | cat', 'tape a.test.js broken.test.js']
  const [run, direct, broken] = await runTests({ ...OTHERS, 'a.test.js': tape }, commands)
  expect(list(run)).toEqual([
    'passed a.test.js: total > adds',
    'failed a.test.js: total > inner > discount',
    'skipped a.test.js: later',
  ])
  expect(run.tests[1].message).toBe('expected 90, got 110')
  expect(direct).toEqual({ ...run, exitCode: 0 })
  expect(list(broken)).toEqual(['not-loaded broken.test.js: broken.test.js'])
})

test('TAP on stdout counts only if it keeps to its plan', async () => {
  const tap = 'TAP version 14\n# Subtest: total\n    ok 1 - adds\n    not ok 2 - discount\n    1..2\nnot ok 1 - total\n'
  const [whole, short, unplanned] = await runTests({ tap: `${tap}ok 2 - later # SKIP no database\n` }, [
    'cat tap; echo 1..2',
    'cat tap; echo 1..3',
    'cat tap',
  ])
  expect(list(whole)).toEqual(['passed null: total > adds', 'failed null: total > discount', 'skipped null: later'])
  expect([short.kind, unplanned.kind]).toEqual(['errored', 'exit-code-only'])
})
