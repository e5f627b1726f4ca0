// `conductor hook install`, and then a real harness whose scripted model says "done" too early.
import { spawn } from 'node:child_process'
import { appendFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { harnessEnv } from '@conductor/harnesses'
import { conductor, workspace } from '@conductor/test-kit'
import { type ModelRequest, type ModelStep, scriptedModel } from '@conductor/testing'
import { describe, expect, onTestFinished, test } from 'vitest'
import { SHOP, shop } from '../../../cli/test/done-project.ts'
import { addPlugin, exec } from '../chat/web.ts'

const COMMANDS = {
  claude: ['-p', 'Go', '--allowedTools', 'Bash', '--output-format', 'stream-json', '--verbose'],
  codex: ['exec', '--sandbox', 'workspace-write', 'Go'],
  dsh: ['--profile', 'headless', 'Go'],
}

const setTotal = (expression: string): ModelStep => ({
  shell: `echo '${SHOP['src/total.js'].trim().replace('price - discount', expression)}' > src/total.js`,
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

async function converse(harness: keyof typeof COMMANDS, steps: ModelStep[], { watched = false } = {}) {
  const cwd = shop()
  const requests: ModelRequest[] = []
  const script = (request: ModelRequest) => steps[requests.push(request) - 1] ?? CLAIM
  const model = await scriptedModel(script)
  onTestFinished(model.close)
  const env = harnessEnv({ home: workspace({}), modelUrl: model.url })
  if (harness === 'dsh') await addPlugin(env, 'headless')
  expect((await conductor(cwd, 'hook', 'install', harness)).code).toBe(0)
  if (harness === 'codex') await trustInCodex(cwd, env)

  const withTools = { ...env, PATH: `${env.PATH}:${process.env.PATH}` }
  if (harness === 'codex' && watched) return { cwd, requests, printed: await talkToCodex(cwd, withTools) }
  const running = exec(harness, COMMANDS[harness], { cwd, env: withTools })
  running.child.stdin?.end()
  const { stdout, stderr } = await running
  return { cwd, requests, printed: stdout + stderr }
}

describe.each(['claude', 'codex', 'dsh'] as const)('in %s', (harness) => {
  test('a false "done" is refused, the model hears the failure, and the fix goes through', async () => {
    const { cwd, requests } = await converse(harness, [
      setTotal('price + discount'),
      CLAIM,
      setTotal('-discount + price'),
      CLAIM,
    ])
    expect(requests).toHaveLength(4)
    expect(requests[1].text).not.toContain('takes the discount off')
    expect(requests[2].text).toMatch(/does not accept this work yet[^]*takes the discount off[^]*110/)
    expect((await conductor(cwd, 'done', '--status')).stdout).toBe('Run 2 passed on this very tree.\n')
  })

  test('after three refusals the agent may stop, and the person is told', async () => {
    const { requests, printed } = await converse(harness, [setTotal('price + discount')], { watched: true })
    expect(requests).toHaveLength(5)
    expect(printed).toContain('the work is NOT done')
  })

  test('a turn that changed nothing runs nothing', async () => {
    const { cwd, requests } = await converse(harness, [])
    expect(requests).toHaveLength(1)
    expect(existsSync(join(cwd, '.conductor/runs'))).toBe(false)
  })
})
