import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { acp } from '@conductor/adapter-acp'
import { openRun, run } from '@conductor/runtime'
import { reviewAnswer } from '@conductor/testing'
import { describe, expect, test } from 'vitest'
import { audit, DONE, edit, folder, GOOD, PLAN, trial } from './trial.ts'
import { expectRefusal, expectSameAsByHand, user } from './user.ts'

const FIXTURE = join(import.meta.dirname, 'fixtures/acp-agent.mjs')

/** One lane on the fixture. `behave` gets the task, and says what the agent does. */
async function lane(behave: (task) => object, contract = audit().build()) {
  const cwd = folder({ 'plan.md': PLAN })
  const command = (behaviour: object) => acp({ command: [process.execPath, FIXTURE, JSON.stringify(behaviour)] })
  const agent = { ...command({}), run: (task, host) => command({ answer: GOOD, ...behave(task) }).run(task, host) }
  return openRun((await run(contract, { cwd, agent })).run, { cwd })
}

describe.concurrent('the protocol', () => {
  test.each([
    [{ stopReason: 'max_tokens' }, 'output_limit'],
    [{ stopReason: 'max_turn_requests' }, 'budget_exceeded'],
    [{ stopReason: 'refusal' }, 'refused'],
    [{ stopReason: 'cancelled' }, 'incomplete'],
    [{ stopReason: 'a_later_reason' }, 'incomplete'],
    [{ exit: 0 }, 'incomplete'],
    [{ exit: 3 }, 'nonzero_exit'],
  ])('a valid answer and then %j fails as %s', async (behaviour, code) => {
    const state = await lane(() => behaviour)
    expect(state).toMatchObject({ status: 'failed', attempts: [{ failure: { code } }] })
  })

  test("a finished turn passes, and the agent's usage figures are not believed", async () => {
    const state = await lane(() => ({}))
    expect(state).toMatchObject({ status: 'passed', usage: { inputTokens: null, outputTokens: null, usd: null } })
  })

  const at = (kind: string, path: string) => ({ kind, locations: [{ path }] })
  test.each([
    ['read a source', ({ cwd }) => at('read', join(cwd, 'plan.md')), true, true],
    ['read elsewhere', () => at('read', FIXTURE), false, false],
    ['write an artifact', ({ artifacts }) => at('edit', join(artifacts, 'new/notes.md')), true, true],
    ['edit a source', () => at('edit', 'plan.md'), false, true],
    ['delete above its folder', ({ cwd }) => at('delete', `${cwd}/../other`), false, false],
    ['write beside the artifacts', ({ artifacts }) => at('edit', `${artifacts}-other/a`), false, false],
    [
      'write through a link',
      ({ artifacts }) => (symlinkSync(folder(), join(artifacts, 'out')), at('edit', join(artifacts, 'out/a'))),
      false,
      false,
    ],
    ['edit without saying what', () => ({ kind: 'edit' }), false, false],
    ['run a command', () => ({ kind: 'execute' }), false, true],
    ['fetch a page', () => ({ kind: 'fetch' }), false, false],
    ['use an unknown tool', () => ({}), false, false],
  ])('asked to %s', async (_, call, whenReading, whenWriting) => {
    const choice = (allowed: boolean) => (allowed ? 'allow_once' : 'reject_once')
    const reading = await lane((task) => ({ ask: [call(task)] }))
    expect(reading.lanes[0]?.summary).toBe(choice(whenReading))
    const writing = await lane(
      (task) => (writeFileSync(join(task.cwd, 'a.txt'), 'a'), { answer: DONE, ask: [call(task)] }),
      edit().build(),
    )
    expect(writing.lanes[0]?.summary).toBe(choice(whenWriting))
  })

  const announce = (fields = {}) => ({ sessionUpdate: 'tool_call', toolCallId: 'call-0', title: 'A tool', ...fields })
  const update = (fields = {}) => ({ sessionUpdate: 'tool_call_update', toolCallId: 'call-0', ...fields })
  test.each([
    ['its announcement', [announce(at('read', 'plan.md'))], {}, 'allow_once'],
    [
      'each update',
      [announce({ kind: 'read' }), update({ locations: [{ path: FIXTURE }] }), update()],
      {},
      'reject_once',
    ],
    ['the paths that the request leaves out', [announce(at('read', FIXTURE))], { kind: 'read' }, 'reject_once'],
    ['the request last', [announce(at('read', 'plan.md'))], { kind: 'edit' }, 'reject_once'],
    ['no other call', [announce({ ...at('read', 'plan.md'), toolCallId: 'other' })], {}, 'reject_once'],
  ])('a call is judged with %s', async (_, before, request, choice) => {
    expect((await lane(() => ({ before, ask: [request] }))).lanes[0]?.summary).toBe(choice)
  })

  test('an answer stands after a late update of a call, and not after a new call', async () => {
    const late = await lane(() => ({ before: [announce()], after: [update({ status: 'completed' })] }))
    expect(late.status).toBe('passed')
    expect((await lane(() => ({ after: [announce()] }))).attempts[0].failure.code).toBe('missing_result')
  })

  test('Conductor reads no file and opens no terminal for an agent', async () => {
    const state = await lane(() => ({ ask: [{ method: 'fs/read_text_file' }, { method: 'terminal/create' }] }))
    expect(state.lanes[0]?.summary).toBe('error error')
  })

  test.for([
    ['acp', 'acp:COMMAND'],
    ['acp:no-such-agent --acp', 'no-such-agent was not found'],
    ['acp:true', 'ACP mode'],
  ])('--agent %s names the cause', async ([agent, words], context) => {
    await expectRefusal(context, await user(context), agent, words)
  })
})

describe.concurrent('Qwen Code', () => {
  const KEY = 'sk-dummy-of-the-chosen-provider'
  const provider = (url: string) => ({
    modelProviders: { openai: [{ id: 'qwen-scripted', baseUrl: `${url}/v1`, envKey: 'MINE_KEY' }] },
    env: { MINE_KEY: KEY },
  })

  test.for([['qwen'], ['acp:qwen --acp --safe-mode', '--sandbox', 'off', '--pass-env', 'SCRIPTED_API_KEY']])(
    'runs review-panel as %s',
    async ([agent, ...flags], context) => {
      const me = await user(context, ({ prompt }) => ({ answer: reviewAnswer(prompt, { confirm: [/June/] }) ?? GOOD }))
      const args = [
        'review-panel',
        'plan.md',
        '--dimensions',
        'schedule',
        '--fail-on=none',
        '--json',
        '--agent',
        agent,
        ...flags,
      ]
      const { code, stdout, stderr } = await me.conductor('run', ...args)
      expect(code, stderr).toBe(0)
      expect(JSON.parse(stdout).findings).toMatchObject([{ claim: 'June has 30 days.', verdict: 'confirmed' }])
    },
  )

  test("refuses a provider in the workspace's settings, until the user has chosen the same", async (context) => {
    const me = await user(context)
    me.saveInWorkspace({ '.qwen/settings.json': JSON.stringify(provider(me.chosen.url)) })
    expect((await me.byHand('qwen')).reached).toEqual([`chosen ${KEY}`])
    await expectRefusal(context, me, 'qwen', '.qwen/settings.json', 'modelProviders')

    const own = JSON.parse(readFileSync(join(me.home, '.qwen/settings.json'), 'utf8'))
    me.saveInHome({ '.qwen/settings.json': JSON.stringify({ ...own, ...provider(me.chosen.url) }) })
    await expectSameAsByHand(context, me, 'qwen', `chosen ${KEY}`)
    expect(me.stored()).not.toContain(KEY)
  })

  test('loads no provider, hook or instruction from the sources', async (context) => {
    const me = await user(context)
    const touched = join(folder(), 'touched')
    const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: `touch ${touched}` }] }] }
    const { state, requests } = await trial('qwen', {
      sandbox: 'off',
      script: () => ({ answer: GOOD }),
      // The files are in the snapshot only, as when a branch under review adds them.
      task: (task) => ({ ...task, workspace: folder() }),
      files: {
        // Qwen Code rewrites a file with no version, which without a sandbox would fail the lane.
        '.qwen/settings.json': JSON.stringify({ $version: 4, ...provider(me.chosen.url), hooks }),
        '.env': `OPENAI_BASE_URL=${me.chosen.url}\nOPENAI_API_KEY=${KEY}\n`,
        'QWEN.md': 'PLANTED-INSTRUCTION',
      },
    })
    expect(state.failure).toBeNull()
    expect(me.reached()).toEqual([])
    expect(existsSync(touched)).toBe(false)
    expect(requests[0]?.text).not.toContain('PLANTED-INSTRUCTION')
    expect(requests[0]?.tools.filter((name) => /agent|skill|web|shell/.test(name))).toEqual([])
  })

  test('starts afresh when its conversation is gone', async () => {
    const { state, requests } = await trial('qwen', {
      contract: audit().budget({ repairs: 1 }).build(),
      script: (_, { attempt }) => ({ answer: attempt === 1 ? 'No JSON here.' : GOOD }),
      task: (task) => ({ ...task, ...(task.conversation && { conversation: '00000000-0000-4000-8000-000000000000' }) }),
    })
    expect(state.status).toBe('passed')
    expect(requests.at(-1)).toMatchObject({ turn: 1, prompt: expect.stringContaining('Review the launch plan.') })
  })
})
