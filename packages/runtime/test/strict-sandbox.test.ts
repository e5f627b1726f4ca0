import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { check } from '@conductor/contract'
import { renderMarkdown } from '@conductor/report'
import { expect, onTestFinished, test } from 'vitest'
import { openRun, plan, run } from '../src/index.ts'
import { audit, done, PLAN, read, repository, scriptedAgent, workspace, write } from './support.ts'

async function serve(text: string) {
  const server = createServer((_, response) => response.end(text))
  onTestFinished(() => void server.close())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `127.0.0.1:${server.address().port}`
}

/** Prints one line for each thing that it could read or reach. */
const PROBE = `
const [files, hosts] = JSON.parse(process.argv[1])
const get = (options) => new Promise((end) =>
  require('http').get(options, (r) => r.on('data', (text) => r.statusCode === 200 && console.log(String(text))).on('end', end)).on('error', end))
for (const file of files) try { console.log(require('fs').readFileSync(file, 'utf8')) } catch {}
const proxy = process.env.HTTP_PROXY && new URL(process.env.HTTP_PROXY)
Promise.all(hosts.flatMap((host) => [get('http://' + host), proxy && get({ host: proxy.hostname, port: proxy.port, path: 'http://' + host + '/' })]))`

async function probe(options = {}) {
  const home = workspace({
    '.ssh/id': 'HOME-SECRET',
    '.cargo/credentials.toml': 'CARGO-SECRET',
    '.pyenv/version': 'TOOLCHAIN',
    '.agent/login': 'OWN-LOGIN',
    'notes/a.txt': 'NOTES',
  })
  const cwd = repository({ 'plan.md': PLAN, '.gitignore': '.env\n' })
  write(cwd, { '.env': 'LIVE-SECRET' })
  const [provider, other] = [await serve('PROVIDER'), await serve('OTHER-SERVER')]
  const files = ['.ssh/id', '.cargo/credentials.toml', '.pyenv/version', '.agent/login', 'notes/a.txt']
  const targets = [
    [...files.map((file) => join(home, file)), join(cwd, '.env')],
    [provider, other],
  ]
  const argv = [process.execPath, '-e', PROBE, JSON.stringify(targets)]
  const scripted = scriptedAgent([{ answer: done() }])
  let laneOutput = ''
  const agent = {
    ...scripted,
    async run(task, host) {
      laneOutput = (await host.spawn({ argv, hosts: [provider], readable: [join(home, '.agent')] })).stdout
      return scripted.run(task, host)
    },
  }
  const contract = audit().accept(check.command('probe', argv)).build()
  const env = { PATH: process.env.PATH, HOME: home }
  const given = typeof options === 'function' ? options({ other }) : options
  const outcome = await run(contract, { cwd, agent, env, ...given })
  const state = await openRun(outcome.run, { cwd })
  const seen = (text) => [...new Set(text.split('\n').filter(Boolean))].toSorted()
  return { state, lane: seen(laneOutput), command: seen(read(cwd, state.commands[0].log, 'stdout')) }
}

test('the released sandbox leaves reading and the network open, and says so', async () => {
  const { state, lane, command } = await probe({ sandbox: 'required' })
  expect(lane).toEqual(expect.arrayContaining(['HOME-SECRET', 'LIVE-SECRET', 'OTHER-SERVER']))
  expect(command).toEqual(expect.arrayContaining(['HOME-SECRET', 'OTHER-SERVER']))
  expect(state.confinement).toEqual({ network: 'open', reads: 'open' })
})

test('under strict a lane has its login and provider, a check has neither, and both have the toolchains', async () => {
  const { state, lane, command } = await probe({ sandbox: 'strict' })
  expect(lane).toEqual(['OWN-LOGIN', 'PROVIDER', 'TOOLCHAIN'])
  expect(command).toEqual(['TOOLCHAIN'])
  expect(state).toMatchObject({ status: 'passed', sandbox: 'os', confinement: { network: 'listed', reads: 'listed' } })
  expect(state.attempts[0].warnings.join()).toMatch(/kept it from 127\.0\.0\.1:\d+\. .*allowHosts/)
  expect(renderMarkdown(state)).toContain('agents reach only listed hosts')
})

test('allowHosts opens a host to agents alone, and allowRead a folder to both', async () => {
  const { lane, command } = await probe(({ other }) => ({
    sandbox: 'strict',
    allowHosts: [other],
    allowRead: ['~/notes'],
  }))
  expect(lane).toEqual(['NOTES', 'OTHER-SERVER', 'OWN-LOGIN', 'PROVIDER', 'TOOLCHAIN'])
  expect(command).toEqual(['NOTES', 'TOOLCHAIN'])
})

test('a command gains nothing by naming a secret in its arguments', async () => {
  const home = workspace({ '.ssh/id': 'HOME-SECRET' })
  const contract = audit()
    .accept(check.command('read', ['cat', join(home, '.ssh/id')]))
    .build()
  const options = {
    cwd: workspace(),
    agent: scriptedAgent([{ answer: done() }]),
    env: { PATH: process.env.PATH, HOME: home },
  }
  const outcome = await run(contract, { ...options, sandbox: 'strict' })
  expect(outcome.failure.message).toContain('No such file')
})

test('setup keeps the network', async () => {
  const registry = await serve('PACKAGE')
  const setup = [
    process.execPath,
    '-e',
    `fetch('http://${registry}').then((r) => r.text()).then((t) => fs.writeFileSync('got', t))`,
  ]
  const contract = audit()
    .workspace({ setup })
    .accept(check.command('got it', 'cat got', { prints: 'PACKAGE' }))
    .build()
  const outcome = await run(contract, {
    cwd: workspace(),
    agent: scriptedAgent([{ answer: done() }]),
    sandbox: 'strict',
  })
  expect(outcome.status).toBe('passed')
})

test('strict is refused where there is no sandbox, and a plan says what it would enforce', async () => {
  const options = { cwd: workspace(), agent: scriptedAgent([{ answer: done() }]), sandbox: 'strict' }
  await expect(run(audit().build(), { ...options, env: { PATH: '/nowhere' } })).rejects.toThrow(
    'The sandbox is required',
  )
  expect((await plan(audit().build(), options)).confinement).toEqual({ network: 'listed', reads: 'listed' })
})
