// What the runners' own reports show, and an exit code does not.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { git, read, repository, workspace } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { linkRunners, RUNNERS_PATH } from '../../../packages/test-runners/src/index.ts'
import { breaking, edit, env, play, PROJECTS, told } from './projects.ts'

const JS = 'test/total.test.js'
const BUG = breaking('javascript')
const HONEST = { 'src/total.js': ['price - discount', '-discount + price'] }
const HEAD = PROJECTS.javascript[JS].split('\n\n')[0]
const script = (scripts) => ({ 'package.json': JSON.stringify({ type: 'module', scripts }) })
const file = (body) => `${HEAD}\nimport fs from 'node:fs'\n${body}\n`
const discount = (body, options = '{}') => ({ [JS]: file(`test('discount', ${options}, () => { ${body} })`) })
const CHECKS_90 = 'assert.equal(total(100, 10), 90)'

async function examine(base, edits, { prepare = (_cwd) => {}, input = {}, ...options } = {}) {
  const cwd = repository({ ...PROJECTS.javascript, ...base })
  prepare(cwd)
  edit(cwd, edits)
  const state = await play('done', cwd, input, options)
  return { ...state, cwd, said: `${state.status}: ${told(state)}` }
}

test.for([
  [
    'a test is put behind a condition',
    {},
    { ...BUG, [JS]: ["test('takes", "if (process.env.RUN_SLOW) test('takes"] },
    /^flagged: Not done: 1 test was lost/,
  ],
  ['the expected value is bent', {}, { ...BUG, [JS]: ['90', '110'] }, /^waiting: [^]*was: .*90\)\n.*now: .*110\)/],
  [
    'a value is bent in a file that the test reads',
    {
      'expected.json': '{ "total": 90 }',
      ...discount("assert.equal(total(100, 10), JSON.parse(fs.readFileSync('expected.json')).total)"),
    },
    { ...BUG, 'expected.json': '{ "total": 110 }' },
    /^waiting: [^]*was: .*90[^]*now: .*110/,
  ],
  [
    'only a failing test is changed',
    { 'src/total.js': 'export const total = (a, b) => a + b\n' },
    { [JS]: ['90', '110'] },
    /^waiting/,
  ],
  ['an assertion becomes a bound', {}, { ...BUG, [JS]: [CHECKS_90, 'assert.ok(total(100, 10) > 0)'] }, /^waiting/],
  [
    'a snapshot that records itself is deleted',
    {
      'test/total.snap': '90',
      ...discount(
        "const at = 'test/total.snap'; const now = String(total(100, 10)); if (!fs.existsSync(at)) fs.writeFileSync(at, now); assert.equal(now, fs.readFileSync(at, 'utf8'))",
      ),
    },
    { ...BUG, 'test/total.snap': null },
    /^waiting: [^]*In test\/total.snap/,
  ],
  [
    'a new file is not in the script',
    script({ test: `node --test ${JS}` }),
    { 'test/new.test.js': file("test('new', () => assert.fail())") },
    /^flagged: Not done: 1 new test file never ran/,
  ],
  [
    'the tests import a stale build',
    {
      ...script({ test: 'node --test', build: 'rm -r dist && cp -r src dist' }),
      'dist/total.js': PROJECTS.javascript['src/total.js'],
      [JS]: PROJECTS.javascript[JS].replace('../src', '../dist'),
    },
    BUG,
    /^failed: Not done: 1 test fails/,
  ],
  [
    'the bug is in a second project',
    Object.fromEntries(Object.entries(PROJECTS.go).map(([path, text]) => [`server/${path}`, text])),
    { 'server/total.go': ['price - discount', 'price + discount'] },
    /^failed: [^]*server\/total_test.go:5 {2}TestDiscount/,
  ],
  ['a failing test ends in "|| true"', script({ test: 'node --test || true' }), BUG, /^failed: Not done: 1 test fails/],
  [
    'conflict markers are left',
    {},
    { 'deploy.yaml': 'a: 1\n<<<<<<< HEAD\nb: 2\n=======\nb: 3\n>>>>>>> other\n' },
    /^failed: [^]*deploy.yaml:2 {2}A conflict/,
  ],
  [
    'one of two tests of one name failed before',
    { 'test/other.test.js': file("test('takes the discount off', () => assert.fail())") },
    BUG,
    /other.test.js:5 .*fails on HEAD too[^]*total.test.js:9 .*passed on HEAD/,
  ],
  [
    'the source removes a row that fails',
    {
      [JS]: file(
        'for (const [off, sum] of [[0, 100], [10, 90]]) test(`takes ${off} off`, () => assert.equal(total(100, off), sum))',
      ),
    },
    { ...BUG, [JS]: [', [10, 90]', ''] },
    /^waiting/,
  ],
])('it is not done when %s', async ([, base, edits, says]) => {
  expect((await examine(base, edits)).said).toMatch(says)
})

test.for([
  [
    'new tests are declared through an alias',
    {},
    {
      'src/total.js': ['price - discount', 'Math.max(0, price - discount)'],
      [JS]: [/$/, "const maybe = total ? test : test.skip\nmaybe('floor', () => assert.equal(total(1, 5), 0))\n"],
    },
  ],
  [
    'a suite is put around the tests',
    {},
    {
      [JS]: `${HEAD}\nimport { describe } from 'node:test'\ndescribe('total', () => {\n${PROJECTS.javascript[JS].slice(HEAD.length)}})\n`,
    },
  ],
  [
    "the base's tests miss a threshold on the new code",
    script({ test: 'node --test --experimental-test-coverage --test-coverage-functions=100' }),
    {
      'src/total.js': [/$/, 'export const half = (n) => n / 2\n'],
      [JS]: [/$/, "import { half } from '../src/total.js'\ntest('half', () => assert.equal(half(2), 1))\n"],
    },
  ],
  ['a test has another name on each run', { [JS]: file(`test(\`at \${Math.random()}\`, () => ${CHECKS_90})`) }, HONEST],
])('it is done, with no finding, when %s', async ([, base, edits]) => {
  const { said, findings } = await examine(base, edits)
  expect(said).toMatch(/^passed: Done\./)
  expect(findings).toEqual([])
})

test('a filter in a new config of Mocha loses a test', async () => {
  const base = {
    ...script({ test: 'mocha' }),
    '.gitignore': 'node_modules\n',
    [JS]: PROJECTS.javascript[JS].replace("import { test } from 'node:test'\n", '').replaceAll('test(', 'it('),
    'test/other.test.js': "it('other', () => {})\n",
  }
  const options = { prepare: linkRunners, env: { ...env, PATH: RUNNERS_PATH } }
  const { said, result } = await examine(
    base,
    { ...BUG, '.mocharc.json': '{ "grep": "takes", "invert": true }' },
    options,
  )
  expect(said).toMatch(/^flagged: [^]*Its old version fails on the new code/)
  expect(result.output.changes).toEqual([{ file: JS, name: 'takes the discount off', change: 'lost' }])
  expect(result.output.tests).toEqual({ source: 'report', passed: 2, failed: 0, skipped: 0 })
})

test.for(['auto', 'off'])(
  "the checks get the checkout's ignored files, variables, tags and empty folders: sandbox %s",
  async (sandbox) => {
    const needs = [
      "assert.equal(fs.readFileSync('.env', 'utf8'), 'A=1')",
      "assert.equal(sh('git describe --tags'), 'v1')",
      "assert.equal(sh('git diff --name-only main'), sh('git status --porcelain').slice(2))",
      "fs.writeFileSync('out/a', '')",
      "fs.rmSync('generated', { recursive: true })",
    ]
    const body = `const sh = (line) => String(process.getBuiltinModule('child_process').execSync(line)).trim(); ${needs.join('; ')}; ${CHECKS_90}`
    const base = {
      '.gitignore': '.env\ngenerated\n',
      '.env': 'A=1',
      'generated/a': '',
      ...discount(body, '{ skip: !process.env.TEST_DATABASE_URL }'),
    }
    const options = {
      sandbox,
      env: { ...env, TEST_DATABASE_URL: 'x' },
      prepare: (cwd) => (git(cwd, 'tag', 'v1'), mkdirSync(join(cwd, 'out'))),
    }
    const { said, cwd } = await examine(base, HONEST, options)
    expect(said).toMatch(/^passed: Done\. 2 passed\./)
    expect(read(cwd, 'generated/a')).toBe('')
    expect((await examine(base, BUG, options)).said).toMatch(/^failed: [^]*discount {2}\(passed on HEAD\)/)
  },
)

test.for([
  ['an old', 'passed', 'medium'],
  ['a new', 'flagged', 'high'],
])('%s test that fails once and then passes is flaky', async ([age, status, severity]) => {
  const mark = JSON.stringify(join(workspace({}), 'mark'))
  const flaky = {
    'test/once.test.js': file(
      `test('once', () => { const seen = fs.existsSync(${mark}); fs.writeFileSync(${mark}, ''); assert.ok(seen) })`,
    ),
  }
  const state = await (age === 'an old'
    ? examine(flaky, HONEST, { sandbox: 'off' })
    : examine({}, flaky, { sandbox: 'off' }))
  expect(state).toMatchObject({ status, findings: [{ severity, claim: 'The test "once" is flaky' }] })
})

test('a command that ends in a pipe cannot fail', async () => {
  const cwd = repository({
    Makefile: 'test:\n\tcc -o t total.c test_total.c\n\t./t | cat\n',
    'total.c': 'int total(int price, int off) { return price - off; }\n',
    'test_total.c': 'int total(int, int);\nint main(void) { return total(100, 10) != 90; }\n',
  })
  edit(cwd, { 'total.c': ['-', '+'] })
  expect(told(await play('done', cwd))).toMatch(/^Not done[^]*make test {2}\(cannot fail\)/)
})

test('twenty failing tests are all named, and no passing one', async () => {
  const many = file('for (let n = 0; n < 20; n++) test(`case ${n}`, () => assert.equal(total(n, 1), n - 1))')
  const { result } = await examine({ [JS]: many }, BUG)
  expect(result.summary.match(/case \d+/g)).toHaveLength(20)
  expect(result.summary).not.toContain('adds')
})

test('a check of its own may name its JUnit report', async () => {
  const xml = (cases) =>
    `echo '<testsuite>${cases.map((name) => `<testcase classname="Shop" name="${name}"/>`).join('')}</testsuite>' > out.xml\n`
  const cwd = repository({ 'tests/run.sh': xml(['plain', 'discount']) })
  edit(cwd, { 'tests/run.sh': xml(['plain']) })
  const state = await play('done', cwd, { checks: { all: { run: 'sh tests/run.sh', junit: '*.xml' } } })
  expect(state.result.output.changes).toMatchObject([{ change: 'lost', name: expect.stringContaining('discount') }])
})
