// A commit's proof, as the trailers of its message.
import type { TestResult } from '@conductor/contract'
import { english, type Worded } from '@conductor/contract/internal/text'

export interface Trailers {
  /** Tests that fail before the commit and pass with it. */
  readonly provedBy: readonly string[]
  /** Old tests that now expect something else. */
  readonly changesTests: readonly string[]
  /** Why no test can tell the commit from its parent. */
  readonly unproved: readonly string[]
}

const KEYS = { provedBy: 'Proved-by', changesTests: 'Changes-test', unproved: 'Unproved' } as const

/** Agents name tests, and a name is not to close an issue or skip a CI run. */
const toOneLine = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\b((?:clos|fix|resolv|implement)[a-z]*):? (?=\S*(?:#\d|\/issues\/))/gi, '$1 of ')
    .replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi, '($1)')
    .trim()

/** How a trailer names a test. */
export const nameTest = ({ file, name }: Worded<Pick<TestResult, 'file' | 'name'>, 'name'>): string =>
  toOneLine(file === null || file === name ? english(name) : `${file}::${english(name)}`)

export function formatTrailers(trailers: Trailers): string[] {
  const kinds = Object.keys(KEYS) as (keyof Trailers)[]
  return kinds.flatMap((kind) => trailers[kind].map((value) => `${KEYS[kind]}: ${toOneLine(value)}`))
}

/** `lines` are those that git gives for `%(trailers:only,unfold)`. */
export function readTrailers(lines: readonly string[]): Trailers {
  const read = (key: string): string[] =>
    lines
      .filter((line) => line.toLowerCase().startsWith(`${key.toLowerCase()}:`))
      .map((line) => toOneLine(line.slice(key.length + 1)))
  return { provedBy: read(KEYS.provedBy), changesTests: read(KEYS.changesTests), unproved: read(KEYS.unproved) }
}
