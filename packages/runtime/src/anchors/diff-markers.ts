// A diff's marker looks like a sign or a list marker. So it is set aside only where the rest of each line is a line
// of the source from its first column, which is what a diff would show.
import type { Range } from './line-index.ts'
import { type SourceText, straighten } from './source-text.ts'

/** `+` for the file as it is, and `-` for the file as it was. */
export type DiffMarker = '+' | '-'

/** A quote without the first column of a unified diff. */
export interface Unmarked {
  readonly quote: string
  /** Whether a diff could have shown this place as it was quoted. */
  readonly fits: (text: SourceText, found: Range) => boolean
}

const HUNK_HEADER = /^@@ -\d[\d,]* \+\d[\d,]* @@.*\n/
const NO_NEWLINE = '\\ No newline at end of file'
/** `+5` may be a number with a sign added. `+1. Ship` is an item of a numbered list. */
const SIGNED_NUMBER = /^[+-](?!\d{1,3}[.)] )\p{Sc}?\.?\p{Nd}/u

/** The ways to read a canonical, trimmed quote as lines of a diff. */
export function stripDiffMarkers(quote: string, marker: DiffMarker): Unmarked[] {
  if (!quote.startsWith(marker) && !quote.includes(`\n${marker}`)) return []
  const [first = '', ...rest] = quote
    .replace(HUNK_HEADER, '')
    .split('\n')
    .filter((line) => line !== NO_NEWLINE)
  if (!rest.every((line) => line === '' || line.startsWith(marker) || line.startsWith(' '))) return []
  const isMarked = (line: string): boolean => line.startsWith(marker) && !SIGNED_NUMBER.test(line)
  const readings: Unmarked[] = []
  if (first.startsWith(marker) && [first, ...rest].some(isMarked)) readings.push(unmark(undefined, [first, ...rest]))
  // The first line may be context, whose space was trimmed, or may start anywhere inside a line.
  if (rest.some(isMarked)) readings.push(unmark(first, rest))
  return readings
}

function unmark(opening: string | undefined, marked: readonly string[]): Unmarked {
  const whole = marked.map((line) => straighten(line.slice(1).trimEnd()))
  const lines = opening === undefined ? whole : [opening, ...whole]
  const firstWithText = lines.findIndex((line) => line.trim())
  const indent = lines[firstWithText]?.search(/\S/) ?? 0
  return {
    quote: lines.join('\n').trim(),
    fits(text, found) {
      const line = text.lineAt(found.start)
      if (opening === undefined && found.start !== text.range(line, line).start + indent) return false
      const firstWhole = line - firstWithText + lines.length - whole.length
      if (firstWhole < 1) return false
      return whole.every((expected, index) => {
        const { start, end } = text.range(firstWhole + index, firstWhole + index)
        if (expected === '') return start < end && text.text.slice(start, end).trim() === ''
        return straighten(text.text.slice(start, start + expected.length)) === expected
      })
    },
  }
}
