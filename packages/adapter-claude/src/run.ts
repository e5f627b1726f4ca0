import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { installPaths } from '@conductor/adapter'
import type { Host, Task } from '@conductor/contract'
import type { Reply } from '@conductor/contract/internal/text'
import { permissionsOf } from './permissions.ts'
import { replyOf } from './reply.ts'
import type { Setup } from './setup.ts'
import { toolSchema } from './tool-schema.ts'
import { Turn } from './turn.ts'

interface Launch {
  readonly program: string
  readonly setup: Setup
  /** Confine the shell with Claude Code's own sandbox. */
  readonly ownSandbox: boolean
}

const FLAGS = [
  ['--print', '--output-format', 'stream-json', '--verbose', '--permission-prompts', 'none'],
  // A long reply is otherwise silent until it ends, which looks like a stall.
  ['--include-partial-messages'],
  // The repository under review must not run hooks or servers, or instruct its reviewer.
  ['--safe-mode', '--setting-sources=', '--strict-mcp-config', '--disable-slash-commands'],
].flat()
const VARIABLES = {
  // A background task gives a second result, and keeps the process alive.
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
  // Otherwise `@path` in a prompt sends that file.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
  // Enough to refresh a login or ride out a blip. The default takes three minutes to give up on a bad key.
  CLAUDE_CODE_MAX_RETRIES: '1',
  CLAUDE_CODE_NO_MODEL_FALLBACK: '1',
  DISABLE_AUTOUPDATER: '1',
}
/** The schema travels as one argument, and Linux allows 128 KiB. */
const SCHEMA_BYTES = 100_000

/** One attempt: one turn of `claude -p`, with its state in the lane's scratch folder. */
export async function runPrint({ program, setup, ownSandbox }: Launch, task: Task, host: Host): Promise<Reply> {
  const home = join(host.scratch, 'claude')
  // Its own sandbox puts sockets in the temp folder, and a socket's path must be short.
  const temp = ownSandbox ? mkdtempSync('/tmp/conductor-claude-') : join(host.scratch, 'tmp')
  for (const folder of [home, temp]) mkdirSync(folder, { recursive: true })
  const save = (name: string, content: string): string => {
    // An earlier attempt could have left a link of this name.
    rmSync(join(host.scratch, name), { force: true })
    writeFileSync(join(host.scratch, name), content, { mode: 0o600, flag: 'wx' })
    return join(host.scratch, name)
  }

  const permissions = permissionsOf(task, ownSandbox)
  const settings = save('claude-settings.json', JSON.stringify({ ...setup.settings, ...permissions.settings }))
  const argv = [program, ...FLAGS, ...setup.flags, ...permissions.flags, '--settings', settings]
  const schema = JSON.stringify(toolSchema(task.schema))
  if (task.schema.type === 'object' && Buffer.byteLength(schema) <= SCHEMA_BYTES) argv.push('--json-schema', schema)
  if (task.conversation !== undefined) argv.push(`--resume=${task.conversation}`)
  const keys = Object.keys(setup.env).filter((name) =>
    /^(?:ANTHROPIC|CLAUDE|AWS|AZURE)_\w*(?:KEY|TOKEN|SECRET|HEADERS)\w*$/.test(name),
  )

  host.conceal(...setup.secrets)
  host.progress({ action: 'starting Claude Code' })
  const turn = new Turn()
  const exit = await host.spawn({
    argv,
    env: {
      ...setup.env,
      ...VARIABLES,
      CLAUDE_CONFIG_DIR: home,
      TMPDIR: temp,
      CLAUDE_CODE_TMPDIR: temp,
      // Read before each of the agent's commands.
      CLAUDE_ENV_FILE: save('claude-shell.sh', keys.map((name) => `unset ${name}\n`).join('')),
    },
    // A prompt that starts with a slash is a command, and never reaches the model.
    stdin: /^\s*[/!]/.test(task.prompt) ? `Your task:\n\n${task.prompt}` : task.prompt,
    hosts: setup.hosts,
    readable: [...installPaths(program), ...setup.readable],
    logins: setup.loginFile ? [setup.loginFile] : [],
    onLine: (line) => host.progress(turn.read(line)),
  })
  if (ownSandbox) await rm(temp, { recursive: true, force: true }).catch(() => {})
  const unconfined = task.access === 'write' && host.sandbox === 'none' && !ownSandbox
  return replyOf(turn, exit, { credential: setup.credential, unconfined })
}
