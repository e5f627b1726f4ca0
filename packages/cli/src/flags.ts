import { parseArgs, type ParseArgsOptionsConfig } from 'node:util'
import { msg, type Text } from '@conductor/contract/internal/text'
import { UsageError } from './exit.ts'
import { t } from './language.ts'

export interface Flag {
  /** Names its value in the help. A flag with none is a switch. */
  readonly value?: string
  readonly choices?: readonly string[]
  readonly short?: string
  readonly multiple?: boolean
  readonly help: Text
}

export type Flags = Readonly<Record<string, Flag>>

type Values = Readonly<Record<string, string | boolean | (string | boolean)[] | undefined>>

/** A parsed command line. */
export class Args {
  readonly words: readonly string[]
  /** As it was given, after the command's name. */
  readonly argv: readonly string[]
  private readonly values: Values

  constructor(argv: readonly string[], words: readonly string[], values: Values) {
    this.argv = argv
    this.words = words
    this.values = values
  }

  has(flag: string): boolean {
    return this.values[flag] !== undefined
  }

  on(flag: string): boolean {
    return this.values[flag] === true
  }

  /** It was given as `--no-FLAG`. */
  off(flag: string): boolean {
    return this.values[flag] === false
  }

  /** `T` is the flag's `choices`, which parsing has checked. */
  text<T extends string = string>(flag: string): T | undefined {
    const value = this.values[flag]
    return typeof value === 'string' ? (value as T) : undefined
  }

  list(flag: string): string[] {
    return [this.values[flag] ?? []].flat().map(String)
  }
}

/** `loose`: unknown flags are let through, for a playbook to claim later. */
export function parseFlags(argv: readonly string[], flags: Flags, { loose = false } = {}): Args {
  const options: ParseArgsOptionsConfig = {}
  for (const [name, { value, choices, short, multiple = false }] of Object.entries(flags))
    options[name] = { type: (value ?? choices) ? 'string' : 'boolean', multiple, ...(short && { short }) }
  let parsed: {
    values: Values
    positionals: string[]
    tokens: readonly { kind: string; name?: string; value?: string | undefined }[]
  }
  try {
    parsed = parseArgs({
      args: [...argv],
      options,
      strict: !loose,
      allowPositionals: true,
      allowNegative: true,
      tokens: true,
    })
  } catch (error) {
    throw new UsageError(msg`${wordParseError(error as Error)}. See --help.`)
  }
  const args = new Args(argv, parsed.positionals, parsed.values)
  for (const [name, { choices, multiple }] of Object.entries(flags)) {
    const given = new Set(parsed.tokens.flatMap((token) => (token.name === name ? (token.value ?? []) : [])))
    if (given.size > 1 && !multiple)
      throw new UsageError(
        msg`--${name} takes one value, and got ${[...given].map((value) => `"${value}"`).join(' and ')}. Give it once.`,
      )
    const wrong = choices && args.list(name).find((value) => !choices.includes(value))
    if (typeof wrong === 'string')
      throw new UsageError(msg`--${name} cannot be "${wrong}". Use one of: ${choices?.join(', ')}`)
  }
  return args
}

/** Node words these in English, and gives the option only inside that sentence. */
function wordParseError({ message, code }: NodeJS.ErrnoException): Text {
  const said = message.replace(/\. To specify a positional.*/s, '').replace(/\.$/, '')
  const option = /'.*'/.exec(said)?.[0]
  if (code === 'ERR_PARSE_ARGS_UNKNOWN_OPTION' && option) return msg`Unknown option ${option}`
  if (said.endsWith(' argument missing')) return msg`Option ${option} argument missing`
  return said.endsWith(' does not take an argument') ? msg`Option ${option} does not take an argument` : said
}

export function flagHelp(flags: Flags): string {
  const rows = Object.entries(flags).map(([name, { value, choices, short, help }]): [Text, Text] => [
    `${short ? `-${short}, ` : ''}--${name} ${value ?? choices?.join('|') ?? ''}`.trim(),
    help,
  ])
  return table(rows)
}

export function table(given: readonly (readonly [Text, Text])[]): string {
  const rows = given.map(([left, right]) => [t(left), t(right)] as const)
  const width = Math.min(30, Math.max(...rows.map(([left]) => left.length)))
  const row = ([left, right]: readonly [string, string]): string =>
    left.length > width ? `  ${left}\n  ${' '.repeat(width)}  ${right}` : `  ${padColumns(left, width)}  ${right}`
  return rows.map((cells) => row(cells).trimEnd()).join('\n')
}

/** A Chinese character takes two columns. */
export const padColumns = (text: string, width: number): string =>
  text.padEnd(width - (text.match(/\p{sc=Han}/gu)?.length ?? 0))

/** A run's id, written as `3` or `#3`. */
export function runId(word: string): number {
  if (/^#?[1-9]\d{0,14}$/.test(word)) return Number(word.replace('#', ''))
  throw new UsageError(msg`"${word}" is not a run's id. See the runs with: conductor list`)
}
