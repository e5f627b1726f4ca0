import { existsSync } from 'node:fs'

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

/** Fields of events that hold free text. Names, hashes and codes are left alone, as the ledger is read by them. */
const FREE_TEXT = new Set(
  `message detail summary stderr command note question label reason claim quote lines plantedCriteria goal text value output error caveats
   warnings launch setup expect rubric answer spawnError repro proof`.split(/\s+/),
)

/** Known secret values, and their removal from whatever is written. */
export class Secrets {
  /** Each value's replacement. */
  private readonly masks = new Map<string, string>()
  private readonly originals = new Map<string, string>()
  private patterns: { text: RegExp; bytes: RegExp; raw: Map<string, string>; longest: number } | undefined

  constructor(env: Env = {}) {
    this.learn(env)
  }

  /** Takes the values of secret-looking names, and the passwords in URLs. */
  learn(env: Env): void {
    for (const [name, value] of Object.entries(env)) {
      if (!value || value.length < SHORTEST) continue
      const password = URL_PASSWORD.exec(value)?.[1]
      if (password) this.add(password, name)
      else if (SECRET_NAME.test(name) && !(value.startsWith('/') && existsSync(value))) this.add(value, name)
    }
  }

  add(value: string, name = 'secret'): void {
    if (value.length < SHORTEST || COMMONPLACE.test(value) || OWN_WORDS.test(value) || this.masks.has(value)) return
    const mask = `[redacted:${name.replace(/\W/g, '_')}]`
    this.originals.set(mask, value)
    for (const form of [value, JSON.stringify(value).slice(1, -1)]) this.masks.set(form, mask)
    this.patterns = undefined
  }

  readonly redact = (text: string): string =>
    this.masks.size === 0 ? text : text.replace(this.compiled().text, (found) => this.masks.get(found) ?? '')

  redactDeep<T>(value: T): T {
    return this.masks.size === 0 ? value : mapStrings(value, true, this.redact)
  }

  redactEvent<T>(event: T): T {
    if (this.masks.size === 0 || JSON.stringify(event).search(this.compiled().text) < 0) return event
    return mapStrings(event, false, this.redact)
  }

  /** Puts back the secrets that this environment still has, for stored input that must be used again. */
  restoreDeep<T>(value: T): T {
    if (this.masks.size === 0) return value
    return mapStrings(value, true, (text) => text.replace(MASK, (mask) => this.originals.get(mask) ?? mask))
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

  private compiled(): NonNullable<Secrets['patterns']> {
    if (this.patterns) return this.patterns
    const raw = new Map([...this.masks].map(([value, mask]) => [Buffer.from(value).toString('latin1'), mask]))
    const longest = Math.max(...[...raw.keys()].map(({ length }) => length))
    this.patterns = { text: anyOf([...this.masks.keys()]), bytes: anyOf([...raw.keys()]), raw, longest }
    return this.patterns
  }
}

const anyOf = (values: readonly string[]): RegExp =>
  new RegExp(
    values
      .toSorted((a, b) => b.length - a.length)
      .map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`))
      .join('|'),
    'g',
  )

function mapStrings<T>(value: T, inside: boolean, change: (text: string) => string): T {
  if (typeof value === 'string') return (inside ? change(value) : value) as T
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, inside, change)) as T
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    mapStrings(item, inside || FREE_TEXT.has(key), change),
  ])
  return Object.fromEntries(entries) as T
}
