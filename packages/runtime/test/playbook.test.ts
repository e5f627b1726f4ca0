import { check, definePlaybook } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import * as Fiber from 'effect/Fiber'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import * as effects from '../src/effect.ts'
import { decide, openRun, plan, resume, run, start, verify } from '../src/index.ts'
import {
  anchor,
  audit,
  done,
  finding,
  finds,
  read,
  scriptedAgent,
  scriptedReviewer,
  until,
  workspace,
  write,
} from './support.ts'

const playbook = (body, more = {}) => definePlaybook({ name: 'book', run: body, ...more })
const setting = (script = finds(finding()), agentOptions = {}) => ({
  cwd: workspace(),
  agent: scriptedAgent(script, agentOptions),
})

test('it fans out over an earlier result, passes context, and returns its own', async () => {
  const options = setting((task) => ({
    answer: done({ output: ['x', 'y'], findings: task.lane === 'x/main' ? [finding()] : [] }),
  }))
  const book = playbook(
    async ({ input, delegate }) => {
      const listed = await delegate(
        audit('list')
          .deliver({ output: z.array(z.string()).transform((all) => new Set(all)) })
          .build(),
      )
      const each = await Promise.all(
        [...listed.lanes.main.output].map((key) => delegate(audit().build(), { key, context: { key } })),
      )
      return {
        summary: input.title,
        output: each.length,
        artifacts: { 'out/a.txt': 'text' },
        findings: [...each[0].findings, finding('Own', anchor(3))],
      }
    },
    { input: z.object({ title: z.string().default('Untitled') }) },
  )
  const outcome = await run(book, options)
  expect(outcome).toMatchObject({
    status: 'passed',
    summary: 'Untitled',
    output: 2,
    findings: [{ lane: 'x/main' }, { claim: 'Own', verdict: 'unverified' }],
  })
  expect(Object.keys(outcome.lanes)).toEqual(['list/main', 'x/main', 'y/main'])
  expect(options.agent.tasks.at(-1).prompt).toContain('<context>\n{"key":"y"}')
  expect(read(options.cwd, '.conductor/runs/1/artifacts/out/a.txt')).toBe('text')
  expect((await verify(1, options)).checked.anchors).toBe(2)
})

describe('a failed delegation', () => {
  test.each([
    [
      'is ignored',
      async ({ delegate }) => {
        await delegate(audit().build())
      },
    ],
    ['is not awaited', async ({ delegate }) => void delegate(audit().build())],
    ['is misread', async ({ delegate }) => ({ output: (await delegate(audit().build())).findings.length })],
  ])('fails the run when it %s', async (_, body) => {
    expect((await run(playbook(body), setting({ fail: 'auth' }))).failure.code).toBe('auth')
  })

  test('can be waived, with a reason that the report shows', async () => {
    const options = setting({ fail: 'auth' })
    const outcome = await run(
      playbook(async ({ delegate }) => (await delegate(audit().build())).waive('It is optional')),
      options,
    )
    expect(outcome.status).toBe('passed')
    expect(() => outcome.lanes['audit/main'].findings).toThrow(/auth/)
    expect(read(options.cwd, '.conductor/runs/1/report.md')).toContain('It is optional')
  })
})

test.each([
  ['throws', () => JSON.parse('{'), 'playbook_errored'],
  ['returns nonsense', () => ({ status: 'passed' }), 'playbook_errored'],
  ['returns an artifact outside its folder', () => ({ artifacts: { '../x': 'y' } }), 'playbook_errored'],
  ['returns a false anchor', () => ({ findings: [finding('Own', anchor(2, 'Invented words'))] }), 'evidence_rejected'],
  ['returns failed', () => ({ status: 'failed' }), 'check_failed'],
  ['uses a key twice', ({ delegate }) => delegate(audit().build()), 'playbook_errored'],
  [
    'delegates inside a step',
    ({ step, delegate }) => step('s', () => delegate(audit('b').build())),
    'playbook_errored',
  ],
])('a playbook that %s fails', async (_, body, code) => {
  const book = playbook(async (context) => (await context.delegate(audit().build()), body(context)))
  expect((await run(book, setting())).failure.code).toBe(code)
})

test('a returned finding cannot award itself a verdict', async () => {
  const book = playbook(async ({ delegate }) => {
    const { findings } = await delegate(audit().review().build())
    return { findings: [{ ...findings[0], claim: 'Something else' }] }
  })
  const { findings } = await run(book, { ...setting(), reviewer: scriptedReviewer({ confirm: [/Real/] }) })
  expect(findings).toMatchObject([{ claim: 'Something else', verdict: 'unverified' }])
})

test('bad input and a missing source are refused, not failed', async () => {
  await expect(
    run(
      playbook(async () => {}, { input: z.object({ n: z.number() }) }),
      setting(),
    ),
  ).rejects.toThrow(/n: Invalid input/)
  const missing = playbook(async ({ delegate }) => {
    await delegate(audit().sources('nope.md').build())
  })
  await expect(run(missing, setting())).rejects.toThrow(/nope\.md matches nothing/)
})

describe('a resume', () => {
  test('keeps what an edit left alone, whatever the order, and says what runs again', async () => {
    const options = setting()
    const of = (...contracts) =>
      playbook(async ({ delegate }) => {
        for (const one of contracts) await delegate(one.build())
      })
    await run(of(audit('a'), audit('b'), audit('gone')), options)
    const outcome = await resume(1, of(audit('new'), audit('b').goal('Another goal.'), audit('a')), options)
    expect(options.agent.tasks.slice(3).map(({ lane }) => lane)).toEqual(['new/main', 'b/main'])
    expect(Object.keys(outcome.lanes).toSorted()).toEqual(['a/main', 'b/main', 'new/main'])
    expect((await openRun(1, options)).notices).toEqual(['b/main runs again, because what it is asked has changed.'])
  })

  test('judges stored answers again with the checks as they are now', async () => {
    const options = setting({ answer: done({ summary: 'x'.repeat(50_000) }) })
    const judged = (verdict) =>
      audit()
        .accept(check.that('own', () => verdict))
        .budget({ repairs: 0 })
        .build()
    expect((await run(judged(true), options)).status).toBe('passed')
    expect((await resume(1, judged(false), options)).failure.code).toBe('check_failed')
    expect((await resume(1, judged(true), options)).lanes.main.summary).toHaveLength(50_000)
    expect(options.agent.tasks).toHaveLength(1)
  })

  test('continues an interrupted conversation on the pinned sources', async () => {
    const seen = []
    const options = setting(
      (task) => (seen.push(read(task.cwd, 'plan.md')), task.attempt === 1 ? { hang: true } : finds(finding())),
      { continues: true },
    )
    const stop = new AbortController()
    const handle = await start(audit().build(), { ...options, signal: stop.signal })
    await until(() => seen.length === 1)
    stop.abort()
    expect((await handle.outcome).status).toBe('interrupted')
    write(options.cwd, { 'plan.md': 'Rewritten.\n' })
    expect((await resume(1, audit().build(), options)).lanes.main).toMatchObject({ attempts: 2, usage: { usd: null } })
    expect([seen[1], options.agent.tasks[1].conversation]).toEqual([seen[0], 'main#1'])
    expect((await openRun(1, options)).notices[0]).toMatch(/workspace has changed.*plan\.md/)
    await expect(resume(1, audit('other').build(), options)).rejects.toThrow(/not of "other"/)
  })

  test('sees another run as it was when first asked', async () => {
    const options = setting()
    await run(
      audit()
        .decision('d', { question: 'q', options: { a: 'A', b: 'B' } })
        .build(),
      options,
    )
    const book = playbook(async ({ openRun: open }) => ({ output: (await open(1)).decisions[0].answer }))
    await run(book, options)
    await decide(1, 'd', 'a', options)
    expect((await resume(2, book, options)).output).toBeNull()
  })
})

describe('a step', () => {
  async function cutOff(idempotent) {
    let calls = 0
    const stop = new AbortController()
    const body = () => (++calls === 1 ? (stop.abort(), new Promise(() => {})) : { calls })
    const book = playbook(async ({ step }) => ({ output: await step('notify', body, { idempotent }) }))
    const options = setting()
    expect((await run(book, { ...options, signal: stop.signal })).status).toBe('interrupted')
    return { options, again: () => resume(1, book, options), calls: () => calls }
  }

  test('that is idempotent repeats unasked, and then never again', async () => {
    const { again } = await cutOff(true)
    expect([(await again()).output, (await again()).output]).toEqual([{ calls: 2 }, { calls: 2 }])
  })

  test.each([
    ['repeat', 2],
    ['skip', 1],
  ])('that was cut off waits for a person: %s', async (option, count) => {
    const { options, again, calls } = await cutOff(false)
    expect([(await again()).status, calls()]).toEqual(['waiting', 1])
    await decide(1, 'step-notify', option, options)
    expect([(await again()).status, calls()]).toEqual(['passed', count])
  })

  test('that threw throws again, until retryFailed', async () => {
    let calls = 0
    const book = playbook(async ({ step }) => {
      await step('s', () => (++calls === 1 ? JSON.parse('{') : 1))
    })
    const options = setting()
    await run(book, options)
    expect([(await resume(1, book, options)).status, calls]).toEqual(['failed', 1])
    expect((await resume(1, book, { ...options, retryFailed: true })).status).toBe('passed')
  })
})

test('a plan follows the code up to the first result, and runs no step and no command', async () => {
  let ran = false
  const book = playbook(async ({ delegate, step, tree }) => {
    await Promise.all([
      delegate(audit().build()),
      step('s', () => (ran = true)),
      tree.exec('true').then(() => (ran = true)),
    ])
  })
  const options = setting()
  expect(await plan(book, options)).toMatchObject({
    partial: true,
    failure: null,
    delegations: [{ key: 'audit', files: 1 }],
  })
  expect([ran, options.agent.tasks]).toEqual([false, []])
  await expect(openRun(1, options)).rejects.toMatchObject({ code: 'not_found' })
})

test('a handle gives every event to each reader, and a listener that throws does no harm', async () => {
  const handle = await start(audit().build(), { ...setting(), onEvent: () => JSON.parse('{') })
  const types = async () =>
    (await Array.fromAsync(handle.events)).map(({ type }) => type).filter((type) => type !== 'progress')
  expect(await types()).toEqual(['started', 'case', 'attempt', 'lane', 'stopped'])
  expect(await types()).toHaveLength(5)
  expect((await handle.outcome).status).toBe('passed')
})

test('the Effect API runs, fails with typed errors, and records an interruption', async () => {
  const options = setting([{ hang: true }, finds()])
  const provided = (effect) => Effect.provide(effect, effects.layer)
  const fiber = Effect.runFork(provided(effects.run(audit().build(), options)))
  await until(() => options.agent.tasks.length === 1)
  await Effect.runPromise(Fiber.interrupt(fiber))
  expect((await Effect.runPromise(effects.openRun(1, options))).attempts).toMatchObject([
    { status: 'cut', endedAt: expect.any(String) },
  ])
  expect((await Effect.runPromise(provided(effects.resume(1, audit().build(), options)))).status).toBe('passed')
  expect((await Effect.runPromise(Effect.flip(provided(effects.resume(9, options))))).code).toBe('not_found')
})
