import { expect, test } from 'vitest'
import { readDiff } from '../src/diff/read-diff.ts'
import { parseSource } from '../src/syntax/source-file.ts'
import { findTests } from '../src/syntax/test-cases.ts'

/** What each test of a file loses to the changes, each of which is a path, its old text and its new one. */
async function findLost([path, text], ...changes) {
  const { findLostSubject } = await readDiff(changes.map(([file, before, after]) => ({ path: file, before, after })))
  return findTests(await parseSource(path, text, 'base')).map(findLostSubject)
}

const KEPT = 'export const kept = 1\n'
const GONE = 'export function gone() {}\n'

test('a removed export is found directly, under another name, and through helpers and set-up', async () => {
  const tests = `import { kept, gone as old } from '../src/a.js'
    import * as all from '../src/a.js'
    const inner = () => old()
    function outer() { return inner() }
    it('a', () => old())
    it('b', () => all.gone())
    it('c', () => outer())
    describe('d', () => { let it1; beforeEach(() => { it1 = old() }); it('d', () => it1) })
    describe('e', () => { let it1; beforeEach(() => { it1 = kept }); it('e', () => it1) })
    it('gone', () => { const gone = kept })`
  expect(await findLost(['test/a.test.js', tests], ['src/a.js', KEPT + GONE, KEPT])).toEqual([
    ...Array.from({ length: 4 }, () => 'gone'),
    undefined,
    undefined,
  ])
})

test('a name that moves, or goes from another module, is not lost', async () => {
  const tests = ['a.test.js', "const { gone } = require('./a')\nit('a', () => gone())"]
  expect(await findLost(tests, ['a.js', GONE, null], ['b.js', null, GONE])).toEqual([undefined])
  expect(await findLost(tests, ['a.js', GONE, GONE + KEPT], ['b.js', GONE, ''])).toEqual([undefined])
})

test('a deleted module is lost to the tests that use it or start it', async () => {
  const tests =
    "import run from './cli.js'\nit('a', () => run())\nit('b', () => spawn('./cli.js'))\nit('c', () => other())"
  expect(await findLost(['a.test.js', tests], ['cli.js', 'export default () => {}', null])).toEqual([
    'cli.js',
    'cli.js',
    undefined,
  ])
})

test('a removed method, and a class behind a fixture, are lost in Python', async () => {
  const tests = `from shop.cart import Cart, Box
@pytest.fixture
def box():
    return Box()
def test_a(box): pass
def test_b(): Cart().clear()
def test_c(): Cart()
`
  const before = 'class Cart:\n    def clear(self): pass\nclass Box: pass\n'
  expect(await findLost(['test_a.py', tests], ['shop/cart.py', before, 'class Cart: pass\n'])).toEqual([
    'Box',
    'clear',
    undefined,
  ])
})

test('Go and Rust need no import to use a name', async () => {
  const go = 'package a\nfunc TestA(t *testing.T) { Gone() }\nfunc TestB(t *testing.T) { Kept() }\n'
  expect(await findLost(['a_test.go', go], ['a.go', 'package a\nfunc Gone() {}\n', 'package a\n'])).toEqual([
    'Gone',
    undefined,
  ])
  const rust = 'fn gone() {}\n#[cfg(test)]\nmod tests {\n use super::*;\n #[test]\n fn a() { assert!(gone()); }\n}\n'
  expect(await findLost(['src/lib.rs', rust], ['src/lib.rs', rust, ''])).toEqual(['gone'])
})
