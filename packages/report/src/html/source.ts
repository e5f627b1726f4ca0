// A quote in its source lines, and a patch.
import type { CheckedAnchor, Patch } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { anchorNotes } from '../describe.ts'
import { citedText, place } from '../format.ts'
import { type Content, type Markup, markup } from '../markup.ts'
import type { Excerpt } from '../options.ts'
import { code, list, type Page } from './parts.ts'
import { CHANGES, many } from '../words.ts'

const MOST = { excerptLines: 40, patchLines: 2000, margin: 300, quote: 4000 }

type Span = readonly [start: number, end: number]

export function quoted(anchor: CheckedAnchor, { t, excerpts }: Page): Markup {
  const excerpt = excerpts?.(anchor)
  const spans = excerpt && locate(anchor, excerpt)
  const caption = markup`<figcaption>${code(place(anchor))}${anchorNotes(anchor, t).map((note) => ` · ${note}`)}</figcaption>`
  if (!excerpt || !spans) return markup`<figure>${caption}${line('', withoutExcerpt(anchor), 'cited')}</figure>`

  const { firstLine, lines } = excerpt
  const [quoteLine = firstLine] = spans.keys()
  const from = lines.length > MOST.excerptLines ? Math.max(0, quoteLine - firstLine - 3) : 0
  const rows = lines.slice(from, from + MOST.excerptLines).map((text, at) => {
    const number = firstLine + from + at
    const cited = number >= anchor.lineStart && number <= anchor.lineEnd
    return line(number, marked(text, spans.get(number)), cited ? 'cited' : '')
  })
  const rest = lines.length - from - rows.length
  return markup`<figure>${caption}${rows}${rest > 0 && line('', t(msg`… ${many(rest, 'more line')}`), 'meta')}</figure>`
}

/** Lines that spell the quote in another way, such as with curly marks, are marked whole. */
function withoutExcerpt(anchor: CheckedAnchor): Markup {
  const text = citedText(anchor)
  const start = text.indexOf(anchor.quote)
  if (start < 0) return markup`<mark>${text}</mark>`
  return markup`${text.slice(0, start)}<mark>${anchor.quote}</mark>${text.slice(start + anchor.quote.length)}`
}

export function patchView(patch: Patch, { t, patches }: Page): Markup {
  const files = list(patch.files.map(({ path, change }) => markup`${code(path)} <small>${t(CHANGES[change])}</small>`))
  const lines = patches?.(patch)?.replace(/\n$/, '').split(/\r?\n/) ?? []
  const rest = lines.length - MOST.patchLines
  const more = rest > 0 && line('', t(msg`… ${many(rest, 'more line')}`), 'meta')
  const caption = markup`<figcaption>${t(msg`Patch`)} ${code(patch.path)}</figcaption>`
  return markup`${files}<figure>${caption}${diffRows(lines.slice(0, MOST.patchLines))}${more}</figure>`
}

export function diffRows(lines: readonly string[]): Content[] {
  // The next line's number in the new file. Undefined in a file's header, and in a binary patch.
  let next: number | undefined
  return lines.map((text) => {
    if (text.startsWith('diff --git ')) {
      next = undefined
      return line('', text.slice('diff --git '.length).replace(/^a\/(.*) b\/\1$/, '$1'), 'file')
    }
    const hunk = /^@@ -\S+ \+(\d+)/.exec(text)
    if (hunk) next = Number(hunk[1])
    if (next === undefined) return /^(new|old|deleted|rename|GIT binary|Binary) /.test(text) && line('', text, 'meta')
    if (hunk || text.startsWith('\\')) return line('', marked(text), 'meta')
    if (text.startsWith('-')) return line('', marked(text), 'removed')
    return line(next++, marked(text), text.startsWith('+') ? 'added' : '')
  })
}

function line(number: number | '', text: Content, kind: string): Markup {
  return markup`<div class="line ${kind}"><span data-line="${number}"></span><samp>${text}</samp></div>`
}

function marked(text: string, [start, end]: Span = [0, 0]): Content {
  const before = text.slice(Math.max(0, start - MOST.margin), start)
  const stop = Math.min(end, start + MOST.quote)
  const after = text.slice(stop, stop + MOST.margin)
  return [
    before.length < start && '…',
    before,
    stop > start && markup`<mark>${text.slice(start, stop)}</mark>`,
    after,
    stop + after.length < text.length && '…',
  ]
}

/** The part of each cited line that the quote covers. White space does not count, as in the check of an anchor. */
function locate({ lineStart, lineEnd, quote }: CheckedAnchor, excerpt: Excerpt): Map<number, Span> | undefined {
  const cited = excerpt.lines
    .map((text, at) => ({ number: excerpt.firstLine + at, text, dense: text.replace(/\s+/g, '') }))
    .filter(({ number }) => number >= lineStart && number <= lineEnd)
  const wanted = quote.replace(/\s+/g, '')
  let start = cited
    .map(({ dense }) => dense)
    .join('')
    .indexOf(wanted)
  if (start < 0) return undefined
  const spans = new Map<number, Span>()
  for (const { number, text, dense } of cited) {
    const [first, last] = [Math.max(0, start), Math.min(dense.length, start + wanted.length) - 1]
    if (first <= last) spans.set(number, [columnOf(text, first), columnOf(text, last) + 1])
    start -= dense.length
  }
  return spans
}

/** Where the nth character that is not white space stands. */
function columnOf(text: string, nth: number): number {
  let left = nth
  for (const word of text.matchAll(/\S+/g)) {
    if (left < word[0].length) return word.index + left
    left -= word[0].length
  }
  return text.length
}
