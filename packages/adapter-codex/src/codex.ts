import { resolve } from 'node:path'
import { findProgram, spawnOnly } from '@conductor/adapter'
import { askVersion, ownAdapter } from '@conductor/adapter/internal'
import type { Adapter, Host, Task } from '@conductor/contract'
import { type Capabilities, msg, type Reply } from '@conductor/contract/internal/text'
import { notStarted } from './reply.ts'
import { runExec } from './run.ts'
import { type CodexOptions, readSetup } from './setup.ts'

const TESTED_VERSION = '0.177.3'

/** Runs each attempt as one turn of `codex exec`, with the user's own login or provider. */
export function codex(options: CodexOptions = {}): Adapter {
  const name = options.program?.includes('/') ? resolve(options.program) : (options.program ?? 'codex')
  const missing = msg`${name} was not found. Install @openai/codex ${TESTED_VERSION}, or give its path: codex({ program }).`

  function locate(model: string | undefined) {
    const env = { ...process.env, ...options.env }
    return { env, program: findProgram(name, { path: env.PATH ?? '' }), setup: readSetup(options, env, model) }
  }

  async function probe({ model }: { readonly model?: string | undefined } = {}): Promise<Capabilities> {
    const { env, program, setup } = locate(model)
    const fixed = { family: null, continues: true, reportsTokens: true, reportsCost: false, confines: true }
    if (!program) return { ...fixed, installed: false, version: null, problem: missing }
    const found = await askVersion(program, env)
    const account =
      'problem' in setup ? setup : { family: setup.family, model: setup.model, credential: setup.credential }
    return { ...fixed, ...account, ...found, installed: true, tested: found.version === TESTED_VERSION }
  }

  async function run(task: Task, host: Host): Promise<Reply> {
    const { program, setup } = locate(task.model)
    if (!program) return notStarted(missing)
    return 'problem' in setup ? notStarted(setup.problem) : runExec(program, setup, task, host)
  }

  return spawnOnly(ownAdapter({ name: 'codex', probe, run }))
}
