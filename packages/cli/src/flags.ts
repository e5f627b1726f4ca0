import { parseArgs, type ParseArgsOptionsConfig } from 'node:util'
import { UsageError } from './exit.ts'
import { t } from './language.ts'

export interface Flag {
  /** Names its value in the help. A flag with none is a switch. */
  readonly value?: string
  readonly choices?: readonly string[]
  readonly short?: string
  readonly multiple?: boolean
  readonly help: string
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
    throw new UsageError(
      `${(error as Error).message.replace(/\. To specify a positional.*/s, '')}. See --help.`.replace('..', '.'),
    )
  }
  const args = new Args(argv, parsed.positionals, parsed.values)
  for (const [name, { choices, multiple }] of Object.entries(flags)) {
    const given = new Set(parsed.tokens.flatMap((token) => (token.name === name ? (token.value ?? []) : [])))
    if (given.size > 1 && !multiple)
      throw new UsageError(
        `--${name} takes one value, and got ${[...given].map((value) => `"${value}"`).join(' and ')}. Give it once.`,
      )
    const wrong = choices && args.list(name).find((value) => !choices.includes(value))
    if (typeof wrong === 'string')
      throw new UsageError(`--${name} cannot be "${wrong}". Use one of: ${choices?.join(', ')}`)
  }
  return args
}

export function flagHelp(flags: Flags): string {
  const rows = Object.entries(flags).map(([name, { value, choices, short, help }]): [string, string] => [
    `${short ? `-${short}, ` : ''}--${name} ${value ?? choices?.join('|') ?? ''}`.trim(),
    help,
  ])
  return table(rows)
}

export function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.min(30, Math.max(...rows.map(([left]) => left.length)))
  const row = ([left, right]: readonly [string, string]): string =>
    left.length > width ? `  ${left}\n  ${' '.repeat(width)}  ${right}` : `  ${left.padEnd(width)}  ${right}`
  return rows.map(([left, right]) => row([left, t(right)]).trimEnd()).join('\n')
}

/** A run's id, written as `3` or `#3`. */
export function runId(word: string): number {
  if (/^#?[1-9]\d{0,14}$/.test(word)) return Number(word.replace('#', ''))
  throw new UsageError(`"${word}" is not a run's id. See the runs with: conductor list`)
}
