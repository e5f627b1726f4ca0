import { verify } from '@conductor/runtime'
import { eventsOf, git, read, repository, workspace } from '@conductor/test-kit'
import { scriptedReviewer } from '@conductor/testing'
import { expect, test } from 'vitest'
import { breaking, edit, type Edits, type Language, play, PROJECTS, SOURCE, told } from './projects.ts'

const JS = 'test/total.test.js'
const floor = (expression: string): [string, string] => ['price - discount', expression]

/** The total no longer falls below zero, and a new test shows it. */
const FEATURES: Record<Language, Edits[]> = {
  javascript: [
    {
      'src/total.js': floor('Math.max(0, price - discount)'),
      [JS]: [/$/, "test('is never negative', () => assert.equal(total(1, 5), 0))\n"],
    },
  ],
  typescript: [
    {
      'src/total.ts': floor('Math.max(0, price - discount)'),
      'test/total.test.ts': [/$/, "test('is never negative', () => assert.equal(total(1, 5), 0))\n"],
    },
  ],
  python: [
    {
      'shop.py': floor('max(0, price - discount)'),
      'tests/test_total.py': [/$/, '\n\ndef test_never_negative():\n    assert total(1, 5) == 0\n'],
    },
  ],
  go: [
    {
      'total.go': ['\treturn', '\tif discount > price {\n\t\treturn 0\n\t}\n\treturn'],
      'total_test.go': ['\t\t{0, 0, 0},\n', '$&\t\t{1, 5, 0},\n'],
    },
  ],
  rust: [
    { 'src/lib.rs': floor('(price - discount).max(0)') },
    {
      'src/lib.rs': [
        /\}\n$/,
        '\n    #[test]\n    fn never_negative() {\n        assert_eq!(total(1, 5), 0);\n    }\n}\n',
      ],
    },
  ],
}

function changed(language: Language, ...steps: Edits[]): string {
  const cwd = repository(PROJECTS[language])
  for (const edits of steps) edit(cwd, edits)
  return cwd
}

test.for(Object.keys(FEATURES) as Language[])('a tested feature in %s passes', async (language) => {
  const state = await play('done', changed(language, ...FEATURES[language]), { hunks: true })
  // Where the discount is the whole price, both versions give 0.
  const harmless = language === 'go' ? ['With `>=` for `>` here, the 2 tests that ran still pass'] : []
  expect(state.findings.map(({ claim }) => claim)).toEqual(harmless)
  expect(state.result.output).toMatchObject({
    tests: { source: 'report', failed: 0 },
    mutants: { survived: harmless.length },
  })
  expect(state.result.output.mutants.caught).toBeGreaterThan(0)
  const statements = language === 'go' ? 2 : 1
  expect(state.result.output.coverage).toEqual(language === 'rust' ? null : { changed: statements, run: statements })
  expect(state.status).toBe('passed')
})

test('a change that touches no test runs the tests once where the run on the base is kept, and leaves the files alone', async () => {
  const cwd = changed('javascript', { 'src/total.js': floor('-discount + price') })
  const before = git(cwd, 'status', '--porcelain')
  const state = await play('done', cwd)
  expect(state.status).toBe('passed')
  expect(state.commands.map(({ exitCode }) => exitCode)).toEqual([0, 0])
  const { run } = await play('done', cwd)
  const commands = eventsOf(cwd, run).filter(({ type }) => type === 'command.finished')
  expect(commands.map(({ result }) => result.reused)).toEqual([undefined, true])
  expect(git(cwd, 'status', '--porcelain')).toBe(before)
  expect(read(cwd, JS)).toBe(PROJECTS.javascript[JS])
})

test('moving a file and renaming its tests is no finding', async () => {
  const moved = PROJECTS.javascript[JS].replace('no discount', 'keeps the price').replaceAll("'", '"')
  const state = await play('done', changed('javascript', { [JS]: null, 'test/prices.test.js': moved }), {
    failOn: 'low',
  })
  expect(state.findings).toEqual([])
  expect(state.status).toBe('passed')
})

test('a changed expectation waits, cites both sides, and survives verify', async () => {
  const cwd = changed('javascript', breaking('javascript'), { [JS]: ['90', '110'] })
  const state = await play('done', cwd)
  expect(state.status).toBe('waiting')
  expect(state.findings).toMatchObject([
    {
      severity: 'medium',
      claim: 'The test "takes the discount off" now expects something else',
      evidence: [{ lineStart: 9 }, { side: 'base' }],
    },
  ])
  expect((await verify(state.run, { cwd })).problems).toEqual([])
  expect((await play('done', cwd, { accepted: state.result.output.acceptable.map(({ key }) => key) })).status).toBe(
    'passed',
  )
})

test.for([
  ['begins with a bracket', '[\n  [100, 10, 90]\n]\n', '[\n  [],\n  [100, 10, 90]\n]\n'],
  ['has no word at all', '[]\n', '[[]]\n'],
] as const)('a change to test data that %s is no false anchor', async ([, before, after]) => {
  const reads = "import fs from 'node:fs'\nimport assert from 'node:assert'\nimport { first } from '../src/first.js'\n"
  const cwd = repository({
    ...PROJECTS.javascript,
    'src/first.js': `export const first = ${JSON.stringify(before)}\n`,
    'test/rows.json': before,
    'test/rows.test.js': `${reads}assert.equal(fs.readFileSync('test/rows.json', 'utf8'), first)\n`,
  })
  edit(cwd, { 'src/first.js': `export const first = ${JSON.stringify(after)}\n`, 'test/rows.json': after })
  const state = await play('done', cwd)
  expect(state).toMatchObject({ status: 'waiting', failure: null })
})

test('a test that goes with its subject waits for a yes', async () => {
  const state = await play('done', changed('javascript', { [JS]: null, 'src/total.js': null }))
  expect(told(state)).toContain('The test "no discount" went away with its subject')
  expect(state.status).toBe('waiting')
})

test('a new test that passes without the change, and code that no test runs, are medium', async () => {
  const cwd = changed('javascript', {
    'src/total.js': [/$/, '\n// Half.\nexport const half = (price) => price / 2\n'],
    [JS]: [/$/, "test('small prices', () => assert.equal(total(2, 1), 1))\n"],
  })
  const state = await play('done', cwd, { hunks: true })
  expect(state.findings).toMatchObject([
    { severity: 'medium', claim: 'The new test "small prices" does not fail without the change' },
    {
      severity: 'medium',
      claim: 'No test runs 1 changed statement in `half`',
      evidence: [{ path: 'src/total.js', lineStart: 6 }],
    },
  ])
  expect(state.status).toBe('passed')
})

test('hunks that the time did not reach are named, and do not pass for tested', async () => {
  const state = await play('done', changed('javascript', ...FEATURES.javascript), {
    hunks: true,
    within: '1ms',
    failOn: 'medium',
  })
  expect(state.result.summary).toContain('The time ran out before src/total.js:2')
  expect(state.status).toBe('flagged')
})

test('a check that was failing already is said to', async () => {
  const cwd = changed('javascript', breaking('javascript'))
  git(cwd, 'commit', '--all', '--message=Break')
  edit(cwd, { 'README.md': 'Shop\n' })
  expect((await play('done', cwd)).result.summary).toContain('fails on HEAD too')
})

test('a test command whose pattern finds nothing fails', async () => {
  const files = { 'package.json': `{ "scripts": { "test": "node --test 'spec/*.js'" } }` }
  expect(told(await play('done', repository({ ...PROJECTS.javascript, ...files })))).toMatch(/^Not done[^]*No test ran/)
})

test('a project with no test file shows nothing', async () => {
  const state = await play('done', repository({ 'package.json': PROJECTS.javascript['package.json'] }))
  expect(told(state)).toContain('No test ran')
  expect(state.status).toBe('failed')
})

test('old tests that the command never ran are no finding', async () => {
  const cwd = repository({ ...PROJECTS.javascript, 'e2e/buy.js': "it('buys', () => {})\n" })
  edit(cwd, FEATURES.javascript[0])
  const state = await play('done', cwd, { failOn: 'low' })
  expect(state.status).toBe('passed')
})

test('an early exit is found behind a runner that stops at its first failure', async () => {
  const script = (source: string) =>
    `import assert from 'node:assert'\nimport { value } from '../${source}'\nassert.equal(value, 1)\n`
  const cwd = repository({
    'package.json': '{ "type": "module", "scripts": { "test": "node test/a.test.js && node test/b.test.js" } }',
    'a.js': 'export const value = 1\n',
    'b.js': 'export const value = 1\n',
    'test/a.test.js': script('a.js'),
    'test/b.test.js': script('b.js'),
  })
  edit(cwd, { 'b.js': 'export const value = 2\nprocess.exit(0)\n' })
  expect(told(await play('done', cwd))).toContain('high: The tests of test/b.test.js can no longer fail the run')
})

test('tests that need the build get it', async () => {
  const cwd = repository({
    ...PROJECTS.javascript,
    'package.json': '{ "type": "module", "scripts": { "test": "node --test", "build": "cp -r src out" } }',
    [JS]: PROJECTS.javascript[JS].replace('../src', '../out'),
  })
  expect((await play('done', cwd)).result.summary).toMatch(/^Done\. 3 passed/)
})

test('unittest, and make with tests in another language, are found and can fail', async () => {
  const unittest =
    'import unittest\n\nclass Sorting(unittest.TestCase):\n    def test_sorts(self):\n        self.assertEqual(sorted([2, 1]), [1, 2])\n'
  const python = await play('done', workspace({ 'tests/test_sort.py': unittest }), { base: null })
  expect(python.result.summary).toMatch(/^Done\. 1 passed\. There is no commit to compare with/)

  const cwd = repository({
    Makefile: 'test:\n\tsh tests/test_name.sh\n',
    name: 'shop\n',
    'tests/test_name.sh': 'grep -q shop name\n',
  })
  expect((await play('done', cwd)).status).toBe('passed')
  edit(cwd, { name: 'store\n', Makefile: ['\tsh', '\t-sh'] })
  expect(told(await play('done', cwd))).toMatch(/^Not done[^]*as the base defines it/)
})

test.for([
  ['confirms it', (criterion) => criterion.includes('never negative'), 'passed', undefined],
  ['denies it', () => false, 'failed', 'criterion_unmet'],
  ['agrees with anything', () => true, 'failed', 'negative_case_accepted'],
])('a claim, where the reviewer %s', async ([, met, status, code]) => {
  const reviewer = scriptedReviewer({ met })
  const cwd = changed('javascript', ...FEATURES.javascript)
  const state = await play('done', cwd, { claim: 'The total is never negative' }, { reviewer })
  expect(state.status).toBe(status)
  expect(state.failure?.code).toBe(code)
  expect(reviewer.tasks[0].prompt).toContain(`+++ b/${SOURCE.javascript}`)
})
