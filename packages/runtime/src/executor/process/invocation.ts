// From what an adapter or a check asks to run, to the command line that really starts.
import { isAbsolute, join, relative } from 'node:path'
import { isWithin } from '../../core/files.ts'
import { findConnectionCounter } from '../../core/programs.ts'
import type { HostFilter } from '../sandbox/host-filter.ts'
import { type Mount, sandboxArguments, type StrictView, type View, withOverlays } from './sandbox.ts'

/** Where the sandbox shows that program. */
const COUNTER = '/tmp/.count-connections.sh'

/** What it takes to show a private copy to a process. A path is one from the copy's root. */
export interface CopyView {
  readonly path: string
  readonly caches: { readonly folder: string; readonly mounts: readonly Mount[]; readonly env: Environment }
  readonly mounts: readonly Mount[]
  /** More of the user's variables for its commands. */
  readonly variables: Environment
  /** The live folders, such as node_modules, that it shows. */
  readonly installed: readonly string[]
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
  /** For an agent: its step's folder, which lasts from one attempt to the next. */
  readonly jobFolder?: string | undefined
  /** A file in the job's own folders, which gets the counters of the sandbox's network. */
  readonly counters?: string | undefined
}

/** How bubblewrap confines one process. */
export interface Confines {
  readonly program: string
  readonly workspace: string | null
  readonly masked: readonly string[]
  readonly strict: StrictView
  /** The agent's own program and login. */
  readonly readable: readonly string[]
  readonly writable: readonly string[]
  readonly standIns: readonly Mount[]
  readonly filter: HostFilter | undefined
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

export function inSandbox(confines: Confines, surroundings: Surroundings, plain: Invocation): Invocation {
  const { program, workspace, masked, strict, readable, writable, standIns, filter } = confines
  const { own, copy, kind, counters } = surroundings
  const fromRoot = (path: string): string => relative(workspace ?? '/', path)
  const isLiveOnly = (path: string): boolean =>
    isAbsolute(path) && path !== workspace && isWithin(workspace ?? '/', path) && !copy?.isDependency(fromRoot(path))
  const mounted = copy && workspace !== null ? { copy, at: workspace } : undefined
  const env = mounted || !copy ? plain.env : copy.redirectEnvironment(plain.env)
  // A harness files its conversations and its trust by the folder that it is given.
  const cwd = mounted && kind !== 'agent' ? join(mounted.at, relative(mounted.copy.path, plain.cwd)) : plain.cwd

  const relay = filter?.relay ?? []
  const counter = counters ? [{ kind: 'read', from: findConnectionCounter(), to: COUNTER } as const] : []
  const counting = counters ? ['/bin/sh', COUNTER, counters] : []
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
    mounts: [...(surroundings.mounts ?? []), ...(copy?.mounts ?? []), ...(filter?.mounts ?? []), ...counter],
    caches: copy?.caches.mounts ?? [],
    mentions: [...readable, ...relay.slice(0, 1), ...Object.values(env), cwd],
    standIns,
    strict,
  }
  const argv = [program, ...sandboxArguments(view), ...relay, ...counting, ...plain.argv]
  const overlays = copy?.overlays() ?? []
  return {
    argv: overlays.length > 0 ? withOverlays(program, overlays, argv) : argv,
    env: { ...env, ...filter?.env },
    cwd: '/',
  }
}
