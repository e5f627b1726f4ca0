import { mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { installPaths, wireSchema } from '@conductor/adapter'
import type { Host, Task } from '@conductor/contract'
import { msg, type Reply } from '@conductor/contract/internal/text'
import { stringify as stringifyToml } from 'smol-toml'
import { readLogin } from './config.ts'
import { shareLogin } from './login.ts'
import { refreshIfDue } from './refresh.ts'
import { notStarted, replyOf } from './reply.ts'
import { readRollout } from './rollout.ts'
import type { Setup } from './setup.ts'
import { Turn } from './turn.ts'

const FEATURES_OFF = [
  'unbounded_connection_retries',
  'hooks',
  'plugins',
  'apps',
  'goals',
  'image_generation',
  // It would save the environment, keys included.
  'shell_snapshot',
]
/** It exits 0 either way, because a process that fails would fail the attempt. */
const SANDBOX_TRIAL = '"$0" sandbox -- true && echo started; exit 0'

/** One attempt: one turn of `codex exec`, in a home that holds nothing of the user's but the login. */
export async function runExec(program: string, setup: Setup, task: Task, host: Host): Promise<Reply> {
  const home = join(host.scratch, 'codex')
  const temp = join(host.scratch, 'tmp')
  for (const folder of [home, temp]) mkdirSync(folder, { recursive: true })
  const fresh = (name: string): string => {
    rmSync(join(home, name), { force: true })
    return join(home, name)
  }

  const before = task.conversation === undefined ? undefined : readRollout(home, task.conversation)
  // Given an id that it does not know, Codex may start a new thread, and would pay for a turn with no task.
  if (task.conversation !== undefined && !before)
    return notStarted(msg`Codex no longer has the conversation.`, { code: 'incomplete', conversationLost: true })

  // Even the sandbox trial would refresh a login that an earlier attempt linked, and it could not save the new one.
  fresh('auth.json')
  writeFileSync(fresh('config.toml'), stringifyToml(configOf(setup, task, temp)), { mode: 0o600 })
  host.conceal(...setup.secrets)
  host.progress({ action: 'starting Codex' })
  const launch = {
    env: { ...setup.env, CODEX_HOME: home, TMPDIR: temp },
    readable: [...installPaths(program), ...helperFolders(program), ...setup.readable],
  }

  // When its sandbox cannot start, Codex runs no command, says nothing, and exits 0.
  const trial = await host.spawn({ ...launch, argv: ['/bin/sh', '-c', SANDBOX_TRIAL, program] })
  const confined = trial.stdout.trim().endsWith('started')
  if (!confined && (host.sandbox === 'none' || trial.exitCode !== 0))
    return notStarted(msg`Codex's sandbox does not start, so it could run no command. Try: codex sandbox -- true`)

  const wire = wireSchema(task.schema)
  const argv = [program, 'exec', '--json', '--skip-git-repo-check', '--ignore-rules']
  if (!confined) argv.push('--sandbox', 'danger-full-access')
  if (wire.schema) {
    writeFileSync(fresh('schema.json'), JSON.stringify(wire.schema))
    argv.push('--output-schema', join(home, 'schema.json'))
  }
  if (task.conversation !== undefined) argv.push('resume', task.conversation)
  try {
    await refreshIfDue(program, setup.login, setup.env)
  } catch (error) {
    return notStarted(msg`Codex's login has expired, and could not be refreshed. Run codex once. ${String(error)}`)
  }
  const login = shareLogin(setup.login, home)
  concealLogin(setup, host)
  const turn = new Turn()
  const exit = await host.spawn({
    ...launch,
    argv: [...argv, '-'],
    hosts: setup.hosts,
    readable: [...launch.readable, ...login.readable],
    writable: login.writable,
    logins: login.logins,
    stdin: task.prompt,
    onLine: (line) => host.progress(turn.read(line)),
  })

  concealLogin(setup, host)
  const after = turn.thread === undefined ? undefined : readRollout(home, turn.thread)
  const reply = replyOf({ turn, exit, wire, before, after, continued: task.conversation, credential: setup.credential })
  if (confined) return reply
  const warning = msg`Codex's own sandbox does not start inside Conductor's, so its commands could reach its provider and its login.`
  return { ...reply, warnings: [...(reply.warnings ?? []), warning] }
}

/** A Codex that was not installed from npm keeps its sandbox and its search tool beside its `bin` folder. */
const helperFolders = (program: string): string[] =>
  ['codex-resources', 'codex-path'].map((name) => join(realpathSync(program), '../..', name))

/** A refresh brings new secrets. */
function concealLogin({ login }: Setup, host: Host): void {
  try {
    if (login?.refreshes) host.conceal(...(readLogin(login.home)?.secrets ?? []))
  } catch {
    // The attempt may be paid for, and the next one names the broken file.
  }
}

function configOf(setup: Setup, task: Task, temp: string): Record<string, unknown> {
  const writable = [temp, task.artifacts, ...(task.access === 'write' ? [task.cwd] : [])]
  return {
    ...setup.config,
    approval_policy: 'never',
    default_permissions: 'lane',
    permissions: {
      lane: { filesystem: { ':root': 'read', ...Object.fromEntries(writable.map((path) => [path, 'write'])) } },
    },
    // The repository under review must not configure or instruct its reviewer.
    projects: { [task.cwd]: { trust_level: 'untrusted' } },
    project_doc_max_bytes: 0,
    skills: { include_instructions: false, bundled: { enabled: false } },
    // Delegated work would escape the contract, and its usage the count.
    agents: { enabled: false },
    features: Object.fromEntries(FEATURES_OFF.map((feature) => [feature, false])),
    web_search: 'disabled',
    check_for_update_on_startup: false,
    cli_auth_credentials_store: 'file',
    // The environment is already allow-listed. A login shell would replace its PATH.
    allow_login_shell: false,
    shell_environment_policy: { inherit: 'all', exclude: setup.keyNames },
  }
}
