import { eachOccurrence, lastAtOrBefore } from './search.ts'

/** Offsets into `SourceText.text`. `end` is just past the last character. */
export interface Range {
  readonly start: number
  readonly end: number
}

// Chinese and Japanese wrap anywhere and space Latin words at will, so white space next to them means nothing.
const UNSPACED = '[\\u3001-\\u30ff\\u3400-\\u9fff\\uff01-\\uff65]'
const IS_UNSPACED = new RegExp(UNSPACED)
const IRREGULAR_SPACE = new RegExp(`\\s{2,}|[^\\S ]| (?=${UNSPACED})|(?<=${UNSPACED}) `, 'g')

/** LF line ends and composed characters. */
export function canonical(text: string): string {
  const unix = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text
  if (!/[\u0300-\uffff]/.test(unix)) return unix
  // Composing sorts each run of marks in quadratic time. No writing system has runs this long.
  const pieces = /\p{M}{64}/u.test(unix) ? unix.split(/(\p{M}{64})/u) : [unix]
  return pieces.map((piece) => piece.normalize()).join('')
}

/** Straight quote marks and apostrophes for typographic ones. Offsets do not change. */
export const straighten = (text: string): string => text.replace(/[‘’‚‛]/g, "'").replace(/[“”„‟]/g, '"')

/** A text with each run of white space made one space. `flatAt[i]` in it is `textAt[i]` in the original. */
interface Flat {
  readonly text: string
  readonly flatAt: readonly number[]
  readonly textAt: readonly number[]
}

function flatten(text: string): Flat {
  const flatAt = [0]
  const textAt = [0]
  let removed = 0
  const flat = text.replace(IRREGULAR_SPACE, (run: string, at: number) => {
    const end = at + run.length
    const space = IS_UNSPACED.test(text.charAt(at - 1)) || IS_UNSPACED.test(text.charAt(end)) ? '' : ' '
    if (run.length > space.length) {
      removed += run.length - space.length
      flatAt.push(end - removed)
      textAt.push(end)
    }
    return space
  })
  return { text: flat, flatAt, textAt }
}

/** A file's text, indexed by line and searchable whatever its white space. Lines count from 1. */
export class SourceText {
  readonly text: string
  readonly lineCount: number
  readonly #lineStarts: number[] = []
  #flat: Flat | undefined
  #straightFlat: string | undefined

  constructor(decoded: string) {
    const text = canonical(decoded)
    for (let at = 0; at < text.length; at = text.indexOf('\n', at) + 1 || text.length) this.#lineStarts.push(at)
    this.text = text
    this.lineCount = this.#lineStarts.length
  }

  lineAt(offset: number): number {
    return lastAtOrBefore(this.#lineStarts, offset) + 1
  }

  /** Clamped to the file. */
  range(firstLine: number, lastLine: number): Range {
    const { length } = this.text
    return { start: this.#lineStarts[Math.max(firstLine, 1) - 1] ?? length, end: this.#lineStarts[lastLine] ?? length }
  }

  /** Visits each place inside `within` that reads exactly as `quote`, until `visit` returns true. */
  findVerbatim(quote: string, within: Range, visit: (found: Range) => boolean): void {
    eachOccurrence(this.text.slice(within.start, within.end), quote, (at) =>
      visit({ start: within.start + at, end: within.start + at + quote.length }),
    )
  }

  /**
   * Like `findVerbatim`, but runs of white space do not matter, nor with `anyMarks` the style of quote marks.
   * `quote` is canonical and trimmed.
   */
  find(quote: string, within: Range, visit: (found: Range) => boolean, anyMarks = false): void {
    const { text: flat, flatAt, textAt } = (this.#flat ??= flatten(this.text))
    const text = anyMarks ? (this.#straightFlat ??= straighten(flat)) : flat
    const toText = (offset: number): number => {
      const index = lastAtOrBefore(flatAt, offset)
      return (textAt[index] ?? 0) + offset - (flatAt[index] ?? 0)
    }
    const toFlat = (offset: number): number => {
      const index = lastAtOrBefore(textAt, offset)
      return Math.min((flatAt[index] ?? 0) + offset - (textAt[index] ?? 0), flatAt[index + 1] ?? Infinity)
    }
    const needle = flatten(anyMarks ? straighten(quote) : quote).text
    const from = toFlat(within.start)
    eachOccurrence(text.slice(from, toFlat(within.end)), needle, (at) =>
      visit({ start: toText(from + at), end: toText(from + at + needle.length - 1) + 1 }),
    )
  }
}
