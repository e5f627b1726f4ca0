import { check, defineContract, definePlaybook, evidence, negativeCase } from '@conductor/contract'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { apply, openRun, resume, run } from '../src/index.ts'
import { git, read, repository, scriptedAgent } from './support.ts'

const append = definePlaybook({
  name: 'append',
  input: z.object({ word: z.string() }),
  async run({ input: { word }, tree, delegate }) {
    const contract = defineContract('edit')
      .goal(`Append: ${word}`)
      .sources('.')
      .deliver({ patch: { write: ['*.txt'] } })
      .evidence(evidence.none('It is a patch.'))
      .accept(check.that('is no mistake', () => word !== 'wrong'))
      .reject(negativeCase.missingResult())
      .budget({ repairs: 0 })
      .build()
    await delegate(contract)
    return { output: await tree.read('a.txt'), ...(word === 'doubtful' && { status: 'flagged' }) }
  },
})

async function play(body) {
  const cwd = repository({ 'a.txt': 'start\n' })
  git(cwd, 'config', 'user.name', 'Test')
  git(cwd, 'config', 'user.email', 'test@example.com')
  const agent = scriptedAgent(({ prompt, cwd: copy }) => ({
    files: { 'a.txt': `${read(copy, 'a.txt')}${/Append: (\w+)/.exec(prompt)[1]}\n` },
    answer: { status: 'done', summary: 'Appended.' },
  }))
  const playbook = definePlaybook({ name: 'outer', run: body })
  return { cwd, agent, playbook, outcome: await run(playbook, { cwd, agent }) }
}

test('a chain of calls becomes one patch with its own message, and the other patches are dropped', async () => {
  const { cwd, agent, playbook, outcome } = await play(async ({ call, tree }) => {
    const [first] = await Promise.all(['one', 'other'].map((word) => call(append, { word }, { key: word })))
    const base = first.patches[0].patch
    const second = await call(append, { word: 'two' }, { base })
    const patch = await tree.with(base, second.patches[0].patch).toPatch('both')
    return {
      output: second.output,
      patches: [{ patch, message: 'Count to two\n\nIn order.', trailers: ['Ticket: 7'] }],
    }
  })
  expect(outcome).toMatchObject({ status: 'passed', output: 'start\none\n' })
  await resume(1, playbook, { cwd, agent })
  expect(agent.tasks.map(({ lane }) => lane).toSorted()).toEqual([
    'append/edit/main',
    'one/edit/main',
    'other/edit/main',
  ])
  await expect(apply(1, { cwd, lanes: ['other/edit/main'] })).rejects.toThrow('These can be applied: both')
  await apply(1, { cwd, branch: 'work' })
  expect(git(cwd, 'log', '--format=%B', 'main..work').trim()).toBe('Count to two\n\nIn order.\n\nTicket: 7')
  expect(git(cwd, 'show', 'work:a.txt')).toBe('start\none\ntwo\n')
})

test.for([
  ['wrong', false, 'failed'],
  ['wrong', true, 'passed'],
  ['doubtful', false, 'flagged'],
  ['doubtful', true, 'passed'],
])('a call that comes to %s, waived %s, leaves the run %s', async ([word, isWaived, status]) => {
  const { outcome } = await play(async ({ call }) => {
    const called = await call(append, { word })
    if (isWaived) called.waive('It was only a try.')
  })
  expect(outcome.status).toBe(status)
})

test("a failed lane's patch cannot be handed over", async () => {
  const { cwd, outcome } = await play(async ({ call, step, openRun: open }) => {
    ;(await call(append, { word: 'wrong' })).waive('It was only a try.')
    await step('sync', () => {})
    return { patches: [{ patch: (await open(1)).lanes[0].patch }] }
  })
  expect(outcome.failure.message).toContain('which did not pass')
  expect((await openRun(1, { cwd })).result).toBeNull()
})
