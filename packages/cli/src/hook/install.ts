import { existsSync, globSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { findProgram } from '@conductor/adapter'
import { shellLine } from '@conductor/report/internal'
import { z } from 'zod'
import { nearestWith, projectRoot } from '../done/project-root.ts'
import { UsageError } from '../exit.ts'
import type { Args } from '../flags.ts'
import { printLine } from '../terminal/output.ts'
import { type Harness, HARNESS_LIMIT_S, HARNESSES } from './harnesses.ts'
import { chooseUnconfined } from './unconfined.ts'

const ALL = Object.keys(HARNESSES) as Harness[]
const EVENTS = { UserPromptSubmit: 'start', Stop: 'stop' } as const
const OURS = / hook (?:start|stop) (?:claude|codex)$|\bconductor(?:\.js)?'? hook (?:start|stop)\b/

interface Group {
  readonly hooks?: readonly Readonly<Record<string, unknown>>[]
}

interface Settings {
  readonly hooks?: Readonly<Record<string, readonly Group[]>>
}

const settingsShape = z.looseObject({
  hooks: z.record(z.string(), z.array(z.looseObject({ hooks: z.array(z.looseObject({})).optional() }))).optional(),
})

export async function install(named: readonly Harness[], args: Args): Promise<number> {
  if (!nearestWith(['.git']))
    throw new UsageError('The hook compares the work with a commit, and this is no git repository. Run: git init')
  const harnesses = named.length > 0 ? named : ALL.filter((name) => findProgram(name))
  if (harnesses.length === 0)
    throw new UsageError('None of Claude Code, Codex and dsh is on the PATH. Name one: conductor hook install claude')
  process.chdir(projectRoot())
  const isUnconfined = args.text('sandbox') === 'off'
  if (!isUnconfined) await requireSandbox()

  // Every file is read before any is written, so that a broken one changes nothing.
  const edits = harnesses.map((harness) => ({ harness, ...readSettings(HARNESSES[harness].file) }))
  for (const { harness, settings, indent } of edits) {
    const { title, file } = HARNESSES[harness]
    writeSettings(file, harness === 'dsh' ? { stop: 'conductor done' } : withHooks(settings, harness), indent)
    printLine(`${title}: the hook is in ${resolve(file)}. ${nextStep(harness)}`)
  }
  chooseUnconfined(isUnconfined)
  if (isUnconfined) printLine("For you alone, the hook runs the agent's code with no sandbox.")
  return printLine(
    'An agent here may end a turn that changed files only once `conductor done` passes. Try that command now.',
  )
}

async function requireSandbox(): Promise<void> {
  const probed = await (await import('@conductor/runtime/internal/executor')).probeSandbox()
  if ('problem' in probed)
    throw new UsageError(
      `The hook runs code that an agent wrote, and no sandbox works here. ${probed.problem}\nTo run it unconfined all the same, add --sandbox off.`,
    )
}

export function uninstall(named: readonly Harness[]): number {
  process.chdir(projectRoot())
  if (named.length === 0) chooseUnconfined(false)
  const edits = (named.length > 0 ? named : ALL).map((harness) => ({
    harness,
    ...readSettings(HARNESSES[harness].file),
  }))
  for (const { harness, settings, indent } of edits) {
    const { title, file } = HARNESSES[harness]
    const rest = harness === 'dsh' ? {} : withoutHooks(settings)
    const isInstalled = JSON.stringify(rest) !== JSON.stringify(settings)
    if (isInstalled && Object.keys(rest).length === 0) rmSync(file)
    else if (isInstalled) writeSettings(file, rest, indent)
    printLine(`${title}: ${isInstalled ? 'the hook is removed from' : 'there is no hook in'} ${resolve(file)}.`)
  }
  return 0
}

/** Ours come last, since Codex ties the trust in a hook to its position. */
function withHooks(settings: Settings, harness: Harness): Settings {
  const hooks = { ...withoutHooks(settings).hooks }
  for (const [event, action] of Object.entries(EVENTS)) {
    const command = shellLine([process.execPath, realpathSync(process.argv[1] ?? ''), 'hook', action, harness])
    hooks[event] = [...(hooks[event] ?? []), { hooks: [{ type: 'command', command, timeout: HARNESS_LIMIT_S }] }]
  }
  return { ...settings, hooks }
}

/** What only held our entries goes with them. */
function withoutHooks(settings: Settings): Settings {
  const isOurs = ({ command }: Readonly<Record<string, unknown>>): boolean => OURS.test(String(command))
  const holdsOurs = (group: Group): boolean => group.hooks?.some(isOurs) ?? false
  const { hooks = {}, ...others } = settings
  if (!Object.values(hooks).flat().some(holdsOurs)) return settings
  const events = Object.entries(hooks).flatMap(([event, groups]): [string, Group[]][] => {
    const kept = groups.flatMap((group) => {
      if (!holdsOurs(group)) return group
      const entries = group.hooks?.filter((entry) => !isOurs(entry)) ?? []
      return entries.length > 0 ? { ...group, hooks: entries } : []
    })
    return kept.length === 0 && groups.length > 0 ? [] : [[event, kept]]
  })
  return events.length > 0 ? { ...settings, hooks: Object.fromEntries(events) } : others
}

function readSettings(file: string): { settings: Settings; indent: string } {
  const text = existsSync(file) ? readFileSync(file, 'utf8').trim() : ''
  let settings: unknown
  try {
    settings = JSON.parse(text || '{}')
  } catch (error) {
    throw new UsageError(
      `${file} is not valid JSON (${(error as Error).message}). Correct it first; nothing was changed.`,
    )
  }
  const { error } = settingsShape.safeParse(settings)
  if (error)
    throw new UsageError(
      `${file} does not have the usual form. Correct it first; nothing was changed.\n${z.prettifyError(error)}`,
    )
  return { settings: settings as Settings, indent: /^[ \t]+/m.exec(text)?.[0] ?? '  ' }
}

function writeSettings(file: string, settings: object, indent: string): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, `${JSON.stringify(settings, null, indent)}\n`)
}

function nextStep(harness: Harness): string {
  if (harness === 'claude') return 'It holds from the next conversation.'
  if (harness === 'codex') return 'Codex skips it until you trust this project, and both entries under /hooks.'
  const home = process.env.DSH_HOME || join(homedir(), '.dsh')
  const profiles = globSync('profiles/*/node_modules/dsh-conductor', { cwd: home }).map((path) => path.split('/')[1])
  return profiles.length > 0
    ? `It holds in the profiles that have the dsh-conductor plugin: ${profiles.join(', ')}.`
    : 'It does nothing until you add the dsh-conductor plugin: dsh plugin --profile web add PATH/TO/dsh-conductor.tgz'
}
