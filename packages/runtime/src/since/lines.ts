// Lines as they are compared from one run to the next: layout does not count.
import type { CitedCode } from '@conductor/contract'
import type { AnchorChecker, CitableFile } from '../anchors/index.ts'
import { hashJson } from '../core/files.ts'
import type { Span } from '../ledger/since-events.ts'

/** The lines of a file that are not blank. */
export interface Lines {
  readonly texts: readonly string[]
  /** The number of each in the file, from 1. */
  readonly numbers: readonly number[]
}

export type ReadLines = (file: CitableFile | undefined) => Lines

/** A file that is absent or not text has no lines. */
export function createLineReader(anchors: AnchorChecker): ReadLines {
  const known = new Map<string, Lines>()
  return (file) => {
    if (!file) return { texts: [], numbers: [] }
    let lines = known.get(file.hash)
    if (!lines) {
      const all = (anchors.lines(file, 1, anchors.lineCount(file) ?? 0) ?? []).map((line) =>
        line.trim().replace(/\s+/g, ' '),
      )
      lines = { texts: all.filter(Boolean), numbers: all.flatMap((text, index) => (text ? index + 1 : [])) }
      known.set(file.hash, lines)
    }
    return lines
  }
}

/** Positions in `Lines`, from `start` up to but not including `end`. */
export interface Range {
  readonly start: number
  readonly end: number
}

export const toRange = ({ numbers }: Lines, { lineStart, lineEnd }: Span): Range => ({
  start: numbers.findLastIndex((number) => number < lineStart) + 1,
  end: numbers.findLastIndex((number) => number <= lineEnd) + 1,
})

export const toLineNumbers = ({ numbers }: Lines, { start, end }: Range): Pick<Span, 'lineStart' | 'lineEnd'> => ({
  lineStart: numbers[start] ?? 1,
  lineEnd: numbers[end - 1] ?? 1,
})

const hashCode = ({ texts }: Lines, { start, end }: Range): string => hashJson(texts.slice(start, end)).slice(0, 16)
const hashContext = ({ texts }: Lines, { start, end }: Range): string =>
  hashJson([texts[start - 1], texts[end]]).slice(0, 8)

export function citeCode(lines: Lines, span: Span): CitedCode {
  const range = toRange(lines, span)
  return {
    path: span.path,
    ...(span.side === 'base' && { side: 'base' }),
    line: span.lineStart,
    lines: range.end - range.start,
    code: hashCode(lines, range),
    context: hashContext(lines, range),
  }
}

const indexes = new WeakMap<Lines, Map<number, Map<string, Range[]>>>()

/** Every run of `length` lines, by its hash. Many dismissals may be looked for in one file. */
function indexCode(lines: Lines, length: number): Map<string, Range[]> {
  const byLength = indexes.get(lines) ?? new Map<number, Map<string, Range[]>>()
  const listRanges = (): Range[] =>
    lines.texts.map((_, start) => ({ start, end: start + length })).filter(({ end }) => end <= lines.texts.length)
  const index = byLength.get(length) ?? Map.groupBy(listRanges(), (range) => hashCode(lines, range))
  indexes.set(lines, byLength.set(length, index))
  return index
}

/** Where the cited code is in these lines. Of several copies, only the nearest with the same neighbours counts. */
export function findCode(lines: Lines, cited: CitedCode): Range | undefined {
  const copies = indexCode(lines, cited.lines).get(cited.code) ?? []
  if (copies.length < 2) return copies[0]
  const distance = ({ start }: Range): number => Math.abs((lines.numbers[start] ?? 0) - cited.line)
  return copies
    .filter((range) => hashContext(lines, range) === cited.context)
    .toSorted((a, b) => distance(a) - distance(b))[0]
}
