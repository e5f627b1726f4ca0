import { existsSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { findProgram } from '@conductor/adapter'
import { execa } from 'execa'
import { isWithin } from '../../core/files.ts'

export type SandboxProbe = { readonly program: string } | { readonly problem: string }

// Without its capabilities, even root cannot mount the file system writable again.
const BASE = [
  ...'--die-with-parent --unshare-pid --unshare-ipc --cap-drop ALL --ro-bind / / --dev /dev --proc /proc'.split(' '),
  // Root needs this one to start a nested sandbox, as Codex does. The user namespace keeps it from reaching outside.
  ...(process.getuid?.() === 0 ? ['--unshare-user-try', '--cap-add', 'CAP_SETFCAP'] : []),
]

/** Finds bubblewrap, and sees whether it really starts here. */
export async function probeSandbox(path: string | undefined = process.env.PATH): Promise<SandboxProbe> {
  if (process.platform !== 'linux') return { problem: 'bubblewrap exists only on Linux.' }
  const program = findProgram('bwrap', { path })
  if (!program) return { problem: 'bubblewrap is not installed. On Debian or Ubuntu: apt-get install bubblewrap' }
  const args = [...BASE, '--tmpfs', '/tmp', '/bin/sh', '-c', ':']
  const { failed, stderr, shortMessage } = await execa(program, args, {
    reject: false,
    cleanup: false,
    timeout: 20_000,
    stdin: 'ignore',
  })
  if (!failed) return { program }
  return { problem: `bubblewrap does not start (${stderr || shortMessage}). Allow unprivileged user namespaces.` }
}

export interface Confinement {
  readonly workspace: string | null
  /** Folders that appear empty. */
  readonly masked: readonly string[]
  /** The job's own folders. */
  readonly own: { readonly read: readonly string[]; readonly write: readonly string[] }
  /** The harness's state. */
  readonly writable: readonly string[]
  /** Arguments and variables, in which paths under the temp folder are looked for. */
  readonly mentions: readonly string[]
  readonly cwd: string
}

/** bubblewrap's arguments, up to the command. Later mounts lie over earlier ones, so the order is the policy. */
export function sandboxArguments({ workspace, masked, own, writable, mentions, cwd }: Confinement): string[] {
  const temps = [...new Set(['/tmp', tmpdir()].flatMap(real))]
  const hidden = masked.flatMap(real)
  const state = writable.flatMap(real).filter((path) => !hidden.some((folder) => isWithin(folder, path)))
  const isInner = (path: string): boolean => workspace !== null && path !== workspace && isWithin(workspace, path)
  const bind = (flag: string, paths: readonly string[]): string[] => paths.flatMap((path) => [flag, path, path])
  // The temp folder is private, but a program or workspace that lives there must still be found.
  const needed = temps.flatMap((temp) => topFolders(temp, [...mentions, ...writable, workspace ?? '']))
  return [
    ...BASE,
    ...temps.flatMap((temp) => ['--tmpfs', temp]),
    ...bind(
      '--ro-bind-try',
      needed.filter((path) => !hidden.includes(path) && !temps.includes(path)),
    ),
    ...bind(
      '--bind',
      state.filter((path) => !isInner(path)),
    ),
    ...bind('--ro-bind', workspace === null ? [] : [workspace]),
    ...bind('--bind', state.filter(isInner)),
    ...hidden.flatMap((folder) => ['--tmpfs', folder]),
    ...bind('--ro-bind', own.read),
    ...bind('--bind', own.write),
    ...hidden.flatMap((folder) => ['--remount-ro', folder]),
    '--chdir',
    cwd,
    '--',
  ]
}

const real = (path: string): string[] => (existsSync(path) ? [realpathSync(path)] : [])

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
