import { resolve } from 'node:path'
import { findProgram, spawnOnly } from '@conductor/adapter'
import { askVersion, ownAdapter } from '@conductor/adapter/internal'
import type { Adapter, Host, Task } from '@conductor/contract'
import { type Capabilities, msg, type Reply } from '@conductor/contract/internal/text'
import { canConfineShell } from './permissions.ts'
import { notStarted } from './reply.ts'
import { runPrint } from './run.ts'
import { type ClaudeOptions, readSetup } from './setup.ts'

const TESTED_VERSION = '2.1.358'

/** Runs each attempt as one turn of `claude -p` (Claude Code), with the user's own login or provider. */
export function claude(options: ClaudeOptions = {}): Adapter {
  const { program: given = 'claude' } = options
  const name = given.includes('/') ? resolve(given) : given
  const missing = msg`${name} was not found. Install @anthropic-ai/claude-code ${TESTED_VERSION}, or give its path: claude({ program }).`
  const path = (): string => options.env?.PATH ?? process.env.PATH ?? ''

  async function probe(request: Parameters<Adapter['probe']>[0] = {}): Promise<Capabilities> {
    const program = findProgram(name, { path: path() })
    const fixed = { family: null, continues: true, reportsTokens: true, reportsCost: false }
    if (!program) return { ...fixed, installed: false, version: null, problem: missing }
    const [found, confines] = await Promise.all([
      askVersion(program, { ...process.env, ...options.env }),
      canConfineShell(path()),
    ])
    const known = { ...fixed, installed: true, confines, tested: found.version === TESTED_VERSION }
    const setup = readSetup(options, request)
    if ('problem' in setup) return { ...known, ...setup, ...found }
    // Claude Code makes up a price for a model that it does not know.
    return {
      ...known,
      ...found,
      family: setup.family,
      model: setup.model,
      credential: setup.credential,
      reportsCost: setup.family === 'anthropic',
    }
  }

  async function run(task: Task, host: Host): Promise<Reply> {
    const program = findProgram(name, { path: path() })
    if (!program) return notStarted(missing)
    // Claude Code takes only a limit above zero.
    if (task.remainingUsd !== undefined && task.remainingUsd <= 0)
      return notStarted(msg`Nothing is left under the run's cap in dollars.`, 'budget_exceeded')
    const setup = readSetup(options, task)
    if ('problem' in setup) return notStarted(setup.problem)
    const ownSandbox = task.access === 'write' && host.sandbox === 'none' && (await canConfineShell(path()))
    return runPrint({ program, setup, ownSandbox }, task, host)
  }

  return spawnOnly(ownAdapter({ name: 'claude', probe, run }))
}
