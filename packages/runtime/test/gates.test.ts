import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { check, defineContract, evidence, negativeCase } from '@conductor/contract'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { openRun, plan, run } from '../src/index.ts'
import { anchor, audit, done, finding, finds, program, read, scriptedAgent, workspace } from './support.ts'

const once = audit().budget({ repairs: 0 })

describe.each(['off', 'required'])('a program, with the sandbox %s', (sandbox) => {
  test.each([
    ['a sound answer after a non-zero exit', 'echo "$ANSWER"; echo boom >&2; exit 3', 'nonzero_exit'],
    ['a sound answer and then a signal', 'echo "$ANSWER"; kill -KILL $$', 'signalled'],
    ['exit 0 with nothing', 'true', 'missing_result'],
    ['exit 0 with prose', 'echo "No findings."', 'missing_result'],
    ['cut-off JSON', `printf '{"status":"done","summary":"x","findings":['`, 'malformed_result'],
    ['two answers', `echo "$ANSWER"; echo '{"status":"done","summary":"other","findings":[]}'`, 'ambiguous_result'],
    ['no findings field', `echo '{"status":"done","summary":"x"}'`, 'invalid_result'],
    ['blocked with no question', `echo '{"status":"blocked","summary":"I will not."}'`, 'refused'],
    ['an answer past 8 MiB', 'head -c 9000000 /dev/zero | tr "\\0" " "; echo "$ANSWER"', 'output_limit'],
  ])('%s fails', async (_, body, code) => {
    const outcome = await run(once.build(), { cwd: workspace(), agent: program(body), sandbox })
    expect(outcome).toMatchObject({ status: 'failed', failure: { code, log: '.conductor/runs/1/steps/main/1' } })
  })

  test('exit 0 with an answer on SIGTERM is still a timeout', async () => {
    const agent = program(`trap 'echo "$ANSWER"; exit 0' TERM; sleep 600 & wait`)
    const outcome = await run(audit().budget({ timeout: '300ms' }).build(), { cwd: workspace(), agent, sandbox })
    expect(outcome.failure.code).toBe('timeout')
  })

  test('silence is stalled', async () => {
    const outcome = await run(audit().budget({ idle: '300ms' }).build(), {
      cwd: workspace(),
      agent: program('sleep 600'),
      sandbox,
    })
    expect(outcome.failure.code).toBe('stalled')
  })

  test('it gets the prompt, the task and the snapshot, and its artifacts are kept', async () => {
    const cwd = workspace()
    const agent = program(
      'cat > "$CONDUCTOR_ARTIFACTS/prompt"; cp "$CONDUCTOR_TASK" plan.md "$CONDUCTOR_ARTIFACTS"; echo "$ANSWER"',
    )
    const outcome = await run(
      audit()
        .deliver({ findings: true, artifacts: ['plan.md'] })
        .build(),
      { cwd, agent, sandbox },
    )
    const stored = Object.fromEntries(outcome.lanes.main.artifacts.map(({ name, path }) => [name, read(cwd, path)]))
    expect(stored['plan.md']).toBe(read(cwd, 'plan.md'))
    expect(stored.prompt).toContain('Review the plan.')
    expect(JSON.parse(stored['task-1.json'])).toMatchObject({
      role: 'lane',
      lane: 'main',
      attempt: 1,
      prompt: stored.prompt,
    })
  })
})

test('a failure names the command and the end of stderr', async () => {
  const agent = program('seq 1 5000 >&2; exit 1')
  const { failure } = await run(once.build(), { cwd: workspace(), agent })
  expect(failure.command).toBe(agent)
  expect(failure.stderr).toMatch(/4999\n5000$/)
})

test('an adapter cannot hide an exit code, a deadline or its own fault', async () => {
  const hiding = scriptedAgent(async (_, host) => {
    await host.spawn({ argv: ['sh', '-c', 'exit 7'] })
    await host.spawn({ argv: ['true'] })
    return finds()
  })
  const late = scriptedAgent(
    (_, host) => new Promise((reply) => host.signal.addEventListener('abort', () => reply(finds()))),
  )
  const throwing = scriptedAgent(() => Promise.reject(new Error('bug')))
  const silent = { ...scriptedAgent(finds()), run: async () => undefined }
  const codeOf = async (agent, budget = {}) =>
    (await run(audit().budget(budget).build(), { cwd: workspace(), agent })).failure.code
  expect(await codeOf(hiding)).toBe('nonzero_exit')
  expect(await codeOf(late, { timeout: '50ms' })).toBe('timeout')
  expect(await codeOf(throwing)).toBe('spawn_failed')
  expect(await codeOf(silent)).toBe('incomplete')
})

test('an artifact that is missing, empty or a link does not count', async () => {
  const contract = once.deliver({ findings: true, artifacts: ['notes.md'] }).build()
  const linking = (task) => (symlinkSync(join(task.cwd, 'plan.md'), join(task.artifacts, 'notes.md')), finds())
  for (const script of [finds(), { ...finds(), artifacts: { 'notes.md': '' } }, linking])
    expect((await run(contract, { cwd: workspace(), agent: scriptedAgent(script) })).failure.code).toBe(
      'missing_artifact',
    )
})

describe('anchors', () => {
  test('a moved one is corrected, unless the contract is strict', async () => {
    const agent = scriptedAgent(finds(finding('Real', anchor(1, 'We ship on 30 February.'))))
    const { findings } = await run(once.build(), { cwd: workspace(), agent })
    expect(findings[0]).toMatchObject({ verdict: 'unverified', evidence: [{ lineStart: 2, match: 'moved' }] })
    const strict = await run(once.evidence(evidence.quote({ drift: 0 })).build(), { cwd: workspace(), agent })
    expect(strict.failure.code).toBe('evidence_rejected')
  })

  test('an absolute path into the snapshot resolves', async () => {
    const agent = scriptedAgent((task) => finds(finding('Real', { ...anchor(), path: join(task.cwd, 'plan.md') })))
    expect((await run(once.build(), { cwd: workspace(), agent })).findings[0].evidence[0].path).toBe('plan.md')
  })

  test('drop lists the false finding, and fails when none is left', async () => {
    const contract = once.evidence(evidence.quote({ onInvalid: 'drop' })).build()
    const invented = finding('Invented', anchor(2, 'We ship in March.'))
    const cwd = workspace()
    expect((await run(contract, { cwd, agent: scriptedAgent(finds(finding(), invented)) })).findings).toHaveLength(1)
    expect((await openRun(1, { cwd })).lanes[0].dropped).toMatchObject([{ claim: 'Invented' }])
    expect((await run(contract, { cwd, agent: scriptedAgent(finds(invented)) })).failure.code).toBe('evidence_rejected')
  })

  test('those inside an output are checked wherever they stand', async () => {
    const node = z.object({
      at: z.union([z.string(), evidence.anchor()]),
      get below() {
        return z.record(z.string(), z.array(node)).optional()
      },
    })
    const contract = once.deliver({ output: node }).build()
    const answering = (at) => scriptedAgent({ answer: done({ output: { at: 'top', below: { a: [{ at }] } } }) })
    const outcome = await run(contract, { cwd: workspace(), agent: answering(anchor(1, 'Backups are not tested.')) })
    expect(outcome.lanes.main.output.below.a[0].at.lineStart).toBe(3)
    const { failure } = await run(contract, { cwd: workspace(), agent: answering(anchor(3, 'Backups are tested.')) })
    expect(failure).toMatchObject({
      code: 'evidence_rejected',
      message: expect.stringContaining('output.below.a.0.at'),
    })
  })
})

test.each([
  ['false', () => false, 'check_failed'],
  ['a message', () => 'Say more', 'check_failed'],
  ['something truthy', () => 1, 'check_failed'],
  ['nothing', async () => {}, 'check_failed'],
  ['a throw', () => JSON.parse('{'), 'check_errored'],
  ['no end', () => new Promise(() => {}), 'check_errored'],
])('a check that gives %s does not pass', async (_, body, code) => {
  const contract = audit().budget({ repairs: 0, timeout: '1s' }).accept(check.that('own', body)).build()
  expect((await run(contract, { cwd: workspace(), agent: scriptedAgent(finds()) })).failure.code).toBe(code)
})

test('more than 10,000 findings are refused by name', async () => {
  const agent = scriptedAgent({ answer: done({ findings: Array.from({ length: 10_001 }, () => finding()) }) })
  const { failure } = await run(audit().build(), { cwd: workspace(), agent })
  expect(failure).toMatchObject({ code: 'output_limit', message: expect.stringContaining('10,000 findings') })
})

describe('gate cases', () => {
  const all = [
    'missingPath',
    'lineOutOfRange',
    'wrongQuote',
    'nonZeroExit',
    'timeout',
    'missingResult',
    'malformedResult',
    'missingArtifact',
  ]

  test('every built-in one is rejected, also where an output is required', async () => {
    const contract = audit()
      .deliver({ findings: true, output: z.object({ n: z.number() }), artifacts: ['a.md'] })
      .reject(...all.slice(1).map((name) => negativeCase[name]()))
    const { delegations, failure } = await plan(contract.build(), { cwd: workspace(), agent: scriptedAgent(finds()) })
    expect(failure).toBeNull()
    expect(delegations[0].negativeCases.map(({ name, rejected }) => [name, rejected])).toEqual(
      all.map((name) => [name, true]),
    )
    expect(delegations[0].unexercisedChecks).toEqual(['has a summary'])
  })

  test('one of your own exercises your check', async () => {
    const cwd = workspace()
    await run(
      audit()
        .reject(negativeCase('blank', { result: { summary: '' }, expect: 'check_failed' }))
        .build(),
      { cwd, agent: scriptedAgent(finds()) },
    )
    expect(await openRun(1, { cwd })).toMatchObject({ status: 'passed', delegations: [{ unexercisedChecks: [] }] })
  })

  test.each([
    ['accepted', { result: { summary: 'fine' }, expect: 'check_failed' }],
    ['rejected for another reason', { result: 'no JSON', expect: 'evidence_rejected' }],
  ])('one that is %s fails the run before anyone is paid', async (_, options) => {
    const agent = scriptedAgent(finds())
    const outcome = await run(audit().reject(negativeCase('own', options)).build(), { cwd: workspace(), agent })
    expect(outcome.failure.code).toBe('negative_case_accepted')
    expect(agent.tasks).toEqual([])
  })

  test('one that cannot run is not taken as rejected', async () => {
    const contract = defineContract('c')
      .goal('g')
      .sources('a.bin')
      .deliver({ findings: true })
      .evidence(evidence.quote())
      .accept(check.that('x', () => true))
      .reject(negativeCase.wrongQuote())
    const outcome = await run(contract.build(), {
      cwd: workspace({ 'a.bin': Buffer.from([0, 1, 2, 0, 255, 0, 0, 3]) }),
      agent: scriptedAgent(finds()),
    })
    expect(outcome.failure.code).toBe('check_errored')
  })
})
