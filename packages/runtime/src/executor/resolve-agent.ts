import { resolve } from 'node:path'
import { command } from '@conductor/adapter'
import type { Adapter } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import type { RunnerSettings } from './runner.ts'

/** Finds agents by `name`, `name:MODEL`, or the path of a program, which is taken from `cwd`. */
export function agentResolver(named: ReadonlyMap<string, Adapter>, cwd: string): RunnerSettings['resolve'] {
  return (agent) => {
    const exact = named.get(agent)
    if (exact) return { adapter: checked(exact) }
    const [name = '', model] = agent.split(/:(.+)/)
    const adapter = named.get(name)
    if (adapter && model) return { adapter: checked(adapter), model }
    if (agent.includes('/')) return { adapter: command(resolve(cwd, agent)) }
    const known = named.size > 0 ? msg`one of ${[...named.keys()].join(', ')}` : msg`a name that you pass in \`agents\``
    throw new ConductorError('usage', msg`There is no agent "${agent}". Use ${known}, or a path such as ./${name}.`)
  }
}

function checked(adapter: Adapter): Adapter {
  const { apiVersion, name } = adapter as { apiVersion?: unknown; name?: string }
  if (apiVersion === 1 && typeof adapter.run === 'function' && typeof adapter.probe === 'function') return adapter
  throw new ConductorError(
    'usage',
    msg`The agent ${name ?? ''} is not an adapter of apiVersion 1 with probe() and run(). Call its factory, or upgrade.`,
  )
}
