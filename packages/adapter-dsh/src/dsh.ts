import { resolve } from 'node:path'
import { findProgram } from '@conductor/adapter'
import type { Adapter, Capabilities, Host, Reply, Task } from '@conductor/contract'
import { askVersion, familyOf } from './installed.ts'
import type { DshOptions, Environment } from './options.ts'
import { runHeadless, TESTED_VERSION } from './v0.1/run.ts'
import { readSetup } from './v0.1/setup.ts'

const INSTALL = `Install @deepseek-ai/dsh ${TESTED_VERSION}, or give its path: dsh({ program }).`

/** Runs each attempt as one headless turn of dsh (DeepSeek Harness), with the user's own provider and key. */
export function dsh(options: DshOptions = {}): Adapter {
  const { program: given = 'dsh' } = options
  const name = given.includes('/') ? resolve(given) : given
  const environment = (): Environment => ({ ...process.env, ...options.env })
  const missing = `${name} was not found${name === 'dsh' ? ' on PATH' : ', or is not executable'}. ${INSTALL}`

  async function probe({ model }: { readonly model?: string | undefined } = {}): Promise<Capabilities> {
    const env = environment()
    const program = findProgram(name, { path: env.PATH ?? '' })
    const fixed = { continues: false, reportsTokens: true, reportsCost: false, confines: true }
    if (!program) return { ...fixed, installed: false, version: null, family: null, problem: missing }
    const { version, problem } = await askVersion(program, env)
    const found = { ...fixed, installed: true, version, family: null, tested: version === TESTED_VERSION }
    if (problem) return { ...found, problem }
    const setup = readSetup(options, env, model)
    if ('problem' in setup) return { ...found, problem: setup.problem }
    return { ...found, family: familyOf(setup.model), credential: setup.credential }
  }

  async function run(task: Task, host: Host): Promise<Reply> {
    const env = environment()
    const program = findProgram(name, { path: env.PATH ?? '' })
    if (!program) return notStarted(missing)
    const setup = readSetup(options, env, task.model)
    return 'problem' in setup ? notStarted(setup.problem) : runHeadless(program, setup, task, host)
  }

  return { apiVersion: 1, name: 'dsh', probe, run }
}

function notStarted(message: string): Reply {
  const usage = { inputTokens: 0, outputTokens: 0, usd: 0 }
  return { status: 'failed', failure: { code: 'spawn_failed', message }, usage }
}
