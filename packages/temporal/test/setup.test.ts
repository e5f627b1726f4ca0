// How a pool is reached, and what is refused before any work starts.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readFileSync } from 'node:fs'
import { connect, createSecureServer } from 'node:http2'
import { join } from 'node:path'
import { command } from '../../adapter/src/index.ts'
import { expect, onTestFinished, test } from 'vitest'
import { freePort } from './cluster.ts'
import { lanes, playbook, poolOf, useCluster } from './support.ts'

const cluster = useCluster('--namespace', 'team')
const files = { 'work.ts': playbook(['a']) }
const refusal = (pattern) => ({ code: 2, stdout: '', stderr: expect.stringMatching(pattern) })

test('an unreachable server and an unknown namespace are said, by a run and by a worker', async () => {
  const pool = poolOf(cluster, '', files)
  const nowhere = ['--temporal', `127.0.0.1:${await freePort()}`, '--store', pool.store]
  for (const words of [['run', 'work.ts', '--agent', 'sh'], ['worker']]) {
    expect(await pool.conductor(...words, ...nowhere).ended).toEqual(refusal(/at 127\.0\.0\.1:\d+ cannot be reached/))
    const other = cluster.conductor(pool.cwd, [...words, ...pool.flags], { TEMPORAL_NAMESPACE: 'other' })
    expect(await other.ended).toEqual(refusal(/has no namespace "other"/))
  }
})

test('a worker takes only its own agents, and only for its own store', async () => {
  const pool = poolOf(cluster, '', files)
  await pool.worker('one')
  const run = (agent, ...flags) => pool.conductor('run', 'work.ts', '--agent', agent, ...pool.flags, ...flags).ended
  const ends = await Promise.all([run('offline'), run('./agent'), run('sh', '--store', cluster.folder())])
  expect(ends).toEqual(
    ['offline', './agent', 'sh'].map((agent) => refusal(`No worker takes the agent ${agent}\\. Start one`)),
  )
  expect(pool.calls()).toEqual([])
})

test('an adapter without a name in the config is refused', async () => {
  const started = poolOf(cluster).start(lanes('a').build(), { agent: command('true') })
  await expect(started).rejects.toThrow(/agents travel to workers by name/)
})

test('a run that requires the sandbox does not run on a worker without one', async () => {
  const pool = poolOf(cluster)
  await pool.worker('bare', { args: ['--sandbox', 'off'] })
  const { outcome } = await pool.start(lanes('a').build(), { sandbox: 'required' })
  await expect(outcome).rejects.toThrow(/The worker bare could not do its job\. The run requires the sandbox/)
  expect(pool.calls()).toEqual([])
})

test('bad flags name their cause', async () => {
  const pool = poolOf(cluster, '', files)
  const cases = [
    [['worker'], /needs --temporal HOST:PORT and --store DIR/],
    [['run', 'work.ts', '--temporal', cluster.address], /Add: --store DIR/],
    [['run', 'work.ts', '--store', pool.store], /Add: --temporal HOST:PORT/],
    [['run', 'work.ts', ...pool.flags, '--temporal', 'no port'], /Give HOST:PORT/],
    [['run', 'work.ts', ...pool.flags, '--store', 'plan.md'], /plan\.md cannot be the store/],
    [['worker', ...pool.flags, '--concurrency', 'many'], /whole number/],
    [['worker', ...pool.flags, '--agent', 'nobody'], /There is no agent "nobody"/],
    [['worker', ...pool.flags, '--agent', 'claude:large'], /Name it claude, not claude:large/],
    [['worker', ...pool.flags, '--agent', './missing'], /missing was not found/],
  ]
  for (const [args, pattern] of cases) expect(await pool.conductor(...args).ended).toEqual(refusal(pattern))
})

test('without the package the CLI says how to install it, and --temporal off overrides the config', async () => {
  const config = `export default { temporal: ${JSON.stringify({ address: cluster.address, store: cluster.folder() })} }`
  const cwd = cluster.folder({ 'plan.md': 'The plan.\n', 'conductor.config.ts': config })
  const cli = cluster.folder({ 'package.json': '{ "type": "module" }' })
  cpSync(join(import.meta.dirname, '../../cli/dist'), join(cli, 'dist'), { recursive: true })
  const args = [join(cli, 'dist/main.js'), 'run', 'review-panel', 'plan.md', '--agent', 'offline']
  const run = (...more) => cluster.spawn(process.execPath, [...args, ...more], { cwd }).ended
  expect(await run()).toEqual(refusal(/@conductor\/temporal, which is not installed.*npm install/))
  expect(await run('--temporal', 'off')).toMatchObject({ code: 0 })
})

test("namespace, TLS and API key come from Temporal's variables, and a shipped playbook runs unchanged", async () => {
  const keys = cluster.folder()
  const [key, cert] = [join(keys, 'key.pem'), join(keys, 'cert.pem')]
  const made = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=pool.test -addext subjectAltName=DNS:pool.test'
  const leaf = ['-addext', 'basicConstraints=critical,CA:FALSE', '-keyout', key, '-out', cert]
  execFileSync('openssl', [...made.split(' '), ...leaf], { stdio: 'ignore' })
  const address = await gateway({ key: readFileSync(key), cert: readFileSync(cert) }, 'Bearer dummy-key')

  const env = {
    TEMPORAL_NAMESPACE: 'team',
    TEMPORAL_API_KEY: 'dummy-key',
    TEMPORAL_TLS_SERVER_CA_CERT_PATH: cert,
    TEMPORAL_TLS_SERVER_NAME: 'pool.test',
  }
  const pool = poolOf(cluster, '', { 'plan.md': '# Plan\n\nWe ship on 2027-02-30.\n' })
  await cluster.worker('far', pool.store, { env, args: ['--temporal', address, '--agent', 'offline'] })
  const args = [
    'run',
    'review-panel',
    'plan.md',
    '--agent',
    'offline',
    '--fail-on=none',
    '--temporal',
    address,
    '--store',
    pool.store,
  ]
  const wrong = await cluster.conductor(pool.cwd, args, { ...env, TEMPORAL_API_KEY: 'wrong-key' }).ended
  expect(wrong).toEqual(refusal(/refused the credentials/))
  expect(await cluster.conductor(pool.cwd, args, env).ended).toMatchObject({ code: 0 })
  const { attempts, findings } = await pool.state()
  expect(new Set(attempts.map(({ role, worker }) => `${role} ${worker}`))).toEqual(new Set(['lane far', 'review far']))
  expect(findings).not.toEqual([])
})

/** Puts TLS and an API key in front of the server, which has neither. */
async function gateway(tls, authorization) {
  const upstream = connect(`http://${cluster.address}`).on('error', () => {})
  const server = createSecureServer(tls).on('stream', (stream, headers) => {
    stream.on('error', () => {})
    const refused = { 'content-type': 'application/grpc', 'grpc-status': '16', 'grpc-message': 'bad key' }
    if (headers.authorization !== authorization) return stream.respond(refused, { endStream: true })
    const request = stream.pipe(upstream.request({ ...headers, ':scheme': 'http' })).on('error', () => {})
    let trailers
    request.on('trailers', (given) => (trailers = given))
    request.on('response', (head) => {
      if (stream.closed) return
      if (head['grpc-status']) return stream.respond(head, { endStream: true })
      stream.respond(head, { waitForTrailers: true })
      request.pipe(stream).on('wantTrailers', () => stream.sendTrailers(trailers ?? {}))
    })
    stream.on('close', () => request.close(8))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => (server.close(), upstream.destroy()))
  return `127.0.0.1:${server.address().port}`
}
