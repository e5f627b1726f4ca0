// What models really write, through a whole run.
import { check } from '@conductor/contract'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { openRun, report, resume, run } from '../src/index.ts'
import {
  anchor,
  audit,
  done,
  filesUnder,
  finding,
  finds,
  PLAN,
  program,
  read,
  repository,
  scriptedAgent,
  workspace,
  write,
} from './support.ts'

test('straight quote marks stand for typographic ones', async () => {
  const line = 'We don’t keep “cold” backups.'
  const agent = scriptedAgent(finds(finding('No backups', anchor(1, `We don't keep "cold" backups.`))))
  const { findings } = await run(audit().build(), { cwd: workspace({ 'plan.md': `${line}\n` }), agent })
  expect(findings[0].evidence[0].quote).toBe(line)
})

test('a quote may be copied from the diff', async () => {
  const cwd = repository({ 'plan.md': PLAN })
  write(cwd, { 'plan.md': `${PLAN}First new line\nSecond new line\n` })
  const agent = scriptedAgent(finds(finding('New', { ...anchor(6, '+First new line\n+Second new line'), lineEnd: 7 })))
  const { findings } = await run(audit().sources({ diff: 'main' }).build(), { cwd, agent })
  expect(findings[0].evidence[0].quote).toBe('First new line\nSecond new line')
})

test.each([
  ['a stray tag', `${JSON.stringify(done())}\n</thinking>`, /<\/thinking>/],
  [
    'an unescaped quote mark',
    '{"status": "done", "summary": "The "cold" path", "findings": []}',
    /line 1, column \d+[^]*cold/,
  ],
])('the repair turn is shown %s', async (_, answer, shown) => {
  const agent = scriptedAgent([{ answer }, finds()])
  await run(audit().build(), { cwd: workspace(), agent })
  expect(agent.tasks[1].prompt.split('Your answer was not accepted')[1]).toMatch(shown)
})

test('a number that would be rounded is refused', async () => {
  const contract = audit()
    .deliver({ findings: true, output: z.object({ id: z.number() }) })
    .build()
  const answer = '{"status":"done","summary":"Done.","findings":[],"output":{"id":1790000000000000001}}'
  const { failure } = await run(contract, { cwd: workspace(), agent: scriptedAgent({ answer }) })
  expect(failure).toMatchObject({ code: 'invalid_result', message: expect.stringContaining('output.id') })
})

test.each(['critical', 'lineStart', 'February'])('the secret-looking value %s changes no verdict', async (value) => {
  const answer = done({ findings: [finding('No such date', anchor(), 'critical')] })
  const options = {
    cwd: workspace(),
    agent: program(`echo '${JSON.stringify(answer)}'`),
    env: { ...process.env, AUTH_MODE: value },
  }
  expect(await run(audit().build(), options)).toMatchObject({ status: 'passed', findings: [{ severity: 'critical' }] })
  expect((await resume(1, audit().build(), options)).status).toBe('passed')
})

test('a check judges the raw answer, and the secret is stored nowhere', async () => {
  const secret = 'sk-0123456789abcdef'
  const contract = audit()
    .accept(check.that('leaks no key', ({ summary }) => !summary.includes('sk-')))
    .build()
  const cwd = workspace()
  const agent = scriptedAgent({ answer: done({ summary: `The key is ${secret}` }) })
  const { failure } = await run(contract, { cwd, agent, env: { ...process.env, API_KEY: secret } })
  expect(failure.code).toBe('check_failed')
  expect(filesUnder(cwd).filter((file) => read(file).includes(secret))).toEqual([])
})

test('a mask that the agent wrote itself is not turned into the secret', async () => {
  let summary
  const contract = audit()
    .accept(check.that('looks', (result) => ((summary = result.summary), true)))
    .build()
  const agent = scriptedAgent({ answer: done({ summary: '[redacted:API_KEY]' }) })
  await run(contract, { cwd: workspace(), agent, env: { ...process.env, API_KEY: 'sk-0123456789abcdef' } })
  expect(summary).toBe('[redacted:API_KEY]')
})

test("a reading lane's failing command is found before anyone is paid", async () => {
  const agent = scriptedAgent(finds(finding()))
  const { failure } = await run(audit().accept(check.command('tests', 'exit 1')).build(), { cwd: workspace(), agent })
  expect(failure.code).toBe('check_failed')
  expect(agent.tasks).toEqual([])
})

test('findings are shown when a check fails after the answer', async () => {
  const tests = check.that('tests', async (_, { tree }) => (await tree.exec('exit 1')).exitCode === 0)
  const cwd = workspace()
  await run(audit().accept(tests).build(), { cwd, agent: scriptedAgent(finds(finding('Kept all the same'))) })
  expect((await openRun(1, { cwd })).status).toBe('failed')
  expect(await report(1, { cwd })).toContain('Kept all the same')
})
