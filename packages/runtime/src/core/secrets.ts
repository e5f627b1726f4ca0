import { existsSync } from 'node:fs'
import { editText, isMessage, isText, type Text } from '@conductor/contract/internal/text'

type Env = Readonly<Record<string, string | undefined>>

const SECRET_NAME = /(^|_)(\w*KEY|\w*TOKEN|\w*SECRET|PASS(WORD|WD|PHRASE)?|\w*PASSWORD|CREDENTIALS?|AUTH|PAT)(_|$)/i
const URL_PASSWORD = /^[a-z][\w+.-]*:\/\/[^/:@\s]*:([^/@\s]+)@/i
/** Shorter values would match ordinary text. */
const SHORTEST = 8
/** Well-known defaults keep nothing secret, and stand in ordinary text. */
const COMMONPLACE =
  /^(postgres(ql)?|password|changeme|localhost|minioadmin|undefined|disabled|required|development|production)$/i
/** Every prompt and report holds these, so a setting that happens to be one of them is no secret. */
const OWN_WORDS = /^(critical|confirmed|unverified|disputed|findings|evidence|verdicts|criteria|severity|redacted)$/i
const MASK = /\[redacted:\w+\]/g

/**
 * Every string of an event is redacted, but for these fields. The ledger is read by them: they are Conductor's own
 * words, the names that a contract gives, and the paths of files, whose content is not redacted either.
 */
const NAMES = new Set(
  `type status code kind role severity claimedSeverity openAt failOn verdict outcome state side match change sandbox lang
   resolution risk stopped signal option default masks at id key name step lane lanes delegation owner finding findings
   flagged duplicateOf copy what path paths folder folders cwd log changed quoted partial copied shown withheld empty
   dependencies findings.carried/touched`.split(/\s+/),
)
/** What lies below these is the user's or an agent's data, whatever its fields are called. */
const DATA = new Set('output value launch repro proof expect command setup detail error'.split(' '))
/** A short secret may happen to stand inside one. */
const HASH = /^(?:[\da-f]{12,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/
/** Of a secret that has several lines, since it may be shown with a margin, or in part. */
const SHORTEST_LINE = 32

/** Known secret values, and their removal from whatever is written. */
export class Secrets {
  /** Each value's replacement. */
  private readonly masks = new Map<string, string>()
  private readonly originals = new Map<string, string>()
  private patterns:
    | { text: RegExp; starts: RegExp; bytes: RegExp; raw: Map<string, string>; longest: number }
    | undefined

  constructor(env: Env = {}) {
    this.learn(env)
  }

  /** Takes the values of secret-looking names, and the passwords in URLs. `origin` tells a name from the same one elsewhere. */
  learn(env: Env, origin?: string): void {
    for (const [given, value] of Object.entries(env)) {
      if (!value || value.length < SHORTEST) continue
      const name = origin && this.originals.has(maskFor(given)) ? `${given}_${origin}` : given
      const password = URL_PASSWORD.exec(value)?.[1]
      if (password) this.add(password, name)
      else if (SECRET_NAME.test(given) && !(value.startsWith('/') && existsSync(value))) this.add(value, name)
    }
  }

  add(value: string, name = 'secret'): void {
    if (value.length < SHORTEST || COMMONPLACE.test(value) || OWN_WORDS.test(value) || this.masks.has(value)) return
    const mask = maskFor(name)
    this.originals.set(mask, value)
    for (const form of [value, JSON.stringify(value).slice(1, -1)]) this.masks.set(form, mask)
    this.patterns = undefined
    for (const [index, line] of value.split(/\r?\n/).entries())
      if (line.length >= SHORTEST_LINE && !line.startsWith('-----')) this.add(line, `${name}_line_${index + 1}`)
  }

  readonly redact = (text: string): string =>
    this.masks.size === 0 ? text : text.replace(this.compiled().text, (found) => this.masks.get(found) ?? '')

  /** A message's values are redacted as its English is. It may have cut a long value off in the middle of a secret. */
  readonly redactText = (text: Text): Text =>
    this.masks.size === 0 ? text : editText(text, (piece) => this.redactCutOff(this.redact(piece)))

  redactDeep<T>(value: T): T {
    return this.masks.size === 0 ? value : mapStrings(value, this.redact)
  }

  redactEvent<T extends { readonly type: string }>(event: T): T {
    if (this.masks.size === 0 || JSON.stringify(event).search(this.compiled().starts) < 0) return event
    const redactField = (value: unknown, key: string): unknown => {
      if (DATA.has(key)) return this.redactDeep(value)
      if (isMessage(value)) return NAMES.has(key) ? value : this.redactText(value)
      if (Array.isArray(value)) return value.map((item) => redactField(item, key))
      if (typeof value === 'object' && value !== null)
        return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, redactField(item, name)]))
      if (typeof value !== 'string' || NAMES.has(key) || NAMES.has(`${event.type}/${key}`)) return value
      return HASH.test(value) && !this.masks.has(value) ? value : this.redact(value)
    }
    return redactField(event, '') as T
  }

  /** Puts back the secrets that this environment still has, for stored input that must be used again. */
  restoreDeep<T>(value: T): T {
    if (this.masks.size === 0) return value
    return mapStrings(value, (text) => text.replace(MASK, (mask) => this.originals.get(mask) ?? mask))
  }

  /** The masks that redacting this text would put in. */
  masksFor(text: string): string[] {
    const found = this.masks.size === 0 ? [] : (text.match(this.compiled().text) ?? [])
    return [...new Set(found.flatMap((value) => this.masks.get(value) ?? []))]
  }

  /**
   * Undoes the redaction of an agent's text, so that gates judge what it wrote. Only `masks` are put back: an agent
   * that writes a mask by itself must not be handed the secret. `json`: the masks stand inside JSON strings.
   */
  unmask(text: string, masks: readonly string[] = [], { json = false } = {}): string {
    if (masks.length === 0) return text
    return text.replace(MASK, (mask) => {
      const value = masks.includes(mask) ? this.originals.get(mask) : undefined
      if (value === undefined) return mask
      return json ? JSON.stringify(value).slice(1, -1) : value
    })
  }

  /** Redacts a stream of bytes. What could be the start of a secret is held until the next chunk, or the end. */
  stream(): (chunk?: Buffer) => Buffer {
    let held = ''
    return (chunk) => {
      if (this.masks.size === 0) return chunk ?? Buffer.alloc(0)
      const { bytes, raw, longest } = this.compiled()
      const text = (held + (chunk?.toString('latin1') ?? '')).replace(bytes, (found) => raw.get(found) ?? '')
      let keep = chunk ? Math.min(longest - 1, text.length) : 0
      while (keep > 0 && !raw.keys().some((secret) => secret.startsWith(text.slice(-keep)))) keep--
      held = text.slice(text.length - keep)
      return Buffer.from(text.slice(0, text.length - keep), 'latin1')
    }
  }

  private redactCutOff(text: string): string {
    const { starts } = this.compiled()
    const redactEnd = (clipped: string): string => {
      for (const { index } of clipped.matchAll(starts)) {
        const mask = this.masks.entries().find(([secret]) => secret.startsWith(clipped.slice(index)))?.[1]
        if (mask) return clipped.slice(0, index) + mask
      }
      return clipped
    }
    const pieces = text.split('…')
    return pieces.map((piece, at) => (at < pieces.length - 1 ? redactEnd(piece) : piece)).join('…')
  }

  private compiled(): NonNullable<Secrets['patterns']> {
    if (this.patterns) return this.patterns
    const raw = new Map([...this.masks].map(([value, mask]) => [Buffer.from(value).toString('latin1'), mask]))
    const longest = Math.max(...[...raw.keys()].map(({ length }) => length))
    const starts = anyOf([...this.masks.keys()].map((secret) => secret.slice(0, SHORTEST)))
    this.patterns = { text: anyOf([...this.masks.keys()]), starts, bytes: anyOf([...raw.keys()]), raw, longest }
    return this.patterns
  }
}

const maskFor = (name: string): string => `[redacted:${name.replace(/\W/g, '_')}]`

const anyOf = (values: readonly string[]): RegExp =>
  new RegExp(
    values
      .toSorted((a, b) => b.length - a.length)
      .map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`))
      .join('|'),
    'g',
  )

/** Changes the keys of objects too. */
function mapStrings<T>(value: T, change: (text: string) => string): T {
  if (isText(value)) return editText(value, change) as T
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change)) as T
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)])) as T
}
