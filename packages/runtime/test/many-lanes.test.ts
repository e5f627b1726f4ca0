// More lanes than are started at once.
import { expect, test } from 'vitest'
import { openRun, run } from '../src/index.ts'
import { audit, done, finds, scriptedAgent, workspace } from './support.ts'

const names = Array.from({ length: 230 }, (_, index) => `lane-${index}`)
const many = () => audit().lanes(Object.fromEntries(names.map((name) => [name, 'Look.'])))

async function countStatuses(contract, script) {
  const cwd = workspace()
  const { status } = await run(contract, { cwd, agent: scriptedAgent(script) })
  const byStatus = Object.groupBy((await openRun(1, { cwd })).lanes, (lane) => lane.status)
  return { status, ...Object.fromEntries(Object.entries(byStatus).map(([name, lanes]) => [name, lanes.length])) }
}

test('lanes that wait for a person hold up none of the later ones', async () => {
  const asks = { answer: done({ status: 'blocked', questions: [{ question: 'Which plan?' }] }) }
  const script = ({ lane }) => (names.indexOf(lane) < 120 ? asks : finds())
  expect(await countStatuses(many().build(), script)).toEqual({ status: 'waiting', blocked: 120, passed: 110 })
})

test('the last lane can fail the run', async () => {
  const script = ({ lane }) => (lane === names.at(-1) ? { fail: 'refused' } : finds())
  expect(await countStatuses(many().build(), script)).toEqual({ status: 'failed', failed: 1, passed: 229 })
})

test('a failure that stops the others also stops those that were not started', async () => {
  const contract = many().onFailure('stop').budget({ concurrency: 1 }).build()
  expect(await countStatuses(contract, { fail: 'refused' })).toEqual({ status: 'failed', failed: 1, cancelled: 229 })
})
