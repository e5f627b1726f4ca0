// From what an adapter or a check asks to run, to the command line that really starts.
import { isAbsolute } from 'node:path'
import type { SpawnRequest } from '@conductor/contract'
import type { RunnerSettings } from '../runner.ts'
import type { HostFilter } from './host-filter.ts'
import { type Mount, sandboxArguments, type View } from './sandbox.ts'
import { strictView } from './strict-view.ts'

/** Where a job's processes run. */
export interface Surroundings {
  readonly cwd: string
  readonly own: View['own']
  /** An adapter chose an agent's command line, so what that names may be shown to it. A command's may be anyone's. */
  readonly kind: 'agent' | 'command' | 'setup'
  /** Whether it runs as under `--sandbox strict`. */
  readonly confined: boolean
}

export interface Sandbox extends Pick<RunnerSettings, 'workspace' | 'allowRead'> {
  readonly program: string
  readonly masked: readonly string[]
}

export interface Invocation {
  readonly argv: readonly string[]
  readonly env: Readonly<Record<string, string>>
  readonly cwd: string
}

export function inSandbox(
  { program, workspace, masked, allowRead = [] }: Sandbox,
  { own, kind, confined }: Surroundings,
  { argv, env, cwd }: Invocation,
  { readable = [], writable = [] }: Pick<SpawnRequest, 'readable' | 'writable'>,
  filter: HostFilter | undefined,
): Invocation {
  const named = kind === 'agent' || !confined ? [...argv, ...readable] : []
  const grants = { env, workspace, allowRead, readable: named.filter(isAbsolute), network: kind === 'setup' }
  const mounts: Mount[] = filter ? [{ kind: 'read', from: filter.socket, to: filter.socket }] : []
  const relay = filter?.relay ?? []
  const view: View = {
    workspace,
    masked,
    own,
    writable,
    mounts,
    cwd,
    mentions: [...named, ...relay.slice(0, 1), ...Object.values(env), cwd],
    strict: confined ? strictView(grants) : undefined,
  }
  return { argv: [program, ...sandboxArguments(view), ...relay, ...argv], env: { ...env, ...filter?.env }, cwd }
}
