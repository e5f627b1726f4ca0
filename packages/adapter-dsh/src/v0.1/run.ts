import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Host, Reply, Task } from '@conductor/contract'
import { followLog } from './follow-log.ts'
import { PLUGIN_SOURCE } from './plugin.ts'
import { replyOf } from './reply.ts'
import { Session } from './session.ts'
import type { Setup } from './setup.ts'

export const TESTED_VERSION = '0.1.0-rc.8'

const DISABLED_ROWS = [
  // The repository under review must not instruct its reviewer.
  'agent-instructions',
  'skill-filesystem',
  'tool-skill',
  // Delegated work would escape the contract, and its usage the count.
  'tool-subagent',
  'tool-subagent-fork',
  'tool-subagent-control',
  'tool-subagent-list-agents',
  'tool-workflow',
  'tool-ralph',
  'tool-goal',
  // These make paid requests of their own, or wait for a person.
  'session-title-llm',
  'tool-web',
  'plan-mode',
]

/** One attempt: one headless turn in a home of its own, judged by its session log. */
export async function runHeadless(program: string, setup: Setup, task: Task, host: Host): Promise<Reply> {
  const mode = task.access === 'write' ? 'workspace-write' : 'read-only'
  // A new folder each time, so that an earlier attempt's log is never taken for this one's.
  const folder = mkdtempSync(join(host.scratch, 'dsh-'))
  const home = join(folder, 'home')
  const logs = join(folder, 'log')
  mkdirSync(home)
  const save = (name: string, content: string): string => {
    writeFileSync(join(folder, name), content, { mode: 0o600 })
    return join(folder, name)
  }

  const settings = save('settings.json', JSON.stringify({ ...setup.settings, permission: { defaultPreset: mode } }))
  const plugin = {
    id: 'conductor-lane',
    name: save('plugin.mjs', PLUGIN_SOURCE),
    config: { cwd: task.cwd, folder: task.artifacts, artifacts: task.expectedArtifacts },
  }
  const patch = [
    { id: 'headless-runner', config: { task: task.prompt } },
    { id: 'settings', config: { path: settings, watch: false } },
    { id: 'credentials', config: { watch: false } },
    { id: 'sandbox-policy', config: { mode, workspaceRoot: task.cwd } },
    { id: 'session-persistence-jsonl', config: { root: logs, compression: 'none' } },
    ...DISABLED_ROWS.map((id) => ({ id, disabled: true })),
    { insert: [plugin] },
  ]

  host.conceal(...setup.secrets)
  host.progress({ action: 'starting dsh' })
  const session = new Session()
  const stopFollowing = followLog(logs, (line) => host.progress(session.read(line)))
  const exit = await host
    .spawn({
      // dsh insists on a task in argv. The patch replaces it.
      argv: [program, '--profile', 'headless', '--patch', save('patch.json', JSON.stringify(patch)), 'task'],
      env: { ...setup.env, DSH_HOME: home, DSH_PERMISSION_MODE: mode, DSH_TELEMETRY_DISABLED: '1' },
      cwd: folder,
      readable: [task.cwd],
    })
    .finally(stopFollowing)
  return replyOf(session, exit, { mode, credential: setup.credential })
}
