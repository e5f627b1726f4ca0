import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { command } from '@conductor/adapter'
import { offline } from '@conductor/adapter-offline'
import type { Adapter } from '@conductor/contract'
import { harnessPath as path } from '@conductor/harnesses'
import { conformance } from '@conductor/testing'
import { describe, expect, test } from 'vitest'
import { tiny } from '../../../../examples/custom-harness/adapter.ts'
import { adapters, harnesses, standIn } from './trial.ts'

const example = join(import.meta.dirname, '../../../../examples/custom-harness')
const ALL = 13

describe.concurrent('the conformance suite', { timeout: 400_000 }, () => {
  test.each([...harnesses, 'qwen'] as const)('passes %s', async (name) => {
    expect(await conformance(({ env }) => adapters[name]({ env }), { path, sandbox: 'required' })).toHaveLength(ALL)
  })

  test('passes dsh on the stand-in for 0.2', async () => {
    expect(await conformance(({ env }) => adapters.dsh({ env, program: standIn }), { path })).toHaveLength(ALL)
  })

  test('passes command()', async () => {
    const argv = [process.execPath, join(example, 'tiny-agent.mjs'), '--text']
    const create = ({ modelUrl }) =>
      command(argv, { env: { TINY_BASE_URL: modelUrl }, hosts: [new URL(modelUrl).host] })
    expect(await conformance(create)).toHaveLength(ALL)
  })

  test('passes offline(), as far as it applies', async () => {
    expect(await conformance(offline, { lacks: ['model'] })).toHaveLength(2)
  })

  test('passes the custom harness example, run as its README says', async () => {
    const { stdout } = await promisify(execFile)(process.execPath, [join(example, 'conform.ts')])
    expect(stdout.match(/^ok /gm)).toHaveLength(ALL)
  })

  test('fails an adapter that hides faults, forgets conversations and makes up usage', async () => {
    const careless = (inner: Adapter): Adapter => ({
      ...inner,
      async run(task, host) {
        const reply = await inner.run(task, host)
        const usage = { inputTokens: 0, outputTokens: 0, usd: 0 }
        if (reply.status === 'answered') return { status: 'answered', answer: reply.answer, usage }
        return { status: 'failed', failure: { code: 'provider_error', message: 'Something went wrong.' } }
      },
    })
    const error = await conformance(({ modelUrl }) =>
      careless(tiny({ baseUrl: modelUrl, apiKey: 'sk-dummy-key' })),
    ).catch((error) => error)
    expect(error.errors.map(({ message }: Error) => message.split(':')[0])).toEqual([
      'reports the usage that it promises, cached tokens included',
      'repairs an answer, and counts each attempt once',
      'fails on a bad key',
      'fails on a rate limit',
      'fails on the output limit',
    ])
  })
})
