// Starts the jobs of one run, and passes their output on. If Conductor goes away without a word, it kills them all.
const { spawn } = require('node:child_process')
const { readdirSync, readFileSync } = require('node:fs')

/** @import { Notice, Request } from '../src/executor/process/spawner-protocol.ts' */

/** It is in the environment of every job. */
const marker = process.argv[2] ?? '\0\0'

/** @type {Map<number, import('node:child_process').ChildProcessWithoutNullStreams>} */
const children = new Map()

/** @type {(notice: Notice, sent?: () => void) => unknown} */
const tell = (notice, sent = () => {}) => process.send?.(notice, sent)

/** @type {<A>(action: () => A) => A | undefined} */
function quietly(action) {
  try {
    return action()
  } catch {
    return undefined
  }
}

/** @param {Extract<Request, { kind: 'start' }>} request */
function start({ id, argv: [file = '', ...args], cwd, env, input }) {
  /** @param {NodeJS.ErrnoException} error */
  const fail = ({ code, message }) => tell({ id, kind: 'failed', code, message })
  let child
  try {
    child = spawn(file, args, { cwd, env, detached: true }).on('error', fail)
  } catch (error) {
    return void fail(/** @type {Error} */ (error))
  }
  if (child.pid === undefined) return
  children.set(id, child)
  tell({ id, kind: 'started', pid: child.pid })
  child.stdin.on('error', () => {})
  if (input !== undefined) child.stdin.end(input)
  for (const name of /** @type {const} */ (['stdout', 'stderr'])) {
    const stream = child[name].setEncoding('latin1')
    // One chunk at a time, so that output cannot pile up here.
    stream.on('data', (chunk) => {
      stream.pause()
      tell({ id, kind: 'output', name, chunk: String(chunk) }, () => stream.resume())
    })
  }
  child.on('exit', (exitCode, signal) => tell({ id, kind: 'exited', exitCode, signal }))
  child.on('close', () => (children.delete(id), tell({ id, kind: 'closed' })))
}

/** @param {number} id */
const kill = (id) => quietly(() => process.kill(id, 'SIGKILL'))

/** @param {string} pid */
const isMarked = (pid) => Number(pid) > 0 && quietly(() => readFileSync(`/proc/${pid}/environ`).includes(marker))

function killAll() {
  for (const { pid } of children.values()) if (pid) kill(-pid)
  for (let round = 0; round < 10; round++) {
    const strays = (quietly(() => readdirSync('/proc')) ?? []).filter(isMarked)
    if (strays.length === 0) break
    for (const pid of strays) for (const id of [-Number(pid), Number(pid)]) kill(id)
  }
}

process.on('message', (/** @type {Request} */ request) => {
  if (request.kind === 'dismiss') process.exit()
  if (request.kind === 'start') return start(request)
  const child = children.get(request.id)
  if (request.kind === 'abandon') for (const stream of child?.stdio ?? []) stream?.destroy()
  else if (request.text === null) child?.stdin.end()
  else child?.stdin.write(request.text)
})
for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.on(signal, () => {})
process.on('disconnect', () => (killAll(), process.exit()))
