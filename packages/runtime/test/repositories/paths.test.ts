import { check } from '@conductor/contract'
import { renderMarkdown } from '@conductor/report'
import { describe, expect, test } from 'vitest'
import { failingLines } from '@conductor/done/light'
import { findHidingFilter } from '../../src/delegation/caveats.ts'
import { openRun, plan, run } from '../../src/index.ts'
import { writes } from '../project.ts'
import { editing, repository, scriptedAgent } from './support.ts'

const APP = {
  'app/(auth)/login.js': 'a\n',
  'app/auth/other.js': 'b\n',
  'app/[id]/page.js': 'c\n',
  'app/i/page.js': 'd\n',
}

async function tryEdit(contract, steps, files = APP) {
  const cwd = repository(files)
  const agent = scriptedAgent(steps)
  const outcome = await run(contract.build(), { cwd, agent })
  return { outcome, agent, report: renderMarkdown(await openRun(outcome.run, { cwd })).replaceAll('\\', '') }
}

describe('an existing folder wins over glob syntax', () => {
  test.for([
    [{ write: ['**'], protect: ['app/(auth)/**'] }, 'app/(auth)/login.js', 'scope_violation'],
    [{ write: ['**'], protect: ['**/[id]/*.js'] }, 'app/[id]/page.js', 'scope_violation'],
    [{ write: ['**'], protect: ['app/(new)/**'] }, 'app/(new)/a.js', 'scope_violation'],
    [{ write: ['app/[id]/**'] }, 'app/i/page.js', 'scope_violation'],
    [{ write: ['app/[id]/**'] }, 'app/[id]/page.js', undefined],
    [{ write: ['**'], protect: ['app/(auth)/**'] }, 'app/auth/other.js', undefined],
    [{ write: ['app/{auth,i}/*.js'] }, 'app/i/page.js', undefined],
  ])('in %j, for an edit of %s', async ([scope, path, code]) => {
    const { outcome } = await tryEdit(editing(scope), writes({ [path]: 'changed\n' }))
    expect(outcome.failure?.code).toBe(code)
  })

  test('in a source', async () => {
    const { agent } = await tryEdit(editing(undefined, 'app/(auth)/**'), writes({ 'a.txt': 'a\n' }))
    expect(agent.tasks[0].sources).toEqual(['app/(auth)/login.js'])
  })
})

test('a protect that matches nothing, and a pipe that hides an exit code, are named by check and in the report', async () => {
  const contract = editing({ write: ['**'], protect: ['tets/**', 'app/auth'] }).accept(
    check.command('tests', 'false 2>&1 | tail -20'),
  )
  const { delegations } = await plan(contract.build(), { cwd: repository(APP), agent: scriptedAgent(writes({})) })
  expect(delegations[0].caveats).toEqual([
    expect.stringContaining('"tests" has the exit code of tail'),
    expect.stringContaining('"tets/**", which matches no file'),
  ])
  const { report } = await tryEdit(contract, writes({ 'a.txt': 'a\n' }))
  for (const caveat of delegations[0].caveats) expect(report).toContain(caveat)
})

test.for([
  ['npm test | tee log', 'tee'],
  ['(npm test |& head -5) && echo ok', 'head'],
  ['npm test | grep -v warning', 'grep'],
  [['bash', '-lc', 'make | cat'], 'cat'],
  ['set -o pipefail; npm test | tail', undefined],
  ['npm test || tail log', undefined],
  ['npm test | tail -1 | grep -q passed', undefined],
  ["grep -E 'a|tail' file", undefined],
  ['test "$(ls | wc -l)" = 2', undefined],
  [['node', 'a | tail'], undefined],
])('the exit code of %j is that of %s', ([command, filter]) => expect(findHidingFilter(command)).toBe(filter))

describe('a new file that git ignores', () => {
  const files = { '.gitignore': 'lib/\n__pycache__/\ndist/\n', 'web/app.js': 'a\n' }
  const needing = writes({
    'web/lib/money.js': 'm\n',
    'web/app.js': "require('./lib/money.js')\n",
    '__pycache__/a.pyc': 'x',
  })

  test('is named in the report', async () => {
    const { outcome, report } = await tryEdit(editing(), needing, files)
    expect(outcome.status).toBe('passed')
    expect(report).toContain('so they are not in the patch: web/lib/money.js\n')
  })

  test('is named to the lane, if the patch refers to it', async () => {
    const moved = writes({ 'web/lib/money.js': null, 'web/money.js': 'm\n' })
    const { outcome, agent } = await tryEdit(editing().budget({ repairs: 1 }), [needing, moved], files)
    expect(agent.tasks[1].prompt).toContain('not in your patch: web/lib/money.js.')
    expect(outcome.lanes.main.patch.files.map(({ path }) => path)).toEqual(['web/app.js', 'web/money.js'])
  })

  test('does not fail a lane that stands by its answer, nor cost a turn where it was only built', async () => {
    expect((await tryEdit(editing().budget({ repairs: 2 }), needing, files)).outcome.status).toBe('passed')
    const { agent } = await tryEdit(
      editing().budget({ repairs: 1 }),
      writes({ 'web/app.js': 'app\n', 'dist/app.js': 'x' }),
      files,
    )
    expect(agent.tasks).toHaveLength(1)
  })
})

describe('a long log', () => {
  const passing = (from: number, count: number) =>
    Array.from({ length: count }, (_, index) => `ok ${from + index} - rejects an error`)
  const failing = Array.from({ length: 68 }, (_, index) => [
    `not ok ${index} - case ${index}`,
    '  ---',
    `  expected: ${index}`,
    '  actual: -1',
    '  at: a.js',
    '  operator: equal',
    '  ...',
  ])
  const tap = [...passing(1, 116), ...failing.flat(), ...passing(200, 979), '1..1163', '# pass 1095', '# fail 68'].join(
    '\n',
  )

  test('gives the first failures with their context and the totals, and marks each cut', () => {
    const shown = failingLines(tap)
    expect(shown).toMatch(/^\[… 114 lines left out …\]\n(ok .*\n){2}not ok 0 - case 0\n {2}---\n {2}expected: 0\n/)
    expect(shown).toMatch(
      /\[… \d+ lines left out, \d+ of them about failures …\]\n(ok .*\n){5}1\.\.1163\n# pass 1095\n# fail 68$/,
    )
    expect(shown.length).toBeLessThan(5500)
  })

  test('with no sign of a failure gives its end', () => {
    expect(failingLines(passing(1, 900).join('\n'))).toMatch(
      /^\[… \d+ lines left out …\]\n[^[]*ok 900 - rejects an error$/,
    )
  })

  test('is not needed where a check of tests has a report, which must agree with its exit code', async () => {
    const contract = editing().accept(check.command('tests', 'cat tap.txt'))
    const { outcome } = await tryEdit(contract, writes({ 'a.txt': 'a\n' }), { 'tap.txt': tap })
    expect(outcome.failure.message).toContain(
      'exited with code 0, but a test failed.\n  case 0\n    expected 0, got -1',
    )
  })

  test("is what a failed check's message holds", async () => {
    const contract = editing().accept(check.command('build', 'cat tap.txt; exit 1'))
    const { outcome } = await tryEdit(contract, writes({ 'a.txt': 'a\n' }), { 'tap.txt': tap })
    expect(outcome.failure.message).toContain('not ok 0 - case 0')
  })
})
