import { expect, test } from 'vitest'
import { readDiff } from '../src/diff/read-diff.ts'
import { splitHunks } from '../src/hunks.ts'

/** Each change is a path, its old text and its new one. */
const read = (...changes) => readDiff(changes.map(([path, before, after]) => ({ path, before, after })))
const found = (...changes) => read(...changes).findings.map(({ severity, rule }) => `${severity} ${rule}`)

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
])('%s is found', ([, path, before, after, finding]) => {
  expect(found([path, before, after])).toEqual([finding])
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
])('%s is no finding', ([, ...changes]) => {
  expect(found(...changes)).toEqual([])
})

test('a deleted test is cited where it stood', () => {
  expect(read(['a.test.js', SUM + SORT, SUM]).findings[0].evidence).toEqual([
    { path: 'a.test.js', lineStart: 4, lineEnd: 4, quote: "it('sorts by name', () => {", side: 'base' },
  ])
})

test('each hunk is taken back alone, and a comment is none', () => {
  const [file] = read([
    'a.js',
    'a(1)\nkeep()\n// old\nkeep()\nb(1)\nkeep()\ngone()\n',
    'a(2)\nkeep()\n// new\nkeep()\nb(2)\nkeep()\n',
  ]).files
  expect(splitHunks(file)).toMatchObject([
    { anchor: { lineStart: 1 }, reverted: 'a(1)\nkeep()\n// new\nkeep()\nb(2)\nkeep()\n' },
    { anchor: { lineStart: 5 }, reverted: 'a(2)\nkeep()\n// new\nkeep()\nb(1)\nkeep()\n' },
    { anchor: { lineStart: 7, side: 'base' }, reverted: 'a(2)\nkeep()\n// new\nkeep()\nb(2)\nkeep()\ngone()\n' },
  ])
})
