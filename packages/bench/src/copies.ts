import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { audit, conductor, INSTALLED, type Launch, PLAYBOOKS, race, ratio, type Sample } from './measure.ts'
import { seconds, SOUND, type Table, workspace } from './measure.ts'
import { repository, type Repository, sourceFiles, TEMP_ROOT } from './repository.ts'

/** Edits the plan where it may write. */
const AGENT = `(echo fixed >> plan.md) 2>/dev/null; ${SOUND}`
const RUN = ['run', join(PLAYBOOKS, 'edit.ts'), '--sandbox', 'required', '--agent']

const project = (files: number, dependencies: number): Promise<Repository> =>
  repository(AGENT, {
    '.gitignore': 'node_modules\n',
    ...sourceFiles(files),
    ...sourceFiles(dependencies, 'node_modules', 'js'),
  })

/** With a bubblewrap that knows no overlay, like Debian 12's. */
function withoutOverlay(): Launch {
  const real = execFileSync('sh', ['-c', 'command -v bwrap'], { encoding: 'utf8' }).trim()
  const folder = workspace(`case "$*" in *--overlay-src*) exit 1;; esac; exec ${real} "$@"`)
  execFileSync('mv', ['agent', 'bwrap'], { cwd: folder })
  return { env: { ...process.env, PATH: `${folder}:${process.env.PATH}` } }
}

export async function copies(): Promise<Table> {
  const { cwd, settle, forget, addWorktree } = await project(20_000, 20_000)
  const agent = join(workspace(AGENT), 'agent')
  const old = withoutOverlay()
  const write = async (launch: Launch): Promise<Sample> => (
    await forget(),
    conductor([...RUN, agent], { cwd, ...launch })
  )
  const got = await race(3, { worktree: addWorktree, overlay: () => write({}), pool: () => write(old) })

  appendFileSync(join(cwd, 'plan.md'), 'One more line.\n')
  const review = (): Promise<Sample> => audit(['--diff', 'HEAD', '--lanes', '3'], { cwd })
  const reviews = await race(3, {
    worktree: addWorktree,
    first: async () => (await forget(), review()),
    second: async () => (await settle(), review()),
  })
  return [
    ['On 20,000 files and as many in node_modules', 'Time', 'Ratio', 'Target'],
    ['`git worktree add`', seconds(got.worktree), '1.0', ''],
    [
      'Four writing lanes and their checks, with an overlay',
      seconds(got.overlay),
      ratio(got.overlay, got.worktree),
      '3',
    ],
    ['The same without', seconds(got.pool), ratio(got.pool, got.worktree), '8'],
    ['A first review of a diff', seconds(reviews.first), ratio(reviews.first, reviews.worktree), ''],
    ['A second review of the same tree', seconds(reviews.second), ratio(reviews.second, reviews.worktree, 2), '0.5'],
    ...(await measureDisk(cwd, forget)),
  ]
}

/** The temp folder's size while lanes are at work. */
async function measureDisk(cwd: string, forget: Repository['forget']): Promise<Table> {
  const waiting = join(workspace(`${AGENT}; exec sleep 600`), 'agent')
  const sizeWith = async (concurrency: number): Promise<string> => {
    await forget()
    const args = [...RUN, waiting, '--budget', `concurrency=${concurrency}`, '--budget', 'idle=1h']
    const { stop } = start(cwd, args, {})
    const count = (): number =>
      execFileSync('find', [join(cwd, '.conductor/runs'), '-name', 'stdout'])
        .toString()
        .split('\n').length - 1
    await sleep(3000)
    while (count() < concurrency) await sleep(200)
    const size = execFileSync('sh', ['-c', 'du -sm "$0" 2>/dev/null | cut -f1', TEMP_ROOT], { encoding: 'utf8' }).trim()
    await stop()
    await conductor(['cancel', '1'], { cwd })
    return `${size} MiB`
  }
  return [['Temp space with an overlay: one lane, and four', `${await sizeWith(1)}, ${await sizeWith(4)}`, '', '']]
}

/** `stop` is Ctrl-C, and gives the milliseconds until the process has ended. */
function start(cwd: string, args: readonly string[], { env }: Launch): { stop: () => Promise<number> } {
  const child = spawn(process.execPath, [join(INSTALLED, 'bin/conductor.js'), ...args], { cwd, env, stdio: 'ignore' })
  const ended = once(child, 'exit')
  return {
    async stop() {
      const began = performance.now()
      child.kill('SIGINT')
      await ended
      return performance.now() - began
    },
  }
}

export async function responsiveness(): Promise<Table> {
  const { cwd, forget } = await project(40_000, 25)
  const agent = join(workspace(AGENT), 'agent')
  const nodeFlags = ['--require', join(PLAYBOOKS, 'stall.cjs')]
  const rows = [['Four writing lanes on 40,000 files', 'Longest stall (target 250 ms)', 'Slowest Ctrl-C (target 2 s)']]
  for (const [label, launch] of Object.entries({ 'With an overlay': {}, Without: withoutOverlay() })) {
    await forget()
    // It passes only if no lane or check is called stalled, or timed out, at their limit of 5 s.
    const whole = await conductor([...RUN, agent], { cwd, nodeFlags, ...launch })
    let slowest = 0
    for (const share of [0.15, 0.5, 0.85]) {
      await forget()
      const { stop } = start(cwd, [...RUN, agent], launch)
      await sleep(whole.ms * share)
      slowest = Math.max(slowest, await stop())
    }
    rows.push([label, `${/Longest stall: (\d+)/.exec(whole.output)?.[1]} ms`, `${Math.round(slowest)} ms`])
  }
  return rows
}
