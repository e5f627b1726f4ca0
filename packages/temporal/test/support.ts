import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { check, defineContract, evidence } from '@conductor/contract'
import { openRun, start } from '@conductor/runtime'
import { afterAll, afterEach, beforeAll } from 'vitest'
import { z } from 'zod'
import { temporal } from '../src/index.ts'
import { Cluster, until } from './cluster.ts'

export { until }

/** One server for a file's tests. */
export function useCluster(...flags) {
  const cluster = new Cluster()
  const startServer = () => cluster.startServer('--db-filename', join(cluster.root, 'db'), ...flags)
  beforeAll(startServer)
  afterEach(() => cluster.sweep())
  afterAll(() => cluster.stop())
  return Object.assign(cluster, { restartServer: startServer })
}

const PRELUDE = String.raw`#!/bin/sh
lane=$(sed 's/^{"role":"[a-z]*","lane":"\([^"]*\)".*/\1/' "$CONDUCTOR_TASK")
attempt=$(sed 's/^[^}]*"attempt":\([0-9]*\),"prompt".*/\1/' "$CONDUCTOR_TASK")
hold() { until [ -e "$DESK/$1" ]; do sleep 0.1; done; }
echo "$lane $attempt $WORKER" >> "$DESK/calls"
`
const ANSWER = `\necho '{"status":"done","summary":"Done.","output":{"by":"'$WORKER'"}}'\n`

/** The contract of `lanes`, as a file. `more` goes on with the builder. */
export const playbook = (lanes, more = '', deliver = '') => `
import { check, defineContract, evidence } from '@conductor/contract'
import { z } from 'zod'
export default defineContract('pooled').goal('Work.').sources('plan.md')
  .lanes(${JSON.stringify(Object.fromEntries(lanes.map((lane) => [lane, 'Work.'])))})
  .deliver({ output: z.object({ by: z.string() }), ${deliver} })
  .evidence(evidence.none('Nothing is cited.'))
  .accept(check.that('is signed', ({ output }) => output.by !== ''))${more}.build()
`

export const lanes = (...names) =>
  defineContract('pooled')
    .goal('Work.')
    .sources('plan.md')
    .lanes(Object.fromEntries(names.map((lane) => [lane, 'Work.'])))
    .deliver({ output: z.object({ by: z.string() }) })
    .evidence(evidence.none('Nothing is cited.'))
    .accept(check.that('is signed', ({ output }) => output.by !== ''))

/**
 * A shared folder, a workspace, and workers whose agent `sh` runs `script` and then answers with its worker's name.
 * The script has `$lane`, `$attempt`, `$WORKER`, and `hold NAME`, which waits for `open(NAME)`.
 */
export function poolOf(cluster, script = '', files = {}) {
  const [store, desk] = [cluster.folder(), cluster.folder({ calls: '' })]
  const cwd = cluster.folder({ 'plan.md': 'The plan.\n', ...files })
  const notices = []
  const flags = ['--temporal', cluster.address, '--store', store]
  const options = (more = {}) => ({ address: cluster.address, store, onNotice: (one) => notices.push(one), ...more })
  const calls = () => readFileSync(join(desk, 'calls'), 'utf8').split('\n').filter(Boolean)
  return {
    store,
    desk,
    cwd,
    flags,
    notices,
    options,
    calls,
    called: (count) => until(() => calls().length >= count && calls()),
    open: (name) => writeFileSync(join(desk, name), ''),
    worker(name, { args = [], env = {}, agents = '' } = {}) {
      const given = JSON.stringify({ writable: [desk], env: { DESK: desk, WORKER: name } })
      const config = `import { command } from '@conductor/adapter'
        export default { agents: { sh: command('./agent', ${given}), ${agents} } }`
      const own = { agent: PRELUDE + script + ANSWER, 'conductor.config.ts': config }
      return cluster.worker(name, store, { files: own, args, env })
    },
    start: (contract, { pool, ...more } = {}) =>
      start(contract, { cwd, env: cluster.env, agent: 'sh', executor: temporal(options(pool)), ...more }),
    conductor: (...args) => cluster.conductor(cwd, args),
    state: () => openRun(1, { cwd }),
  }
}

export const attemptsOf = ({ attempts }) =>
  attempts.map((one) => `${one.step} ${one.attempt} ${one.worker} ${one.status}`)

/** Workers make and remove files while these look. */
function unlessGone(read, otherwise) {
  try {
    return read()
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return otherwise
    throw error
  }
}

export const textOf = (file) => unlessGone(() => readFileSync(file, 'latin1'), '')

export const filesUnder = (folder) =>
  unlessGone(() => readdirSync(folder, { withFileTypes: true }), []).flatMap((entry) => {
    const path = join(folder, entry.name)
    return entry.isDirectory() ? filesUnder(path) : entry.isFile() ? [path] : []
  })

/** A number of seconds to sleep that no other process has in its command line. */
export const uniqueSleep = () => `600.${process.pid}${Math.random().toString().slice(2, 10)}`

export const sleepers = (seconds) =>
  readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && textOf(`/proc/${pid}/cmdline`) === `sleep\0${seconds}\0`)
    .length

/** An in-process agent for a worker's config. `body` is that of its `run(task, host)`. */
export const inline = (name, body) => `${name}: {
  apiVersion: 1, name: '${name}',
  probe: async () => ({ installed: true, version: '7', family: null, continues: true, reportsTokens: false, reportsCost: false }),
  async run(task, host) {
    const by = (by) => ({ status: 'answered', conversation: 'talk', answer: { status: 'done', summary: 'Done.', output: { by } } })
    ${body}
  },
}`
