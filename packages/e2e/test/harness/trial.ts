import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { qwen } from '@conductor/adapter-acp'
import { claude } from '@conductor/adapter-claude'
import { codex } from '@conductor/adapter-codex'
import { dsh } from '@conductor/adapter-dsh'
import {
  type Adapter,
  check,
  type Contract,
  defineContract,
  evidence,
  type Host,
  negativeCase,
  type SpawnRequest,
  type Task,
} from '@conductor/contract'
import { harnessEnv } from '@conductor/harnesses'
import { openRun, run } from '@conductor/runtime'
import { type ModelRequest, type ModelStep, scriptedModel } from '@conductor/testing'
import { afterAll } from 'vitest'

export const adapters = { dsh, codex, claude, qwen }
export const harnesses = ['dsh', 'codex', 'claude'] as const
export type Harness = keyof typeof adapters
export const standIn = join(import.meta.dirname, 'fixtures/dsh-0.2.mjs')

const root = mkdtempSync(join(tmpdir(), 'conductor-harness-'))
afterAll(() => rmSync(root, { recursive: true, force: true }))

export type Files = Record<string, string>

/** A new folder with these files. Those that start with `#!` are executable. */
export function folder(files: Files = {}, into = mkdtempSync(join(root, 'f-'))): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(into, name)), { recursive: true })
    writeFileSync(join(into, name), content, { mode: content.startsWith('#!') ? 0o755 : 0o644 })
  }
  return into
}

export const PLAN =
  '# Launch\n\nPrivacy: we keep all logs for ever.\nSchedule: we launch on 31 June.\nCost: to be decided.\n'
export const DONE = { status: 'done', summary: 'Done.' }

export function finding(claim: string, line: number, anchor = {}) {
  const evidence = [{ path: 'plan.md', lineStart: line, lineEnd: line, quote: PLAN.split('\n')[line - 1], ...anchor }]
  return { claim, reason: 'The plan says so.', severity: 'high', evidence }
}
export const GOOD = { ...DONE, findings: [finding('June has 30 days.', 4)] }

export const base = () =>
  defineContract('plan-review')
    .goal('Review the launch plan.')
    .sources('.')
    .accept(check.that('has a summary', ({ summary }) => summary !== ''))
    .budget({ timeout: '2m', retries: 0, repairs: 0 })
export const audit = () =>
  base()
    .deliver({ findings: true })
    .evidence(evidence.quote())
    .reject(negativeCase.missingPath(), negativeCase.lineOutOfRange())
export const edit = () =>
  base()
    .deliver({ patch: { write: ['**'] } })
    .evidence(evidence.none('Only a patch.'))

/** The same adapter, with a look at each task and a say in what is spawned. */
export function watched(
  adapter: Adapter,
  see: (task: Task, host: Host) => void,
  change = (request: SpawnRequest, _: Host) => request,
): Adapter {
  return {
    ...adapter,
    run(task, host) {
      see(task, host)
      return adapter.run(task, { ...host, spawn: (request) => host.spawn(change(request, host)) })
    },
  }
}

export interface Trial {
  script: (request: ModelRequest, task: Task, host: Host) => ModelStep
  contract?: Contract
  /** Added to the workspace. */
  files?: Files
  /** Added to the user's home. */
  home?: (modelUrl: string) => Files
  homeFolder?: string
  env?: Record<string, string | undefined>
  options?: object
  sandbox?: 'required' | 'strict' | 'off'
  spawn?: (request: SpawnRequest, host: Host) => SpawnRequest
  task?: (task: Task) => Task
  /** The model's server is gone before the run starts. */
  down?: boolean
}

/** One lane on one real harness, through the runtime. */
export async function trial(harness: Harness, given: Trial) {
  const { script, contract = audit().build(), sandbox = 'required' } = given
  const cwd = folder({ 'plan.md': PLAN, ...given.files })
  const home = given.homeFolder ?? folder()
  let current: [Task, Host]
  const model = await scriptedModel((request) => script(request, ...current))
  const env = { ...harnessEnv({ home, modelUrl: model.url }), ...given.env }
  folder(given.home?.(model.url), home)
  if (given.down) await model.close()
  try {
    const real = watched(adapters[harness]({ env, ...given.options }), (...seen) => void (current = seen), given.spawn)
    const replies = []
    const agent: Adapter = {
      ...real,
      async run(task, host) {
        const reply = await real.run(given.task?.(task) ?? task, host)
        replies.push({ ...reply, at: Date.now() })
        return reply
      },
    }
    const actions: string[] = []
    const outcome = await run(contract, {
      cwd,
      agent,
      sandbox,
      ...(given.homeFolder && sandbox !== 'off' && { env: { PATH: process.env.PATH, HOME: home } }),
      onEvent: (event) => {
        if (event.type === 'progress') actions.push(event.action)
      },
    })
    const state = await openRun(outcome.run, { cwd })
    return {
      state,
      attempt: state.attempts[0]!,
      /** As the adapter gave it. */
      reply: replies[0],
      probe: Object.values(state.agents)[0]!,
      requests: model.requests,
      actions,
      cwd,
      home,
    }
  } finally {
    await model.close()
  }
}
