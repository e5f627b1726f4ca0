import { spawn } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { claude } from '@conductor/adapter-claude'
import { codex } from '@conductor/adapter-codex'
import { dsh } from '@conductor/adapter-dsh'
import type { Adapter, Host, Playbook, Task } from '@conductor/contract'
import { harnessEnv } from '@conductor/harnesses'
import { run } from '@conductor/runtime'
import { type ModelScript, reviewAnswer, scriptedModel } from '@conductor/testing'
import {
  conductor,
  PACKAGE,
  PLAYBOOKS,
  race,
  ratio,
  type Sample,
  SCRATCH,
  seconds,
  type Table,
  workspace,
} from './measure.ts'

const evidence = [{ path: 'plan.md', lineStart: 2, lineEnd: 2, quote: 'We ship on 30 February.' }]
const ANSWER = {
  status: 'done',
  summary: 'Done.',
  findings: [{ claim: 'Real', reason: 'No such day.', severity: 'high', evidence }],
}

type Env = Readonly<Record<string, string>>

/** Our cost is fixed, so a model that answers at once is the worst case. A real one takes more than the second given here. */
export async function harnesses(): Promise<Table> {
  const rows = [
    ['Three lanes and a review on', 'Each reply takes', 'Bare calls', 'Conductor (target 1.15)', 'Sandboxed'],
  ]
  let delayMs = 0
  const script: ModelScript = ({ turn, prompt }) =>
    sleep(delayMs, turn === 1 ? { read: 'plan.md' } : { answer: reviewAnswer(prompt, { confirm: ['Real'] }) ?? ANSWER })
  const model = await scriptedModel(script)
  try {
    for (const [name, make] of Object.entries({ dsh, codex, claude })) {
      const env = harnessEnv({ home: mkdtempSync(join(SCRATCH, 'home-')), modelUrl: model.url })
      const adapter = make({ env })
      const tasks = await tasksOf(adapter, env)
      const ours = (sandbox: string) => (): Promise<Sample> =>
        conductor(
          ['run', join(PLAYBOOKS, 'audit.ts'), '--lanes', '3', '--review', '--agent', name, '--sandbox', sandbox],
          {
            cwd: workspace(),
            env,
          },
        )
      for (delayMs of [1000, 0]) {
        const got = await race(3, { bare: () => callBare(adapter, tasks, env), off: ours('off'), on: ours('required') })
        rows.push([
          name,
          `${delayMs / 1000} s`,
          seconds(got.bare),
          ratio(got.off, got.bare, 2),
          ratio(got.on, got.bare, 2),
        ])
      }
    }
    return rows
  } finally {
    await model.close()
  }
}

/** The very tasks that a run gives the harness. */
async function tasksOf(adapter: Adapter, env: Env): Promise<Task[]> {
  const tasks: Task[] = []
  const agent: Adapter = { ...adapter, run: (task, host) => (tasks.push({ ...task }), adapter.run(task, host)) }
  const { default: playbook } = (await import(join(PACKAGE, 'workloads/audit.ts'))) as { default: Playbook }
  await run(playbook, { cwd: workspace(), agent, env, input: { lanes: 3, review: true } })
  return tasks
}

/** The adapter builds each command line, and nothing else stands between it and `spawn`. No start-up is counted. */
async function callBare(adapter: Adapter, tasks: readonly Task[], env: Env): Promise<Sample> {
  const cwd = workspace()
  const call = async (task: Task): Promise<void> => {
    const folder = (): string => mkdtempSync(join(SCRATCH, 'b-'))
    const host: Host = {
      scratch: folder(),
      sandbox: 'none',
      signal: new AbortController().signal,
      progress() {},
      conceal() {},
      async spawn({ argv: [file = '', ...args], stdin = '', onLine, ...request }) {
        const child = spawn(file, args, {
          cwd: request.cwd ?? cwd,
          env: { PATH: env.PATH, HOME: env.HOME, TMPDIR: env.TMPDIR, ...request.env },
        })
        child.stdin.end(stdin)
        const exited = new Promise<number | null>((resolve) => child.on('exit', resolve))
        const [stdout, stderr, exitCode] = await Promise.all([text(child.stdout), text(child.stderr), exited])
        if (onLine) for (const line of stdout.trimEnd().split('\n')) onLine(line)
        return { exitCode, signal: null, stdout, stderr, truncated: false }
      },
    }
    const reply = await adapter.run({ ...task, cwd, artifacts: folder() }, host)
    if (reply.status === 'failed') throw new Error(`A bare call failed: ${reply.failure.message}`)
  }
  const began = performance.now()
  for (const role of ['lane', 'review']) await Promise.all(tasks.filter((task) => task.role === role).map(call))
  return { ms: performance.now() - began, mib: 0, output: '' }
}
