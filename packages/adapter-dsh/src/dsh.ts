import { resolve } from 'node:path'
import { findProgram, spawnOnly } from '@conductor/adapter'
import { askVersion, familyOf, ownAdapter } from '@conductor/adapter/internal'
import type { Adapter, Host, Task } from '@conductor/contract'
import { type Capabilities, isMessage, msg, type Reply, type Text } from '@conductor/contract/internal/text'
import { askFlags } from './flags.ts'
import type { DshOptions, Environment } from './options.ts'
import { readSetup } from './setup.ts'
import { runLogged } from './v0.1/run.ts'
import { runStreamed } from './v0.2/run.ts'

const TESTED_VERSION = '0.1.0-rc.8'
/** `--json` and `--session-id` came in 0.1.6. */
const BEFORE_JSON = /^0\.(?:0\.|1\.[0-5](?!\d))/

/** Runs each attempt as one headless turn of dsh (DeepSeek Harness), with the user's own provider and key. */
export function dsh(options: DshOptions = {}): Adapter {
  const { program: given = 'dsh' } = options
  const name = given.includes('/') ? resolve(given) : given
  const environment = (): Environment => ({ ...process.env, ...options.env })
  const missing = msg`${name} was not found. Install @deepseek-ai/dsh, or give its path: dsh({ program }).`
  let version: string | null | undefined
  let offered: Promise<ReadonlySet<string>> | undefined

  async function probe(request: Parameters<Adapter['probe']>[0] = {}): Promise<Capabilities> {
    const env = environment()
    const program = findProgram(name, { path: env.PATH ?? '' })
    const fixed = { family: null, continues: false, reportsTokens: true, reportsCost: false, confines: true }
    if (!program) return { ...fixed, installed: false, version: null, problem: missing }
    const found = await askVersion(program, env)
    if (found.version !== version) offered = undefined
    version = found.version
    const setup = readSetup(options, env, request)
    const account =
      'problem' in setup ? setup : { family: familyOf(setup.model), model: setup.model, credential: setup.credential }
    const continues = !BEFORE_JSON.test(version ?? '')
    return { ...fixed, ...account, ...found, installed: true, continues, tested: version === TESTED_VERSION }
  }

  /** Asked once, and not by `probe`, because dsh takes seconds to print its help. */
  async function flagsOf(program: string, env: Environment): Promise<ReadonlySet<string>> {
    const known = version ?? (await askVersion(program, env)).version
    return BEFORE_JSON.test(known ?? '') ? new Set() : askFlags(program, env)
  }

  async function run(task: Task, host: Host): Promise<Reply> {
    const env = environment()
    const program = findProgram(name, { path: env.PATH ?? '' })
    if (!program) return notStarted(missing)
    const flags = await (offered ??= flagsOf(program, env)).catch((error: unknown) => {
      offered = undefined
      return msg`${program} --profile headless --help failed. ${String(error).slice(0, 500)}`
    })
    if (isMessage(flags)) return notStarted(flags)
    const setup = readSetup(options, env, task, flags.has('--json') ? 'deepseek-flash' : undefined)
    if ('problem' in setup) return notStarted(setup.problem)
    return flags.has('--json')
      ? runStreamed({ program, flags }, setup, task, host)
      : runLogged(program, setup, task, host)
  }

  return spawnOnly(ownAdapter({ name: 'dsh', probe, run }))
}

function notStarted(message: Text): Reply {
  const usage = { inputTokens: 0, outputTokens: 0, usd: 0 }
  return { status: 'failed', failure: { code: 'spawn_failed', message }, usage }
}
