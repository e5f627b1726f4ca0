import { statSync } from 'node:fs'
import { msg } from '@conductor/contract/internal/text'
import manifest from '../package.json' with { type: 'json' }
import { ACTION_LOADERS } from './actions.ts'
import { type Command, COMMANDS, COMMON, isCommandName } from './command-table.ts'
import { announce } from './detach.ts'
import { explainError, UsageError } from './exit.ts'
import { type Args, parseFlags } from './flags.ts'
import { commandHelp, mainHelp, usageOf } from './help.ts'
import { readLanguageFlag } from './language.ts'
import { print, printJson, say } from './terminal/output.ts'

/** Runs one command line, and gives its exit code. */
export async function runCli(argv: readonly string[]): Promise<number> {
  readLanguageFlag(argv)
  try {
    return await dispatch(commandFirst(argv))
  } catch (thrown) {
    const { exitCode, ...error } = explainError(thrown)
    await announce({ error: { exitCode, ...error } })
    say(error.message)
    if (argv.includes('--json')) printJson({ error })
    return exitCode
  }
}

/** `conductor --lang zh run` means `conductor run --lang zh`. */
function commandFirst(argv: readonly string[]): readonly string[] {
  const length = argv[0] === '--lang' ? 2 : Number(argv[0]?.startsWith('--lang=') ?? 0)
  return length > 0 ? [argv[length] ?? 'help', ...argv.slice(0, length), ...argv.slice(length + 1)] : argv
}

async function dispatch(argv: readonly string[]): Promise<number> {
  const [name, ...rest] = argv[0] === 'help' && argv[1]?.startsWith('-') === false ? [argv[1], '--help'] : argv
  if (name === '--version' || name === '-v') return print(`${manifest.version}\n`)
  if (name === undefined || ['--help', '-h', 'help'].includes(name)) return print(mainHelp())
  if (!isCommandName(name))
    throw new UsageError(msg`There is no command "${name}". Use one of: ${Object.keys(COMMANDS).join(', ')}`)

  const command: Command = COMMANDS[name]
  const args = parseFlags(rest, { ...command.flags, ...COMMON }, { loose: command.playbook ?? false })
  if (args.on('help') && !command.playbook) return print(commandHelp(name, command))
  if (!args.on('help')) countWords(name, command, args)
  const cwd = args.text('cwd')
  if (cwd !== undefined && !statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(msg`--cwd ${cwd} is not a folder. Check its path.`)
  if (cwd !== undefined) process.chdir(cwd)
  return (await ACTION_LOADERS[name]())(args)
}

function countWords(name: string, command: Command, { words }: Args): void {
  const wanted = command.words.split(' ').filter(Boolean)
  const missing = wanted.slice(words.length).find((word) => word.startsWith('<'))
  const extra = command.words.includes('...') ? undefined : words[wanted.length]
  if (missing) throw new UsageError(msg`${missing} is missing. Usage: ${usageOf(name, command)}`)
  if (extra !== undefined) throw new UsageError(msg`"${extra}" is one word too many. Usage: ${usageOf(name, command)}`)
}
