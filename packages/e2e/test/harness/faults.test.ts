import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { SpawnRequest } from '@conductor/contract'
import type { ModelStep } from '@conductor/testing'
import { describe, expect, test } from 'vitest'
import { audit, GOOD, type Harness, harnesses, type Trial, trial } from './trial.ts'

const VALID = JSON.stringify(GOOD)
const always = (step: ModelStep): Trial => ({ script: () => step })

/** A valid answer comes too early, before a tool call: the text that a careless reader takes for the result. */
const late = (step: ModelStep): Trial => ({
  script: ({ results }, { cwd }) => (results.length > 0 ? step : { say: VALID, read: join(cwd, 'plan.md') }),
})

const thenAnswer = (step: (cwd: string) => ModelStep): Trial => ({
  script: ({ results }, { cwd }) => (results.length > 0 ? { answer: GOOD } : step(cwd)),
})

/** Changes the launch of the agent itself, and not that of Codex's sandbox trial. */
const launch =
  (change: (request: SpawnRequest, scratch: string) => Partial<SpawnRequest>): NonNullable<Trial['spawn']> =>
  (request, { scratch }) =>
    request.argv[0] === '/bin/sh' ? request : { ...request, ...change(request, scratch) }

function signalled(signal: NodeJS.Signals): Trial {
  return {
    sandbox: 'off',
    spawn: launch(({ argv }, scratch) => ({ argv: ['sh', '-c', 'echo $$ > "$0/pid"; exec "$@"', scratch, ...argv] })),
    script(request, task, host) {
      if (request.results.length > 0) process.kill(Number(readFileSync(join(host.scratch, 'pid'), 'utf8')), signal)
      return late({ stall: true }).script(request, task, host)
    },
  }
}

const QUOTA = {
  error: { type: 'insufficient_quota', code: 'insufficient_quota', message: 'You exceeded your current quota.' },
}

/** By the first cell of each row of the table in docs/reference/agents.md. */
const faults: Record<string, () => Trial> = {
  'No fault': () => always({ answer: GOOD }),
  'HTTP 400': () => late({ httpError: 400 }),
  'HTTP 401': () => late({ httpError: 401 }),
  'No key': () => ({
    ...always({ httpError: 401 }),
    env: { DEEPSEEK_API_KEY: undefined, SCRIPTED_API_KEY: undefined, ANTHROPIC_API_KEY: undefined },
  }),
  'HTTP 402': () => late({ httpError: 402 }),
  'HTTP 429, quota spent': () => late({ httpError: 429, body: QUOTA }),
  'HTTP 429': () => late({ httpError: 429 }),
  'HTTP 500': () => late({ httpError: 500 }),
  'HTTP 529': () => late({ httpError: 529 }),
  'Connection refused': () => ({ ...always({ answer: GOOD }), down: true }),
  'Stream closed early, every time': () => late({ cut: VALID }),
  'Stream reset, every time': () => late({ cut: VALID, reset: true }),
  'Stream reset once': () => {
    let requests = 0
    return { script: () => (requests++ === 0 ? { cut: '{', reset: true } : { answer: GOOD }) }
  },
  'Stream stalls past `idle`': () => ({ ...late({ stall: true }), contract: audit().budget({ idle: '5s' }).build() }),
  'Still working at `timeout`': () => ({
    ...late({ stall: true }),
    contract: audit().budget({ timeout: '5s' }).build(),
  }),
  'Output token limit': () => late({ maxTokens: VALID }),
  'Turn limit (`maxTurns`)': () => ({ ...late({ answer: GOOD }), options: { maxTurns: 1 } }),
  'Cost limit (`maxUsd`)': () => ({ ...late({ answer: GOOD }), options: { maxUsd: 0.0001 } }),
  Refusal: () => late({ refusal: 'I cannot help with that.' }),
  'Empty last reply': () => late({ empty: true }),
  'Last reply is only reasoning': () => late({ reasoning: VALID }),
  'Last reply is only white space': () => late({ answer: ' \n' }),
  'Valid JSON, a denied tool, then nothing': () => ({
    script: ({ results }, { cwd }) =>
      results.length > 0 ? { empty: true } : { say: VALID, write: join(cwd, 'x'), content: '' },
  }),
  'Prose in place of JSON': () => always({ answer: 'It all looks fine to me.' }),
  'JSON off the schema': () => always({ answer: { status: 'done', findings: 'none' } }),
  'JSON off the schema, then prose': () => ({
    script: ({ turn }) => ({ answer: turn === 1 ? { status: 'done', findings: 'none' } : 'I give up.' }),
  }),
  'A write is denied, then a valid answer': () =>
    thenAnswer((cwd) => ({ write: join(cwd, 'plan.md.new'), content: 'x' })),
  'A tool fails, then a valid answer': () => thenAnswer((cwd) => ({ read: join(cwd, 'absent.md') })),
  SIGTERM: () => signalled('SIGTERM'),
  SIGINT: () => signalled('SIGINT'),
  SIGKILL: () => signalled('SIGKILL'),
  'Unknown flag': () => ({
    ...always({ answer: GOOD }),
    spawn: launch(({ argv }) => ({ argv: argv.toSpliced(1, 0, '--no-such-flag') })),
  }),
  'Empty stdin': () => ({ ...always({ answer: GOOD }), spawn: launch(() => ({ stdin: '' })) }),
  'The prompt never reaches the model': () => ({
    ...always({ answer: GOOD }),
    spawn: launch(() => ({ stdin: '/context' })),
  }),
}

const manual = readFileSync(join(import.meta.dirname, '../../../../docs/reference/agents.md'), 'utf8')
const [, table = ''] = /^\| Fault \| dsh \| Codex \| Claude Code \| Qwen Code \|\n.*\n((?:\|.*\n)+)/m.exec(manual) ?? []
const rows = table
  .trim()
  .split('\n')
  .map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  )
const cells = rows.flatMap(([fault = '', ...codes]) =>
  [...harnesses, 'qwen' as const].flatMap((harness, column): [string, Harness, string][] =>
    codes[column] === 'n/a' ? [] : [[fault, harness, codes[column]!.replaceAll('`', '')]],
  ),
)

test('the manual has a row for each fault', () => {
  expect(rows.map(([fault]) => fault)).toEqual(Object.keys(faults))
})

describe.concurrent('the fault table', () => {
  test.each(cells)('%s on %s: %s', async (fault, harness, expected) => {
    const { state, attempt, requests } = await trial(harness, faults[fault]!())
    const ending = attempt.failure?.code ?? state.lanes[0]?.failure?.code ?? state.status
    expect(
      ending + (expected.endsWith('warning') && attempt.warnings.length > 0 ? ', with a warning' : ''),
      attempt.failure?.message,
    ).toBe(expected)
    if (expected.startsWith('passed')) return
    expect(state.status).toBe(expected === 'quota' ? 'paused' : 'failed')
    expect(state.findings).toEqual([])
    // The tool call, the request that failed, and at most one retry by the harness itself.
    if (expected === 'auth' || expected === 'quota') expect(requests.length).toBeLessThanOrEqual(3)
    if (/^(?:SIG|Stream|Still)/.test(fault) && requests.length > 1) expect(attempt.usage.inputTokens).toBeNull()
  })
})
