import { resolve } from 'node:path'
import { findProgram } from '@conductor/adapter'
import { askVersion, ownAdapter } from '@conductor/adapter/internal'
import type { Adapter, Host, Task } from '@conductor/contract'
import { type Capabilities, messageOf, msg, type Reply, type Text } from '@conductor/contract/internal/text'
import type { AgentDefinition, NamedAgentOptions, Setup } from './agent.ts'

type Wanted = NonNullable<Parameters<Adapter['probe']>[0]>
type Found = { readonly program: string; readonly setup: Setup } | { readonly program?: string; readonly problem: Text }

/** ACP agents report usage for some of their requests only, so none of it is passed on. */
const FIXED = { family: null, continues: true, reportsTokens: false, reportsCost: false, confines: false }

export function createAdapter(agent: AgentDefinition, options: Pick<NamedAgentOptions, 'model' | 'env'>): Adapter {
  const environment = (): NodeJS.ProcessEnv => ({ ...process.env, ...options.env })

  function find({ model = options.model, workspace = process.cwd() }: Wanted): Found {
    const request = { model, workspace, env: environment() }
    let program: string | undefined
    try {
      const name = agent.program(request)
      program = findProgram(name.includes('/') ? resolve(workspace, name) : name, { path: request.env.PATH ?? '' })
      if (!program) return { problem: msg`${name} was not found. ${agent.install}` }
      return { program, setup: agent.readSetup(request) }
    } catch (error) {
      return { ...(program && { program }), problem: messageOf(error) }
    }
  }

  async function probe(wanted: Wanted = {}): Promise<Capabilities> {
    const found = find(wanted)
    const account =
      'setup' in found
        ? { family: found.setup.family, model: found.setup.model, credential: found.setup.credential }
        : { problem: found.problem }
    const known = { ...FIXED, ...account, installed: found.program !== undefined, version: null }
    if (!found.program || agent.testedVersion === undefined) return known
    const asked = await askVersion(found.program, environment())
    return { ...known, ...asked, tested: asked.version === agent.testedVersion }
  }

  async function run(task: Task, host: Host): Promise<Reply> {
    const found = find(task)
    if ('problem' in found) {
      const usage = { inputTokens: 0, outputTokens: 0, usd: 0 }
      return { status: 'failed', failure: { code: 'spawn_failed', message: found.problem }, usage }
    }
    const { runAttempt } = await import('./attempt.ts')
    const launch = found.setup.prepare(task, host.scratch)
    const { program, setup } = found
    return runAttempt(
      { ...launch, program, env: { ...options.env, ...launch.env }, credential: setup.credential },
      task,
      host,
    )
  }

  return ownAdapter({ name: agent.name, probe, run })
}
