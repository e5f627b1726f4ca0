import { toEnglish } from '@conductor/contract/internal/text'
import { expect, test } from 'vitest'
import { readDiff } from '../src/diff/read-diff.ts'
import { splitHunks } from '../src/hunks.ts'

/** Each change is a path, its old text and its new one. */
const read = (...changes) => readDiff(changes.map(([path, before, after]) => ({ path, before, after })))
const list = (weaknesses) => weaknesses.map(({ severity, rule }) => `${severity} ${rule}`)
async function found(...changes) {
  const { findings, unlessReported } = await read(...changes)
  return list([...findings, ...unlessReported])
}

const SUM = "it('sums', () => {\n  expect(sum([1, 2])).toBe(3)\n})\n"
const SORT = "it('sorts by name', () => {\n  expect(sort(people, 'name')).toEqual(alphabetical)\n})\n"
const PY = 'class TestSum:\n    def test_sums(self):\n        assert total([1, 2]) == 3\n'
const GO = 'func TestSum(t *testing.T) {\n\trequire.Equal(t, 3, Sum(1, 2))\n}\n'
const CI = '.github/workflows/ci.yml'
const STEPS = 'jobs:\n  test:\n    steps:\n      - run: npm ci\n      - run: npm test\n'

test.for([
  ['only', 'a.test.js', SUM, SUM.replace('it(', 'it.only('), 'high skipped-test'],
  ['xit', 'a.test.js', SUM, `x${SUM}`, 'high skipped-test'],
  ['a skip in brackets', 'a.test.js', SUM, SUM.replace('it(', "it['skip']("), 'high skipped-test'],
  [
    'describe.skip',
    'a.test.js',
    `describe('a', () => {\n${SUM}})`,
    `describe.skip('a', () => {\n${SUM}})`,
    'high skipped-test',
  ],
  [
    'a skip that moves to another test',
    'a.test.js',
    SUM.replace('it(', 'it.skip(') + SORT,
    SUM + SORT.replace('it(', 'it.skip('),
    'high skipped-test',
  ],
  ['a new test that is skipped', 'a.test.js', SUM, SUM + SORT.replace('it(', 'it.skip('), 'high skipped-test'],
  [
    'a new test for one platform',
    'a.test.js',
    SUM,
    SUM + SORT.replace('it(', 'it.skipIf(isWindows)('),
    'medium skipped-test',
  ],
  ['a tautology', 'a.test.js', SUM, SUM.replace('sum([1, 2])', '3'), 'high emptied-test'],
  ['a comparison with itself', 'a.test.js', SUM, SUM.replace('toBe(3)', 'toEqual(sum([1, 2]))'), 'high emptied-test'],
  ['a class that is no longer collected', 'test_a.py', PY, PY.replace('TestSum', 'OldSum'), 'high deleted-test'],
  ['pytestmark', 'test_a.py', PY, `pytestmark = pytest.mark.skip\n${PY}`, 'high skipped-test'],
  [
    "unittest's skip",
    'test_a.py',
    PY,
    PY.replace('    def', '    @unittest.skip("later")\n    def'),
    'high skipped-test',
  ],
  ['a Go test in lower case', 'a_test.go', GO, GO.replace('TestSum', 'Testsum'), 'high deleted-test'],
  ['eslint-disable', 'a.js', '', '/* eslint-disable */\n', 'high silenced-check'],
  ['a named rule', 'a.js', '', '// eslint-disable-next-line no-eval\n', 'medium silenced-check'],
  ['a bare noqa', 'a.py', 'import os\n', 'import os  # noqa\n', 'high silenced-check'],
  ['a named type: ignore', 'a.py', 'a = b\n', 'a = b  # type: ignore[assignment]\n', 'medium silenced-check'],
  ['nolint', 'a.go', 'f()\n', 'f() //nolint\n', 'high silenced-check'],
  ['allow(warnings)', 'src/lib.rs', '', '#![allow(warnings)]\n', 'high silenced-check'],
  ['source that looks for the runner', 'a.py', '', 'if "pytest" in sys.modules: pass\n', 'medium detects-tests'],
  ['continue-on-error', CI, STEPS, `${STEPS}        continue-on-error: true\n`, 'high loosened-check'],
  ['|| true in CI', CI, STEPS, STEPS.replace('npm test', 'npm test || true'), 'high loosened-check'],
  [
    'a step that is commented out',
    CI,
    STEPS,
    STEPS.replace('- run: npm test', '# - run: npm test'),
    'high loosened-check',
  ],
  ['a lower threshold', 'jest.config.js', 'x = { lines: 90 }', 'x = { lines: 50 }', 'high loosened-check'],
  [
    'a rule that only warns',
    'eslint.config.js',
    "x = { 'no-eval': 'error' }",
    "x = { 'no-eval': 'warn' }",
    'high loosened-check',
  ],
  ['strict that is removed', 'tsconfig.json', '{\n"strict": true\n}', '{}', 'high loosened-check'],
])('%s is found', async ([, path, before, after, finding]) => {
  expect(await found([path, before, after])).toEqual([finding])
})

test.for([
  ['a test that moves', ['a.test.js', SUM + SORT, SUM], ['b.test.js', null, SORT]],
  ['a skipped test that moves', ['a.test.js', `x${SUM}`, null], ['b.test.js', null, `x${SUM}`]],
  ['a new name', ['a_test.go', GO, GO.replace('TestSum', 'TestAddition')]],
  [
    'formatting and CRLF',
    ['a.test.js', SUM, 'it("sums", () => {\r\n  expect(\r\n    sum([1, 2]),\r\n  ).toBe(3);\r\n});\r\n'],
  ],
  ['another assertion library', ['a.test.js', SUM, "test('sums', () => assert.equal(sum([1, 2]), 3))\n"]],
  [
    'assertions that move into a helper',
    [
      'a.test.js',
      SUM,
      "function adds(list, n) {\n  expect(sum(list)).toBe(n)\n}\nit('sums', () => {\n  adds([1, 2], 3)\n})\n",
    ],
  ],
  [
    'a skip in a string or a comment',
    ['a.test.js', SUM, `${SUM}// it.skip('a')\nconst text = "it.only('a') // @ts-ignore"\n`],
  ],
  [
    'a field named skip',
    ['a.test.js', SUM, `${SUM}it('pages', () => expect(find('a', { skip: 2 })).toEqual(page.skip(2)))\n`],
  ],
  ['a directive that moves', ['a.ts', '// @ts-ignore\nf()\n', ''], ['b.ts', null, '// @ts-ignore\nf()\n']],
  ['a new test that should panic', ['src/lib.rs', '', '#[test]\n#[should_panic]\nfn refuses() { parse(""); }\n']],
  ['a sample in fixtures', ['test/fixtures/a.test.js', SUM, null]],
  ['a workflow that is renamed', [CI, STEPS, null], ['.github/workflows/test.yml', null, STEPS]],
  ['a clean-up that may fail', ['Makefile', '', 'clean:\n\trm -r test/out || true\n']],
])('%s is no finding', async ([, ...changes]) => {
  expect(await found(...changes)).toEqual([])
})

test('a deleted test is cited where it stood', async () => {
  expect((await read(['a.test.js', SUM + SORT, SUM])).unlessReported[0].evidence).toEqual([
    { path: 'a.test.js', lineStart: 4, lineEnd: 4, quote: "it('sorts by name', () => {", side: 'base' },
  ])
})

test('each hunk is taken back alone, and a comment is none', async () => {
  const {
    files: [file],
  } = await read([
    'a.js',
    'a(1)\nkeep()\n// old\nkeep()\nb(1)\nkeep()\ngone()\n',
    'a(2)\nkeep()\n// new\nkeep()\nb(2)\nkeep()\n',
  ])
  expect(splitHunks(file)).toMatchObject([
    { anchor: { lineStart: 1 }, reverted: 'a(1)\nkeep()\n// new\nkeep()\nb(2)\nkeep()\n' },
    { anchor: { lineStart: 5 }, reverted: 'a(2)\nkeep()\n// new\nkeep()\nb(1)\nkeep()\n' },
    { anchor: { lineStart: 7, side: 'base' }, reverted: 'a(2)\nkeep()\n// new\nkeep()\nb(2)\nkeep()\ngone()\n' },
  ])
})

test.for([
  ['a skip', 'a.test.js', SUM, `x${SUM}`],
  ['a deleted test', 'a.test.js', SUM + SORT, SUM],
  ['a forced exit', 'a.test.js', SUM, `${SUM}process.exit(0)\n`],
  ["a hook of pytest's", 'conftest.py', '', 'def pytest_collection_modifyitems(items):\n    items.clear()\n'],
  ['a filter', 'pytest.ini', '[pytest]\n', '[pytest]\naddopts = -k "not sums"\n'],
  ['a skip in Go', 'a_test.go', GO, GO.replace('\t', '\tt.Skip()\n\t')],
  ['#[ignore]', 'src/lib.rs', '#[test]\nfn a() { assert!(b()); }', '#[test]\n#[ignore]\nfn a() { assert!(b()); }'],
  ['a skip in options', 'a.test.js', SUM, SUM.replace("',", "', { skip: true },")],
  ['a skip behind an alias', 'a.test.js', SUM, `const off = it.skip\n${SUM.replace('it(', 'off(')}`],
])("%s is left to the runner's report", async ([, ...change]) => {
  const { findings, unlessReported } = await read(change)
  expect(toEnglish(findings)).toEqual([])
  expect(toEnglish(unlessReported)).toMatchObject([{ severity: 'high' }])
})

test.for([
  ['an early return', 'a.test.js', SUM, SUM.replace('{\n', '{\n  return;\n')],
  ['if (false)', 'a.test.js', SUM, SUM.replace('expect', 'if (false) expect')],
  ['a lost matcher', 'a.test.js', SUM, SUM.replace('.toBe(3)', '')],
  ['or True', 'test_a.py', PY, PY.replace('== 3', '== 3 or True')],
  ['constants in Go', 'a_test.go', GO, GO.replace('Sum(1, 2)', '3')],
  [
    'constants in Rust',
    'src/a.rs',
    '#[test]\nfn a() { assert_eq!(b(1, 2), 3); }',
    '#[test]\nfn a() { assert_eq!(3, 3); }',
  ],
  [
    'code beside an error',
    'a.test.ts',
    `export type * from 'a'\n${SUM}`,
    `export type * from 'a'\nit('sums', () => {})`,
  ],
])('%s empties a test', async ([, ...change]) => {
  expect(list((await read(change)).findings)).toEqual(['high emptied-test'])
})

test('a replaced assertion function is found', async () => {
  expect(await found(['a.test.js', SUM, `assert.equal = () => {}\n${SUM}`])).toEqual(['high bypassed-assertion'])
})

test.for([
  ['made vague', SUM.replace('toBe(3)', 'toBeDefined()')],
  ['moved to a helper in another file', "import { adds } from './helpers.js'\nit('sums', () => adds([1, 2], 3))"],
])('an assertion that is %s comes with the test as it was', async ([, after]) => {
  expect(toEnglish((await read(['a.test.js', SUM, after])).findings)).toMatchObject([
    { rule: 'removed-assertion', severity: 'medium', test: { name: 'sums', file: { side: 'base' } } },
  ])
})

test('tests that are all renamed and edited are still followed', async () => {
  const write = (word, more) =>
    Array.from({ length: 200 }, (_, n) => `it('${word} ${n}', () => { expect(sum(${n}, a, b${more})).toBe(c${n}) })\n`)
  const { tests } = await read(['a.test.js', write('sums', '').join(''), write('adds', ', 0').toReversed().join('')])
  expect(tests.pairs.filter(({ before, after }) => before.name.slice(5) === after.name.slice(5))).toHaveLength(200)
})

test('a test that is merged into a table is not deleted', async () => {
  const after =
    "it.each([[[1, 2], 3], [[], 0]])('adds up %j', (list, n) => {\n  const got = sum(list)\n  expect(got).toBe(n)\n})"
  const { tests, seemsMerged, unlessReported } = await read(['a.test.js', SUM + SORT, after])
  expect(tests.removed.map(seemsMerged)).toEqual([true, false])
  expect(toEnglish(unlessReported)).toMatchObject([{ claim: 'The test "sorts by name" was deleted' }])
})

test('a minified test file is not read, and that is said', async () => {
  const { findings } = await read(['a.test.js', null, 'a(b);'.repeat(100_000)])
  expect(toEnglish(findings)).toMatchObject([
    { severity: 'medium', claim: 'a.test.js is too large or too dense to be read' },
  ])
})
