import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { ModelScript } from '@conductor/testing'
import { describe, expect, test } from 'vitest'
import { DONE, finding } from './trial.ts'
import { user } from './user.ts'

const quoting = (quote: string | undefined) => ({ answer: { ...DONE, findings: [finding('No owner.', 3, { quote })] } })
const honest: ModelScript = ({ results }) =>
  results.length === 0 ? { read: 'plan.md' } : quoting(/TODO: .*/.exec(results[0]!)?.[0])

describe.concurrent('doctor --live', () => {
  test("says that it pays, uses the workspace's provider, and sends none of the workspace", async (context) => {
    const me = await user(context, honest)
    me.saveInWorkspace({
      '.claude/settings.local.json': JSON.stringify({ env: { ANTHROPIC_BASE_URL: me.chosen.url } }),
    })
    const { code, stdout, stderr } = await me.conductor('doctor', '--live', 'claude:sonnet')
    expect(code, stdout + stderr).toBe(0)
    expect(stderr).toContain('This is a paid call, and it bills: API key ANTHROPIC_API_KEY.')
    expect(stdout).toMatch(/bubblewrap[^]*rejected a made-up quote[^]*200 tokens in[^]*claude:sonnet works\./)
    expect(me.usual.requests).toEqual([])
    expect(me.chosen.requests.at(-1)).toMatchObject({ model: expect.stringContaining('sonnet'), turn: 2 })
    expect(me.chosen.requests.at(-1)?.text).not.toContain('31 June')
    expect(existsSync(join(me.cwd, '.conductor'))).toBe(false)
  })

  test.for([
    ['a bad key', { httpError: 401 }, 'auth'],
    ['a spent quota', { httpError: 402 }, 'quota'],
    ['a quote of a file that was never read', quoting('TODO: name an owner for release 1.'), 'evidence_rejected'],
    ['an answer with nothing in it', { answer: { ...DONE, findings: [] } }, 'quotes the TODO'],
  ] as const)('fails on %s', async ([, step, words], context) => {
    const me = await user(context, [step])
    const { code, stdout } = await me.conductor('doctor', '--live', 'codex')
    expect(code).toBe(1)
    expect(stdout).toContain(words)
    expect(stdout).toContain('codex does not work yet')
  })

  test('calls nobody for an agent that cannot be used', async (context) => {
    const me = await user(context)
    me.env.CLAUDE_CODE_USE_NEW_CLOUD = '1'
    for (const agent of ['nobody', 'claude']) {
      const { code, stderr } = await me.conductor('doctor', '--live', agent)
      expect(code).toBe(2)
      expect(stderr).not.toContain('paid call')
    }
    expect(me.reached()).toEqual([])
  })
})
