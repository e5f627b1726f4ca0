// The public API has English strings. An object that crosses it keeps its messages in a hidden property, which
// JSON, comparisons and copies do not see, so that it can still be shown in another language.
import { english, isMessage, type Message, type Text } from './message.ts'

const WORDING = Symbol.for('conductor.wording')

type Holder = Readonly<Record<string, unknown>> & { readonly [WORDING]?: Readonly<Record<string, Message>> }

/** `T` with a string for each message. */
export type English<T> = T extends Message
  ? string
  : T extends (...args: never[]) => unknown
    ? T
    : T extends object
      ? { [Key in keyof T]: English<T[Key]> }
      : T

/** No message of ours lies deeper. A user's value may, or may hold itself. */
const DEEPEST = 12

export const isContainer = (value: unknown): value is Holder =>
  typeof value === 'object' &&
  value !== null &&
  (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype)

/** Copies only what holds a field that `change` replaces. */
function mapFields(value: unknown, change: (holder: Holder, field: string) => unknown, depth = 0): unknown {
  if (!isContainer(value) || depth > DEEPEST) return value
  let copy: Record<string, unknown> | undefined
  let wording = value[WORDING]
  for (const field of Object.keys(value)) {
    const before = value[field]
    const after = isContainer(before) ? mapFields(before, change, depth + 1) : change(value, field)
    if (Object.is(after, before)) continue
    copy ??= Array.isArray(value) ? (value.slice() as never) : { ...value }
    copy[field] = after
    if (isMessage(before)) wording = { ...wording, [field]: before }
  }
  return copy ? keepWording(copy, wording) : value
}

const keepWording = <T extends object>(holder: T, wording: Holder[typeof WORDING]): T =>
  wording ? Object.defineProperty(holder, WORDING, { value: wording }) : holder

/** For handing out: each message inside becomes its English, and `readText` can still get it. */
export function toEnglish<T>(value: T): English<T> {
  const convert = (given: unknown): unknown => (isMessage(given) ? english(given) : given)
  return convert(mapFields(value, (holder, field) => convert(holder[field]))) as English<T>
}

/** A field's message, if it was one and still says the same. Otherwise its value. */
export function readText<T extends object, Field extends keyof T>(holder: T, field: Field): T[Field] | Message {
  const wording = (holder as Holder)[WORDING]
  const message = wording && Object.hasOwn(wording, field) ? wording[field as string] : undefined
  return message && english(message) === holder[field] ? message : holder[field]
}

/** Undoes `toEnglish`. `T` is the type that has `Text` in its fields. */
export const withMessages = <T>(value: NoInfer<T>): T => mapFields(value, readText) as T

/** Puts `show`'s string into each field that was a message. */
export const showMessages = <T>(value: T, show: (message: Message) => string): T =>
  mapFields(value, (holder, field) => {
    const text = readText(holder, field)
    return isMessage(text) ? show(text) : text
  }) as T

/** An error of ours. Its `message` is English. */
export class WordedError extends Error {
  constructor(message: Text, options?: ErrorOptions) {
    super(english(message), options)
    if (isMessage(message)) keepWording(this, { message })
  }
}

/** A built-in error with a message of ours. */
export const withWording = (Kind: new (message: string) => Error, message: Message): Error =>
  keepWording(new Kind(english(message)), { message })

export const messageOf = (error: unknown): Text =>
  error instanceof Error ? readText(error, 'message') : isMessage(error) ? error : String(error)
