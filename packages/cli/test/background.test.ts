import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import {
  BIN,
  conductor,
  contract,
  DECISION,
  json,
  launch,
  PLAN,
  processesWith,
  program,
  read,
  uniqueSleep,
} from './cli.ts'
import { until, workspace, write } from './cli.ts'

const withContract = (fields) => workspace({ 'plan.md': PLAN, 'c.json': contract(fields) })
const untilStatus = (cwd, wanted) => until(async () => (await json(cwd, 'status')).status === wanted)

async function detach(cwd, ...args) {
  const result = await conductor(cwd, 'run', 'c.json', '--detach', ...args)
  const { pid } = JSON.parse(read(cwd, `.conductor/runs/${result.stdout.trim()}/heartbeat.json`))
  onTestFinished(() => processesWith(BIN).includes(String(pid)) && process.kill(pid, 'SIGKILL'))
  return { ...result, pid }
}

test('a detached run is followed, paused and resumed from other processes', async () => {
  const cwd = withContract({ lanes: { a: 'x', b: 'y' }, budget: { concurrency: 1 } })
  const agent = program(
    `echo working >&2; until [ -e "$0.go" ]; do sleep 0.05; done; echo finishing >&2; echo "$ANSWER"`,
  )
  expect(await detach(cwd, '--agent', agent)).toMatchObject({ code: 0, stdout: '1\n' })
  const [logs, watch] = [launch(cwd, ['logs', '1', '-f']), launch(cwd, ['status', '1', '--watch'])]
  await until(() => logs.output.stdout.includes('working') && watch.output.stderr.includes('[a] running'))
  expect((await conductor(cwd, 'status')).stdout).toMatch(/left: unknown/i)
  expect(await conductor(cwd, 'resume', '1')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already owned'),
  })
  expect((await conductor(cwd, 'pause', '1')).code).toBe(0)
  writeFileSync(`${agent}.go`, '')
  expect((await watch.ended).code).toBe(3)
  expect((await logs.ended).stdout).toMatch(/working.*finishing/s)
  expect((await conductor(cwd, 'resume', '1', '--detach')).stdout).toBe('1\n')
  expect(await json(cwd, 'status', '--watch')).toMatchObject({ code: 0, lanes: [{ attempts: 1 }, { attempts: 1 }] })

  const seconds = uniqueSleep()
  await detach(cwd, '--agent', program(`sleep ${seconds}`))
  expect((await json(cwd, 'status')).remainingMs).toEqual(expect.any(Number))
  expect((await json(cwd, 'cancel', '2')).status).toBe('cancelled')
  expect(processesWith(seconds)).toEqual([])
})

test('a detached run wakes when its quota resets, and when a default falls due', async () => {
  const cwd = withContract({
    decisions: { next: { ...DECISION.decisions.next, default: { option: 'wait', after: '1s' } } },
  })
  write(cwd, {
    'conductor.config.ts': `export default { agent: { apiVersion: 1, name: 'metered', probe: async () => ({ installed: true }),
      run: async ({ attempt }) => attempt === 1
        ? { status: 'failed', failure: { code: 'quota', message: 'Spent.', retryAfterMs: 1500 } }
        : { status: 'answered', answer: { status: 'done', summary: 'Done.', findings: [] } } } }`,
  })
  await detach(cwd)
  await untilStatus(cwd, 'passed')
  const { attempts, decisions } = await json(cwd, 'status')
  expect(Date.parse(attempts[1].startedAt) - Date.parse(attempts[0].endedAt)).toBeGreaterThanOrEqual(1500)
  expect(decisions[0]).toMatchObject({ answer: 'wait', responses: [{ via: 'default' }] })
})

test.each([
  ['SIGINT', 'off'],
  ['SIGTERM', 'required'],
  ['SIGKILL', 'off'],
  ['SIGKILL', 'required'],
])('after %s with the sandbox %s no process is left, and the run goes on', async (signal, sandbox) => {
  const cwd = withContract()
  const seconds = uniqueSleep()
  const agent = program(
    `grep -q '"attempt":1' "$CONDUCTOR_TASK" && { setsid sleep ${seconds} & env -i sleep ${seconds} & wait; }; echo "$ANSWER"`,
  )
  const owner = launch(cwd, ['run', 'c.json', '--agent', agent, '--sandbox', sandbox])
  await until(() => processesWith(seconds).length === 2)
  owner.child.kill(signal)
  expect((await owner.ended).code).toBe(signal === 'SIGKILL' ? null : 130)
  await until(() => processesWith(seconds).length === 0)
  expect((await json(cwd, 'status')).status).toBe('interrupted')
  expect(await json(cwd, 'resume', '1')).toMatchObject({ code: 0, lanes: [{ attempts: 2 }] })
})

test('runs started at the same moment get different ids, and all verify', async () => {
  const cwd = withContract()
  const states = await Promise.all(Array.from({ length: 8 }, () => json(cwd, 'run', 'c.json', '--agent', 'offline')))
  expect(states.map(({ run }) => run).toSorted()).toEqual([1, 2, 3, 4, 5, 6, 7, 8])
  for (const { run, head } of states) expect((await conductor(cwd, 'verify', String(run), '--head', head)).code).toBe(0)
})

const lanes = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`l${index}`, 'Look.']))

test('too many open files give a clear error, and a run that can be resumed', async () => {
  const cwd = withContract({ lanes, budget: { concurrency: 30 } })
  // No lane ends, and gives its files back, until this one is there.
  const go = join(workspace({}), 'go')
  const agent = program(`until [ -e ${go} ]; do sleep 1; done; echo "$ANSWER"`)
  const args = ['run', 'c.json', '--sandbox', 'off', '--agent', agent]
  const { code, stderr } = await launch(cwd, args, { through: ['sh', '-c', 'ulimit -n 64; exec "$@"', 'sh'] }).ended
  expect(code, stderr).toBe(1)
  expect(stderr).toMatch(/Too many files are open.*conductor resume 1/)
  writeFileSync(go, '')
  expect((await json(cwd, 'resume', '1')).status).toBe('passed')
})

/** In a mount namespace of its own, where the test can have a small or a read-only disk. */
const mounting = (...mounts) => ['bwrap', '--dev-bind', '/', '/', ...mounts]

test('a full disk gives a clear error, and a run that can be resumed', async () => {
  const cwd = withContract({ lanes, budget: { concurrency: 2 } })
  const script = `head -c 3700000 /dev/zero > .conductor/filler
    "$@" run c.json --sandbox off --agent ${program('echo "$ANSWER"')} > /dev/null; echo "exit $?" >&2
    rm .conductor/filler; "$@" resume 1 --json && "$@" verify 1 >&2`
  const through = [...mounting('--size', '4000000', '--tmpfs', join(cwd, '.conductor')), 'sh', '-c', script, 'sh']
  const { code, stdout, stderr } = await launch(cwd, [], { through }).ended
  expect(code, stderr).toBe(0)
  expect(stderr).toMatch(/The disk is full.*conductor resume 1.*exit 1.*Run 1 verifies/s)
  expect(JSON.parse(stdout).attempts.filter(({ status }) => status === 'answered')).toHaveLength(30)
})

test('a read-only workspace gives a clear error', async () => {
  const cwd = withContract()
  const { code, stderr } = await launch(cwd, ['run', 'c.json', '--agent', 'offline'], {
    through: mounting('--ro-bind', cwd, cwd, '--chdir', cwd),
  }).ended
  expect(code, stderr).toBe(1)
  expect(stderr).toMatch(/read-only.*Make it writable/)
  expect(existsSync(join(cwd, '.conductor'))).toBe(false)
})
