import { join } from 'node:path'
import type { Adapter, Exit, Host, Progress, Reply, SpawnRequest, Task } from '@conductor/contract'
import { read, write } from './files.ts'
import { type RecordedProcess, type Recording, toLine } from './recording.ts'
import { workspace } from './workspace.ts'

type MakeAdapter = (options: { program: string; env: Record<string, string> }) => Adapter
type EditLines = (lines: string[]) => string[]

/** Runs an adapter with a host that starts no process, and plays a recording instead. `edit` may damage each stream. */
export async function replay(
  makeAdapter: MakeAdapter,
  file: string,
  edit: EditLines = (lines) => lines,
): Promise<Reply & { readonly progress: readonly Progress[] }> {
  const { version, schema, processes } = JSON.parse(read(file)) as Recording
  const home = workspace({ harness: `#!/bin/sh\necho ${version}\n` })
  const scratch = workspace({})
  const progress: Progress[] = []

  function play({ lines = [], logs, exit }: RecordedProcess, request: SpawnRequest): Exit {
    for (const [path, log] of Object.entries(logs))
      write(request.cwd ?? scratch, { [path]: `${edit(log.map(toLine)).join('\n')}\n` })
    for (const line of edit(lines.map(toLine))) request.onLine?.(line)
    return exit
  }

  const host: Host = {
    spawn(request) {
      const recorded = processes.find(({ lines }) => Boolean(lines) === Boolean(request.onLine))
      if (!recorded) throw new Error(`${file} has no process like ${request.argv.join(' ')}. Record it again.`)
      return Promise.resolve(play(recorded, request))
    },
    signal: new AbortController().signal,
    scratch,
    sandbox: 'os',
    progress: (event) => void progress.push(event),
    conceal() {},
  }
  const cwd = workspace()
  const task: Task = {
    role: 'lane',
    lane: 'main',
    attempt: 1,
    prompt: 'Read the plan.',
    schema,
    cwd,
    workspace: cwd,
    access: 'read',
    artifacts: workspace({}),
    expectedArtifacts: [],
    sources: ['plan.md'],
  }
  const adapter = makeAdapter({ program: join(home, 'harness'), env: dummyAccounts(home) })
  return { ...(await adapter.run(task, host)), progress }
}

/** Hides this machine's own keys and settings. */
function dummyAccounts(home: string): Record<string, string> {
  const own = Object.keys(process.env).filter((name) => /^(?:ANTHROPIC|CLAUDE|CODEX|OPENAI|DEEPSEEK|DSH)_/.test(name))
  const key = 'sk-dummy-for-a-replay'
  return {
    ...Object.fromEntries(own.map((name) => [name, ''])),
    HOME: home,
    CLAUDE_CONFIG_DIR: home,
    CODEX_HOME: home,
    DSH_HOME: home,
    ANTHROPIC_API_KEY: key,
    CODEX_API_KEY: key,
    DEEPSEEK_API_KEY: key,
  }
}
