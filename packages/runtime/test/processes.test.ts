import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { check, definePlaybook } from '@conductor/contract'
import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openRun, report, resume, run, start, verify } from '../src/index.ts'
import { Secrets } from '../src/core/secrets.ts'
import {
  anchor,
  audit,
  eventsOf,
  filesUnder,
  finding,
  finds,
  processesWith,
  program,
  read,
  scriptedAgent,
} from './support.ts'
import { uniqueSleep, until, workspace } from './support.ts'

describe.each(['off', 'required'])('with the sandbox %s, no descendant outlives', (sandbox) => {
  const strays = (seconds) =>
    `trap '' TERM; sleep ${seconds} & setsid sleep ${seconds} & env -i sleep ${seconds} & sleep 0.2`

  test.each([
    ['a success', 'echo "$ANSWER"', 'passed', '10m'],
    ['a failure', 'exit 1', 'failed', '10m'],
    ['a timeout', 'wait', 'failed', '1s'],
  ])('%s', async (_, ending, status, timeout) => {
    const seconds = uniqueSleep()
    const outcome = await run(audit().budget({ timeout }).build(), {
      cwd: workspace(),
      agent: program(`${strays(seconds)}; ${ending}`),
      sandbox,
    })
    expect([outcome.status, processesWith(seconds)]).toEqual([status, []])
  })

  test('an interruption', async () => {
    const seconds = uniqueSleep()
    const stop = new AbortController()
    const handle = await start(audit().build(), {
      cwd: workspace(),
      agent: program(`${strays(seconds)}; wait`),
      sandbox,
      signal: stop.signal,
    })
    await until(() => processesWith(seconds).length === 3)
    stop.abort()
    expect([(await handle.outcome).status, processesWith(seconds)]).toEqual(['interrupted', []])
  })
})

test('clean-up is recorded', async () => {
  const cwd = workspace()
  await run(audit().build(), {
    cwd,
    agent: program(`setsid sleep ${uniqueSleep()} & sleep 0.2; echo "$ANSWER"`),
    sandbox: 'off',
  })
  expect(eventsOf(cwd).find(({ type }) => type === 'attempt.finished').result.process.swept).toBe(1)
})

test.each([
  ['off', 1],
  ['required', 0],
])('a process that leaves its group and its environment cannot hang the run (%s)', async (sandbox, left) => {
  const seconds = uniqueSleep()
  onTestFinished(() => processesWith(seconds).forEach((pid) => process.kill(Number(pid))))
  const agent = program(`setsid env -i sleep ${seconds} & sleep 0.2; echo "$ANSWER"`)
  expect((await run(audit().build(), { cwd: workspace(), agent, sandbox })).status).toBe('passed')
  await until(() => processesWith(seconds).length === left)
})

test('a long prompt reaches a program, and one that does not read it does no harm', async () => {
  const contract = audit().constraints('x'.repeat(3_000_000)).build()
  for (const body of ['[ "$(wc -c)" -gt 3000000 ] && echo "$ANSWER"', 'echo "$ANSWER"'])
    expect((await run(contract, { cwd: workspace(), agent: program(body) })).status).toBe('passed')
})

test('logs stop at their limit', async () => {
  const cwd = workspace()
  const { failure } = await run(audit().build(), { cwd, agent: program('cat /dev/zero >&2') })
  expect([failure.code, statSync(join(cwd, failure.log, 'stderr')).size]).toEqual(['output_limit', 256 * 2 ** 20])
})

describe('boundaries', () => {
  test('under bubblewrap a lane writes only its own folders, and sees no ledger and no other attempt', async () => {
    const cwd = workspace()
    const outside = workspace({ keep: 'x' })
    const agent = program(`
      for file in plan.md new.md ${cwd}/.conductor/x ${outside}/keep; do (echo x >> $file) 2>/dev/null && echo "wrote $file"; done >&2
      ls -A ${cwd}/.conductor >&2
      echo x >> ${cwd}/plan.md
      sleep 0.3; [ "$(ls "$CONDUCTOR_ARTIFACTS/../.." | wc -l)" = 1 ] || echo 'sees another' >&2
      echo x > "$CONDUCTOR_ARTIFACTS/a" && echo x > /tmp/scratch && echo "$ANSWER"`)
    const outcome = await run(audit().lanes({ a: 'x', b: 'y' }).build(), { cwd, agent, sandbox: 'required' })
    expect(outcome.status).toBe('passed')
    expect(
      filesUnder(join(cwd, '.conductor/runs/1/steps'))
        .filter((file) => file.endsWith('stderr'))
        .map((file) => read(file)),
    ).toEqual([])
    expect(read(cwd, 'plan.md')).not.toMatch(/^x$/m)
    expect((await openRun(1, { cwd })).sandbox).toBe('os')
  })

  const files = Object.fromEntries(['a/1', 'a/2', 'b/1', 'b/2', 'c'].map((name) => [name, `the ${name}`]))
  test.each([
    ['an edit with its time set back', 'cp -p c /tmp/c$$; printf "the x" > c; touch -r /tmp/c$$ c; rm /tmp/c$$'],
    ['a new file', 'touch new'],
    ['a removal', 'rm c'],
    ['two folders swapped', 'mv a t; mv b a; mv t b'],
  ])('without it, %s is a scope violation that later lanes do not inherit', async (_, change) => {
    const cwd = workspace({ 'plan.md': 'Some plan', ...files })
    const agent = program(`sleep 0.05; grep -q '"lane":"bad"' "$CONDUCTOR_TASK" && { ${change}; }; echo "$ANSWER"`)
    const contract = audit()
      .sources('.')
      .lanes({ first: 'x', second: 'x', bad: 'x', last: 'x' })
      .budget({ concurrency: 1 })
      .build()
    const { partial } = await run(contract, { cwd, agent, sandbox: 'off' })
    expect(Object.values(partial.lanes).map((lane) => (lane.status === 'failed' ? lane.failure.code : 'ok'))).toEqual([
      'ok',
      'ok',
      'scope_violation',
      'ok',
    ])
    expect((await openRun(1, { cwd })).sandbox).toBe('none')
  })

  test("a harness's own sandbox is reported as such, and `required` refuses it", async () => {
    const options = { cwd: workspace(), agent: scriptedAgent(finds(), { confines: true }), env: { PATH: '/nowhere' } }
    await expect(run(audit().build(), { ...options, sandbox: 'required' })).rejects.toThrow(
      /required, and none works here\. bubblewrap is not installed/,
    )
    expect(existsSync(join(options.cwd, '.conductor/runs/1'))).toBe(false)
    await run(audit().build(), options)
    expect((await openRun(1, options)).sandbox).toBe('harness')
  })
})

describe('secrets', () => {
  const secret = 'sk-live-"0123456789'
  const env = {
    PATH: process.env.PATH,
    SERVICE_TOKEN: secret,
    OTHER_KEY: 'never-passed-on',
    MY_FLAG: 'on',
    PLAIN: 'no',
  }

  test('children get only the allow-listed environment', async () => {
    const cwd = workspace()
    await run(audit().build(), { cwd, env, passEnv: ['MY_*'], agent: program('env >&2; echo "$ANSWER"') })
    const names = read(cwd, '.conductor/runs/1/steps/main/1/stderr').match(/^\w+(?==)/gm)
    expect(names.filter((name) => name in env).toSorted()).toEqual(['MY_FLAG', 'PATH'])
  })

  test('no file of a run holds one, while its sources stay exact and it still verifies and resumes', async () => {
    const cwd = workspace({ 'plan.md': `The token is ${secret} for now.\nAnother line of text.\n` })
    const leaking =
      'printf %.9s "$SERVICE_TOKEN"; sleep 0.1; echo "${SERVICE_TOKEN#?????????}"; echo "$SERVICE_TOKEN" >&2'
    const agent = scriptedAgent(async (task, host) => {
      await host.spawn({ argv: ['sh', '-c', leaking, secret] })
      expect(read(task.cwd, 'plan.md')).toContain(secret)
      return {
        ...finds(finding(`It shows ${secret}`, anchor(1, `token is ${secret} for`))),
        artifacts: { 'a.md': secret },
      }
    })
    const contract = audit().accept(check.command('leaks', leaking)).build()
    const book = definePlaybook({
      name: 'leaky',
      async run({ input, delegate, step }) {
        await delegate(contract, { context: input })
        return { summary: secret, output: (await step('s', () => secret)) === secret, artifacts: { 'b.md': secret } }
      },
    })
    const options = { cwd, env, agent, passEnv: ['SERVICE_TOKEN'] }
    expect((await run(book, { ...options, input: secret })).findings[0].claim).toBe('It shows [redacted:SERVICE_TOKEN]')
    expect([(await resume(1, book, options)).output, agent.tasks.length]).toEqual([true, 1])
    expect(
      filesUnder(join(cwd, '.conductor/runs')).filter((file) => readFileSync(file).includes('0123456789')),
    ).toEqual([])
    expect(await report(1, { cwd })).not.toContain('0123456789')
    expect((await verify(1, { cwd })).problems).toEqual([])
  })

  test('a stream is redacted alike however it is cut', async () => {
    const secrets = new Secrets({
      A_KEY: 'aab-aab-密钥',
      B_TOKEN: 'b-aab-aab-x',
      DATABASE_URL: 'pg://me:hunter2hunter2@db/x',
    })
    const piece = fc.constantFrom('aab-', 'a', 'b-', '密钥', 'x', ' ', 'hunter2', 'aab-aab-密钥')
    const property = fc.property(
      fc.array(piece, { maxLength: 30 }),
      fc.array(fc.nat(12), { maxLength: 40 }),
      (pieces, cuts) => {
        let rest = Buffer.from(pieces.join(''))
        const redact = secrets.stream()
        const chunks = cuts.map((size) => [redact(rest.subarray(0, size)), (rest = rest.subarray(size))][0])
        expect(Buffer.concat([...chunks, redact(rest), redact()]).toString()).not.toMatch(
          /aab-aab-密钥|b-aab-aab-x|hunter2hunter2/,
        )
      },
    )
    await fc.assert(property, { seed: 7, numRuns: 500 })
    expect(secrets.redact('aab-aab-密钥!')).toBe('[redacted:A_KEY]!')
  })
})
