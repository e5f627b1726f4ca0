import { existsSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { isWithin } from '../../core/files.ts'

// Without its capabilities, even root cannot mount the file system writable again.
export const BARE_SANDBOX = [
  ...'--die-with-parent --unshare-pid --unshare-ipc --cap-drop ALL --ro-bind / / --dev /dev --proc /proc'.split(' '),
  // Root needs this one to start a nested sandbox, as Codex does. The user namespace keeps it from reaching outside.
  ...(process.getuid?.() === 0 ? ['--unshare-user-try', '--cap-add', 'CAP_SETFCAP'] : []),
]

/** One folder that appears somewhere else in the sandbox. */
export type Mount =
  | { readonly kind: 'read' | 'write'; readonly from: string; readonly to: string }
  /** `from` with a private layer on top, which takes every write. `layer` holds the folders `upper` and `work`. */
  | { readonly kind: 'overlay'; readonly from: string; readonly to: string; readonly layer: string }

/** What one process sees of the machine. */
export interface View {
  readonly workspace: string | null
  /** A private copy that takes the workspace's place, and the paths in it over which nothing may be mounted. */
  readonly copy?: { readonly path: string; readonly isClosed: (path: string) => boolean } | undefined
  /** Folders that appear empty. */
  readonly masked: readonly string[]
  /** The job's own folders. */
  readonly own: { readonly read: readonly string[]; readonly write: readonly string[] }
  /** The harness's state. */
  readonly writable: readonly string[]
  readonly mounts: readonly Mount[]
  /** The user's caches, each with a private layer. */
  readonly caches: readonly Mount[]
  /** Arguments and variables, in which paths under the temp folder are looked for. */
  readonly mentions: readonly string[]
  readonly cwd: string
  /** Private folders that take the place of a harness's own. */
  readonly standIns: readonly Mount[]
  readonly strict: StrictView
}

export interface StrictView {
  /** Folders that appear empty, and take writes that nobody else sees. */
  readonly hidden: readonly string[]
  /** What can be read in them all the same. */
  readonly shown: readonly string[]
  /** Files that take the place of those with credentials. */
  readonly files: readonly Mount[]
  /** Whether it shares the machine's network. */
  readonly network: boolean
}

const mountArguments = (mount: Mount): string[] =>
  mount.kind === 'overlay'
    ? ['--overlay-src', mount.from, '--overlay', join(mount.layer, 'upper'), join(mount.layer, 'work'), mount.to]
    : [mount.kind === 'read' ? '--ro-bind' : '--bind', mount.from, mount.to]

/** Runs a command on this machine as it is, but with these mounts. A sandbox started in it can bind them anywhere. */
export function withOverlays(
  bubblewrap: string,
  mounts: readonly Mount[],
  argv: readonly string[],
  cwd = '/',
): string[] {
  const machine = ['--die-with-parent', '--dev-bind', '/', '/']
  return [bubblewrap, ...machine, ...mounts.flatMap(mountArguments), '--chdir', cwd, '--', ...argv]
}

/** bubblewrap's arguments, up to the command. Later mounts lie over earlier ones, so the order is the policy. */
export function sandboxArguments(view: View): string[] {
  const { workspace, copy, own, writable, mentions, cwd, strict, mounts, caches, standIns } = view
  const temps = [...new Set(['/tmp', tmpdir()].flatMap(real))]
  const isInner = (path: string): boolean => workspace !== null && path !== workspace && isWithin(workspace, path)
  const masked = view.masked.flatMap(real)
  const isMasked = (path: string): boolean => masked.some((folder) => isWithin(folder, path))
  const hidden = masked.filter((path) => !(copy && isInner(path)))
  const isMountable = (path: string): boolean => !isMasked(path) && !(copy && isInner(path) && copy.isClosed(path))
  const state = writable.flatMap(real).filter(isMountable)
  const shown = strict.shown.filter(isMountable)
  const bind = (flag: string, paths: readonly string[]): string[] => paths.flatMap((path) => [flag, path, path])
  const empty = (folders: readonly string[]): string[] => folders.flatMap((folder) => ['--tmpfs', folder])
  const exceptions = (isWanted: (path: string) => boolean, between: readonly Mount[] = []): string[] => [
    ...bind('--ro-bind-try', shown.filter(isWanted)),
    ...between.flatMap(mountArguments),
    ...bind('--bind', state.filter(isWanted)),
  ]
  const coverWorkspace = (path: string): string[] => {
    if (copy) return ['--bind', copy.path, path]
    return shown.includes(path) ? bind('--ro-bind', [path]) : empty([path])
  }
  // The temp folder is private, but a program or workspace that lives there must still be found.
  const needed = temps
    .flatMap((temp) => topFolders(temp, [...mentions, ...writable, workspace ?? '']))
    .filter((path) => !masked.includes(path) && !temps.includes(path))
  return [
    ...BARE_SANDBOX,
    ...(strict.network ? [] : ['--unshare-net']),
    ...empty(temps),
    ...bind('--ro-bind-try', needed),
    ...empty(strict.hidden),
    ...exceptions((path) => !isInner(path), [...caches, ...standIns]),
    ...(workspace === null ? [] : coverWorkspace(workspace)),
    ...exceptions(isInner),
    ...empty(hidden),
    ...bind('--ro-bind', own.read),
    ...bind('--bind', own.write),
    ...mounts.flatMap(mountArguments),
    ...strict.files.flatMap(mountArguments),
    ...hidden.flatMap((folder) => ['--remount-ro', folder]),
    '--chdir',
    cwd,
    '--',
  ]
}

const real = (path: string): string[] => (existsSync(path) ? [realpathSync.native(path)] : [])

/** The entries directly in `temp` that the texts name, or that what they name links to. */
function topFolders(temp: string, texts: readonly string[]): string[] {
  const paths = texts
    .filter((text) => text.length < 8192 && text.includes('/'))
    .flatMap((text) => [text, ...text.split(/[:=\s"',;]+/)])
    .filter((path) => path.startsWith('/'))
  const tops = [...new Set(paths)]
    .flatMap((path) => [path, ...real(path)])
    .filter((path) => path !== temp && isWithin(temp, path))
    .map((path) => join(temp, relative(temp, path).split('/')[0] ?? ''))
  return [...new Set(tops)]
}
