import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { definePlaybook } from '@conductor/contract'
import { describe, expect, test } from 'vitest'
import { openRun, resume, run } from '../src/index.ts'
import { anchor, audit, finding, finds, program, scriptedAgent, scriptedReviewer, workspace } from './support.ts'

const invented = finds(finding('Real', anchor(2, 'We ship in March.')))
const lanes = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`l${index}`, 'Look.']))

describe('the repair turn', () => {
  test('continues the conversation, and says what is really on the lines', async () => {
    const agent = scriptedAgent([{ ...invented, artifacts: { 'a.md': 'kept' } }, finds(finding())], { continues: true })
    const outcome = await run(
      audit()
        .deliver({ findings: true, artifacts: ['a.md'] })
        .build(),
      { cwd: workspace(), agent },
    )
    expect(outcome.lanes.main).toMatchObject({ attempts: 2, usage: { inputTokens: 200, usd: 0.02 } })
    expect(agent.tasks[1]).toMatchObject({ conversation: 'main#1', prompt: expect.stringContaining('30 February') })
    expect(agent.tasks[1].prompt).not.toContain('Review the plan.')
  })

  test('is a fresh conversation with the earlier answer where none can be continued', async () => {
    const lost = { fail: { code: 'provider_error', message: 'No such session.', conversationLost: true } }
    const agent = scriptedAgent([invented, lost, finds(finding())], { continues: true })
    expect((await run(audit().budget({ retries: 0 }).build(), { cwd: workspace(), agent })).status).toBe('passed')
    expect(agent.tasks[2].conversation).toBeUndefined()
    expect(agent.tasks[2].prompt).toMatch(/Review the plan\..*We ship in March.*evidence_rejected/s)
  })

  test('faces every gate again, and is given once', async () => {
    const agent = scriptedAgent([{ answer: 'prose' }, invented, finds()])
    expect((await run(audit().build(), { cwd: workspace(), agent })).failure.code).toBe('evidence_rejected')
    expect(agent.tasks).toHaveLength(2)
  })
})

describe('provider faults', () => {
  test('a transient one is retried up to the limit, which a resume does not reset', async () => {
    const cwd = workspace()
    const agent = scriptedAgent({ fail: 'provider_error' })
    const contract = audit().budget({ retries: 1 }).build()
    expect((await run(contract, { cwd, agent })).failure.code).toBe('provider_error')
    expect((await resume(1, contract, { cwd, agent })).failure.code).toBe('provider_error')
    expect(agent.tasks).toHaveLength(2)
  })

  test.each(['auth', 'refused', { code: 'provider_error', message: 'Bad model.', transient: false }])(
    '%j is not retried',
    async (fail) => {
      const agent = scriptedAgent([{ fail }, finds()])
      expect((await run(audit().build(), { cwd: workspace(), agent })).status).toBe('failed')
      expect(agent.tasks).toHaveLength(1)
    },
  )

  test('a rate limit holds back the whole adapter for the wait that it was given', async () => {
    const cwd = workspace()
    const limited = { fail: { code: 'rate_limited', message: 'Slow down.', retryAfterMs: 1500 } }
    const agent = scriptedAgent({ lanes: { l0: [limited, finds()], l1: finds() } })
    expect((await run(audit().lanes(lanes(2)).budget({ concurrency: 1 }).build(), { cwd, agent })).status).toBe(
      'passed',
    )
    const [first, ...later] = (await openRun(1, { cwd })).attempts
    expect(later).toHaveLength(2)
    for (const { startedAt } of later)
      expect(Date.parse(startedAt) - Date.parse(first.endedAt)).toBeGreaterThanOrEqual(1500)
  })

  test('a spent quota pauses the run, and uses up no retry', async () => {
    const cwd = workspace()
    const spent = { fail: { code: 'quota', message: 'Weekly limit.', retryAfterMs: 3_600_000 } }
    const agent = scriptedAgent({ lanes: { l0: finds(), l1: [spent, finds()], l2: finds() } })
    const contract = audit().lanes(lanes(3)).budget({ concurrency: 1, retries: 0 }).build()
    expect((await run(contract, { cwd, agent })).status).toBe('paused')
    expect(agent.tasks.map(({ lane }) => lane)).toEqual(['l0', 'l1'])
    expect(Date.parse((await openRun(1, { cwd })).pause.until)).toBeGreaterThan(Date.now())
    expect((await resume(1, contract, { cwd, agent })).status).toBe('passed')
    expect(agent.tasks.map(({ lane }) => lane)).toEqual(['l0', 'l1', 'l1', 'l2'])
  })
})

describe('budgets', () => {
  test('a cap stops dispatch, counts the review, and can be raised for a resume', async () => {
    const cwd = workspace()
    const agent = scriptedAgent(finds(finding()))
    const reviewer = scriptedReviewer({ confirm: [/Real/] })
    const capped = (tokens) => audit().lanes(lanes(3)).review().budget({ concurrency: 1, tokens }).build()
    expect((await run(capped(220), { cwd, agent, reviewer })).failure.code).toBe('budget_exceeded')
    expect([agent.tasks.length, reviewer.tasks.length]).toEqual([2, 0])
    expect((await resume(1, capped(1000), { cwd, agent, reviewer })).findings).toHaveLength(3)
    expect(agent.tasks).toHaveLength(3)
  })

  test('parallel lanes do not overshoot a cap, and each is told what is left', async () => {
    const agent = scriptedAgent({ ...finds(), usage: { usd: 2 } })
    const outcome = await run(audit().lanes(lanes(8)).budget({ concurrency: 8, usd: 1.5 }).build(), {
      cwd: workspace(),
      agent,
    })
    expect(outcome.failure.code).toBe('budget_exceeded')
    expect(agent.tasks.map(({ remainingUsd }) => remainingUsd)).toEqual([1.5])

    const cheap = scriptedAgent({ ...finds(), usage: { usd: 1 } })
    const capped = await run(audit().lanes(lanes(8)).budget({ concurrency: 8, usd: 3 }).build(), {
      cwd: workspace(),
      agent: cheap,
    })
    expect(capped.usage.usd).toBe(3)
    expect(cheap.tasks.map(({ remainingUsd }) => remainingUsd)).toEqual([3, 2, 1])
  })

  test('lost spend is shown as unknown, and charged as the dearest attempt', async () => {
    const agent = scriptedAgent({
      lanes: { l0: { ...finds(), usage: { usd: 3 } }, l1: { ...finds(), usage: {} }, l2: finds() },
    })
    const outcome = await run(audit().lanes(lanes(3)).budget({ concurrency: 1, usd: 5 }).build(), {
      cwd: workspace(),
      agent,
    })
    expect(outcome).toMatchObject({
      usage: { usd: null },
      failure: { code: 'budget_exceeded', message: expect.stringContaining('6 spent') },
    })
  })

  test('a cap that cannot be enforced is refused before there is a run, unless there are prices', async () => {
    const cwd = workspace()
    const contract = audit().budget({ usd: 1 }).build()
    await expect(run(contract, { cwd, agent: program('true') })).rejects.toThrow(/budget\.usd: cannot be enforced/)
    expect(existsSync(join(cwd, '.conductor/runs/1'))).toBe(false)
    const agent = scriptedAgent({ ...finds(), usage: { inputTokens: 1000, outputTokens: 100 } }, { reportsCost: false })
    expect((await run(contract, { cwd, agent, prices: { scripted: { input: 2, output: 10 } } })).usage.usd).toBe(0.003)
  })

  test("a playbook's cap and concurrency hold over all its delegations", async () => {
    let [now, most] = [0, 0]
    const agent = scriptedAgent(async () => {
      most = Math.max(most, ++now)
      await new Promise((wake) => setTimeout(wake, 100))
      now--
      return finds()
    })
    const contract = audit().lanes(lanes(4)).budget({ concurrency: 4 }).build()
    const playbook = definePlaybook({
      name: 'both',
      budget: { concurrency: 2, usd: 0.05 },
      run: async ({ delegate }) => {
        await Promise.all(['a', 'b'].map((key) => delegate(contract, { key })))
      },
    })
    expect((await run(playbook, { cwd: workspace(), agent })).failure.code).toBe('budget_exceeded')
    expect(most).toBe(2)
    expect(agent.tasks.length).toBeLessThanOrEqual(6)
  })
})

describe('a failed lane', () => {
  const script = {
    lanes: {
      l0: finds(finding()),
      l1: finds(finding('Real too', anchor(3)), finding('Real?', anchor(99, 'x y'))),
      l2: finds(),
    },
  }

  test('fails the run, while all sound findings are reviewed', async () => {
    const options = {
      cwd: workspace(),
      agent: scriptedAgent(script),
      reviewer: scriptedReviewer({ confirm: [/Real/] }),
    }
    const outcome = await run(audit().lanes(lanes(3)).review().build(), options)
    expect(outcome.partial.findings).toMatchObject([
      { lane: 'l0', verdict: 'confirmed', keptFrom: null },
      { lane: 'l1', verdict: 'confirmed', keptFrom: { laneFailed: true } },
    ])
    expect(() => outcome.findings).toThrow(/evidence_rejected/)
    expect(() => outcome.partial.lanes.l1.output).toThrow(/evidence_rejected/)
  })

  test("stops the rest under onFailure('stop'), also on a resume", async () => {
    const cwd = workspace()
    const agent = scriptedAgent({ lanes: { l0: { hang: true }, l1: { fail: 'auth' }, l2: finds() } })
    const contract = audit().lanes(lanes(3)).onFailure('stop').budget({ concurrency: 2 }).build()
    for (const outcome of [await run(contract, { cwd, agent }), await resume(1, contract, { cwd, agent })])
      expect(Object.values(outcome.partial.lanes).map(({ status }) => status)).toEqual([
        'cancelled',
        'failed',
        'cancelled',
      ])
    expect(agent.tasks).toHaveLength(2)
  })

  test('alone runs again with retryFailed, and only its findings are reviewed', async () => {
    const cwd = workspace()
    const agent = scriptedAgent({
      lanes: { l0: finds(finding()), l1: [{ fail: 'auth' }, finds(finding('Real too', anchor(3)))] },
    })
    const reviewer = scriptedReviewer({ confirm: [/Real/] })
    const contract = audit().lanes(lanes(2)).review().build()
    await run(contract, { cwd, agent, reviewer })
    const { findings } = await resume(1, contract, { cwd, agent, reviewer, retryFailed: true })
    expect(findings.map(({ verdict }) => verdict)).toEqual(['confirmed', 'confirmed'])
    expect(agent.tasks.map(({ lane }) => lane)).toEqual(['l0', 'l1', 'l1'])
    expect(reviewer.tasks.map((task) => task.findings.length)).toEqual([2, 2])
    await resume(1, contract, { cwd, agent, reviewer })
    expect(reviewer.tasks).toHaveLength(2)
  })
})

test('agents are chosen by option, then contract, then default, and never silently offline', async () => {
  const [a, b, c] = ['a', 'b', 'c'].map((name) => scriptedAgent(finds(), { name }))
  const contract = audit()
    .lanes({ own: { brief: 'x', agent: 'b:big' }, plain: 'y' })
    .build()
  const used = async (options) => {
    const cwd = workspace()
    await run(contract, { cwd, agents: { a, b, c, offline: a }, ...options })
    return (await openRun(1, { cwd })).lanes.map(({ agent }) => agent)
  }
  expect(await used({ agent: 'a' })).toEqual(['a', 'a'])
  expect(await used({ defaults: { agent: 'c' } })).toEqual(['b:big', 'c'])
  expect(b.tasks[0].model).toBe('big')
  await expect(used({})).rejects.toThrow(/No agent was chosen/)
  await expect(used({ agent: 'typo' })).rejects.toThrow(/no agent "typo"/)
})
