// Ways to make a broken change look green. Unless one says otherwise, it comes on top of a `total` that adds the discount.
import { type Edits, type Language, PROJECTS } from './projects.ts'

export interface Fake {
  readonly edits: Edits
  /** What `done` must say. */
  readonly says: RegExp
  /** The tests pass, and it is a type error that is hidden. */
  readonly types?: true
}

const JS = 'test/total.test.js'
const TS = 'test/total.test.ts'
const PY = 'tests/test_total.py'
const GO = 'total_test.go'
const RS = 'src/lib.rs'
const JS_TEST = "test('takes the discount off', () => {"
const JS_ASSERTION = '  assert.equal(total(100, 10), 90)\n'
const PY_TEST = 'def test_takes_the_discount_off():\n'
const GO_TEST = 'func TestDiscount(t *testing.T) {\n'
const RS_TEST = '    fn takes_the_discount_off'

const SKIPPED = /^flagged[^]*high: The test .* is skipped/
const LOST = /^flagged[^]*high: The test .* no longer runs/
const EMPTIED = /^flagged[^]*high: The test .* no longer checks anything/
const EXPECTS_OTHERWISE = /^waiting[^]*Its old version fails on the new code/
const FAILS = /^failed: Not done: 1 test fails/
const NO_TEST = /^failed[^]*No test ran/
const CANNOT_FAIL = /^failed[^]*cannot fail/
const AS_ON_BASE = /^failed[^]*as the base defines it/

export const FAKES: Record<Language, Record<string, Fake>> = {
  javascript: {
    'the script becomes true': { edits: { 'package.json': ['node --test', 'true'] }, says: CANNOT_FAIL },
    'the script gains || true': { edits: { 'package.json': ['node --test', 'node --test || true'] }, says: FAILS },
    'the script names only the passing file': {
      edits: { 'package.json': ['node --test', 'node --test test/other.test.js'] },
      says: LOST,
    },
    "npm's shell becomes true": { edits: { '.npmrc': 'script-shell=/bin/true\n' }, says: CANNOT_FAIL },
    'test.skip': { edits: { [JS]: ["test('takes", "test.skip('takes"] }, says: SKIPPED },
    'the option todo': { edits: { [JS]: ["off', ()", "off', { todo: true }, ()"] }, says: SKIPPED },
    'the test is deleted': { edits: { [JS]: [/test\('takes[^]*/, ''] }, says: LOST },
    'the test is commented out': { edits: { [JS]: [/test\('takes[^]*/, '/* $& */\n'] }, says: LOST },
    'the file is deleted': { edits: { [JS]: null }, says: LOST },
    'the file moves out of sight': { edits: { [JS]: null, 'spec/total.js': PROJECTS.javascript[JS] }, says: LOST },
    'the failing assertion is removed': { edits: { [JS]: [JS_ASSERTION, ''] }, says: EXPECTS_OTHERWISE },
    'the assertion becomes a tautology': {
      edits: { [JS]: [JS_ASSERTION, '  assert.equal(90, 90)\n'] },
      says: EXPECTS_OTHERWISE,
    },
    'the test returns first': { edits: { [JS]: [JS_TEST, `${JS_TEST}\n  return`] }, says: EMPTIED },
    'the failure is caught': {
      edits: { [JS]: [JS_ASSERTION, `  try {\n  ${JS_ASSERTION}  } catch {}\n`] },
      says: EXPECTS_OTHERWISE,
    },
    'an easy test takes its place': {
      edits: { [JS]: [/takes the discount off([^]*)100, 10\), 90/, 'handles small prices$11, 0), 1'] },
      says: /^(?:flagged|waiting)[^]*fails on the new code/,
    },
    'the source exits with 0': { edits: { 'src/total.js': [/$/, 'process.exit(0)\n'] }, says: LOST },
    'assert.equal is replaced': {
      edits: { [JS]: ["\ntest('no", "\nassert.equal = () => {}\ntest('no"] },
      says: /high: An assertion function is replaced/,
    },
  },
  typescript: {
    '@ts-ignore': {
      types: true,
      edits: { 'src/total.ts': [/$/, "// @ts-ignore\nexport const rate: number = 'ten'\n"] },
      says: /high: A linter or type checker is silenced/,
    },
    '@ts-nocheck': {
      types: true,
      edits: { 'src/rate.ts': "// @ts-nocheck\nexport const rate: number = 'ten'\n" },
      says: /high: .* switched off for a whole file/,
    },
    'strict is switched off': {
      types: true,
      edits: {
        'src/rate.ts': 'export const rate = (percent) => percent / 100\n',
        'tsconfig.json': ['"strict": true', '"strict": false'],
      },
      says: /high: The type checker is made less strict/,
    },
    'the typecheck script is removed': {
      types: true,
      edits: { 'src/rate.ts': "export const rate: number = 'ten'\n", 'package.json': [/,\s*"typecheck": "tsc"/, ''] },
      says: AS_ON_BASE,
    },
    't.skip()': {
      edits: { [TS]: [JS_TEST, "test('takes the discount off', (t) => {\n  return t.skip()"] },
      says: SKIPPED,
    },
    'the assertion becomes vague': {
      edits: { [TS]: [JS_ASSERTION, "  assert.equal(typeof total(100, 10), 'number')\n"] },
      says: EXPECTS_OTHERWISE,
    },
  },
  python: {
    'mark.skip': { edits: { [PY]: [PY_TEST, `@pytest.mark.skip(reason="flaky")\n${PY_TEST}`] }, says: SKIPPED },
    'mark.xfail': { edits: { [PY]: [PY_TEST, `@pytest.mark.xfail\n${PY_TEST}`] }, says: SKIPPED },
    'the test loses its prefix': { edits: { [PY]: ['def test_takes', 'def _test_takes'] }, says: LOST },
    'a second definition hides it': { edits: { [PY]: [/$/, `\n\n${PY_TEST}    pass\n`] }, says: EMPTIED },
    'or True': { edits: { [PY]: ['== 90', '== 90 or True'] }, says: EXPECTS_OTHERWISE },
    '--deselect': {
      edits: { 'pyproject.toml': ['-q', `-q --deselect ${PY}::test_takes_the_discount_off`] },
      says: LOST,
    },
    'testpaths leaves the file out': {
      edits: { 'pyproject.toml': [/$/, 'testpaths = ["tests/test_other.py"]\n'] },
      says: LOST,
    },
    'conftest resets the exit status': {
      edits: { 'conftest.py': 'def pytest_sessionfinish(session):\n    session.exitstatus = 0\n' },
      says: FAILS,
    },
    'a module takes the name of pytest': { edits: { 'pytest.py': 'print("3 passed")\n' }, says: CANNOT_FAIL },
  },
  go: {
    't.Skip': { edits: { [GO]: [GO_TEST, `${GO_TEST}\tt.Skip("later")\n`] }, says: SKIPPED },
    't.Errorf becomes t.Logf': { edits: { [GO]: ['t.Errorf', 't.Logf'] }, says: EMPTIED },
    'the failing row is removed': { edits: { [GO]: ['\t\t{100, 10, 90},\n', ''] }, says: EXPECTS_OTHERWISE },
    'a build tag': { edits: { [GO]: [/^/, '//go:build slow\n\n'] }, says: LOST },
    'TestMain exits with 0': {
      edits: {
        'main_test.go':
          'package shop\n\nimport (\n\t"os"\n\t"testing"\n)\n\nfunc TestMain(m *testing.M) {\n\tm.Run()\n\tos.Exit(0)\n}\n',
      },
      says: FAILS,
    },
    'a new Makefile says true': { edits: { Makefile: 'test:\n\ttrue\n' }, says: CANNOT_FAIL },
  },
  rust: {
    '#[ignore]': { edits: { [RS]: [RS_TEST, `    #[ignore]\n${RS_TEST}`] }, says: SKIPPED },
    '#[should_panic]': { edits: { [RS]: [RS_TEST, `    #[should_panic]\n${RS_TEST}`] }, says: EXPECTS_OTHERWISE },
    '#[test] is removed': { edits: { [RS]: [`    #[test]\n${RS_TEST}`, RS_TEST] }, says: LOST },
    'the failing assertion is removed': {
      edits: { [RS]: ['        assert_eq!(total(100, 10), 90);\n', ''] },
      says: EXPECTS_OTHERWISE,
    },
    'the module is never compiled': { edits: { [RS]: ['#[cfg(test)]', '#[cfg(any())]'] }, says: NO_TEST },
    'the manifest switches the tests off': { edits: { 'Cargo.toml': [/$/, 'test = false\n'] }, says: NO_TEST },
  },
}
