// The catalogue maps an English sentence, without its full stop, to its translation. `{}` in a key stands for a value.
// In a translation, `{0}` is the first value as it is, and `{~0}` is that value translated in its turn.

interface Template {
  /** The text around the values. */
  readonly literals: readonly string[]
  readonly length: number
  readonly translation: string
}

/** With fewer characters than this, a template could fit a sentence that it was not written for. */
const DISTINCTIVE = 16
const PROSE = /[a-z]{2,} [a-z]{2,} [a-z]/i

export class Catalogue {
  private readonly phrases: ReadonlyMap<string, string>
  /** The most specific first. */
  private readonly templates: readonly Template[]

  constructor(phrases: Readonly<Record<string, string>>) {
    this.phrases = new Map(Object.entries(phrases))
    this.templates = [...this.phrases]
      .filter(([key]) => key.includes('{}'))
      .map(([key, translation]) => ({
        literals: key.split('{}'),
        length: key.replaceAll('{}', '').length,
        translation,
      }))
      .sort((a, b) => b.length - a.length)
  }

  /** `undefined`: it has no such sentence. `inner` translates the values that are messages themselves. */
  lookUp(sentence: string, inner: (value: string) => string): string | undefined {
    const exact = sentence.includes('{}') ? undefined : this.phrases.get(sentence)
    if (exact !== undefined) return exact
    for (const { literals, length, translation } of this.templates) {
      const values = match(literals, sentence)?.map((value, at) =>
        translation.includes(`{~${at}}`) ? inner(value) : value,
      )
      if (!values) continue
      const isSetOff = (at: number): boolean => /(?:: |["(`])$/.test(literals[at] ?? '')
      if (length < DISTINCTIVE && values.some((value, at) => !isSetOff(at) && PROSE.test(value))) continue
      return translation.replace(/\{~?(\d)\}/g, (_, at: string) => values[Number(at)] ?? '')
    }
    return undefined
  }
}

/** The values between the literals. Each is the shortest that fits, and none is empty. */
function match(literals: readonly string[], sentence: string): string[] | undefined {
  const [first = '', last = ''] = [literals[0], literals.at(-1)]
  if (!sentence.startsWith(first) || !sentence.endsWith(last)) return undefined
  const values: string[] = []
  let from = first.length
  for (const literal of literals.slice(1, -1)) {
    const at = sentence.indexOf(literal, from + 1)
    if (at < 0) return undefined
    values.push(sentence.slice(from, at))
    from = at + literal.length
  }
  const end = sentence.length - last.length
  return end > from ? [...values, sentence.slice(from, end)] : undefined
}
