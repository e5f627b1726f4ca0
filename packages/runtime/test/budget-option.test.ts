import { check, defineContract, definePlaybook, evidence } from '@conductor/contract'
import { expect, test } from 'vitest'
import { plan, resume, run } from '../src/index.ts'
import { scriptedAgent, workspace } from './support.ts'

const contract = defineContract('two')
  .goal('Write notes')
  .sources('plan.md')
  .lanes({ first: 'One', second: 'Two' })
  .deliver({ artifacts: ['notes.md'] })
  .evidence(evidence.none('only notes'))
  .accept(check.that('has a summary', ({ summary }) => summary !== ''))
  .budget({ concurrency: 1 })
  .build()
const playbook = definePlaybook({
  name: 'wrap',
  run: async ({ delegate }) => ({ summary: (await delegate(contract)).status }),
})

function setUp() {
  const cwd = workspace({ 'plan.md': 'A plan.\n' })
  const agent = scriptedAgent({ answer: { status: 'done', summary: 'Done.' }, artifacts: { 'notes.md': 'Notes' } })
  return { cwd, agent }
}

test.each([contract, playbook])('the budget option caps $name, and a resume can raise it', async (target) => {
  const options = setUp()
  const capped = await run(target, { ...options, budget: { tokens: 50 } })
  expect(capped).toMatchObject({ status: 'failed', failure: { code: 'budget_exceeded' } })
  const raised = await resume(capped.run, target, { ...options, budget: { tokens: 500 }, retryFailed: true })
  expect([raised.status, options.agent.tasks.length]).toEqual(['passed', 2])
})

test('a plan shows it, and a bad one is refused', async () => {
  expect((await plan(playbook, { ...setUp(), budget: { usd: 2 } })).caps).toEqual({ usd: 2 })
  await expect(run(contract, { ...setUp(), budget: { tokens: 0 } })).rejects.toThrow('budget.tokens: is too small')
})
