// A user's machine: a home, a workspace and two providers. Each harness can be run by hand, or through the CLI.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { harnessEnv } from '@conductor/harnesses'
import { type ModelScript, scriptedModel } from '@conductor/testing'
import type { TestContext } from 'vitest'
import { type Files, folder, GOOD, PLAN } from './trial.ts'

const CLI = join(import.meta.dirname, '../../../cli/dist/main.js')
const BY_HAND = {
  dsh: ['--profile', 'headless', 'Hello'],
  codex: ['exec', '--skip-git-repo-check', 'Hello'],
  claude: ['-p', 'Hello'],
  qwen: ['Hello'],
}

export const contractWith = (
  lanes: string[],
) => `import { check, defineContract, evidence, negativeCase } from '@conductor/contract'

export default defineContract('plan')
  .goal('Review the launch plan.')
  .sources('plan.md')
  .lanes(${JSON.stringify(Object.fromEntries(lanes.map((lane) => [lane, `Look at ${lane}.`])))})
  .deliver({ findings: true })
  .evidence(evidence.quote())
  .accept(check.that('has a summary', ({ summary }) => summary !== ''))
  .reject(negativeCase.missingPath())
  .budget({ retries: 0, repairs: 0 })
  .build()
`

export async function user({ onTestFinished }: TestContext, script: ModelScript = [{ answer: GOOD }]) {
  /** Where a harness goes when nothing else is chosen, and the provider that the test chooses. */
  const [usual, chosen] = await Promise.all([scriptedModel(script), scriptedModel(script)])
  onTestFinished(usual.close)
  onTestFinished(chosen.close)
  const home = folder()
  const cwd = folder({ 'plan.md': PLAN, 'plan.ts': contractWith(['dates']) })
  const env: Record<string, string | undefined> = harnessEnv({ home, modelUrl: usual.url })

  function start(program: string, args: string[], { stdin = '', from = cwd } = {}) {
    const child = spawn(program, args, { cwd: from, env })
    const output = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk))
    child.stdin.end(stdin)
    return Object.assign(
      once(child, 'close').then(([code]) => ({ code, ...output })),
      { child },
    )
  }
  const conductor = (...args: string[]) => start(process.execPath, [CLI, ...args])

  /** Who was asked since the last call, and with which key. */
  const seen = { usual: 0, chosen: 0 }
  function reached() {
    const calls = Object.entries({ usual, chosen }).flatMap(([name, { requests }]) => {
      const fresh = requests.slice(seen[name])
      seen[name] = requests.length
      return fresh.map(({ apiKey }) => `${name} ${apiKey}`)
    })
    return [...new Set(calls)]
  }

  return {
    usual,
    chosen,
    home,
    cwd,
    env,
    start,
    conductor,
    reached,
    saveInHome: (files: Files) => folder(files, home),
    saveInWorkspace: (files: Files) => folder(files, cwd),
    git: (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
        cwd,
        stdio: 'pipe',
      }),
    async byHand(harness: keyof typeof BY_HAND, args = BY_HAND[harness]) {
      return { ...(await start(harness, args)), reached: reached() }
    },
    async lane(agent: string, ...flags: string[]) {
      const ended = await conductor('run', 'plan.ts', '--agent', agent, '--json', ...flags)
      return { ...ended, output: ended.stdout + ended.stderr, reached: reached() }
    },
    /** Everything that Conductor has stored. */
    stored: () =>
      readdirSync(join(cwd, '.conductor'), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
        .join('\n'),
  }
}
export type User = Awaited<ReturnType<typeof user>>

/** The lane passes, and it reached just what the harness reaches by hand. */
export async function expectSameAsByHand(
  { expect }: TestContext,
  me: User,
  harness: keyof typeof BY_HAND,
  expected: string,
) {
  const control = await me.byHand(harness)
  expect(control.reached, control.stderr).toEqual([expected])
  const lane = await me.lane(harness)
  expect(lane.code, lane.output).toBe(0)
  expect(lane.reached).toEqual([expected])
}

export async function expectRefusal({ expect }: TestContext, me: User, agent: string, ...words: string[]) {
  const lane = await me.lane(agent)
  expect(lane.reached).toEqual([])
  expect(lane.code).not.toBe(0)
  for (const word of words) expect(lane.output).toContain(word)
}
