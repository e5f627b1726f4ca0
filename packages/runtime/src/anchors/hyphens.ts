// Print breaks a word at a line's end with a hyphen, and whoever quotes it writes the word whole.
import type { Range } from './line-index.ts'
import { eachOccurrence } from './search.ts'
import { flattenSpace, straighten } from './source-text.ts'

const BREAK = /(?<=[\p{L}\p{N}])[-\u00ad\u2010][^\S\n]{0,8}\n[^\S\n]{0,80}(?=[\p{L}\p{N}])/u
const IGNORED = /[\s\-\u00ad\u2010]/
const LONGEST_STRETCH = 2 * 1024 * 1024
/** Each try reads the whole quote, which in repetitive text would take quadratic time. */
const MOST_TRIES = 64

/** Visits each place inside `within` that reads as `quote` once its broken words are mended. */
export function findAcrossHyphens(text: string, quote: string, within: Range, visit: (found: Range) => boolean): void {
  const stretch = text.slice(within.start, within.end)
  if (stretch.length > LONGEST_STRETCH || !BREAK.test(stretch)) return
  const offsets: number[] = []
  for (let at = 0; at < stretch.length; at++) if (!IGNORED.test(stretch.charAt(at))) offsets.push(within.start + at)
  const needle = squeeze(quote)
  let tries = 0
  eachOccurrence(squeeze(stretch), needle, (at) => {
    const found = { start: offsets[at] ?? 0, end: (offsets[at + needle.length - 1] ?? 0) + 1 }
    return ++tries > MOST_TRIES || (readsAs(text.slice(found.start, found.end), quote) && visit(found))
  })
}

const squeeze = (text: string): string => straighten(text).split(IGNORED).join('')

/** The hyphen may be the word's own, as in "well-known". It may be dropped only between letters, so 10-20 is never 1020. */
function readsAs(source: string, quote: string): boolean {
  const parts = straighten(source).split(BREAK).map(flattenSpace)
  let rest = flattenSpace(straighten(quote))
  for (const [index, part] of parts.entries()) {
    if (index > 0) {
      const [hyphen] = /^[-\u00ad\u2010] ?/.exec(rest) ?? []
      if (!hyphen && !/^\p{L}{2}\n\p{L}{2}$/u.test(`${parts[index - 1]?.slice(-2)}\n${part.slice(0, 2)}`)) return false
      rest = rest.slice(hyphen?.length)
    }
    if (!rest.startsWith(part)) return false
    rest = rest.slice(part.length)
  }
  return parts.length > 1 && rest === ''
}
