import { join } from 'node:path'
import type { Adapter, Task } from '@conductor/contract'
import { harnessEnv } from '@conductor/harnesses'
import { openRun, run } from '@conductor/runtime'
import { type ModelRequest, type ModelStep, reviewAnswer, scriptedModel } from '@conductor/testing'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { adapters, audit, DONE, finding, folder, type Harness, PLAN, watched } from './trial.ts'

const LINES = { privacy: 3, schedule: 4, cost: 5 }
const CLAIMS = { privacy: 'Logs are never deleted.', schedule: 'June has 30 days.', cost: 'There is no budget.' }
type Lane = keyof typeof LINES
const confirm = Object.entries(CLAIMS).map(([lane, claim]) => ({
  claim,
  severity: lane === 'cost' ? ('low' as const) : ('high' as const),
}))

/** Reads the plan with the harness's tool, and quotes only what the tool returned. */
function competent({ prompt, results }: ModelRequest, { lane, cwd }: Task, rest = {}): ModelStep {
  if (results.length === 0) return { read: join(cwd, 'plan.md') }
  const review = reviewAnswer(prompt, { confirm })
  if (review) return { answer: review }
  const quote = new RegExp(`${lane}: .*`, 'i').exec(results[0]!)?.[0]
  return { answer: { ...DONE, findings: [finding(CLAIMS[lane as Lane], LINES[lane as Lane], { quote })], ...rest } }
}

/** An agent whose every attempt gets a model of its own, so that the script knows which lane is asking. */
function agent(harness: Harness, script: (request: ModelRequest, task: Task) => ModelStep): Adapter {
  const real = (modelUrl: string) => adapters[harness]({ env: harnessEnv({ home: folder(), modelUrl }) })
  return {
    ...real('http://127.0.0.1:9'),
    async run(task, host) {
      const model = await scriptedModel((request) => script(request, task))
      return real(model.url).run(task, host).finally(model.close)
    },
  }
}

describe.concurrent('a contract on real harnesses', () => {
  test('three dsh lanes read the source in parallel, and a fourth reviews and lowers one severity', async () => {
    const cwd = folder({ 'plan.md': PLAN })
    const tasks: Task[] = []
    const allAsked = Promise.withResolvers<void>()
    const model = await scriptedModel(async (request) => {
      // No lane is answered until all three are waiting.
      if (model.requests.length === 3) allAsked.resolve()
      await allAsked.promise
      return competent(
        request,
        tasks.find(({ prompt }) => prompt === request.prompt)!,
      )
    })
    const dsh = watched(adapters.dsh({ env: harnessEnv({ home: folder(), modelUrl: model.url }) }), (task) =>
      tasks.push(task),
    )
    const contract = audit().lanes({ privacy: 'Privacy', schedule: 'Dates', cost: 'Money' }).review({}).build()
    const outcome = await run(contract, { cwd, agent: dsh, sandbox: 'required' }).finally(model.close)

    const state = await openRun(outcome.run, { cwd })
    expect(state).toMatchObject({
      status: 'passed',
      sandbox: 'os',
      usage: { inputTokens: 800, outputTokens: 80, usd: null },
    })
    expect(state.attempts.map(({ role, status }) => `${role} ${status}`)).toEqual([
      'lane answered',
      'lane answered',
      'lane answered',
      'review answered',
    ])
    expect(
      Object.fromEntries(
        state.findings.map((each) => [
          each.lane,
          [each.verdict, each.claimedSeverity, each.severity, each.evidence[0]?.match],
        ]),
      ),
    ).toEqual({
      privacy: ['confirmed', 'high', 'high', 'exact'],
      schedule: ['confirmed', 'high', 'high', 'exact'],
      cost: ['confirmed', 'high', 'low', 'exact'],
    })
    expect(state.negativeCases.map(({ rejected }) => rejected)).toEqual([true, true, true])
  })

  test('failed dsh lanes each get their code and keep only their sound findings, which are reviewed with the rest', async () => {
    const cwd = folder({ 'plan.md': PLAN })
    const wrong = (anchor: object) => ({
      answer: { ...DONE, findings: [finding('Sound.', 3), finding('Wrong.', 4, anchor)] },
    })
    const steps: Record<string, ModelStep> = {
      silent: { reasoning: 'Let me think.' },
      path: wrong({ path: 'absent.md' }),
      line: wrong({ lineStart: 400, lineEnd: 400 }),
      exit: { answer: { ...DONE, findings: [finding('Sound.', 3)] } },
    }
    const dsh = agent('dsh', (request, task) => steps[task.lane] ?? competent(request, task))
    // dsh gives a valid answer, and its launcher then fails.
    const crashing = watched(
      dsh,
      () => {},
      (request) => ({ ...request, argv: ['sh', '-c', '"$@"; exit 3', 'sh', ...request.argv] }),
    )
    const contract = audit()
      .lanes({
        schedule: 'Dates',
        silent: 'Anything',
        path: 'Anything',
        line: 'Anything',
        exit: { brief: 'Anything', agent: 'crashing' },
      })
      .review({ agent: 'dsh' })
      .build()
    const outcome = await run(contract, { cwd, agents: { dsh, crashing: { ...crashing, name: 'crashing' } } })

    const state = await openRun(outcome.run, { cwd })
    expect(state.status).toBe('failed')
    expect(Object.fromEntries(state.lanes.map(({ name, status, failure }) => [name, failure?.code ?? status]))).toEqual(
      {
        schedule: 'passed',
        silent: 'missing_result',
        path: 'evidence_rejected',
        line: 'evidence_rejected',
        exit: 'nonzero_exit',
      },
    )
    expect(Object.fromEntries(state.findings.map(({ lane, claim }) => [lane, claim]))).toEqual({
      schedule: CLAIMS.schedule,
      path: 'Sound.',
      line: 'Sound.',
      exit: 'Sound.',
    })
    expect(state.findings.find(({ lane }) => lane === 'schedule').verdict).toBe('confirmed')
  })

  test('one contract runs with a lane on each harness, and a reviewer of another family', async () => {
    const cwd = folder({ 'plan.md': PLAN })
    const output = z.object({
      counts: z.record(z.string(), z.number()),
      note: z.string().optional(),
      next: z.discriminatedUnion('kind', [
        z.object({ kind: z.literal('ship') }),
        z.object({ kind: z.literal('wait'), days: z.int() }),
      ]),
    })
    const expected = { counts: { dates: 1 }, next: { kind: 'wait', days: 2 } }
    // What a model in strict mode gives: every field, and the record as a list.
    const strict = { ...expected, counts: { map_entries: [{ key: 'dates', value: 1 }] }, note: null }
    const agents = {
      dsh: agent('dsh', (request, task) => competent(request, task, { output: expected })),
      codex: agent('codex', (request, task) => competent(request, task, { output: strict })),
      claude: agent('claude', (request, task) => competent(request, task, { output: expected })),
    }
    const contract = audit()
      .deliver({ findings: true, output })
      .lanes({
        privacy: { brief: 'Privacy', agent: 'dsh' },
        schedule: { brief: 'Dates', agent: 'codex' },
        cost: { brief: 'Money', agent: 'claude' },
      })
      .review({ agent: 'codex:qwen3-max', family: 'different' })
      .build()
    const outcome = await run(contract, { cwd, agents, sandbox: 'required' })

    const state = await openRun(outcome.run, { cwd })
    expect(state).toMatchObject({ status: 'passed', delegations: [{ sameFamily: false }] })
    expect(
      state.lanes.map(({ agent, output, usage }) => [agent, output, usage.inputTokens, usage.outputTokens]),
    ).toEqual([
      ['dsh', expected, 200, 20],
      ['codex', expected, 200, 20],
      ['claude', expected, 200, 20],
    ])
    expect(state.findings.map(({ verdict }) => verdict)).toEqual(['confirmed', 'confirmed', 'confirmed'])
  })
})
