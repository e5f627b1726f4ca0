import type { Anchor, CheckedAnchor } from '@conductor/contract'
import { type Distortion, distortion } from './boundaries.ts'
import { type DiffMarker, stripDiffMarkers, type Unmarked } from './diff-markers.ts'
import { findAcrossHyphens } from './hyphens.ts'
import type { Range } from './line-index.ts'
import { stripLineNumbers } from './line-numbers.ts'
import { canonical, type SourceText } from './source-text.ts'

/** The most lines in a span. */
export const MAX_SPAN = 200
/** The most lines of a span that its quote does not touch. */
export const MAX_SLACK = 20

type Located = { readonly ok: true } & Omit<CheckedAnchor, 'path' | 'side'>

export interface Miss {
  readonly ok: false
  readonly reason: Distortion | 'empty_quote' | 'punctuation_only' | 'span_too_wide' | 'ambiguous_quote' | 'wrong_quote'
  /** The places that the reason is about. */
  readonly at: readonly Range[]
}

/** One way to read a quote. `line`: the number that was stripped from it. */
interface Reading {
  readonly quote: string
  readonly line?: number
  /** Whether typographic and straight quote marks stand for each other. */
  readonly anyMarks?: boolean
  readonly fits?: Unmarked['fits']
  /** It matches only where a hyphen at a line's end breaks one of its words. */
  readonly mendsWords?: boolean
}

export interface Rules {
  readonly drift: number
  /** What a diff puts before a changed line of the cited side. */
  readonly marker: DiffMarker
}

const HAS_WORD = /[\p{L}\p{N}]/u
const HAS_QUOTE_MARK = /['"‘-‟]/
const miss = (reason: Miss['reason'], ...at: Range[]): Miss => ({ ok: false, reason, at })

/** The ways to read a quote, the closest to its letter first. Those with nothing to search for are left out. */
export function listReadings(quote: string, { marker }: Rules): Reading[] {
  const given = canonical(quote.toWellFormed()).trim()
  const readings: Reading[] = [{ quote: given }, stripLineNumbers(given)].filter((reading) => reading !== undefined)
  const anyMarks = HAS_QUOTE_MARK.test(given)
  const looser = [...(anyMarks ? readings : []), ...stripDiffMarkers(given, marker)]
  const mended = readings.map((reading) => ({ ...reading, mendsWords: true }))
  readings.push(...looser.map((reading) => ({ ...reading, anyMarks })), ...mended)
  return readings.filter((reading) => HAS_WORD.test(reading.quote))
}

/** Visits each place inside `within` that the reading matches, until `visit` returns true. */
export function findReading(text: SourceText, reading: Reading, within: Range, visit: (found: Range) => boolean): void {
  const { quote, anyMarks, fits, mendsWords } = reading
  if (mendsWords) return findAcrossHyphens(text.text, quote, within, visit)
  text.find(quote, within, (found) => (fits?.(text, found) ?? true) && visit(found), anyMarks)
}

/** Finds an anchor's quote on its lines or near them. The lines are known to exist. */
export function locate(text: SourceText, anchor: Anchor, rules: Rules): Located | Miss {
  const { drift } = rules
  const { lineStart, lineEnd } = anchor
  const given = anchor.quote.trim()
  if (!HAS_WORD.test(given)) return miss(given ? 'punctuation_only' : 'empty_quote')
  const cited = text.range(lineStart, lineEnd)

  // Most quotes are copied to the letter, and need no normal form of the file.
  let exact = undefined as Range | undefined
  if (given.isWellFormed()) {
    text.findVerbatim(given, cited, (found) => {
      if (!distortion(text.text, found)) exact = found
      return exact !== undefined
    })
  }
  if (exact) return accept(text, anchor, exact, 'exact')

  const readings = listReadings(given, rules)
  let distorted: Miss | undefined
  for (const reading of readings) {
    const { fair, unfair } = search(text, anchor, reading, cited, 1)
    if (fair[0]) return accept(text, anchor, fair[0], 'exact')
    distorted ??= unfair
  }
  if (distorted?.reason === 'dropped_negation') return distorted

  const near = text.range(lineStart - drift, lineEnd + drift)
  for (const reading of drift > 0 ? readings : []) {
    const { fair, negated, unfair } = search(text, anchor, reading, near, 2)
    if (fair.length > 1 || (fair[0] && negated)) return miss('ambiguous_quote', ...fair, ...(negated ? [negated] : []))
    if (fair[0]) return accept(text, anchor, fair[0], 'moved')
    distorted ??= unfair
  }
  return distorted ?? miss('wrong_quote')
}

interface Search {
  readonly fair: Range[]
  /** The first place where the words stand, but quoting them would distort the source. */
  unfair?: Miss
  negated?: Range
}

function search(text: SourceText, anchor: Anchor, reading: Reading, within: Range, enough: number): Search {
  const { line } = reading
  const result: Search = { fair: [] }
  // A stripped number must be a line number: one that was cited, or the true one. Otherwise it is a changed figure.
  const numberIsCited = line === undefined || (line >= anchor.lineStart && line <= anchor.lineEnd)
  findReading(text, reading, within, (found) => {
    if (!numberIsCited && text.lineAt(found.start) !== line) return false
    const reason = distortion(text.text, found)
    if (!reason) return result.fair.push(found) >= enough
    result.unfair ??= miss(reason, found)
    if (reason === 'dropped_negation') result.negated ??= found
    return false
  })
  return result
}

function accept(text: SourceText, anchor: Anchor, found: Range, match: Located['match']): Located | Miss {
  const quote = text.text.slice(found.start, found.end)
  const { lineStart, lineEnd } = anchor
  if (match === 'exact' && lineEnd - lineStart <= MAX_SLACK) return { ok: true, lineStart, lineEnd, quote, match }
  const first = text.lineAt(found.start)
  const last = text.lineAt(found.end - 1)
  if (lineEnd - lineStart - (last - first) > MAX_SLACK || last - first >= MAX_SPAN) return miss('span_too_wide', found)
  if (match === 'exact') return { ok: true, lineStart, lineEnd, quote, match }
  return { ok: true, lineStart: first, lineEnd: last, quote, match }
}
