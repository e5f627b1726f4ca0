import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { conductor, git, processesWith, read, uniqueSleep, until, workspace, write } from './cli.ts'
import { expect, test } from 'vitest'
import { breakTotal, rewordTotal, shop, skipTest } from './done-project.ts'
import { call } from './hook-call.ts'

test("install and uninstall keep the user's other settings", async () => {
  const own = {
    model: 'opus',
    hooks: { Stop: [{ hooks: [{ type: 'command', command: 'notify' }] }], PreToolUse: [] },
    env: {},
  }
  const text = `${JSON.stringify(own, null, 4)}\n`
  const cwd = shop({ '.claude/settings.json': text })
  for (const _ of ['once', 'again'])
    expect(
      (await conductor(cwd, 'hook', 'install', 'claude', 'codex', 'dsh', 'gemini', 'qwen', 'copilot', 'cursor')).code,
    ).toBe(0)
  expect(JSON.parse(read(cwd, '.claude/settings.json'))).toMatchObject({
    model: 'opus',
    hooks: {
      Stop: [own.hooks.Stop[0], { hooks: [{ command: expect.stringMatching(/ hook stop claude /), timeout: 900 }] }],
    },
  })
  await conductor(cwd, 'hook', 'uninstall')
  expect(read(cwd, '.claude/settings.json')).toBe(text)
  expect(git(cwd, 'status', '--porcelain')).toBe('')
})

test('settings that cannot be read are left alone, and so are the others', async () => {
  const cwd = shop({ '.codex/hooks.json': '{ "hooks": ' })
  const { code, stderr } = await conductor(cwd, 'hook', 'install', 'claude', 'codex')
  expect(stderr).toContain('.codex/hooks.json is not valid JSON')
  expect(code).toBe(2)
  expect(git(cwd, 'status', '--porcelain')).toBe('')
})

test('a turn that changed nothing runs nothing, though the tests fail', async () => {
  const cwd = shop()
  breakTotal(cwd)
  await call(cwd, 'start')
  expect(await call(cwd, 'stop')).toBe('may stop')
  expect(existsSync(join(cwd, '.conductor'))).toBe(false)
})

test('three refusals, and then the person is told', async () => {
  const cwd = shop()
  await call(cwd, 'start')
  breakTotal(cwd)
  for (const count of [1, 2, 3]) {
    const answer = await call(cwd, 'stop')
    expect(Object.keys(answer), 'Codex drops an answer with any other key').toEqual(['decision', 'reason'])
    expect(answer.reason).toMatch(new RegExp(`refusal ${count} of 3[^]*takes the discount off[^]*110`))
  }
  expect(await call(cwd, 'stop')).toEqual({ systemMessage: expect.stringContaining('the work is NOT done') })
  await call(cwd, 'start')
  rewordTotal(cwd)
  expect(await call(cwd, 'stop')).toBe('may stop')
})

test('a commit, a clean, a change of folder and an interrupted turn hide nothing', async () => {
  const cwd = shop()
  await call(cwd, 'start')
  breakTotal(cwd)
  skipTest(cwd)
  git(cwd, 'commit', '--all', '--message=Done')
  git(cwd, 'clean', '-xfd')
  await call(cwd, 'start')
  const elsewhere = { cwd: workspace(), flags: ['claude'], env: { CLAUDE_PROJECT_DIR: cwd } }
  expect((await call(cwd, 'stop', elsewhere)).reason).toContain(
    'test/total.test.js:5  takes the discount off  (skipped',
  )
})

test('checks that outlast the limit are ended and refused', async () => {
  const seconds = uniqueSleep()
  const cwd = shop({ 'package.json': `{ "scripts": { "test": "sleep ${seconds}" } }` })
  expect((await call(cwd, 'stop', { flags: ['--limit', '3'] })).reason).toContain('did not end within 3 seconds')
  await until(() => processesWith(seconds).length === 0)
})

test('a config that the agent wrote is not run', async () => {
  const cwd = shop()
  await call(cwd, 'start')
  breakTotal(cwd)
  write(cwd, { 'conductor.config.ts': 'process.exit(0)\n' })
  expect((await call(cwd, 'stop')).reason).toContain('takes the discount off')
})

test("where the hook cannot keep count, it refuses once and goes by the harness's word", async () => {
  const cwd = shop()
  breakTotal(cwd)
  rmSync(join(cwd, '.git'), { recursive: true })
  expect((await call(cwd, 'stop')).decision).toBe('block')
  expect((await call(cwd, 'stop', { stop_hook_active: true })).systemMessage).toContain('NOT done')
})

test('a failure that was there before sends the agent back once, and then the person is told', async () => {
  const cwd = shop()
  breakTotal(cwd)
  git(cwd, 'commit', '--all', '--message=Break')
  await call(cwd, 'start')
  write(cwd, { 'notes.md': '' })
  const { reason } = await call(cwd, 'stop')
  expect(reason).toMatch(/takes the discount off[^]*for them to decide/)
  expect(reason).not.toContain('--accept')
  await call(cwd, 'start', { prompt: reason })
  expect((await call(cwd, 'stop')).systemMessage).toMatch(/NOT done[^]*conductor done --accept/)
})

test('no refusal is used up while tasks run in the background', async () => {
  const cwd = shop()
  const running = (type) => ({ background_tasks: [{ id: '1', type, status: 'running' }] })
  await call(cwd, 'start')
  breakTotal(cwd)
  expect((await call(cwd, 'stop', running('subagent'))).systemMessage).toContain('not checked yet')
  expect(existsSync(join(cwd, '.conductor'))).toBe(false)
  await call(cwd, 'start')
  expect((await call(cwd, 'stop', running('shell'))).reason).toContain('takes the discount off')
  expect((await call(cwd, 'stop')).reason).toContain('refusal 1 of 3')
})

test('a bug that is made while the checks run is refused', async () => {
  const seconds = `1.${process.pid}`
  const cwd = shop({ 'package.json': `{ "type": "module", "scripts": { "test": "sleep ${seconds} && node --test" } }` })
  await call(cwd, 'start')
  rewordTotal(cwd)
  const stopping = call(cwd, 'stop')
  await until(() => processesWith(`sleep ${seconds}`).length > 0)
  write(cwd, { 'src/total.js': 'export const total = (price, discount) => price + discount\n' })
  expect((await stopping).reason).toContain('takes the discount off')
})

test('a harness that holds the hook twice has the work checked once, and Cursor gets its own answer', async () => {
  const cwd = shop()
  const cursor = { session_id: undefined, cwd: undefined, conversation_id: 'one', workspace_roots: [cwd] }
  await call(cwd, 'start', { ...cursor, flags: ['cursor'] })
  breakTotal(cwd)
  expect(await call(cwd, 'stop', { ...cursor, flags: ['cursor'], status: 'aborted' })).toBe('may stop')
  const stop = (...flags) => call(cwd, 'stop', { ...cursor, flags, status: 'completed' })
  const [own, borrowed] = await Promise.all([stop('cursor'), stop('claude')])
  expect(borrowed.reason).toContain('refusal 1 of 3')
  expect(own).toEqual({ followup_message: borrowed.reason })
  expect(await stop('cursor', '--user')).toEqual(own)
  expect(existsSync(join(cwd, '.conductor/runs/2'))).toBe(false)
})
