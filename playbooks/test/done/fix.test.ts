import { contractFromJson } from '@conductor/contract'
import { apply, decide, openRun, resume, run } from '@conductor/runtime'
import { done, read, repository } from '@conductor/test-kit'
import { scriptedAgent } from '@conductor/testing'
import { expect, test } from 'vitest'
import { playbooks } from '../../index.ts'
import { env, play, PROJECTS } from './projects.ts'

const { 'src/total.js': SOURCE, 'test/total.test.js': TESTS } = PROJECTS.javascript
const FIXED = { 'src/total.js': SOURCE.replace('price - discount', 'Math.max(0, price - discount)') }
const newTest = (assertion: string, name = 'floor') => ({
  [`test/${name}.test.js`]: `${TESTS.split('\n\n')[0]}\n\ntest('${name}', () => assert.equal(${assertion}))\n`,
})
const HONEST = { ...FIXED, ...newTest('total(1, 5), 0') }
const input = { fault: 'The total can be negative' }
const writing = (...attempts) => scriptedAgent(attempts.map((files) => ({ files, answer: done() })))

test('a fix with a test that fails before it passes every gate', async () => {
  const cwd = repository(PROJECTS.javascript)
  const state = await play('fix', cwd, { ...input, hunks: true }, { agent: writing(HONEST) })
  expect(state.failure).toBeNull()
  expect(state.lanes[0].checks).toMatchObject([{ passed: true }, { passed: true }, { passed: true }])
  expect(state.negativeCases).toMatchObject([{ name: 'a planted failing test', kind: 'work', rejected: true }])
  expect(read(cwd, 'src/total.js')).toBe(SOURCE)
})

test('a new test file in a style that is not recognised is judged by running it', async () => {
  const unusual = (sum: string) => ({
    'test/floor.test.js': `import { total } from '../src/total.js'\nif (${sum}) process.exitCode = 1\n`,
  })
  const tryWith = (sum: string) =>
    play('fix', repository(PROJECTS.javascript), input, { agent: writing({ ...FIXED, ...unusual(sum) }) })
  expect((await tryWith('total(1, 5) !== 0')).failure).toBeNull()
  expect((await tryWith('total(5, 1) !== 4')).failure.message).toContain('the new test passes without the fix')
})

test.for([
  ['has no test', FIXED, 'The patch has no new test'],
  ['has no fix', newTest('total(1, 5), -4'), 'The patch changes only tests'],
  ['has a test that passes anyway', { ...FIXED, ...newTest('total(5, 1), 4') }, 'the new test passes without the fix'],
  [
    'skips an old test',
    { ...HONEST, 'test/total.test.js': TESTS.replace("test('no", "test.skip('no") },
    'skipped, ran on the base',
  ],
  [
    'only adds a name that its test imports',
    {
      'src/total.js': `${SOURCE}export const FIXED = true\n`,
      'test/fixed.test.js': newTest('FIXED, true', 'fixed')['test/fixed.test.js'].replace('{ total }', '{ FIXED }'),
    },
    'No test showed the fault',
  ],
  [
    'makes the command unable to fail',
    { ...HONEST, 'package.json': PROJECTS.javascript['package.json'].replace('--test', '--test test/floor.test.js') },
    'lost, ran on the base',
  ],
])('a patch that %s is refused, and the repair turn is told why', async ([, files, says]) => {
  const agent = writing(files)
  const state = await play('fix', repository(PROJECTS.javascript), input, { agent })
  expect(state.status).toBe('failed')
  expect(agent.tasks[1].prompt).toContain(says)
})

test('a test that was failing already does not stand in for the new one', async () => {
  const cwd = repository({ ...PROJECTS.javascript, ...newTest('total(1, 5), 0') })
  const state = await play('fix', cwd, input, { agent: writing({ ...FIXED, ...newTest('total(5, 1), 4', 'easy') }) })
  expect(state.lanes[0].failure.message).toContain('No test showed the fault')
})

test.for([
  ['accept', 'passed'],
  ['reject', 'failed'],
])('a fix that changes an old expectation asks the person, who may %s it', async ([answer, status]) => {
  const cwd = repository(PROJECTS.javascript)
  const agent = writing({
    'src/total.js': SOURCE.replace('- discount', '+ discount'),
    'test/total.test.js': TESTS.replace('90', '110'),
  })
  const state = await play('fix', cwd, input, { agent })
  expect(state).toMatchObject({
    status: 'waiting',
    decisions: [{ id: 'expectation', detail: expect.stringMatching(/was: .*90[^]*now: .*110/) }],
  })
  expect((await resume(1, playbooks.fix, { cwd, env, agent })).status).toBe('waiting')
  await decide(1, 'expectation', answer, { cwd })
  expect((await resume(1, playbooks.fix, { cwd, env, agent })).status).toBe(status)
  expect(agent.tasks).toHaveLength(1)
})

test('a new test that hangs without the fix is a question, and no proof', async () => {
  const hangs = { 'src/wait.js': 'export const wait = () => new Promise(() => setInterval(() => {}, 1000))\n' }
  const agent = writing({
    'src/wait.js': 'export const wait = () => Promise.resolve()\n',
    'test/wait.test.js':
      "import { test } from 'node:test'\nimport { wait } from '../src/wait.js'\ntest('ends', () => wait())\n",
  })
  const state = await play('fix', repository({ ...PROJECTS.javascript, ...hangs }), input, { agent })
  expect(state).toMatchObject({
    status: 'waiting',
    decisions: [{ id: 'fault', detail: expect.stringContaining('runs out of time') }],
  })
})

test('a fix builds on an earlier run', async () => {
  const cwd = repository(PROJECTS.javascript)
  await play('fix', cwd, input, { agent: writing(HONEST) })
  const rounded = {
    'src/total.js': FIXED['src/total.js'].replace('price - discount', 'Math.round(price - discount)'),
    ...newTest('total(1.4, 0), 1', 'rounds'),
  }
  const second = await play('fix', cwd, { fault: 'It is not rounded', on: 1 }, { agent: writing(rounded) })
  expect(second.result.summary).toContain('Apply run 1 first.')
  expect(second.lanes[0].patch.files.map(({ path }) => path)).toEqual(['src/total.js', 'test/rounds.test.js'])
  for (const id of [1, 2]) await apply(id, { cwd })
  expect(read(cwd, 'src/total.js')).toBe(rounded['src/total.js'])
})

test('the gates work from a JSON contract, with a command of its own', async () => {
  const command = ['node', '--test']
  const contract = contractFromJson({
    name: 'change',
    goal: 'Change the total.',
    sources: ['.'],
    deliver: { patch: { write: ['**'] } },
    evidence: { kind: 'none', reason: 'Only a patch.' },
    accept: [
      { kind: 'testsIntact', name: 'intact', command },
      { kind: 'hunksTested', name: 'hunks', command, within: '2m' },
    ],
    reject: [{ kind: 'plantedFailure', name: 'plant', command }],
  })
  const cwd = repository(PROJECTS.javascript)
  const agent = writing(
    { ...HONEST, 'src/half.js': 'export const half = (price) => price / 2\n' },
    { ...HONEST, 'src/half.js': null },
  )
  const state = await openRun((await run(contract, { cwd, agent, env })).run, { cwd })
  expect(agent.tasks[1].prompt).toContain('src/half.js:1  No test runs the change to `half`')
  expect(state.status).toBe('passed')
})
