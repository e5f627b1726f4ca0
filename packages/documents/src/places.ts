// A document's text marks its pages and headings, so the place of a line can be read from the text alone.
import type { DocumentKind } from './types.ts'

export interface Place {
  readonly page?: number
  readonly heading?: string
}

const PAGE = /^\[Page (\d+)\]$/
const HEADING = /^#+ (.+)$/
const LONGEST_HEADING = 120

export const pageLine = (page: number): string => `[Page ${page}]`

export const headingLine = (level: number, text: string): string => `${'#'.repeat(level)} ${text}`

/** A document's own words must not pass for one of our marks. */
export const bodyLine = (text: string): string => (PAGE.test(text) || HEADING.test(text) ? ` ${text}` : text)

/** Where the last of these lines stands. They are the document's text from its start. */
export function placeOf(kind: DocumentKind, lines: readonly string[]): Place {
  const mark = kind === 'pdf' ? PAGE : HEADING
  const found = mark.exec(lines.findLast((line) => mark.test(line)) ?? '')?.[1]
  if (found === undefined) return {}
  return kind === 'pdf' ? { page: Number(found) } : { heading: found.slice(0, LONGEST_HEADING).toWellFormed() }
}

/** On one line, and with nothing in it that would make a text file binary. */
export const tidy = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim()
