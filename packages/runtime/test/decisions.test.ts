import { definePlaybook } from '@conductor/contract'
import { describe, expect, test } from 'vitest'
import { cancel, decide, openRun, pause, resume, run, start } from '../src/index.ts'
import { anchor, audit, done, finding, finds, scriptedAgent, scriptedReviewer, until, workspace } from './support.ts'

const card = { question: 'What now?', options: { fix: 'Fix it', wait: 'Wait' } }
const blocked = {
  answer: {
    status: 'blocked',
    summary: 'Two readings.',
    questions: [{ question: 'Which year?', options: ['2027', '2028'] }],
  },
}

async function waiting(extra = {}) {
  const options = {
    cwd: workspace(),
    agent: scriptedAgent((task) => ({ answer: done({ summary: `I am ${task.lane}` }) })),
  }
  const contract = audit()
    .decision('next', { ...card, ...extra })
    .build()
  expect((await run(contract, options)).status).toBe('waiting')
  return {
    options,
    again: (other = contract) => resume(1, other, options),
    now: async () => (await openRun(1, options)).decisions[0],
  }
}

describe('a declared decision', () => {
  test('waits through silence and hold, and records who answered', async () => {
    const { options, again, now } = await waiting({ evidence: [anchor(), 'Some background'] })
    expect(await now()).toMatchObject({ answer: null, detail: 'Some background', evidence: [{ match: 'exact' }] })
    expect((await now()).options.map(({ id }) => id)).toEqual(['fix', 'wait', 'hold', 'pause', 'recheck'])
    await decide(1, 'next', 'hold', options)
    expect((await again()).status).toBe('waiting')
    expect((await decide(1, 'next', 'pause', options)).status).toBe('paused')
    await decide(1, 'next', 'fix', { ...options, by: 'the owner', via: 'cli' })
    expect(await again()).toMatchObject({ status: 'passed', answers: { next: 'fix' } })
    expect((await now()).responses.at(-1)).toMatchObject({
      by: 'the owner',
      via: 'cli',
      at: expect.stringMatching(/^\d{4}-/),
    })
    expect(options.agent.tasks).toHaveLength(1)
  })

  test('refuses what is not on the card, and a change of mind', async () => {
    const { options } = await waiting()
    await expect(decide(1, 'nope', 'fix', options)).rejects.toThrow(/open ones are: next/)
    await expect(decide(1, 'next', 'maybe', options)).rejects.toThrow(/fix, wait, hold/)
    await expect(decide(1, 'next', 'fix', { ...options, digest: 'stale' })).rejects.toThrow(/has changed/)
    await decide(1, 'next', 'fix', options)
    await decide(1, 'next', 'fix', options)
    await expect(decide(1, 'next', 'wait', options)).rejects.toThrow(/already answered/)
  })

  test('is asked again when its card has changed', async () => {
    const { options, again } = await waiting()
    await decide(1, 'next', 'fix', options)
    expect(
      (
        await again(
          audit()
            .decision('next', { ...card, question: 'Delete everything?' })
            .build(),
        )
      ).status,
    ).toBe('waiting')
  })

  test('has two rounds of recheck, which never answer it', async () => {
    const { options, again, now } = await waiting()
    for (const note of ['the dates', 'the budget']) {
      await decide(1, 'next', 'recheck', { ...options, note })
      expect((await again()).status).toBe('waiting')
      expect(options.agent.tasks.at(-1).prompt).toContain(note)
    }
    expect((await now()).rechecks).toEqual([
      expect.stringContaining('I am @recheck'),
      expect.stringContaining('I am @recheck'),
    ])
    await expect(decide(1, 'next', 'recheck', options)).rejects.toThrow(/all its rechecks/)
  })

  test.each([
    ['applies after its deadline', undefined, 'passed'],
    ['does not apply once a person has said hold', 'hold', 'waiting'],
  ])('a default %s', async (_, response, status) => {
    const { options, again, now } = await waiting({ default: { option: 'wait', after: '2s' } })
    const due = Date.parse((await now()).default.at)
    if (response) await decide(1, 'next', response, options)
    await until(() => Date.now() > due)
    expect((await again()).status).toBe(status)
    expect((await now()).responses[0].via).toBe(response ? 'sdk' : 'default')
  })
})

describe("a lane's question", () => {
  test('blocks only that lane, and the answer goes back to it', async () => {
    const agent = scriptedAgent(
      { lanes: { asks: [blocked, finds(finding('Real later', anchor(3)))], free: finds(finding()) } },
      { continues: true },
    )
    const options = { cwd: workspace(), agent, reviewer: scriptedReviewer({ confirm: [/Real/] }) }
    const contract = audit().lanes({ asks: 'x', free: 'y' }).review().budget({ concurrency: 1 }).build()
    const first = await run(contract, options)
    expect(first).toMatchObject({
      status: 'waiting',
      partial: { lanes: { asks: { status: 'blocked' } }, findings: [{ verdict: 'confirmed' }] },
    })
    await expect(decide(1, 'asks-q1', 'answer', options)).rejects.toThrow(/--note/)
    await decide(1, 'asks-q1', 'answer', { ...options, note: 'The leap year' })
    expect((await resume(1, contract, options)).findings).toHaveLength(2)
    expect(agent.tasks.at(-1)).toMatchObject({
      lane: 'asks',
      conversation: 'asks#1',
      prompt: expect.stringMatching(/Which year\?\s+The leap year/),
    })
    expect([agent.tasks.length, options.reviewer.tasks.length]).toEqual([3, 2])
  })

  test('can be answered while the run goes on, for three rounds', async () => {
    const cwd = workspace()
    const agent = scriptedAgent(blocked)
    const answers = []
    const onEvent = ({ type, decision }) =>
      type === 'decision' && decision.answer === null && answers.push(decide(1, decision.id, '2', { cwd }))
    expect((await run(audit().build(), { cwd, agent, onEvent })).failure.code).toBe('refused')
    expect(await Promise.all(answers)).toHaveLength(3)
    expect(agent.tasks[1].prompt).toMatch(/Which year\?\s+2028/)
  })

  test('does not hide a failure: 1 outranks 3', async () => {
    const agent = scriptedAgent({ lanes: { asks: blocked, bad: { fail: 'auth' } } })
    expect((await run(audit().lanes({ asks: 'x', bad: 'y' }).build(), { cwd: workspace(), agent })).failure.code).toBe(
      'auth',
    )
  })
})

test.each([
  ['keep', 'flagged'],
  ['dismiss', 'passed'],
])('a disputed finding waits for a person: %s', async (option, status) => {
  const reviewer = scriptedReviewer({ confirm: [{ claim: /Real/, verdict: 'disputed', severity: 'high' }] })
  const options = { cwd: workspace(), agent: scriptedAgent(finds(finding())), reviewer, lang: 'zh' }
  const contract = audit().review().failOn('high').build()
  expect((await run(contract, options)).status).toBe('waiting')
  const [{ id, options: offered }] = (await openRun(1, options)).decisions
  expect(offered.slice(2).map(({ label }) => label)).toEqual(['先别改', '暂停', '再看一遍'])
  await decide(1, id, 'recheck', options)
  await resume(1, contract, options)
  expect((await decide(1, id, option, options)).decisions[0].rechecks).toEqual([
    expect.stringMatching(/^disputed, high/),
  ])
  expect(await resume(1, contract, options)).toMatchObject({ status, findings: [{ resolution: option }] })
})

test("a playbook's decision blocks only its own branch, and never returns hold", async () => {
  const playbook = definePlaybook({
    name: 'branches',
    async run({ decide: ask, delegate }) {
      const [choice] = await Promise.all([
        ask('go', card),
        delegate(audit('a').build()).then(() => delegate(audit('b').build())),
      ])
      return { summary: choice }
    },
  })
  const options = { cwd: workspace(), agent: scriptedAgent(finds()) }
  expect((await run(playbook, options)).status).toBe('waiting')
  expect(options.agent.tasks).toHaveLength(2)
  await decide(1, 'go', 'hold', options)
  await decide(1, 'go', 'wait', options)
  expect((await resume(1, playbook, options)).summary).toBe('wait')
})

describe('a live run', () => {
  const contract = audit().lanes({ a: 'x', b: 'y' }).budget({ concurrency: 1 }).build()

  test('pauses after the running attempt, and has one owner', async () => {
    const gate = Promise.withResolvers()
    const options = { cwd: workspace(), agent: scriptedAgent(() => gate.promise) }
    const handle = await start(contract, options)
    await until(() => options.agent.tasks.length === 1)
    await expect(resume(1, contract, options)).rejects.toMatchObject({ code: 'busy' })
    await pause(1, options)
    gate.resolve(finds())
    expect(await handle.outcome).toMatchObject({
      status: 'paused',
      partial: { lanes: { a: { status: 'passed' }, b: { status: 'pending' } } },
    })
    expect((await resume(1, contract, options)).status).toBe('passed')
    expect(options.agent.tasks).toHaveLength(2)
  })

  test('is cancelled for good', async () => {
    const options = { cwd: workspace(), agent: scriptedAgent({ hang: true }) }
    const handle = await start(contract, options)
    await until(() => options.agent.tasks.length === 1)
    expect((await cancel(1, options)).lanes.map(({ status }) => status)).toEqual(['cancelled', 'cancelled'])
    expect((await handle.outcome).status).toBe('cancelled')
    await expect(resume(1, contract, options)).rejects.toThrow(/was cancelled/)
  })
})
