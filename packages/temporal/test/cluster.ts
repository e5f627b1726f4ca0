// Real processes for the tests and the benchmark: a Temporal server on loopback, and the built CLI.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { write } from '@conductor/test-kit/files'
import { Connection } from '@temporalio/client'

const CLI = join(import.meta.dirname, '../../cli/bin/conductor.js')

export async function until(condition, what = () => String(condition)) {
  for (const end = Date.now() + 90_000; Date.now() < end; await sleep(50)) {
    const value = await condition()
    if (value) return value
  }
  throw new Error(`Never happened: ${what()}`)
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

export class Cluster {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'conductor-temporal-')))
  /** Nothing of this machine's own Temporal settings or logins. */
  env = { PATH: process.env.PATH, HOME: this.folder(), NO_COLOR: '1', DO_NOT_TRACK: '1' }
  children = []
  address
  server

  folder(files = {}) {
    const folder = mkdtempSync(join(this.root, 'f-'))
    write(folder, files)
    return folder
  }

  /** Started again, it has the same address. Its state is in memory, unless the flags name a database. */
  async startServer(...flags) {
    this.address ??= `127.0.0.1:${await freePort()}`
    const where = ['--ip', '127.0.0.1', '--port', this.address.split(':')[1]]
    const env = { TEMPORAL_VERSION_CHECK_DISABLED: '1' }
    const quiet = [
      '--headless',
      '--log-level',
      'error',
      '--dynamic-config-value',
      'frontend.enableServerVersionCheck=false',
    ]
    this.server = this.spawn('temporal', ['server', 'start-dev', ...where, ...quiet, ...flags], { env })
    await this.server.says(/Server: /)
    const connection = Connection.lazy({ address: this.address })
    const answers = () => connection.workflowService.describeNamespace({ namespace: 'default' }).catch(() => false)
    await until(answers, this.server.output)
    await connection.close()
    return this
  }

  spawn(program, args, { cwd = this.root, env = {} } = {}) {
    const child = spawn(program, args, { cwd, env: { ...this.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] })
    const seen = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (seen[name] += text))
    const ended = once(child, 'close').then(([code]) => ({ code, ...seen }))
    const output = () => seen.stdout + seen.stderr
    const running = {
      ended,
      output,
      says: (pattern) =>
        until(() => {
          if (pattern.test(output())) return true
          if (child.stderr.closed) throw new Error(`It ended without saying ${pattern}:\n${output()}`)
        }, output),
      signal: (name) => child.kill(name),
      kill: (name = 'SIGKILL') => (child.kill(name), ended),
    }
    this.children.push(running)
    return running
  }

  conductor(cwd, args, env = {}) {
    // A test's own --temporal or --store takes the place of the pool's.
    const isReplaced = (at) => /^--(?:temporal|store)$/.test(args[at]) && args.lastIndexOf(args[at]) > at
    const words = args.filter((_, at) => !isReplaced(at) && !isReplaced(at - 1))
    return this.spawn(process.execPath, [CLI, ...words], { cwd, env })
  }

  /** A worker with a folder and a temp folder of its own, as on another machine. */
  async worker(name, store, { files = {}, args = [], env = {} } = {}) {
    const temp = this.folder()
    const pool = ['--temporal', this.address, '--store', store, '--name', name]
    const worker = this.conductor(this.folder(files), ['worker', ...pool, ...args], { TMPDIR: temp, ...env })
    await worker.says(/is ready/)
    return { ...worker, name, temp }
  }

  /** Ends every process but the server. */
  async sweep() {
    await Promise.all(this.children.filter((one) => one !== this.server).map((one) => one.kill()))
  }

  async stop() {
    await Promise.all(this.children.map((one) => one.kill()))
    rmSync(this.root, { recursive: true, force: true, maxRetries: 3 })
  }
}
