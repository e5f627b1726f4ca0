import { LineIndex, type Range, withLfLineEnds } from './line-index.ts'
import { eachOccurrence, lastAtOrBefore } from './search.ts'

// Chinese and Japanese wrap anywhere and space Latin words at will, so white space next to them means nothing.
const UNSPACED = '[\\u3001-\\u30ff\\u3400-\\u9fff\\uff01-\\uff65]'
const IS_UNSPACED = new RegExp(UNSPACED)
const IRREGULAR_SPACE = new RegExp(`\\s{2,}|[^\\S ]| (?=${UNSPACED})|(?<=${UNSPACED}) `, 'g')

/** LF line ends and composed characters. */
export function canonical(text: string): string {
  const unix = withLfLineEnds(text)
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

export const flattenSpace = (text: string): string => flatten(text).text

/** A stretch of a text, flattened. Offsets in `flat` count from `start`. */
interface Window extends Range {
  readonly flat: Flat
  /** `flat.text` with straight quote marks, made on first use. */
  straight?: string
}

/** A text up to this length is flattened once, whole. Of a longer one, only the stretch that is searched. */
const WHOLE_TEXT_LENGTH = 2 * 1024 * 1024
/** Characters flattened on each side of that stretch, for the searches nearby that usually follow. */
const WINDOW_MARGIN = 32 * 1024

/** A file's text, indexed by line and searchable whatever its white space. Lines count from 1. */
export class SourceText extends LineIndex {
  #window: Window | undefined

  constructor(decoded: string) {
    super(canonical(decoded))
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
    const window = this.#windowAround(within)
    const { text: flat, flatAt, textAt } = window.flat
    const text = anyMarks ? (window.straight ??= straighten(flat)) : flat
    const toText = (offset: number): number => {
      const index = lastAtOrBefore(flatAt, offset)
      return window.start + (textAt[index] ?? 0) + offset - (flatAt[index] ?? 0)
    }
    const toFlat = (offset: number): number => {
      const index = lastAtOrBefore(textAt, offset)
      return Math.min((flatAt[index] ?? 0) + offset - (textAt[index] ?? 0), flatAt[index + 1] ?? Infinity)
    }
    const needle = flatten(anyMarks ? straighten(quote) : quote).text
    const from = toFlat(within.start - window.start)
    eachOccurrence(text.slice(from, toFlat(within.end - window.start)), needle, (at) =>
      visit({ start: toText(from + at), end: toText(from + at + needle.length - 1) + 1 }),
    )
  }

  #windowAround(within: Range): Window {
    const last = this.#window
    if (last && last.start <= within.start && within.end <= last.end) return last
    const { length } = this.text
    const margin = length <= WHOLE_TEXT_LENGTH ? length : WINDOW_MARGIN
    const start = Math.max(0, within.start - margin)
    const end = Math.min(length, within.end + margin)
    this.#window = { start, end, flat: flatten(this.text.slice(start, end)) }
    return this.#window
  }
}
