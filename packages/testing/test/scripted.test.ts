import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Host, Task } from '@conductor/contract'
import { workspace } from '@conductor/test-kit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { reviewAnswer, scriptedAgent, scriptedEnv, scriptedModel, scriptedReviewer } from '../src/index.ts'

const task = (rest: Partial<Task>) => ({ role: 'lane', lane: 'main', attempt: 1, ...rest }) as Task
const host = (signal?: AbortSignal) => ({ signal, progress() {} }) as unknown as Host

test('an agent answers by lane and by attempt', async () => {
  const agent = scriptedAgent({
    lanes: { a: [{ fail: 'rate_limited' }, { answer: 2 }], b: ({ attempt }) => ({ answer: attempt, usage: {} }) },
  })
  expect(await agent.run(task({ lane: 'a' }), host())).toMatchObject({
    status: 'failed',
    failure: { code: 'rate_limited' },
  })
  expect(await agent.run(task({ lane: 'audit/a', attempt: 3 }), host())).toMatchObject({
    answer: 2,
    usage: { inputTokens: 100 },
  })
  expect(await agent.run(task({ lane: 'b', attempt: 7 }), host())).toEqual({
    status: 'answered',
    answer: 7,
    usage: {},
    warnings: [],
  })
  await expect(agent.run(task({ lane: 'c' }), host())).rejects.toThrow('no step for "c"')
  expect(agent.tasks.map(({ lane }) => lane)).toEqual(['a', 'audit/a', 'b', 'c'])
})

test('an agent writes and deletes files, and writes artifacts', async () => {
  const [cwd, artifacts] = [workspace({}), workspace({})]
  writeFileSync(join(cwd, 'old'), '')
  await scriptedAgent({ answer: {}, files: { 'src/new': 'a', old: null }, artifacts: { notes: 'b' } }).run(
    task({ cwd, artifacts }),
    host(),
  )
  expect(readFileSync(join(cwd, 'src/new'), 'utf8')).toBe('a')
  expect(existsSync(join(cwd, 'old'))).toBe(false)
  expect(readFileSync(join(artifacts, 'notes'), 'utf8')).toBe('b')
})

test('an agent that hangs ends when it is stopped, with unknown usage', async () => {
  const reply = await scriptedAgent({ hang: true }).run(task({}), host(AbortSignal.timeout(1)))
  expect(reply.status).toBe('failed')
  expect(reply.usage).toEqual({})
})

test('a reviewer confirms only the claims that it knows, from a task or from a prompt', async () => {
  const findings = ['Known', 'Known, and more', 'A pattern'].map((claim, id) => ({
    id: `f${id}`,
    claim,
    reason: '',
    evidence: [],
  }))
  const data = { findings, criteria: [{ id: 'c', text: 'Is short' }] }
  const script = { confirm: ['Known', { claim: /pattern/g, severity: 'low' as const }], met: () => null }
  const answer = reviewAnswer(`Judge these.\n<review-data>\n${JSON.stringify(data)}\n</review-data>`, script)
  expect(answer).toMatchObject({
    verdicts: [
      { verdict: 'confirmed', severity: 'medium' },
      { verdict: 'disputed' },
      { verdict: 'confirmed', severity: 'low' },
    ],
    criteria: [{ id: 'c', met: null }],
  })
  expect(await scriptedReviewer(script).run(task({ role: 'review', ...data }), host())).toMatchObject({ answer })
  expect(reviewAnswer('Review the plan.')).toBeUndefined()
})

test("an error in a model's script fails the request, and is thrown by close()", async () => {
  const model = await scriptedModel(() => {
    throw new Error('unexpected prompt')
  })
  const response = await fetch(`${model.url}/v1/responses`, { method: 'POST', body: '{"model":"m","input":[]}' })
  expect(response.status).toBe(400)
  await expect(model.close()).rejects.toThrow('unexpected prompt')
})

test("a scripted environment blanks this process's own credentials", () => {
  vi.stubEnv('ANTHROPIC_AUTH_TOKEN', 'not-for-tests')
  onTestFinished(() => void vi.unstubAllEnvs())
  expect(scriptedEnv({ home: workspace({}), modelUrl: 'http://127.0.0.1:9' }).ANTHROPIC_AUTH_TOKEN).toBe('')
})
