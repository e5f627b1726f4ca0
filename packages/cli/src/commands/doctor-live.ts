// `doctor --live`: one small task, on a file of Conductor's own, through the same runtime as any other.
import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { command } from '@conductor/adapter'
import {
  type Adapter,
  check,
  type Contract,
  defineContract,
  evidence,
  negativeCase,
  type RunState,
} from '@conductor/contract'
import { msg, readText, type Text, verbatim } from '@conductor/contract/internal/text'
import { describeConfinement, inert } from '@conductor/report/internal'
import { openRun, run } from '@conductor/runtime'
import { exitCodeOf, UsageError } from '../exit.ts'
import { type Args, table } from '../flags.ts'
import { interruption } from '../interruption.ts'
import { keptFlags, settingsOf } from '../load/settings.ts'
import { printJson, printLine, say } from '../terminal/output.ts'
import { localized, t } from '../language.ts'

const FILE = 'plan.md'

export async function tryLive(name: string, args: Args): Promise<number> {
  const settings = await settingsOf(args, { ...keptFlags(args), temporal: 'off' })
  const agent = inThisWorkspace(name, settings.agents ?? {})
  const { installed, problem, credential = msg`whatever the agent is set up with`, family } = await agent.probe()
  if (!installed || problem) throw new UsageError(msg`The agent ${name} cannot be used. ${problem ?? msg`Install it.`}`)
  const cost = family === 'rules' ? msg`It bills nothing.` : msg`This is a paid call, and it bills: ${credential}.`
  say(msg`Giving ${name} one small task, on a three-line file and none of yours. ${cost}`)

  // The word is only in the file, so a sound quote shows that the agent's tools work in the sandbox.
  const word = randomUUID().slice(0, 8)
  const cwd = mkdtempSync(join(tmpdir(), 'conductor-doctor-'))
  writeFileSync(join(cwd, FILE), `# Plan\n\nTODO: name an owner for release ${word}.\n`)
  const outcome = await run(smallTask(word), { ...settings, cwd, agent, signal: interruption() }).catch(
    (error: unknown) => {
      rmSync(cwd, { recursive: true, force: true })
      throw error
    },
  )
  const state = await openRun(outcome.run, { cwd })
  if (state.status === 'passed') rmSync(cwd, { recursive: true, force: true })

  if (args.on('json')) printJson(state)
  else printLine(describe(name, state, cwd))
  return state.status === 'paused' ? 1 : exitCodeOf(state.status)
}

/** The task runs in a temp folder, but the provider is the one that this workspace's settings choose. */
function inThisWorkspace(name: string, agents: Readonly<Record<string, Adapter>>): Adapter {
  const known = new Map(Object.entries(agents))
  const [first = '', model] = known.has(name) ? [name] : name.split(/:(.+)/)
  const adapter = known.get(first) ?? (name.includes('/') ? command(resolve(name)) : undefined)
  if (!adapter) throw new UsageError(msg`There is no agent "${name}". Use one of ${[...known.keys()].join(', ')}.`)
  const here = { workspace: process.cwd(), ...(model && { model }) }
  return {
    apiVersion: 1,
    name,
    probe: () => adapter.probe(here),
    run: (task, host) => adapter.run({ ...task, ...here }, host),
  }
}

const smallTask = (word: string): Contract =>
  defineContract('doctor')
    .goal(verbatim`Read ${FILE}. Report its open TODO as one finding, and quote that whole line.`)
    .sources(FILE)
    .deliver({ findings: true })
    .evidence(evidence.quote())
    .accept(check.that('quotes the TODO', ({ findings }) => JSON.stringify(findings).includes(word)))
    .reject(negativeCase.missingPath())
    .budget({ timeout: '3m', retries: 0, repairs: 0 })
    .build()

function describe(name: string, state: RunState, folder: string): string {
  const { status, sandbox, attempts, lanes, negativeCases, usage } = state
  const [attempt] = attempts
  const failure = attempt?.failure ?? lanes[0]?.failure ?? state.failure
  const tokens =
    usage.inputTokens === null ? msg`not reported` : msg`${usage.inputTokens} tokens in, ${usage.outputTokens} out`
  const rows: (readonly [Text, Text])[] = [
    [msg`sandbox`, SANDBOXES[sandbox ?? 'none'] ?? 'none'],
    ['', describeConfinement(state.confinement)],
    [
      msg`gate`,
      negativeCases.every(({ rejected }) => rejected) ? msg`rejected a made-up quote` : msg`was not shown to work`,
    ],
    [
      msg`agent`,
      failure
        ? msg`${failure.code}: ${readText(failure, 'message')}`
        : status === 'passed'
          ? msg`read the file, answered in form, and quoted it`
          : status,
    ],
    [msg`usage`, usage.usd ? msg`${tokens}, $${usage.usd.toFixed(4)}` : tokens],
    ...localized(attempt?.warnings ?? []).map((warning) => [msg`warning`, warning] as const),
  ]
  const ending =
    status === 'passed'
      ? msg`${name} works.`
      : msg`${name} does not work yet. Its logs: cd ${folder} && conductor logs 1 main`
  return inert(`${table(rows)}\n\n${t(ending)}`)
}

const SANDBOXES: Readonly<Record<string, Text>> = { os: 'bubblewrap', harness: msg`the agent's own only` }
