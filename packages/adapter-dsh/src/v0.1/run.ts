import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { installPaths } from '@conductor/adapter'
import type { Host, Task } from '@conductor/contract'
import { msg, type Reply } from '@conductor/contract/internal/text'
import { prepare } from '../launch.ts'
import { replyOf } from '../reply.ts'
import type { Setup } from '../setup.ts'
import { followLog } from './follow-log.ts'
import { Session } from './session.ts'

/** One attempt on a dsh with no `--json`: one headless turn in a home of its own, judged by its session log. */
export async function runLogged(program: string, setup: Setup, task: Task, host: Host): Promise<Reply> {
  const { mode, folder, env, disabled, plugin, save } = prepare(setup, task, host)
  const home = join(folder, 'home')
  const logs = join(folder, 'log')
  mkdirSync(home)
  const settings = save('settings.json', JSON.stringify({ ...setup.settings, permission: { defaultPreset: mode } }))
  const patch = [
    { id: 'headless-runner', config: { task: task.prompt } },
    { id: 'settings', config: { path: settings, watch: false } },
    { id: 'credentials', config: { watch: false } },
    { id: 'sandbox-policy', config: { mode, workspaceRoot: task.cwd } },
    { id: 'session-persistence-jsonl', config: { root: logs, compression: 'none' } },
    ...disabled,
    plugin,
  ]

  const session = new Session()
  const stopFollowing = followLog(logs, (line) => host.progress(session.read(line)))
  const exit = await host
    .spawn({
      // dsh insists on a task in argv. The patch replaces it.
      argv: [program, '--profile', 'headless', '--patch', save('patch.json', JSON.stringify(patch)), 'task'],
      env: { ...env, DSH_HOME: home },
      cwd: folder,
      hosts: setup.hosts,
      readable: [task.cwd, ...installPaths(program)],
    })
    .finally(stopFollowing)

  const reply = replyOf(session, exit, { mode, credential: setup.credential })
  const recorded = [...session.modes].join(' and ')
  if (recorded === mode || (!session.ending && !recorded)) return reply
  const message = msg`dsh was started as ${mode}, but its log records ${recorded || msg`no sandbox mode`}. Its answer is not used.`
  return { status: 'failed', failure: { code: 'scope_violation', message }, usage: reply.usage ?? {} }
}
