// 64 lanes of two seconds each, on 1, 2 and 4 workers of 4 slots. It fails below 85% of linear scaling.
import { cpus, totalmem } from 'node:os'
import { check, defineContract, evidence } from '@conductor/contract'
import { run } from '@conductor/runtime'
import { z } from 'zod'
import { temporal } from '../src/index.ts'
import { Cluster } from './cluster.ts'

const [LANES, SECONDS, SLOTS, TARGET] = [64, 2, 4, 0.85]
const rounds = Number(process.argv[2] ?? 3)
const files = {
  agent: `#!/bin/sh\nsleep ${SECONDS}\necho '{"status":"done","summary":"Slept.","output":{"slept":true}}'\n`,
}
const contract = defineContract('sleepers')
  .goal('Sleep.')
  .sources('plan.md')
  .lanes(Object.fromEntries(Array.from({ length: LANES }, (_, index) => [`lane-${index}`, 'Sleep.'])))
  .deliver({ output: z.object({ slept: z.boolean() }) })
  .evidence(evidence.none('It only sleeps.'))
  .accept(check.that('slept', ({ output }) => output.slept))
  .build()

const cluster = new Cluster()

async function measure(count) {
  const store = cluster.folder()
  const args = ['--agent', './agent', '--concurrency', String(SLOTS)]
  const names = Array.from({ length: count }, (_, index) => `worker-${index}`)
  const workers = await Promise.all(names.map((name) => cluster.worker(name, store, { files, args })))
  const executor = temporal({ address: cluster.address, store })
  const times = []
  for (let round = 0; round < rounds; round++) {
    const cwd = cluster.folder({ 'plan.md': 'Sleep.\n' })
    const began = performance.now()
    const { status } = await run(contract, { cwd, env: cluster.env, agent: './agent', executor })
    if (status !== 'passed') throw new Error(`The run is ${status}.`)
    times.push((performance.now() - began) / 1000)
  }
  await Promise.all(workers.map((worker) => worker.kill('SIGTERM')))
  return times.toSorted((a, b) => a - b)
}

try {
  await cluster.startServer()
  console.log(
    `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}\n`,
  )
  console.log(`| Workers | Median of ${rounds} | Range | Ideal | Of linear scaling |\n|---|---|---|---|---|`)
  let alone
  const before = process.cpuUsage()
  for (const count of [1, 2, 4]) {
    const times = await measure(count)
    const median = times[Math.floor(rounds / 2)]
    const share = (alone ??= median) / count / median
    const range = `${times[0].toFixed(1)}–${times.at(-1).toFixed(1)} s`
    const ideal = (LANES * SECONDS) / (count * SLOTS)
    console.log(`| ${count} | ${median.toFixed(1)} s | ${range} | ${ideal} s | ${(share * 100).toFixed(0)}% |`)
    if (share < TARGET) process.exitCode = 1
  }
  const { user, system } = process.cpuUsage(before)
  console.log(`\nThe coordinator's CPU time: ${((user + system) / 1000 / (3 * rounds * LANES)).toFixed(0)} ms a lane`)
} finally {
  await cluster.stop()
}
