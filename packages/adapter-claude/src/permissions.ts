import { findProgram } from '@conductor/adapter'
import { runProgram } from '@conductor/adapter/internal/process'
import type { Task } from '@conductor/contract'

interface Permissions {
  readonly flags: readonly string[]
  readonly settings: Readonly<Record<string, unknown>>
}

/** Only a writing lane gets a shell: Claude Code has no read-only one. The file tools stay inside the task's folders. */
export function permissionsOf(task: Task, ownSandbox: boolean): Permissions {
  const writes = task.access === 'write'
  const tools = `Read,Grep,Glob,Edit,Write${writes ? ',Bash' : ''}`
  const artifacts = `Edit(/${task.artifacts.replaceAll(/[\\*?[\]()]/g, '\\$&')}/**)`
  return {
    flags: [
      '--restricted',
      '--tools',
      tools,
      '--add-dir',
      task.artifacts,
      '--permission-mode',
      writes ? 'acceptEdits' : 'dontAsk',
    ],
    settings: {
      permissions: { allow: writes ? [artifacts, 'Bash'] : [artifacts] },
      ...(ownSandbox && { sandbox: { enabled: true, failIfUnavailable: true, allowUnsandboxedCommands: false } }),
    },
  }
}

/** Claude Code's own sandbox can start. On Linux it needs socat and a bubblewrap that works. */
export async function canConfineShell(path: string): Promise<boolean> {
  if (process.platform === 'darwin') return true
  const bubblewrap = findProgram('bwrap', { path })
  if (!bubblewrap || !findProgram('socat', { path })) return false
  const trial = [bubblewrap, '--unshare-net', '--ro-bind', '/', '/', 'true']
  return (await runProgram(trial, { timeoutMs: 30_000 })).exitCode === 0
}
