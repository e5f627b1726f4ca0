// A playbook's flags and help, from the schema of its input.
import type { Playbook } from '@conductor/contract'
import { joinClauses, msg } from '@conductor/contract/internal/text'
import { readInputText } from '@conductor/contract/internal'
import { z } from 'zod'
import { UsageError } from '../exit.ts'
import type { Args, Flag, Flags } from '../flags.ts'
import { t } from '../language.ts'
import { readJson } from './json.ts'

interface Field {
  readonly type?: string
  readonly enum?: readonly unknown[]
  readonly items?: Field
  readonly anyOf?: readonly Field[]
  readonly default?: unknown
  readonly description?: string
}

function fieldsOf({ input }: Playbook): { name: string; flag: string; field: Field; required: boolean }[] {
  const schema = input && z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' })
  return Object.entries(schema?.properties ?? {}).map(([name, given]) => {
    const whole = given as Field
    const branches = whole.anyOf?.filter(({ type }) => type !== 'null')
    const field = branches?.length === 1 ? { ...branches[0], ...whole } : whole
    const flag = name
      .replace(/(?<=[a-z\d])[A-Z]/g, '-$&')
      .replaceAll('_', '-')
      .toLowerCase()
    return { name, flag, field, required: schema?.required?.includes(name) ?? false }
  })
}

/** A field whose flag is one of `taken` can be given only with --input. */
export function inputFlags(playbook: Playbook, taken: Flags): Flags {
  const flags = fieldsOf(playbook)
    .filter(({ flag }) => !Object.hasOwn(taken, flag))
    .map(({ name, flag, field, required }): [string, Flag] => {
      const multiple = field.type === 'array'
      const one = (multiple ? field.items : field) ?? {}
      const value =
        one.enum?.join('|') ?? { number: 'N', integer: 'N', object: 'JSON', array: 'JSON' }[one.type ?? ''] ?? 'TEXT'
      const notes = [
        name === playbook.positional && msg`or as bare words`,
        multiple && msg`may repeat`,
        required && msg`required`,
        !/^(undefined|\[\]|false)$/.test(`${JSON.stringify(field.default)}`) &&
          JSON.stringify(field.default).length < 60 &&
          msg`default ${JSON.stringify(field.default)}`,
      ].filter((note) => note !== false)
      const about = readInputText(playbook, field.description ?? '')
      const help = t(notes.length > 0 ? msg`${about} (${joinClauses(notes)})` : about).trim()
      return [flag, { multiple, help, ...(field.type !== 'boolean' && { value }) }]
    })
  return Object.fromEntries(flags)
}

/** The input as the command line gives it. The runtime validates it. */
export function inputOf(playbook: Playbook, own: Flags, args: Args, bare: readonly string[]): unknown {
  const file = args.text('input')
  const stored = file === undefined ? undefined : readJson(file)
  const fields = fieldsOf(playbook)
  if (bare.length > 0 && !fields.some(({ name }) => name === playbook.positional))
    throw new UsageError(msg`The playbook ${playbook.name} takes no bare words such as "${bare[0]}". See its --help.`)
  const given = fields.flatMap(({ name, flag, field }): [string, unknown][] => {
    const words = [...(name === playbook.positional ? bare : []), ...(Object.hasOwn(own, flag) ? args.list(flag) : [])]
    if (words.length === 0) return []
    if (field.type === 'array') return [[name, words.map((word) => valueOf(word, field.items ?? {}, flag))]]
    if (words.length > 1)
      throw new UsageError(msg`${flag} takes one value, and got ${words.length}. Put quotes around text with spaces.`)
    return [[name, valueOf(words[0] ?? '', field, flag)]]
  })
  if (given.length > 0 && stored !== undefined && (typeof stored !== 'object' || Array.isArray(stored)))
    throw new UsageError(msg`${file} must hold a JSON object, so that flags can be added to it.`)
  return given.length > 0 ? { ...(stored as object), ...Object.fromEntries(given) } : stored
}

function valueOf(word: string, { type }: Field, flag: string): unknown {
  if (type === 'string') return word
  try {
    // A union may take text or an object. Only what looks like one is read as JSON.
    return type === undefined && !/^\s*[[{]/.test(word) ? word : JSON.parse(word)
  } catch {
    if (type === undefined) return word
    throw new UsageError(
      msg`--${flag} takes ${type === 'number' || type === 'integer' ? msg`a number` : 'JSON'}, and got "${word}".`,
    )
  }
}
