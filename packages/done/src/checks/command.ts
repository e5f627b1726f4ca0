// From a check to the command that runs it.
import { shellQuote } from '@conductor/contract/internal'
import type { Command, TestOptions } from '@conductor/contract'
import { msg, type Text, toEnglish } from '@conductor/contract/internal/text'
import type { ProjectCheck } from './types.ts'

type WholeCommand = Extract<Command, { argv: unknown }>

/** A task runner's cached pass is no run, and a package manager is to install nothing. */
const NO_SHORTCUTS = {
  TURBO_FORCE: 'true',
  NX_SKIP_NX_CACHE: 'true',
  NX_DAEMON: 'false',
  WIREIT_CACHE: 'none',
  UV_NO_SYNC: '1',
  pnpm_config_verify_deps_before_run: 'false',
  npm_config_update_notifier: 'false',
}

export interface RunOptions extends Pick<WholeCommand, 'reuse' | 'timeout'>, Pick<TestOptions, 'bail' | 'probes'> {
  /** The test files that are of interest. The others may be left out. */
  readonly only?: readonly string[] | undefined
  /** Says which tree it runs on, while it runs. */
  readonly on?: Text
}

export function toCommand(
  check: ProjectCheck,
  { only = check.only, on, bail, probes, ...options }: RunOptions = {},
): Command {
  const { name, kind, folder, script, language, junit = [] } = check
  const given = script ?? check.command
  const whole: WholeCommand =
    typeof given === 'string' ? { argv: ['sh', '-c', given] } : 'argv' in given ? given : { argv: given }
  const tests = {
    junit: junit.map((glob) => folder + glob),
    ...(only && { only }),
    ...(bail && { bail }),
    ...(probes && { probes }),
  }
  // With CI set, a runner neither watches for changes nor writes the snapshots that it is to compare with.
  const isUnattended = kind === 'test' && language === 'javascript'
  return toEnglish({
    ...(folder && { cwd: folder }),
    ...options,
    ...whole,
    env: { ...NO_SHORTCUTS, ...(isUnattended && { CI: 'true' }), ...whole.env },
    label: on ? msg`${name}, ${on}` : name,
    ...(kind === 'test' && { tests }),
  })
}

export const commandText = (command: Command): string =>
  typeof command === 'string' ? command : ('argv' in command ? command.argv : command).join(' ')

/** What a person would type at the root. */
export function typedCommand({ folder, command }: ProjectCheck): string {
  return folder ? `cd ${shellQuote(folder.slice(0, -1))} && ${commandText(command)}` : commandText(command)
}

const RUNS_TESTS = /test|spec|unit|e2e|jest|mocha|\bava\b|\btap\b|\btox\b/i

/** Going by a check's name and its command. */
export const runsTests = (name: string, command: string): boolean =>
  RUNS_TESTS.test(name) || (!/lint|type|format|fmt|build/i.test(name) && RUNS_TESTS.test(command))
