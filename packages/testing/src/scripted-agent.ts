import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Adapter, AdapterFailure, Capabilities, FailureCode, Host, Reply, Task, Usage } from '@conductor/contract'

/** What a scripted agent does with one attempt. */
export type AgentStep = (
  | /** A value, or the text that a model would have written. */ { readonly answer: unknown }
  | { readonly fail: FailureCode | AdapterFailure }
  /** Never answers: the attempt ends at its deadline, or when the run is cancelled. */
  | { readonly hang: true }
) & {
  /** Files to write in the task's `cwd`, by relative path. `null` deletes one. */
  readonly files?: Readonly<Record<string, string | Uint8Array | null>>
  readonly artifacts?: Readonly<Record<string, string | Uint8Array>>
  /** Defaults to 100 tokens in, 10 out and $0.01. `{}`: unknown. */
  readonly usage?: Partial<Usage>
  readonly warnings?: readonly string[]
}

/** One step for every attempt, a list with one for each (its last repeats), or a function of the task. */
export type LaneScript = AgentStep | readonly AgentStep[] | ((task: Task, host: Host) => AgentStep | Promise<AgentStep>)

/** One script for every lane, or one for each by name. In a playbook, `main` also matches `audit/main`. */
export type AgentScript = LaneScript | { readonly lanes: Readonly<Record<string, LaneScript>> }

export interface ScriptedAgentOptions extends Partial<Capabilities> {
  /** Defaults to `scripted`. */
  readonly name?: string
}

export interface ScriptedAgent extends Adapter {
  /** Every task that it was given, oldest first. */
  readonly tasks: readonly Task[]
}

const DEFAULT_USAGE: Usage = { inputTokens: 100, outputTokens: 10, usd: 0.01 }

/** An in-process agent that follows a script. Its answers face the same gates as any other agent's. */
export function scriptedAgent(script: AgentScript, options: ScriptedAgentOptions = {}): ScriptedAgent {
  const { name = 'scripted', ...given } = options
  const capabilities: Capabilities = {
    installed: true,
    version: null,
    family: 'scripted',
    continues: false,
    reportsTokens: true,
    reportsCost: true,
    ...given,
  }
  const tasks: Task[] = []

  async function run(task: Task, host: Host): Promise<Reply> {
    tasks.push(task)
    const conversation = capabilities.continues && { conversation: task.conversation ?? `${task.lane}#${task.attempt}` }
    host.progress({ action: 'following its script', ...conversation })
    const step = await stepFor(script, task, host)
    writeAll(task.cwd, step.files)
    writeAll(task.artifacts, step.artifacts)
    const common = { ...conversation, usage: step.usage ?? DEFAULT_USAGE, warnings: step.warnings ?? [] }
    if ('answer' in step) return { ...common, status: 'answered', answer: step.answer }
    if ('fail' in step) {
      const { fail } = step
      const failure = typeof fail === 'string' ? { code: fail, message: `The script fails with ${fail}.` } : fail
      return { ...common, status: 'failed', failure }
    }
    if (!step.hang) throw new Error(`${JSON.stringify(step)} is not a step. To answer, give { answer: … }.`)
    if (!host.signal.aborted) await new Promise((done) => host.signal.addEventListener('abort', done, { once: true }))
    const failure = { code: 'incomplete', message: 'The scripted agent was stopped.' } as const
    return { ...common, usage: step.usage ?? {}, status: 'failed', failure }
  }

  return { apiVersion: 1, name, tasks, probe: async () => capabilities, run }
}

async function stepFor(script: AgentScript | undefined, task: Task, host: Host): Promise<AgentStep> {
  if (script === undefined) throw new Error(`The scripted agent has no step for "${task.lane}".`)
  if (typeof script === 'function') return script(task, host)
  if ('length' in script) return stepFor(script[task.attempt - 1] ?? script.at(-1), task, host)
  if (!('lanes' in script)) return script
  const lanes = new Map(Object.entries(script.lanes))
  return stepFor(lanes.get(task.lane) ?? lanes.get(task.lane.slice(task.lane.lastIndexOf('/') + 1)), task, host)
}

function writeAll(folder: string, files: AgentStep['files'] = {}): void {
  for (const [name, content] of Object.entries(files)) {
    const path = resolve(folder, name)
    if (content === null) rmSync(path, { recursive: true, force: true })
    else {
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, content)
    }
  }
}
