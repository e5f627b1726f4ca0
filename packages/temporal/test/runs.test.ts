import { hash, randomBytes } from 'node:crypto'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { check, definePlaybook } from '@conductor/contract'
import { run } from '@conductor/runtime/effect'
import { PLANS, saveDocuments } from '@conductor/test-kit'
import * as Effect from 'effect/Effect'
import { expect, test } from 'vitest'
import { layer } from '../src/effect.ts'
import { attemptsOf, filesUnder, inline, lanes, playbook, poolOf, textOf, until, useCluster } from './support.ts'

const cluster = useCluster()

test('writing lanes are repaired and checked on two workers, and then verify and apply', async () => {
  const large = randomBytes(17 * 1024 * 1024)
  const script = `hold go; echo "try $attempt" >> $lane.txt; echo "note of $lane" > "$CONDUCTOR_ARTIFACTS/note.md"
    [ $lane = a ] && cp large.bin copy.bin && ln -sf plan.md link.txt; echo chatter >&2`
  const more = `.accept(check.command('tried twice', 'grep -q "try 2" ?.txt')).workspace({ setup: 'echo set up' })`
  const deliver = `artifacts: ['note.md'], patch: { write: ['*.txt', 'copy.bin'] }`
  const pool = poolOf(cluster, script, { 'work.ts': playbook(['a', 'b'], more, deliver), 'large.bin': large })
  const workers = await Promise.all(['one', 'two'].map((name) => pool.worker(name, { args: ['--concurrency', '1'] })))
  const running = pool.conductor('run', 'work.ts', '--agent', 'sh', '--json', ...pool.flags)
  await pool.called(2)
  pool.open('go')
  const { code, stdout, stderr } = await running.ended
  expect(code, stderr).toBe(0)

  const state = JSON.parse(stdout)
  const recorded = state.attempts.map(({ step, attempt, worker }) => `${step} ${attempt} ${worker}`)
  expect(recorded.toSorted()).toEqual(pool.calls().toSorted())
  expect(new Set(state.attempts.map(({ worker }) => worker))).toEqual(new Set(['one', 'two']))
  expect(state.commands.map(({ exitCode }) => exitCode).toSorted()).toEqual([0, 0, 1, 1])
  for (const { worker } of state.commands) expect(['one', 'two']).toContain(worker)
  const read = (...path) => readFileSync(join(pool.cwd, ...path), 'utf8')
  const { log } = state.attempts.find(({ step }) => step === 'a')
  const logs = ['stderr', 'setup-stdout', 'artifacts/note.md'].map((name) => read(log, name))
  expect(logs).toEqual(['chatter\n', 'set up\n', 'note of a\n'])

  expect(await pool.conductor('verify', '1').ended).toMatchObject({ code: 0 })
  expect(await pool.conductor('apply', '1', '--yes').ended).toMatchObject({ code: 0 })
  expect(read('a.txt')).toBe('try 1\ntry 2\n')
  expect(read('b.txt')).toBe('try 1\ntry 2\n')
  expect(read('link.txt')).toBe('The plan.\n')
  expect(readFileSync(join(pool.cwd, 'copy.bin')).equals(large)).toBe(true)

  expect(filesUnder(join(pool.store, 'conductor/runs'))).toEqual([])
  await until(() => workers.every(({ temp }) => !filesUnder(temp).some((file) => file.endsWith('plan.md'))))
})

test('a writing lane on a worker gets the text of a document', async () => {
  const work = playbook(['a'], `.sources('plan.docx')`, `patch: { write: ['*.txt'] }`)
  const files = { 'work.ts': work, ...saveDocuments('docx', { plan: PLANS.plan }) }
  const pool = poolOf(cluster, 'grep budget .conductor/text/plan.docx.txt > a.txt || exit 1', files)
  await pool.worker('one')
  const { code, stderr } = await pool.conductor('run', 'work.ts', '--agent', 'sh', ...pool.flags).ended
  expect(code, stderr).toBe(0)
})

test('Temporal sees no prompt, source, answer, command or secret, and a job does not see the store', async () => {
  const script = `echo "$MY_TOKEN:$TEMPORAL_NAMESPACE:$(ls -A "$STORE/conductor")" >&2; hold go`
  const pool = poolOf(cluster, script, { 'plan.md': 'source-canary\n' })
  const env = { MY_TOKEN: 'secret-canary', STORE: pool.store, TEMPORAL_NAMESPACE: 'default' }
  await pool.worker('one', { env, args: ['--pass-env', 'MY_TOKEN', '--pass-env', 'STORE', '--sandbox', 'required'] })
  const contract = lanes('lane-canary')
    .constraints('prompt-canary')
    .accept(check.command('echoes', 'echo command-canary'))
  const handle = await pool.start(contract.build())
  await pool.called(1)
  const shared = filesUnder(pool.store).map(textOf)
  pool.open('go')
  expect((await handle.outcome).status).toBe('passed')

  expect(shared.join()).toContain('prompt-canary')
  expect(shared.join()).not.toMatch(new RegExp(`secret-canary|${pool.cwd}`))
  const { uuid, attempts, sandbox } = handle.state()
  expect(readFileSync(join(pool.cwd, attempts[0].log, 'stderr'), 'utf8')).toBe('[redacted:MY_TOKEN]::\n')
  expect(sandbox).toBe('os')
  const seen = ['db', 'db-wal'].map((name) => textOf(join(cluster.root, name))).join()
  expect(seen.includes(uuid)).toBe(true)
  expect(/canary|"summary"/.test(seen)).toBe(false)
})

test('a worker fetches a snapshot once', async () => {
  const pool = poolOf(cluster, 'hold go; grep -q "The plan" plan.md || exit 1')
  await pool.worker('one')
  const contract = lanes('a').accept(check.command('reads it in a new copy', 'grep "The plan" plan.md'))
  const handle = await pool.start(contract.build())
  await pool.called(1)
  const content = filesUnder(pool.store).filter((file) => file.endsWith(hash('sha256', 'The plan.\n').slice(2)))
  expect(content).toHaveLength(1)
  rmSync(content[0])
  pool.open('go')
  expect((await handle.outcome).status).toBe('passed')
})

test('two workspaces share a pool, and by default each fills its slots', async () => {
  const pool = poolOf(cluster, 'hold go; WORKER=$(cat plan.md)')
  await Promise.all(['one', 'two'].map((name) => pool.worker(name, { args: ['--concurrency', '3'] })))
  const names = ['a', 'b', 'c', 'd', 'e', 'f']
  const first = await pool.start(lanes(...names).build(), { cwd: cluster.folder({ 'plan.md': 'first' }) })
  await pool.called(6)
  // Every slot is taken, and the pool must still answer its probe.
  const second = await pool.start(lanes(...names).build(), { cwd: cluster.folder({ 'plan.md': 'second' }) })
  pool.open('go')
  const outputs = async ({ outcome }) => Object.values((await outcome).lanes).map(({ output }) => output.by)
  expect(first.run).toBe(1)
  expect(second.run).toBe(1)
  expect(await outputs(first)).toEqual(names.map(() => 'first'))
  expect(await outputs(second)).toEqual(names.map(() => 'second'))
  expect(pool.calls()).toHaveLength(12)
})

test('a repair goes on with its conversation, and commands with their copy, on the worker that has it', async () => {
  const pool = poolOf(cluster)
  const agents = inline('talker', 'return by(task.conversation ? `${task.conversation} with ${task.model}` : "")')
  await Promise.all(['one', 'two'].map((name) => pool.worker(name, { agents })))
  const stamp = 'cat /proc/sys/kernel/random/uuid | tee stamp'
  const steady = check.that('has one copy', async (_, { tree }) => {
    const seen = []
    for (const command of [stamp, 'cat stamp', 'cat stamp', 'cat stamp']) seen.push((await tree.exec(command)).stdout)
    return new Set(seen).size === 1
  })
  const handle = await pool.start(lanes('a').accept(steady).build(), { agent: 'talker:large' })
  expect((await handle.outcome).lanes.a).toMatchObject({ status: 'passed', output: { by: 'talk with large' } })
  expect(handle.state().agents['talker:large'].version).toBe('7')
})

test('one number of slots holds over all the agents of a worker', async () => {
  const pool = poolOf(cluster)
  const body = `if (globalThis.busy) throw new Error('Two at once.')
    globalThis.busy = true
    await new Promise((done) => setTimeout(done, 150))
    globalThis.busy = false
    return by(task.lane)`
  await pool.worker('one', { agents: `${inline('x', body)}, ${inline('y', body)}`, args: ['--concurrency', '1'] })
  const each = Object.fromEntries(
    ['x', 'y', 'x', 'y', 'x', 'y'].map((agent, n) => [`lane-${n}`, { brief: 'Work.', agent }]),
  )
  const contract = lanes('a').lanes(each).accept(check.command('runs', 'true')).budget({ concurrency: 8 })
  const handle = await pool.start(contract.build(), { agent: undefined, defaults: { agent: 'x' } })
  expect((await handle.outcome).status).toBe('passed')
  expect(attemptsOf(handle.state()).filter((one) => !one.endsWith(' 1 one answered'))).toEqual([])
})

test("the Layer runs a playbook's own commands on a worker that has no agent", async () => {
  const pool = poolOf(cluster)
  await cluster.worker('plain', pool.store)
  const reader = definePlaybook({
    name: 'reader',
    run: async ({ tree }) => ({ summary: (await tree.exec('cat plan.md')).stdout }),
  })
  await Effect.runPromise(Effect.provide(run(reader, { cwd: pool.cwd, env: cluster.env }), layer(pool.options())))
  expect(await pool.state()).toMatchObject({ result: { summary: 'The plan.\n' }, commands: [{ worker: 'plain' }] })
})
