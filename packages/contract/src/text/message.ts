// A message is marked where it is made, as with gettext: its English is the key, and its values stay apart.

/** Registered, since a playbook may bring its own copy of this package. No parsed JSON can have it. */
const MARK: unique symbol = Symbol.for('conductor.message')

export interface Message {
  readonly [MARK]: true
  /** The English, with `{0}`, `{1}` and so on for the values. In a list, it is what stands between them. */
  readonly key: string
  readonly values: readonly Value[]
  readonly list?: true
  /** Tells apart two messages that are alike only in English. */
  readonly context?: string
}

/** A string is someone else's text: a user's, an agent's or a program's. It is never translated or looked up. */
export type Text = string | Message
export type Value = Text | number

/** Translations by key. A key with a context is `context|key`. */
export type Catalogue = Readonly<Record<string, string>>

/** Where the types are lost, as in a hash or in JSON, a message is its English. The linter refuses any other such use. */
const PROTOTYPE = {
  [MARK]: true,
  toString(this: Message): string {
    return english(this)
  },
  toJSON(this: Message): string {
    return english(this)
  },
}

export const createMessage = (fields: Omit<Message, typeof MARK>): Message =>
  Object.assign(Object.create(PROTOTYPE) as Message, fields)

export const isMessage = (value: unknown): value is Message =>
  typeof value === 'object' && value !== null && MARK in value

export const isText = (value: unknown): value is Text => typeof value === 'string' || isMessage(value)

/** Marks a message of ours: msg`${path} has no line ${line}.` */
export function msg(literals: TemplateStringsArray, ...values: readonly (Value | null | undefined)[]): Message {
  return createMessage({
    key: literals.reduce((key, literal, at) => `${key}{${at - 1}}${literal}`),
    values: values.map((value) => (isMessage(value) || Number.isFinite(value) ? (value as Value) : String(value))),
  })
}

export const inContext = (context: string, message: Message): Message => createMessage({ ...message, context })

/** A number of things, such as "2 files". Give the nouns as literals, so that the catalogue's test finds them. */
export const many = (count: number, one: string, other = `${one}s`, shown: Value = count): Message =>
  createMessage({ key: `{0} ${count === 1 ? one : other}`, values: [shown] })

/** The message that was given as `english(msg`…`)` to a library that takes only strings. The caller knows it for ours. */
export const fromKey = (key: string): Message => createMessage({ key, values: [] })

/** A list whose separator follows the language, whoever wrote its items. */
export const listText = (items: readonly Text[], separator: string): Message =>
  createMessage({ key: separator, values: items, list: true })

/** As `Array.join`. Strings alone give a string. */
export function joinText(items: readonly Text[], separator: string): Text {
  if (items.length === 1) return items[0] ?? ''
  if (items.every((item) => typeof item === 'string')) return items.join(separator)
  return listText(items, separator)
}

/** Chinese sets clauses apart with another comma than the items of a list. */
export const joinClauses = (items: readonly (Text | false | 0)[]): Message =>
  inContext('clauses', listText(items.filter(isText), ', '))

/** Joins the items that are there, and not empty. */
export const joinGiven = (items: readonly (Text | false | 0 | null | undefined)[], separator: string): Text =>
  joinText(
    items.filter((item): item is Text => Boolean(item)),
    separator,
  )

const PLACEHOLDER = /(\{\d+\})/
const WIDE_STOP = /[\u3002\uff01\uff1a\uff1f]$/

type Piece = { readonly value: Value; readonly isOurs: boolean }
const ours = (value: string): Piece => ({ value, isOurs: true })
const given = (value: Value): Piece => ({ value, isOurs: isMessage(value) })

/** What the catalogue lacks, as a key of another release, stays in English. */
export function render(text: Value, catalogue?: Catalogue): string {
  if (typeof text !== 'object') return String(text)
  const name = text.context === undefined ? text.key : `${text.context}|${text.key}`
  const pattern = (catalogue && Object.hasOwn(catalogue, name) ? catalogue[name] : undefined) ?? text.key
  const pieces = text.list
    ? text.values.flatMap((value, at) => [...(at > 0 ? [ours(pattern)] : []), given(value)])
    : pattern
        .split(PLACEHOLDER)
        .map((piece, at) => (at % 2 ? given(text.values[Number(piece.slice(1, -1))] ?? piece) : ours(piece)))
  let result = ''
  for (const { value, isOurs } of pieces) {
    const next = render(value, catalogue)
    // Chinese has no space between sentences.
    const hasNeedlessSpace = catalogue && isOurs && /^ (?! )/.test(next) && WIDE_STOP.test(result.slice(-1))
    result += hasNeedlessSpace ? next.slice(1) : next
  }
  return result
}

/** What agents, hashes and programs get. */
export const english = (text: Text): string => render(text)

/** Marks a sentence that is for an agent or a program, and so has no translation. */
export const verbatim = (literals: TemplateStringsArray, ...values: readonly (Value | null | undefined)[]): string =>
  english(msg(literals, ...values))
