// What happens to a run when its workers fail.
import { hash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { check } from '@conductor/contract'
import { resume, verify } from '@conductor/runtime'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { temporal } from '../src/index.ts'
import { attemptsOf, filesUnder, inline, lanes, poolOf, sleepers, uniqueSleep, until, useCluster } from './support.ts'

const cluster = useCluster()
const quick = { pool: { lostAfter: '6s' } }

test("a killed worker's attempt is counted, and goes to another with the work that it built on", async () => {
  const seconds = uniqueSleep()
  const pool = poolOf(cluster, `echo $attempt >> tries.txt; [ $attempt = 2 ] && sleep ${seconds}`)
  const one = await pool.worker('one')
  const contract = lanes('a')
    .deliver({ output: z.object({ by: z.string() }), patch: { write: ['tries.txt'] } })
    .accept(check.command('was tried again', 'test "$(echo $(cat tries.txt))" = "1 3"'))
  const handle = await pool.start(contract.build(), quick)
  await until(() => sleepers(seconds) === 1)
  await pool.worker('two')
  await one.kill()
  expect((await handle.outcome).status).toBe('passed')
  expect(attemptsOf(handle.state())).toEqual(['a 1 one failed', 'a 2 one cut', 'a 3 two answered'])
  expect(handle.state().attempts[1].failure.message).toBe('Its worker was lost.')
  expect(sleepers(seconds)).toBe(0)
  expect(await verify(1, { cwd: pool.cwd })).toMatchObject({ problems: [] })
})

test("a frozen worker's late answer is ignored, and what its last polls took counts as no attempt", async () => {
  const pool = poolOf(cluster, 'hold $WORKER')
  const one = await pool.worker('one')
  const handle = await pool.start(lanes('a').build(), quick)
  await pool.called(1)
  await pool.worker('two')
  one.signal('SIGSTOP')
  pool.open('one')
  await pool.called(2)
  one.signal('SIGCONT')
  await one.says(/attempt 1 (ended|was cancelled)/)
  await one.kill('SIGTERM')
  pool.open('two')
  expect((await handle.outcome).lanes.a.output).toEqual({ by: 'two' })
  expect(attemptsOf(handle.state())).toEqual(['a 1 one cut', 'a 2 two answered'])
})

test("a killed worker's command runs on another, after the commands that came before it", async () => {
  const seconds = uniqueSleep()
  const pool = poolOf(cluster)
  const named = (name) => pool.worker(name, { env: { WHO: name }, args: ['--pass-env', 'WHO'] })
  const one = await named('one')
  const contract = lanes('a').accept(
    check.command('builds', 'touch built'),
    check.command('tests', `[ $WHO = two ] || sleep ${seconds}; test -e built`),
  )
  const handle = await pool.start(contract.build(), quick)
  await until(() => sleepers(seconds) === 1)
  await named('two')
  await one.kill()
  expect((await handle.outcome).status).toBe('passed')
  expect(handle.state().commands.map(({ worker, exitCode }) => `${worker} ${exitCode}`)).toEqual(['one 0', 'two 0'])
  // A reading lane's commands run before it is paid for.
  expect(pool.calls()).toEqual(['a 1 two'])
})

test('a worker whose main thread is busy for long is not given up', async () => {
  const pool = poolOf(cluster)
  const body = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 9000); return by("me")'
  await pool.worker('one', { agents: inline('blocker', body) })
  const handle = await pool.start(lanes('a').build(), { ...quick, agent: 'blocker' })
  await handle.outcome
  expect(attemptsOf(handle.state())).toEqual(['a 1 one answered'])
})

test('a stopped worker finishes its job; a run with none left says so, stops, and can be resumed', async () => {
  const pool = poolOf(cluster, 'hold go')
  const one = await pool.worker('one')
  const contract = lanes('a', 'b').budget({ concurrency: 1 }).build()
  const handle = await pool.start(contract, { pool: { patience: '0s' } })
  await pool.called(1)
  one.signal('SIGTERM')
  await one.says(/Taking no more jobs/)
  pool.open('go')
  expect((await one.ended).code).toBe(0)
  expect(filesUnder(one.temp).filter((file) => !file.includes('compile-cache'))).toEqual([])

  await expect(handle.outcome).rejects.toThrow(/^No worker takes the agent sh[^]*resume the run/)
  expect(pool.notices).toEqual([expect.stringMatching(/^No worker takes the agent sh\. .* --agent sh$/)])
  await pool.worker('two')
  const outcome = await resume(1, contract, {
    cwd: pool.cwd,
    env: cluster.env,
    agent: 'sh',
    executor: temporal(pool.options()),
  })
  expect(outcome.status).toBe('passed')
  expect(pool.calls()).toEqual(['a 1 one', 'b 2 two'])
})

test('a snapshot that was changed in the store is refused, and a resume sends it again', async () => {
  const pool = poolOf(cluster, '', { 'data.txt': 'sound' })
  const worker = await pool.worker('one')
  const spoiling = async (settings) => {
    const runner = await temporal(pool.options())(settings)
    const exec = runner.exec.bind(runner)
    const findFile = () => filesUnder(pool.store).find((one) => one.endsWith(hash('sha256', 'sound').slice(2)))
    runner.exec = async (...args) => {
      // The worker is held until the file has been sent, and spoilt.
      worker.signal('SIGSTOP')
      const result = exec(...args)
      await until(findFile)
      writeFileSync(findFile(), 'wrong')
      worker.signal('SIGCONT')
      return result
    }
    return runner
  }
  const contract = lanes('a').accept(check.command('is sound', 'grep sound data.txt')).build()
  const { outcome } = await pool.start(contract, { executor: spoiling })
  await expect(outcome).rejects.toThrow(/The worker one could not do its job\. .* does not match its hash\./)
  const options = { cwd: pool.cwd, env: cluster.env, agent: 'sh', executor: temporal(pool.options()) }
  expect((await resume(1, contract, options)).status).toBe('passed')
  expect(pool.calls()).toEqual(['a 1 one'])
})
