// In JSON a message's field holds its English. Its key and values go into a list beside it.
import { isContainer } from './boundary.ts'
import { createMessage, english, isMessage, type Message, type Value } from './message.ts'

interface Stored {
  readonly key: string
  readonly values: readonly (string | number | Stored)[]
  readonly list?: true
  readonly context?: string
}

export interface StoredMessage extends Stored {
  /** The way to its field. */
  readonly path: readonly string[]
}

const store = (message: Message): Stored => ({
  ...message,
  values: message.values.map((value) => (isMessage(value) ? store(value) : value)),
})

const revive = ({ key, values, list, context }: Stored): Message =>
  createMessage({
    key,
    values: values.map((value): Value => (typeof value === 'object' ? revive(value) : value)),
    ...(list && { list }),
    ...(context !== undefined && { context }),
  })

/** `undefined`: there are none. */
export function listMessages(value: unknown): StoredMessage[] | undefined {
  if (isMessage(value)) return [{ path: [], ...store(value) }]
  if (!isContainer(value)) return undefined
  let found: StoredMessage[] | undefined
  for (const field in value) {
    const inner = typeof value[field] === 'object' ? listMessages(value[field]) : undefined
    if (inner) for (const one of inner) (found ??= []).push({ ...one, path: [field, ...one.path] })
  }
  return found
}

/** Changes parsed JSON in place. The English is what counts: a message that does not say the same is left out. */
export function restoreMessages<T>(parsed: T, messages: readonly StoredMessage[] = []): T {
  for (const stored of messages) {
    const field = stored.path.at(-1) ?? ''
    const holder = stored.path.slice(0, -1).reduce(readOwn, parsed)
    const message = revive(stored)
    if (readOwn(holder, field) === english(message)) Object.assign(holder as object, { [field]: message })
  }
  return parsed
}

const readOwn = (holder: unknown, field: string): unknown =>
  isContainer(holder) && Object.hasOwn(holder, field) ? holder[field] : undefined

/** JSON of an object, with the list of its messages as the field `messages`. */
export const stringifyWorded = (value: object): string => JSON.stringify({ ...value, messages: listMessages(value) })

export function parseWorded<T extends object>(json: string): T {
  const { messages, ...value } = JSON.parse(json) as { messages?: StoredMessage[] }
  return restoreMessages(value, messages) as T
}

/** What JSON keeps of a value, and its messages. */
export function copyJson(value: unknown): unknown {
  const json = JSON.stringify(value) as string | undefined
  return json === undefined ? undefined : restoreMessages(JSON.parse(json), listMessages(value))
}
