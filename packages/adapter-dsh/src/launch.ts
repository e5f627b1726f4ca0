import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Host, Task } from '@conductor/contract'
import type { Environment } from './options.ts'
import type { Setup } from './setup.ts'

/** What both generations of dsh are started with. */
const resolveProgram = (name: string): string => createRequire(import.meta.url).resolve(name)

export interface Launch {
  readonly mode: 'read-only' | 'workspace-write'
  /** New for each attempt, so that an earlier attempt's files are never taken for this one's. */
  readonly folder: string
  readonly env: Environment
  /** The patch rows that turn off what a lane must not have. */
  readonly disabled: readonly object[]
  /** The patch row that loads our plugin. */
  readonly plugin: object
  /** Writes a file in `folder`, and gives its path. */
  readonly save: (name: string, content: string) => string
}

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
  // From 0.2 on, these upload the session's log and the list of plugins.
  'session-log-deepseek',
  'plugin-package-inventory-deepseek',
]

export function prepare(setup: Setup, task: Task, host: Host): Launch {
  const mode = task.access === 'write' ? 'workspace-write' : 'read-only'
  const folder = mkdtempSync(join(host.scratch, 'dsh-'))
  const temp = join(folder, 'tmp')
  mkdirSync(temp)
  const save = (name: string, content: string): string => {
    writeFileSync(join(folder, name), content, { mode: 0o600 })
    return join(folder, name)
  }
  const plugin = {
    id: 'conductor-lane',
    name: pathToFileURL(
      save('plugin.mjs', readFileSync(resolveProgram('@conductor/adapter-dsh/programs/plugin.mjs'), 'utf8')),
    ).href,
    config: { cwd: task.cwd, folder: task.artifacts, artifacts: task.expectedArtifacts },
  }
  host.conceal(...setup.secrets)
  host.progress({ action: 'starting dsh' })
  return {
    mode,
    folder,
    env: { ...setup.env, TMPDIR: temp, DSH_PERMISSION_MODE: mode, DSH_TELEMETRY_DISABLED: '1' },
    disabled: DISABLED_ROWS.map((id) => ({ id, disabled: true })),
    plugin: { insert: [plugin] },
    save,
  }
}
