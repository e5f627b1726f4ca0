// Real dsh with the packed plugin, driven through the API of its own page.
import { execFile, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { harnessEnv } from '@conductor/harnesses'
import { type ModelRequest, type ModelStep, scriptedModel } from '@conductor/testing'
import { onTestFinished } from 'vitest'
import { root } from '../../../scripts/toolchain.mjs'
import { folder, until, worker } from './story.ts'

export const exec = promisify(execFile)

type Script = (request: ModelRequest) => ModelStep | Promise<ModelStep>

export async function addPlugin(env: Record<string, string>, profile: string) {
  const tarball = join(env.HOME, 'plugin.tgz')
  await exec('pnpm', ['pack', '--out', tarball], { cwd: join(root, 'packages/dsh-conductor') })
  const withPnpm = { ...env, PATH: `${env.PATH}:${process.env.PATH}` }
  await exec('dsh', ['plugin', '--profile', profile, 'add', '--offline', tarball], { cwd: env.HOME, env: withPnpm })
}

/** A home with the plugin installed. Its main agent calls the tool that `calls` gives for what the user said. */
export async function installed(calls: Record<string, ModelStep>, lanes: Script = worker, profile = 'web') {
  const home = folder({}, 'home')
  const called = new Set<string>()
  const heard: ModelRequest[] = []
  const model = await scriptedModel((request) => {
    if (!request.tools.includes('conductor_delegate')) return lanes(request)
    const { message, results } = request
    heard.push(request)
    if (!calls[message]) return { answer: message.split('\n')[0] }
    if (called.has(message)) return { answer: results.at(-1) }
    called.add(message)
    return calls[message]
  })
  onTestFinished(model.close)
  const env = harnessEnv({ home, modelUrl: model.url })
  await addPlugin(env, profile)
  /** What Conductor has told the main agent unasked. */
  const notices = () => [...new Set(heard.map(({ message }) => message))].filter((text) => /^(Run|运行) #/.test(text))
  return { home, env, model, heard, notices }
}

export async function startWeb(env: Record<string, string>, ...flags: string[]) {
  const args = ['--profile', 'web', ...flags, '--no-open', '--port', '0']
  const child = spawn('dsh', args, { cwd: env.HOME, env, stdio: ['ignore', 'pipe', 'pipe'] })
  const exited = once(child, 'exit')
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal)
    await exited
  }
  onTestFinished(() => stop())
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk))
  const url = await until(() => {
    if (child.exitCode !== null) throw new Error(`dsh did not boot:\n${output}`)
    return /dsh web: (http\S+)/.exec(output)?.[1]
  })

  const post = async (path: string, body: object) => {
    const headers = { 'content-type': 'application/json' }
    return (await fetch(new URL(`/api/${path}`, url), { method: 'POST', headers, body: JSON.stringify(body) })).json()
  }
  async function call(method: string, payload: object) {
    const { result } = await post(method, { type: 'client-request', rpcId: randomUUID(), method, payload })
    if (!result.ok) throw new Error(`${method}: ${JSON.stringify(result.error)}\n${output}`)
    return result.value
  }

  const frames = []
  const socket = new WebSocket(new URL('/api/events.mux', url.replace('http', 'ws')))
  socket.addEventListener('message', ({ data }) => frames.push(JSON.parse(data)))
  await once(socket, 'open')
  const ofType = (type: string) => frames.filter(({ payload }) => payload?.type === type)
  let taken = 0

  /** The next card that dsh shows. */
  async function nextCard() {
    const { rpcId, payload } = await until(() => ofType('question/requested')[taken])
    taken++
    const [question] = payload.questions
    const respond = (result: object) => post('respond', { type: 'client-response', rpcId, result })
    const answer = (fields: object) =>
      respond({
        ok: true,
        value: { sessionId: payload.sessionId, answer: { answers: [{ id: question.id, selected: [], ...fields }] } },
      })
    return {
      ...question,
      labels: question.options.map(({ label }) => label),
      pick: (label: string) => answer({ selected: [label] }),
      type: (custom: string) => answer({ custom }),
      skip: () => answer({}),
      dismiss: () => respond({ ok: false, error: { code: 'cancelled', message: 'Closed', details: {} } }),
    }
  }

  const chat = (sessionId: string) => ({
    sessionId,
    say: (text: string) => call('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] }),
    command: async (line: string) =>
      (await call('commands/execute', { args: { agentId: sessionId, line, images: [] } })).result,
    /** What the page asks for when a chat is opened. */
    commands: async () => (await call('commands/list', { args: { agentId: sessionId } })).map(({ name }) => name),
  })
  const newChat = async (cwd: string) => chat((await call('session.create', { cwd })).sessionId)
  return { url, call, chat, newChat, nextCard, ofType, stop, output: () => output }
}
