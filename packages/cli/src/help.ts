import { msg } from '@conductor/contract/internal/text'
import { type Command, COMMANDS, COMMON } from './command-table.ts'
import { flagHelp, table } from './flags.ts'
import { t } from './language.ts'

export const mainHelp = (): string =>
  t(msg`Conductor hands work to coding agents under a contract, and reports only what it could check.

Usage: conductor <command> [flags]

${table(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]))}

Try it with no model:  conductor run review-panel README.md --agent offline
More on a command:     conductor <command> --help

Exit codes: 0 passed, 1 failed, 2 invalid contract or usage, 3 waiting or paused, 4 flagged, 130 interrupted or cancelled.
`)

export const usageOf = (name: string, { words }: Command): string => `conductor ${name} ${words}`.trim()

export const commandHelp = (name: string, command: Command): string =>
  `${t(msg`${command.summary}.\n\nUsage: ${usageOf(name, command)} [flags]`)}\n\n${flagHelp({ ...command.flags, ...COMMON })}\n`
