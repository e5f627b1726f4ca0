import { expect, test } from 'vitest'
import { ConductorError, openLocalRunner } from '../src/executor.ts'
import { run } from '../src/index.ts'
import { audit, done, scriptedAgent, until, workspace } from './support.ts'

test('an error of another copy of the runtime is known by its name', () => {
  expect(Object.assign(new Error('No worker.'), { name: 'ConductorError' })).toBeInstanceOf(ConductorError)
  expect(new Error('No worker.')).not.toBeInstanceOf(ConductorError)
})

test("a runner's concurrency replaces the default", async () => {
  const lanes = Object.fromEntries(Array.from({ length: 6 }, (_, index) => [`lane-${index}`, 'Read it.']))
  const agent = scriptedAgent(async () => (await until(() => agent.tasks.length === 6), { answer: done() }))
  const executor = async (settings) => ({ ...(await openLocalRunner(settings)), concurrency: 6 })
  const outcome = await run(audit().lanes(lanes).build(), { cwd: workspace(), agent, executor })
  expect(outcome.status).toBe('passed')
})
