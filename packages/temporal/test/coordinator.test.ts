// What happens to the workers' jobs when the coordinator or the server goes away.
import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import {
  attemptsOf,
  filesUnder,
  lanes,
  playbook,
  poolOf,
  sleepers,
  textOf,
  uniqueSleep,
  until,
  useCluster,
} from './support.ts'

const cluster = useCluster()

async function running(script, names = ['a', 'b']) {
  const pool = poolOf(cluster, script, { 'work.ts': playbook(names) })
  const workers = await Promise.all(['one', 'two'].map((name) => pool.worker(name, { args: ['--concurrency', '1'] })))
  const owner = pool.conductor('run', 'work.ts', '--agent', 'sh', ...pool.flags)
  await pool.called(Math.min(names.length, 2))
  const ended = () => workers.flatMap((worker) => worker.output().match(/ ended\./g) ?? []).length
  return { pool, owner, ended }
}

test('workers go on when the coordinator is killed, and a resume collects finished, running and queued jobs', async () => {
  const { pool, owner, ended } = await running('hold $lane', ['a', 'b', 'c', 'd'])
  await until(() => filesUnder(pool.store).filter((file) => file.includes('/sent/')).length === 4)
  await owner.kill()
  pool.open(pool.calls()[0].split(' ')[0])
  await until(() => ended() === 1)
  await pool.called(3)
  const resumed = pool.conductor('resume', '1')
  await until(async () => (await pool.state()).lanes.some(({ status }) => status === 'passed'))
  for (const lane of ['a', 'b', 'c', 'd']) pool.open(lane)
  expect(await resumed.ended).toMatchObject({ code: 0 })
  expect(pool.calls()).toHaveLength(4)
  const answered = attemptsOf(await pool.state()).filter((one) => one.endsWith('answered'))
  expect(answered.toSorted()).toEqual(
    pool
      .calls()
      .map((call) => `${call} answered`)
      .toSorted(),
  )
  expect(await pool.conductor('verify', '1').ended).toMatchObject({ code: 0 })
})

test('a log that was changed in the store before the resume is refused, and its attempt is made again', async () => {
  const { pool, owner, ended } = await running('hold go; echo chatter >&2', ['a'])
  await owner.kill()
  pool.open('go')
  await until(() => ended() === 1)
  const log = await until(() =>
    filesUnder(pool.store).find((file) => !file.endsWith('.tmp') && textOf(file) === 'chatter\n'),
  )
  writeFileSync(log, 'forgery\n')
  const { code, stderr } = await pool.conductor('resume', '1').ended
  expect(stderr).toMatch(/counts as lost\. A worker's result was refused\. .* does not match its hash/)
  expect(code).toBe(0)
  expect((await pool.state()).attempts.map(({ status }) => status)).toEqual(['cut', 'answered'])
})

test.each(['living', 'killed'])('cancel ends the remote process trees of a %s coordinator', async (how) => {
  const seconds = uniqueSleep()
  const { pool, owner } = await running(`setsid sleep ${seconds} & sleep ${seconds}`, ['a', 'b', 'queued'])
  await until(() => sleepers(seconds) === 4)
  if (how === 'killed') await owner.kill()
  expect(await pool.conductor('cancel', '1').ended).toMatchObject({ code: 0, stdout: 'Run 1 is cancelled.\n' })
  expect(sleepers(seconds)).toBe(0)
  expect((await owner.ended).code).toBe(how === 'living' ? 130 : null)
  const state = await pool.state()
  expect(state.attempts.map(({ status }) => status)).toEqual(['cut', 'cut', 'cut'])
  if (how === 'living')
    expect(state.attempts.map(({ worker }) => worker)).toEqual(expect.arrayContaining(['one', 'two']))
})

test('a run says that the server is away, and loses nothing when it is back in time', async () => {
  const pool = poolOf(cluster, 'hold go')
  await pool.worker('one')
  const handle = await pool.start(lanes('a').build(), { pool: { lostAfter: '2m' } })
  await pool.called(1)
  await cluster.server.kill()
  await until(() => pool.notices.length > 0)
  await cluster.restartServer()
  pool.open('go')
  await handle.outcome
  expect(attemptsOf(handle.state())).toEqual(['a 1 one answered'])
  expect(pool.notices).toEqual([expect.stringMatching(/does not answer/), expect.stringMatching(/answers again/)])
})

test('an interruption that cannot reach the server leaves the attempt open, for the resume to collect', async () => {
  const pool = poolOf(cluster, 'hold go', { 'work.ts': playbook(['a']) })
  const config = { agent: 'sh', temporal: { address: cluster.address, store: pool.store, lostAfter: '2m' } }
  writeFileSync(`${pool.cwd}/conductor.config.ts`, `export default ${JSON.stringify(config)}`)
  await pool.worker('one')
  const owner = pool.conductor('run', 'work.ts')
  await pool.called(1)
  await cluster.server.kill()
  const { code, stderr } = await owner.kill('SIGINT')
  expect(code, stderr).toBe(130)
  await cluster.restartServer()
  pool.open('go')
  expect(await pool.conductor('resume', '1').ended).toMatchObject({ code: 0 })
  expect(attemptsOf(await pool.state())).toEqual(['a 1 one answered'])
})
