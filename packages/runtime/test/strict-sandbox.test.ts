import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { connect } from 'node:net'
import { join } from 'node:path'
import { command as asAgent } from '@conductor/adapter'
import { check, defineContract, evidence } from '@conductor/contract'
import { toEnglish } from '@conductor/contract/internal/text'
import { renderMarkdown } from '@conductor/report'
import { expect, onTestFinished, test } from 'vitest'
import { probeSandbox } from '../src/executor.ts'
import { openRun, plan, run } from '../src/index.ts'
import { filesUnder } from '@conductor/test-kit'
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

test("'*' and '~' give back the network and the home folder, and the run says so", async () => {
  const { state, lane, command } = await probe({ allowHosts: ['*'], allowRead: ['~'] })
  for (const seen of [lane, command]) expect(seen).toEqual(expect.arrayContaining(['HOME-SECRET', 'OTHER-SERVER']))
  expect(state.confinement).toEqual({ network: 'open', reads: 'open' })
})

test('by default a lane has its login and provider, a check has neither, and both have the toolchains', async () => {
  const { state, lane, command } = await probe()
  expect(lane).toEqual(['OWN-LOGIN', 'PROVIDER', 'TOOLCHAIN'])
  expect(command).toEqual(['TOOLCHAIN'])
  expect(state).toMatchObject({ status: 'passed', sandbox: 'os', confinement: { network: 'listed', reads: 'listed' } })
  expect(state.attempts[0].warnings.join()).toMatch(/allowHosts: \['127\.0\.0\.1:\d+'\]/)
  expect(renderMarkdown(state)).toContain('jobs reach only listed hosts')
})

test('allowHosts opens a host, and allowRead a folder, to agents and commands', async () => {
  const { lane, command } = await probe(({ other }) => ({
    allowHosts: [other],
    allowRead: ['~/notes'],
  }))
  expect(lane).toEqual(['NOTES', 'OTHER-SERVER', 'OWN-LOGIN', 'PROVIDER', 'TOOLCHAIN'])
  expect(command).toEqual(['NOTES', 'OTHER-SERVER', 'TOOLCHAIN'])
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

/** An agent that spawns one process, and gives what that printed. */
async function spawnInLane(request, env, options = {}) {
  const scripted = scriptedAgent([{ answer: done() }])
  let printed = ''
  const spawn = async (task, host) => {
    const { stdout, stderr } = await host.spawn(request)
    printed = stdout + stderr
    return scripted.run(task, host)
  }
  const given = { cwd: workspace(), agent: { ...scripted, run: spawn }, env: { PATH: process.env.PATH, ...env } }
  await run(audit().build(), { ...given, ...options })
  return printed
}

test('a provider is reached over TLS, also behind a proxy with its own certificate in the home folder', async () => {
  const HOME = workspace({})
  const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=DNS:provider.test,DNS:localhost']
  const making = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out ca.pem'
  execFileSync('openssl', [...making.split(' '), ...subject], { cwd: HOME, stdio: 'ignore' })
  const identity = { key: read(HOME, 'key.pem'), cert: read(HOME, 'ca.pem') }
  const provider = createTlsServer(identity, (request, response) => response.end(`for ${request.headers.host}`))
  const asked = []
  const proxy = createServer().on('connect', (request, client) => {
    asked.push(request.url)
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    const server = connect(provider.address().port, '127.0.0.1').on('error', () => {})
    client.on('error', () => {}).pipe(server)
    server.pipe(client)
  })
  for (const server of [provider, proxy]) {
    onTestFinished(() => void server.close())
    await once(server.listen(0, '127.0.0.1'), 'listening')
  }
  const hosts = ['provider.test', `localhost:${provider.address().port}`]
  const script = `for (const host of process.argv.slice(1)) console.log(await fetch('https://' + host).then((r) => r.text(), () => 'refused'))`
  const argv = [process.execPath, '--no-warnings', '--input-type=module', '-e', script, ...hosts, 'other.test']
  const env = { HOME, HTTPS_PROXY: `127.0.0.1:${proxy.address().port}`, NODE_EXTRA_CA_CERTS: join(HOME, 'ca.pem') }
  expect(await spawnInLane({ argv, hosts }, env)).toBe(`for provider.test\nfor ${hosts[1]}\nrefused\n`)
  expect(asked).toEqual(['provider.test:443'])
})

test.each(['its login alone', 'its settings too'])(
  'a lane that gets %s keeps a refresh, and plants nothing',
  async (kind) => {
    const HOME = workspace({ '.agent/auth.json': '{"token":"old"}', '.agent/settings.json': 'mine' })
    const script = `cd ~/.agent; cat auth.json settings.json 2>/dev/null; mkdir hooks; echo x | tee settings.json hooks/a RULES.md >/dev/null
    printf '{"token":"new"}' > draft && mv draft auth.json`
    const state = kind === 'its settings too' ? [join(HOME, '.agent')] : []
    const request = { argv: ['sh', '-c', script], logins: [join(HOME, '.agent/auth.json')], state }
    expect(await spawnInLane(request, { HOME })).toBe(`{"token":"old"}${state.length > 0 ? 'mine' : ''}`)
    expect(
      filesUnder(HOME)
        .map((file) => read(file))
        .toSorted(),
    ).toEqual(['mine', '{"token":"new"}'])
  },
)

test.each(['printf "{" > auth.json', 'ln -sf /etc/passwd auth.json', 'rm auth.json', `echo '{"more":{}}' > auth.json`])(
  'a login that a lane spoils is not carried back: %s',
  async (line) => {
    const HOME = workspace({ '.agent/auth.json': '{"token":"old"}' })
    await spawnInLane(
      { argv: ['sh', '-c', `cd ~/.agent && ${line}`], logins: [join(HOME, '.agent/auth.json')] },
      { HOME },
    )
    expect(read(HOME, '.agent/auth.json')).toBe('{"token":"old"}')
  },
)

test('a program as an agent reaches only its own hosts', async () => {
  const [own, other] = [await serve('OWN'), await serve('OTHER')]
  const script = `Promise.all(process.argv.slice(1).map((host) => fetch('http://' + host).then((r) => r.text(), () => 'refused')))
    .then((seen) => console.log(JSON.stringify({ ...${JSON.stringify(done())}, summary: seen.join() })))`
  const agent = asAgent([process.execPath, '-e', script, own, other], { hosts: [own] })
  expect((await run(audit().build(), { cwd: workspace(), agent })).lanes.main.summary).toBe('OWN,refused')
})

test('a program that has no hosts reaches none, and is told which to allow', async () => {
  const agent = asAgent([process.execPath, '-e', "fetch('http://api.shop.invalid')"])
  const cwd = workspace()
  expect((await run(audit().build(), { cwd, agent })).status).toBe('failed')
  expect(renderMarkdown(await openRun(1, { cwd }))).toContain('The sandbox blocked api.shop.invalid')
})

test('a program is told of the module beside it that the sandbox hides', async () => {
  const cwd = workspace({ 'plan.md': PLAN, 'tools/agent.py': 'import helper\n', 'tools/helper.py': '' })
  await run(audit().build(), { cwd, agent: asAgent(['python3', join(cwd, 'tools/agent.py')]) })
  expect((await openRun(1, { cwd })).attempts[0].warnings).toEqual([expect.stringMatching(/hides .*tools\/helper\.py/)])
})

test('a failing check is told of the ignored file and the variable that it lacked', async () => {
  const cwd = repository({ 'plan.md': PLAN, '.gitignore': 'local.json\n' })
  write(cwd, { 'local.json': '{}' })
  const needs = `node -e "console.error('SHOP_MODE is not set'); fs.readFileSync('local.json')"`
  const contract = audit().accept(check.command('needs', needs)).build()
  const env = { PATH: process.env.PATH, SHOP_MODE: 'test' }
  const { failure } = await run(contract, { cwd, env, agent: scriptedAgent([{ answer: done() }]) })
  expect(failure.message).toMatch(/workspace\.link: \['local\.json'\]\n.*passEnv: \['SHOP_MODE'\]/)
})

test.each([
  ['confines nothing', 'while [ "$1" != -- ]; do shift; done; shift; exec "$@"', 'did not block a read'],
  ['says nothing', 'exit 0', 'did not block a read'],
  [
    'leaves the network open',
    'for word; do shift; [ "$word" = --unshare-net ] || set -- "$@" "$word"; done; exec bwrap "$@"',
    'did not block a connection',
  ],
])('a bubblewrap that %s is not trusted', async (_, body, problem) => {
  expect(toEnglish(await probeSandbox(workspace({ bwrap: `#!/bin/sh\n${body}\n` })))).toEqual({
    problem: expect.stringContaining(problem),
  })
})

test('on macOS a missing or idle sandbox runtime is no sandbox', async () => {
  expect(toEnglish(await probeSandbox('/nowhere', 'darwin')).problem).toContain('npm install --global')
  const idle = workspace({ srt: '#!/bin/sh\nexec sh -c "$4"\n' })
  expect(toEnglish(await probeSandbox(idle, 'darwin')).problem).toContain('did not block a read')
})

test("with no sandbox, an agent's code needs the user's choice before anyone is paid", async () => {
  const contract = defineContract('edit')
    .goal('Edit the plan')
    .sources('.')
    .deliver({ patch: { write: ['**'] } })
    .evidence(evidence.none('A check decides.'))
    .accept(check.command('is there', 'cat plan.md'))
    .build()
  let paid = 0
  const scripted = scriptedAgent([{ answer: done() }], { confines: true })
  const agent = { ...scripted, run: (task, host) => (paid++, write(task.cwd, { a: 'a' }), scripted.run(task, host)) }
  const PATH = `${workspace({ bwrap: '#!/bin/sh\nexit 1\n' })}:${process.env.PATH}`
  const options = { cwd: workspace(), agent, env: { PATH } }
  await expect(run(contract, options)).rejects.toThrow(/no sandbox works here[^]*user namespaces[^]*--sandbox off/)
  expect(paid).toBe(0)
  expect((await run(contract, { ...options, sandbox: 'off' })).status).toBe('passed')
})
