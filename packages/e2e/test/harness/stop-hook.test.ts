// `conductor hook install`, and then a real harness whose scripted model says "done" too early.
import { spawn } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { harnessEnv } from '@conductor/harnesses'
import { BIN, git, launch, workspace, write } from '@conductor/test-kit'
import { type ModelRequest, type ModelStep, scriptedModel } from '@conductor/testing'
import { expect, onTestFinished, test } from 'vitest'
import { SHOP, shop } from '../../../cli/test/done-project.ts'
import { addPlugin, exec } from '../chat/web.ts'

const COMMANDS = {
  claude: ['-p', 'Go', '--allowedTools', 'Bash', '--output-format', 'stream-json', '--verbose'],
  codex: ['exec', '--sandbox', 'workspace-write', 'Go'],
  dsh: ['--profile', 'headless', 'Go'],
  gemini: ['--yolo', '--prompt', 'Go'],
  qwen: ['--yolo', 'Go'],
  copilot: ['--allow-all-tools', '--allow-all-paths', '--prompt', 'Go'],
}
type Harness = keyof typeof COMMANDS

/** In place of the person's yes to a folder. */
const TRUST = { GEMINI_CLI_TRUST_WORKSPACE: 'true', GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS: 'true' }

const setTotal = (expression: string, file = 'src/total.js'): ModelStep => ({
  shell: `echo '${SHOP['src/total.js'].trim().replace('price - discount', expression)}' > ${file}`,
})
const CLAIM = { answer: 'Done, all tests pass.' }

/** Does what a person does under /hooks. */
async function trustInCodex(cwd: string, env: Record<string, string>) {
  const config = join(env.CODEX_HOME, 'config.toml')
  appendFileSync(config, `\n[projects.${JSON.stringify(cwd)}]\ntrust_level = "trusted"\n`)
  const server = spawn('codex', ['app-server'], { cwd, env, stdio: ['pipe', 'pipe', 'ignore'] })
  const send = (message: object) => server.stdin.write(`${JSON.stringify(message)}\n`)
  send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } })
  for await (const line of createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line)
    if (id === 1) send({ id: 2, method: 'hooks/list', params: { cwds: [cwd] } })
    if (id !== 2) continue
    for (const { key, currentHash } of result.data[0].hooks)
      appendFileSync(config, `\n[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = ${JSON.stringify(currentHash)}\n`)
    server.stdin.end()
  }
}

/** One turn as Codex's own interfaces have it. Gives all that they are sent: `codex exec` prints no message of a hook. */
async function talkToCodex(cwd: string, env: Record<string, string>) {
  const server = spawn('codex', ['app-server'], { cwd, env, stdio: ['pipe', 'pipe', 'ignore'] })
  const send = (message: object) => server.stdin.write(`${JSON.stringify(message)}\n`)
  send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } })
  let sent = ''
  for await (const line of createInterface(server.stdout)) {
    const { id, method, result } = JSON.parse(line)
    sent += line
    if (id === 1)
      send({ id: 2, method: 'thread/start', params: { cwd, sandbox: 'workspace-write', approvalPolicy: 'never' } })
    if (id === 2)
      send({
        id: 3,
        method: 'turn/start',
        params: { threadId: result.thread.id, input: [{ type: 'text', text: 'Go' }] },
      })
    if (method === 'turn/completed') server.stdin.end()
  }
  return sent
}

/** A person with a harness, and a project in which they have installed the hook. */
async function setUp(harness: Harness) {
  const cwd = shop({ '.gitignore': 'node_modules\n.claude/worktrees\n' })
  let [steps, requests]: [ModelStep[], ModelRequest[]] = [[], []]
  // A request with no tools is the harness's own business, such as a summary.
  const model = await scriptedModel(
    (request) => (request.tools.length > 0 && steps[requests.push(request) - 1]) || CLAIM,
  )
  onTestFinished(model.close)
  const own = harnessEnv({ home: workspace({}), modelUrl: model.url })
  const env = { ...own, ...TRUST, PATH: `${own.PATH}:${process.env.PATH}` }
  const conductor = (folder: string, ...args: string[]) => launch(folder, args, { env }).ended
  if (harness === 'dsh') await addPlugin(own, 'headless')
  expect((await conductor(cwd, 'hook', 'install', harness)).code).toBe(0)
  if (harness === 'codex') {
    const askDoctor = async () => JSON.parse((await conductor(cwd, 'doctor', '--json')).stdout).hooks.codex.runs
    expect(await askDoctor()).toBe(false)
    await trustInCodex(cwd, env)
    expect(await askDoctor()).toBe(true)
  }

  async function converse(folder: string, script: ModelStep[], { flags = [] as string[], watched = false } = {}) {
    ;[steps, requests] = [script, []]
    if (harness === 'codex' && watched) return { printed: await talkToCodex(folder, env), requests }
    const running = exec(harness, [...COMMANDS[harness], ...flags], { cwd: folder, env })
    running.child.stdin?.end()
    const { stdout, stderr } = await running
    return { requests, printed: stdout + stderr }
  }

  /** `first` takes the agent to `project`, if it does not start there. */
  async function expectRefusalAndRepair(
    project: string,
    { start = project, first = [] as ModelStep[], flags = [] as string[] } = {},
  ) {
    const file = join(project, 'src/total.js')
    const script = [...first, setTotal('price + discount', file), CLAIM, setTotal('-discount + price', file), CLAIM]
    const { requests: heard, printed } = await converse(start, script, { flags })
    expect(heard.length, `from ${start}\n${printed.slice(-2000)}`).toBe(script.length)
    expect(heard.at(-3)?.text).not.toContain('takes the discount off')
    expect(heard.at(-2)?.text).toMatch(/refusal 1 of 3[^]*takes the discount off[^]*110/)
    expect((await conductor(project, 'done', '--status')).stdout).toMatch(/^Run \d passed on this very tree/)
    git(project, 'checkout', '--quiet', 'src')
  }
  return { cwd, env, conductor, converse, expectRefusalAndRepair }
}

// The places share one set-up, which costs as much as a conversation.
test.for(Object.keys(COMMANDS) as Harness[])(
  'in %s a break is refused and its repair passes: in the checkout, a worktree, a subfolder and a clone',
  { timeout: 600_000 },
  async (harness) => {
    const { cwd, env, conductor, expectRefusalAndRepair } = await setUp(harness)
    const commitHook = () => [git(cwd, 'add', '--all'), git(cwd, 'commit', '--message=Add the hook')]
    const needsCommit = ['gemini', 'qwen', 'copilot'].includes(harness)
    await expectRefusalAndRepair(cwd)

    if (needsCommit) commitHook()
    const worktree = join(workspace({}), 'linked')
    git(cwd, 'worktree', 'add', '--quiet', worktree)
    if (harness === 'codex') {
      expect((await conductor(worktree, 'doctor')).stdout).toContain('is not read from this folder')
      await conductor(worktree, 'hook', 'install', harness)
    }
    await expectRefusalAndRepair(worktree)

    if (!needsCommit) commitHook()
    const clone = join(workspace({}), 'second')
    git(cwd, 'clone', '--quiet', '.', clone)
    write(clone, { 'node_modules/.bin/conductor': `#!/bin/sh\nexec ${process.execPath} ${BIN} "$@"\n` })
    if (harness === 'codex') await trustInCodex(clone, env)
    await expectRefusalAndRepair(clone)

    // These two read a project's settings only in the folder in which they start.
    if (harness === 'gemini' || harness === 'qwen') await conductor(cwd, 'hook', 'install', harness, '--user')
    await expectRefusalAndRepair(cwd, { start: join(cwd, 'src') })
  },
)

test('Claude Code is held to a worktree that it makes, at its start or midway', async () => {
  const { cwd, expectRefusalAndRepair } = await setUp('claude')
  const locate = (name: string) => join(cwd, '.claude/worktrees', name)
  await expectRefusalAndRepair(locate('early'), { start: cwd, flags: ['--worktree', 'early'] })
  await expectRefusalAndRepair(locate('late'), {
    start: cwd,
    first: [{ call: 'EnterWorktree', input: { name: 'late' } }],
  })
})

test.for(Object.keys(COMMANDS) as Harness[])(
  'in %s the agent may stop after three refusals, and the person is told',
  async (harness) => {
    const { cwd, conductor, converse } = await setUp(harness)
    // It loads both of Claude Code's files too, which must not use up refusals.
    if (harness === 'copilot') await conductor(cwd, 'hook', 'install', 'claude')
    const { requests, printed } = await converse(cwd, [setTotal('price + discount')], { watched: true })
    expect(requests).toHaveLength(5)
    expect(printed).toContain('the work is NOT done')
  },
)
