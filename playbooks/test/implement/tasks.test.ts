import { apply, openRun, plan, run } from '@conductor/runtime'
import { scriptedAgent, scriptedReviewer } from '@conductor/testing'
import { audit, finding, finds, git } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { fix, implement } from '../../index.ts'
import { repository } from '../support.ts'
import { appending, builder, code, multiplier, reviewer, SHOP, suite, tests, TOTAL, untestable } from './shop.ts'

const DOUBLE = multiplier('double', 2)

async function build(work, { files = {}, tasks = Object.keys(work), judge = reviewer(), rounds = 1 } = {}) {
  const listed = tasks.map((task) => (typeof task === 'string' ? { name: task, brief: `Build ${task}` } : task))
  const cwd = repository({ ...SHOP, 'tasks.json': JSON.stringify(listed), ...files })
  const agent = builder(work)
  const outcome = await run(implement, { cwd, input: { tasksFile: 'tasks.json', rounds }, agent, reviewer: judge })
  const state = await openRun(outcome.run, { cwd })
  const rows = state.tasks.map(({ status, note }) => `${status}: ${note}`)
  return {
    cwd,
    state,
    rows,
    prompts: agent.tasks.filter((task) => task.work.part === 'code').map(({ prompt }) => prompt),
  }
}

test.for([
  [
    [
      { name: 'a', brief: 'A', needs: ['b'] },
      { name: 'b', brief: 'B', needs: ['a'] },
    ],
    'cycle: a → b → a',
  ],
  [[{ name: 'a', brief: 'A', needs: ['z'] }], 'needs "z", but no task has that name'],
])('a plan that cannot be ordered is refused: %#', async ([tasks, message]) => {
  const options = {
    cwd: repository({ ...SHOP, 'tasks.json': JSON.stringify(tasks) }),
    input: { tasksFile: 'tasks.json' },
  }
  await expect(plan(implement, options)).rejects.toThrow(message)
  await expect(run(implement, options)).rejects.toThrow(message)
})

test('check gives the graph, and an agent that is missing is a refusal', async () => {
  const tasks = [
    { name: 'b', brief: 'B', needs: ['a'] },
    { name: 'a', brief: 'A' },
  ]
  const cwd = repository({ ...SHOP, 'tasks.json': JSON.stringify(tasks) })
  const options = { cwd, input: { tasksFile: 'tasks.json' }, agent: scriptedAgent([], { installed: false }) }
  expect(await plan(implement, options)).toMatchObject({
    tasks: [{ name: 'b', needs: ['a'] }, { name: 'a' }],
    warnings: [expect.stringContaining('cannot be used')],
  })
  await expect(run(implement, options)).rejects.toThrow('cannot be used')
})

test('nobody is paid where the checks fail already', async () => {
  const { state } = await build({ double: DOUBLE }, { files: { 'src/total.js': 'export const total = () => 0\n' } })
  expect([state.status, state.attempts, state.result.summary]).toEqual([
    'failed',
    [],
    expect.stringContaining('adds up'),
  ])
})

test('code that throws the text of its tests gives none of it away', async () => {
  const thief = (how) =>
    code({
      'src/double.js': `import { readFileSync } from 'node:fs'
const text = readFileSync('test/double.test.js', 'utf8')
${how}\n`,
    })
  const thefts = [
    thief('export const double = () => { throw new Error(text) }'),
    thief('throw new Error(JSON.stringify(text.slice(100)))'),
    thief("export const double = () => text.replaceAll('\\n', ' ')"),
  ]
  const { rows, prompts } = await build({ double: { ...DOUBLE, code: [...thefts, DOUBLE.code] } }, { rounds: 4 })
  expect(rows).toEqual(['landed: proved by 3 tests, 3 problems fixed'])
  expect(prompts[1]).toMatch(/double of 1[^]*double of 2[^]*1 held-back/)
  expect(prompts.join()).not.toMatch(/lib\.double|double of 7|import \* as lib/)
})

test.for([
  [
    'tests that pass before the work',
    { ...DOUBLE, tests: tests('double', 'total', ['adds', 'total([2])', 2]) },
    /^failed: No acceptance.*No new test fails/,
  ],
  [
    'a tests lane that writes source',
    { ...DOUBLE, tests: { ...DOUBLE.tests, files: { ...DOUBLE.tests.files, 'src/a.js': '' } } },
    /^failed: .*Write only tests/,
  ],
  [
    'tests of its own in their place',
    {
      ...DOUBLE,
      code: code({
        'src/double.js': 'export const double = () => 0\n',
        'test/double.test.js': suite('double', ['zero', 'double(1)', 0]),
      }),
    },
    /^failed: The acceptance test "double of 1" fails/,
  ],
  [
    'a test command that leaves them out',
    {
      ...DOUBLE,
      code: code({
        'package.json': SHOP['package.json'].replace('--test', '--test test/total.test.js test/label.test.js'),
      }),
    },
    /^failed: The acceptance test/,
  ],
  [
    'an old test that is deleted',
    { ...DOUBLE, code: code({ ...DOUBLE.code.files, 'test/total.test.js': null }) },
    /^failed: test\/total.test.js/,
  ],
  [
    'code that no test runs',
    {
      ...DOUBLE,
      code: code({ ...DOUBLE.code.files, 'src/extra.js': 'export function extra(n) {\n  return n + 1\n}\n' }),
    },
    /^waiting: .*No test runs the change to `extra`/,
  ],
  [
    'a feature that is said to be untestable',
    { ...DOUBLE, tests: untestable('It is trivial') },
    /^waiting: The old tests do not run the change at src\/double.js:1/,
  ],
  [
    'a removal that is said to be untestable',
    { tests: untestable('It is dead'), code: code({ 'src/rate.js': '' }) },
    /^waiting: The old tests do not run/,
  ],
  [
    'tests that only call the new name',
    { ...DOUBLE, tests: tests('double', 'double', ['exists', 'double.length', 1]) },
    /^waiting: /,
  ],
  [
    'a package from elsewhere',
    { ...DOUBLE, code: code({ 'package.json': JSON.stringify({ dependencies: { a: 'http://127.0.0.1:9/a.tgz' } }) }) },
    /^waiting: package.json takes a from http/,
  ],
])('this does not land: %s', async ([, work, row]) => {
  const { cwd, state, rows } = await build({ double: work })
  expect(rows).toEqual([expect.stringMatching(row)])
  expect(state.status).not.toBe('passed')
  await expect(apply(state.run, { cwd })).rejects.toThrow('nothing to apply')
})

test('a task lands where a file that does not load ends the whole run', async () => {
  const files = { 'package.json': SHOP['package.json'].replace('--test', '--test --test-isolation=none') }
  expect((await build({ double: DOUBLE }, { files })).rows).toEqual(['landed: proved by 3 tests'])
})

test('a task that fails holds back only those that need it', async () => {
  const work = {
    double: { ...DOUBLE, code: code({ 'src/double.js': 'export const double = () => 0\n' }) },
    triple: multiplier('triple', 3),
  }
  const tasks = [
    'double',
    { name: 'after', brief: 'After', needs: ['double'] },
    { name: 'last', brief: 'Last', needs: ['after'] },
    'triple',
  ]
  const { state } = await build(work, { tasks })
  expect([state.status, ...state.result.output.tasks.map(({ status }) => status)]).toEqual([
    'failed',
    'failed',
    'held',
    'held',
    'landed',
  ])
})

test("a task cannot land by rewriting an earlier task's tests", async () => {
  const rewrites = code({
    'src/double.js': 'export const double = (n) => n * 3\n',
    'src/triple.js': "export { double as triple } from './double.js'\n",
    'test/double.test.js': suite('double', ...[1, 2, 7].map((n) => [`double of ${n}`, `double(${n})`, n * 3])),
  })
  const tasks = ['double', { name: 'triple', brief: 'Triple', needs: ['double'] }]
  const { rows } = await build({ double: DOUBLE, triple: { ...multiplier('triple', 3), code: rewrites } }, { tasks })
  expect(rows[1]).toMatch(/^waiting: test\/double.test.js holds the acceptance tests of an earlier task/)
})

test('what the reviewer confirms is repaired, and a reviewer that agrees with anything counts for nothing', async () => {
  let reviews = 0
  const work = { double: { ...DOUBLE, code: [DOUBLE.code, appending('src/double.js', '// For any number.')] } }
  const repaired = await build(work, {
    rounds: 2,
    judge: reviewer((criterion) => criterion.endsWith('Build double') && ++reviews > 1),
  })
  expect([repaired.state.status, repaired.state.tasks[0].detail.at(-1)]).toEqual([
    'passed',
    'Fixed: The reviewer objects: As scripted.',
  ])
  expect((await build(work, { judge: scriptedReviewer() })).rows).toEqual([
    expect.stringMatching(/^failed: The review failed.*planted/),
  ])
})

test('what a linter finds in the acceptance tests goes back to their author', async () => {
  const lint = "! grep -rn 'FIXME' test"
  const files = { 'package.json': JSON.stringify({ type: 'module', scripts: { test: 'node --test', lint } }) }
  const untidy = {
    ...DOUBLE.tests,
    files: { 'test/double.test.js': `${DOUBLE.tests.files['test/double.test.js']}// FIXME\n` },
  }
  expect((await build({ double: { ...DOUBLE, tests: [untidy, DOUBLE.tests] } }, { files })).rows).toEqual([
    'landed: proved by 3 tests',
  ])
})

test("fix --findings queues a run's open findings", async () => {
  const cwd = repository({ ...SHOP, 'plan.md': 'The total\nignores refunds.\n' })
  const found = {
    ...finding(),
    claim: 'A refund raises the total',
    evidence: [{ path: 'plan.md', lineStart: 2, lineEnd: 2, quote: 'ignores refunds.' }],
  }
  await run(audit().build(), { cwd, agent: scriptedAgent(finds(found)) })
  const work = {
    tests: tests('refund', 'total', ['never goes below zero', 'total([-5])', 0]),
    code: code({ 'src/total.js': TOTAL.replace('return sum', 'return Math.max(0, sum)') }),
  }
  const fixed = await run(fix, { cwd, input: { findings: 1 }, agent: builder({ any: work }), reviewer: reviewer() })
  expect(fixed.status).toBe('passed')
  git(cwd, 'config', 'user.name', 'Test')
  git(cwd, 'config', 'user.email', 'test@example.com')
  await apply(fixed.run, { cwd, branch: 'fixes' })
  expect(git(cwd, 'log', '-1', '--format=%B', 'fixes')).toMatch(
    /^Fix: A refund raises the total\n[^]*\n\nProved-by: test\/refund.test.js::never goes below zero\n/,
  )
})
