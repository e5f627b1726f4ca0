// Ways in which work could be lost, or paid for twice.
import { setTimeout as sleep } from 'node:timers/promises'
import { check, definePlaybook } from '@conductor/contract'
import { expect, test } from 'vitest'
import { apply, cancel, decide, gc, openRun, pause, resume, run, start, undo } from '../src/index.ts'
import { FIX, fixing, PROJECT, writes } from './project.ts'
import {
  audit,
  done,
  finding,
  finds,
  PLAN,
  program,
  read,
  scriptedAgent,
  scriptedReviewer,
  until,
  workspace,
} from './support.ts'

const playbook = (body) => definePlaybook({ name: 'book', run: body })
const quota = (retryAfterMs) => ({ fail: { code: 'quota', message: 'Spent.', retryAfterMs } })
const blocked = {
  answer: { status: 'blocked', summary: 'Unsure.', questions: [{ question: 'Which year?', options: ['2027'] }] },
}

test("a lane's new patch is not taken for the one that is applied", async () => {
  const options = { cwd: workspace(PROJECT), agent: scriptedAgent([writes(FIX), writes({ ...FIX, 'src/more': 'x' })]) }
  await run(fixing().build(), options)
  await apply(1, options)
  await resume(1, fixing().goal('Fix it, and more.').build(), options)
  await expect(apply(1, options)).rejects.toThrow(/earlier patch of the lane main/)
  expect((await gc({ ...options, olderThanMs: 0 })).removed).toEqual([])
  await undo(1, options)
  expect((await apply(1, options)).files).toContain('src/more')
})

test('a pause early in a resume hides nothing that came later', async () => {
  const agent = scriptedAgent({ lanes: { 'audit/main': [{ fail: 'auth' }, quota()], 'fix/main': writes(FIX) } })
  const book = playbook(async ({ delegate }) => {
    for (const contract of [audit(), fixing()]) await delegate(contract.build())
  })
  const options = { cwd: workspace({ ...PROJECT, 'plan.md': PLAN }), agent }
  await run(book, options)
  expect((await resume(1, book, { ...options, retryFailed: true })).status).toBe('paused')
  expect((await apply(1, options)).lanes).toEqual(['fix/main'])
})

test('a step that throws before it is awaited harms no running lane', async () => {
  const book = playbook(async ({ step, delegate }) => {
    const early = step('s', () => JSON.parse('{'))
    await delegate(audit().build())
    await early
  })
  const outcome = await run(book, { cwd: workspace(), agent: scriptedAgent(() => sleep(100, finds())) })
  expect(outcome).toMatchObject({
    failure: { code: 'playbook_errored' },
    partial: { lanes: { 'audit/main': { status: 'passed' } } },
  })
})

test('a step whose value is not JSON has still had its effect', async () => {
  let effects = 0
  const book = playbook(async ({ step }) => ({ output: await step('send', () => BigInt(++effects)) }))
  const cwd = workspace()
  expect((await run(book, { cwd })).failure.message).toMatch(/"send" ran and will not run again/)
  expect([(await resume(1, book, { cwd, retryFailed: true })).status, effects]).toEqual(['passed', 1])
})

test('an artifact whose name is not UTF-8 does not stop the run', async () => {
  const agent = program(String.raw`echo x > "$CONDUCTOR_ARTIFACTS/$(printf 'caf\351')"; echo "$ANSWER"`)
  expect((await run(audit().build(), { cwd: workspace(), agent })).status).toBe('passed')
})

test('a run that a person has paused does not wake for a quota', async () => {
  const gate = Promise.withResolvers()
  const options = { cwd: workspace(), agent: scriptedAgent(() => gate.promise) }
  const handle = await start(audit().build(), options)
  await until(() => options.agent.tasks.length === 1)
  await pause(1, options)
  gate.resolve(quota(1000))
  await handle.outcome
  expect((await openRun(1, options)).pause).toEqual({ reason: expect.stringMatching(/^Paused by/), until: null })
})

test('a reset time that keeps proving wrong is waited for longer, and then not at all', async () => {
  const options = { cwd: workspace(), agent: scriptedAgent(quota(1)) }
  const minutes = []
  for (let round = 0; round < 7; round++) {
    await (round === 0 ? run(audit().build(), options) : resume(1, audit().build(), options))
    const { pause: paused, attempts } = await openRun(1, options)
    minutes.push(
      paused.until && Math.abs(Math.round((Date.parse(paused.until) - Date.parse(attempts.at(-1).endedAt)) / 60_000)),
    )
  }
  expect(minutes).toEqual([0, 1, 2, 4, 8, 16, null])
})

test("a fresh start keeps a person's answers", async () => {
  const options = { cwd: workspace(), agent: scriptedAgent([blocked, { fail: 'auth' }, finds()]) }
  await run(audit().build(), options)
  await decide(1, 'main-q1', '1', options)
  await resume(1, audit().build(), options)
  await resume(1, audit().build(), { ...options, retryFailed: true })
  expect(options.agent.tasks[2].prompt).toMatch(/Which year\?\s+2027/)
})

test.each([
  [false, 2],
  [null, 1],
])('retryFailed after a criterion judged %s has the lane run %i times', async (first, times) => {
  const verdicts = [first, true]
  const agent = scriptedAgent(({ attempt }) => ({ answer: done(), artifacts: { 'a.md': `Draft ${attempt}` } }))
  const options = { cwd: workspace(), agent, reviewer: scriptedReviewer({ met: () => verdicts.shift() }) }
  const contract = audit().accept('It is thorough').review().build()
  expect((await run(contract, options)).failure.code).toBe('criterion_unmet')
  expect([(await resume(1, contract, { ...options, retryFailed: true })).status, agent.tasks.length]).toEqual([
    'passed',
    times,
  ])
})

test('a sound reviewer can take over from a rubber stamp', async () => {
  const options = { cwd: workspace(), agent: scriptedAgent(finds(finding())) }
  await run(audit().review().build(), { ...options, reviewer: scriptedReviewer({ confirm: [/./] }) })
  await resume(1, audit().review().build(), {
    ...options,
    reviewer: scriptedReviewer({ confirm: [/Real/] }),
    retryFailed: true,
  })
  expect(await openRun(1, options)).toMatchObject({
    status: 'passed',
    negativeCases: [{ rejected: true }, { rejected: true }],
  })
})

test("an open card does not cut off a branch that is in the playbook's own code", async () => {
  const book = playbook(async ({ decide: ask, delegate }) => {
    await Promise.all([
      ask('go', { question: 'Go?', options: { yes: 'Yes', no: 'No' } }),
      sleep(200).then(() => delegate(audit().build())),
    ])
  })
  expect(
    (await run(book, { cwd: workspace(), agent: scriptedAgent(finds()) })).partial.lanes['audit/main'].status,
  ).toBe('passed')
})

test('a failed run with an open card can be cancelled, and then collected', async () => {
  const options = { cwd: workspace(), agent: scriptedAgent({ lanes: { asks: blocked, bad: { fail: 'auth' } } }) }
  await run(audit().lanes({ asks: 'x', bad: 'y' }).build(), options)
  expect((await gc({ ...options, olderThanMs: 0 })).removed).toEqual([])
  expect((await cancel(1, options)).status).toBe('cancelled')
  expect((await gc({ ...options, olderThanMs: 0 })).removed).toEqual([1])
})

test('an answer is in the ledger before a check sees it, which may end the process', async () => {
  const cwd = workspace()
  const isRecorded = () => read(cwd, '.conductor/runs/1/spans.jsonl').includes('"attempt.finished"')
  const contract = audit().accept(check.that('is recorded', isRecorded)).build()
  expect((await run(contract, { cwd, agent: scriptedAgent(finds()) })).status).toBe('passed')
})
