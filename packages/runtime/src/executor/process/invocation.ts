// From what an adapter or a check asks to run, to the command line that really starts.
import { isAbsolute, join, relative } from 'node:path'
import type { SpawnRequest } from '@conductor/contract'
import { isWithin } from '../../core/files.ts'
import type { RunnerSettings } from '../runner.ts'
import type { HostFilter } from './host-filter.ts'
import { type Mount, sandboxArguments, type View, withOverlays } from './sandbox.ts'
import { strictView } from './strict-view.ts'

/** What it takes to show a private copy to a process. A path is one from the copy's root. */
export interface CopyView {
  readonly path: string
  readonly caches: { readonly folder: string; readonly mounts: readonly Mount[]; readonly env: Environment }
  readonly mounts: readonly Mount[]
  /** More of the user's variables for its commands. */
  readonly variables: Environment
  overlays(): Mount[]
  isDependency(path: string): boolean
  crossesLink(path: string): boolean
  /** For where the copy is not mounted at the workspace's path. */
  redirectText(text: string): string
  redirectEnvironment(env: Environment): Environment
}

/** Where a job's processes run. */
export interface Surroundings {
  readonly cwd: string
  readonly own: View['own']
  readonly copy?: CopyView | undefined
  readonly mounts?: readonly Mount[] | undefined
  /** An adapter chose an agent's command line, so what that names may be shown to it. A command's may be anyone's. */
  readonly kind: 'agent' | 'command' | 'setup'
  /** Whether it runs as under `--sandbox strict`. */
  readonly confined: boolean
}

export interface Sandbox extends Pick<RunnerSettings, 'workspace' | 'allowRead'> {
  readonly program: string
  readonly masked: readonly string[]
}

type Environment = Readonly<Record<string, string>>

export interface Invocation {
  readonly argv: readonly string[]
  readonly env: Environment
  readonly cwd: string
}

export function withoutSandbox({ copy, kind }: Surroundings, plain: Invocation, workspace: string | null): Invocation {
  if (!copy) return plain
  const argv = kind === 'agent' ? plain.argv : plain.argv.map((word) => copy.redirectText(word))
  // For a tool that files a project's environment under the project's path.
  const live =
    workspace === null || kind === 'agent'
      ? {}
      : { CONDUCTOR_LIVE_FOLDER: join(workspace, relative(copy.path, plain.cwd)) }
  return { ...plain, argv, env: { ...copy.redirectEnvironment(plain.env), ...live } }
}

export function inSandbox(
  { program, workspace, masked, allowRead = [] }: Sandbox,
  surroundings: Surroundings,
  plain: Invocation,
  { readable = [], writable = [] }: Pick<SpawnRequest, 'readable' | 'writable'>,
  filter: HostFilter | undefined,
): Invocation {
  const { own, copy, kind, confined } = surroundings
  const named = kind === 'agent' || !confined ? [...plain.argv, ...readable] : []
  const fromRoot = (path: string): string => relative(workspace ?? '/', path)
  const isLiveOnly = (path: string): boolean =>
    isAbsolute(path) && path !== workspace && isWithin(workspace ?? '/', path) && !copy?.isDependency(fromRoot(path))
  // An agent whose own program lies in the workspace may need anything there, and must run as it is now.
  const needsWorkspace = kind === 'agent' && !confined && [...named, ...writable].some(isLiveOnly)
  const mounted = copy && workspace !== null && !needsWorkspace ? { copy, at: workspace } : undefined
  const env = mounted || !copy ? plain.env : copy.redirectEnvironment(plain.env)
  // A harness files its conversations and its trust by the folder that it is given.
  const cwd = mounted && kind !== 'agent' ? join(mounted.at, relative(mounted.copy.path, plain.cwd)) : plain.cwd

  const relay = filter?.relay ?? []
  const grants = { env, workspace, allowRead, readable: named.filter(isAbsolute), network: kind === 'setup' }
  const view: View = {
    workspace,
    masked,
    writable,
    cwd,
    own: copy ? { ...own, write: [...own.write, copy.path, copy.caches.folder] } : own,
    copy: mounted && {
      path: mounted.copy.path,
      isClosed: (path) => !isLiveOnly(path) || mounted.copy.crossesLink(fromRoot(path)),
    },
    mounts: [...(surroundings.mounts ?? []), ...(copy?.mounts ?? []), ...(filter?.mounts ?? [])],
    caches: copy?.caches.mounts ?? [],
    mentions: [...named, ...relay.slice(0, 1), ...Object.values(env), cwd],
    strict: confined ? strictView(grants) : undefined,
  }
  const argv = [program, ...sandboxArguments(view), ...relay, ...plain.argv]
  const overlays = copy?.overlays() ?? []
  return {
    argv: overlays.length > 0 ? withOverlays(program, overlays, argv) : argv,
    env: { ...env, ...filter?.env },
    cwd: '/',
  }
}
