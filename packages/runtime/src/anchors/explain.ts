// A rejection is read by the agent in its repair turn, so it says what is on the lines and where the quote is.
import type { Anchor } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import { distortion } from './boundaries.ts'
import type { Range } from './line-index.ts'
import { findReading, listReadings, MAX_SLACK, MAX_SPAN, type Miss, type Rules } from './locate.ts'
import type { SourceText } from './source-text.ts'
import { type Rejection, reject } from './types.ts'

interface Context {
  readonly path: string
  readonly text: SourceText
  readonly anchor: Anchor
  readonly rules: Rules
  readonly guessedEncoding: string | null
}

const SHOWN_CHARACTERS = 300
const SHOWN_PLACES = 5
/** Characters searched on each side of the cited lines, so that a rejection costs the same in a file of any size. */
const HINT_REACH = 500_000

const DISTORTIONS = {
  cut_word: msg`starts or ends inside a word`,
  cut_number: msg`cuts a number short or drops its sign`,
  dropped_negation: msg`drops the negation next to it`,
} as const

export function explain({ reason, at }: Miss, { path, text, anchor, rules, guessedEncoding }: Context): Rejection {
  const { lineStart, lineEnd } = anchor
  const cited = `${path}:${lineStart === lineEnd ? lineStart : `${lineStart}-${lineEnd}`}`
  const reads = msg`${lineStart === lineEnd ? msg`That line reads` : msg`Those lines read`}: ${show(text, text.range(lineStart, lineEnd))}.`
  switch (reason) {
    case 'empty_quote':
      return reject(reason, msg`The quote for ${cited} is empty. ${reads}`)
    case 'punctuation_only':
      return reject(reason, msg`The quote for ${cited} has no word or number, so it shows nothing. ${reads}`)
    case 'span_too_wide':
      return reject(
        reason,
        msg`${cited} is too wide to locate anything. A span may have ${MAX_SPAN} lines, and ${MAX_SLACK} more than its quote. The quote is on ${places(text, at)}.`,
      )
    case 'ambiguous_quote':
      return reject(
        reason,
        msg`The quote is not on ${cited}, and stands more than once nearby, on ${places(text, at)}. Cite the one you mean. ${reads}`,
      )
    case 'wrong_quote':
      break
    default: {
      const sources = at.map((found) => show(text, surroundings(text, found))).join()
      return reject(
        reason,
        msg`The quote for ${cited} ${DISTORTIONS[reason]}. On ${places(text, at)} the source reads: ${sources}.`,
      )
    }
  }
  const elsewhere = whereItIs(text, anchor, rules)
  if (elsewhere) {
    const near = rules.drift > 0 ? msg` or within ${rules.drift} lines of it` : ''
    return reject('wrong_lines', msg`The quote is not on ${cited}${near}.${elsewhere} ${reads}`)
  }
  if (guessedEncoding && /\P{ASCII}/u.test(anchor.quote)) {
    return reject(
      'encoding',
      msg`The quote could not be matched to ${cited}. The file is not UTF-8 and was read as ${guessedEncoding}, which may be wrong. Quote it as shown here, or only its ASCII words. ${reads}`,
    )
  }
  return reject(reason, msg`The quote is not on ${cited}. Copy it from the source, word for word. ${reads}`)
}

/** A sentence with a leading space, or nothing if the quote is not in the file. */
export function whereItIs(text: SourceText, { lineStart, quote }: Anchor, rules: Rules): Text {
  const { start } = text.range(Math.min(Math.trunc(lineStart) || 1, text.lineCount), 0)
  const within = { start: Math.max(0, start - HINT_REACH), end: Math.min(text.text.length, start + HINT_REACH) }
  const found: Range[] = []
  for (const reading of listReadings(quote, rules)) {
    findReading(text, reading, within, (place) => {
      if (reading.line !== undefined && reading.line !== lineStart && reading.line !== text.lineAt(place.start))
        return false
      return !distortion(text.text, place) && found.push(place) >= SHOWN_PLACES
    })
    if (found.length > 0) return msg` The quote is on ${places(text, found)}.`
  }
  return ''
}

function places(text: SourceText, ranges: readonly Range[]): string {
  const spans = ranges
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end }) => [...new Set([text.lineAt(start), text.lineAt(end - 1)])].join('-'))
  const list = [...new Set(spans)].join(', ')
  return `${/\D/.test(list) ? 'lines' : 'line'} ${list}`
}

function surroundings({ text }: SourceText, { start, end }: Range): Range {
  const from = Math.max(0, start - 40)
  // A negation may end the line before, so the excerpt reaches back over a line end only when it has to.
  const before = text.slice(from, start)
  const lineStart = before.trimEnd().lastIndexOf('\n') + 1
  const after = text.slice(end, end + 40).split('\n', 1)[0] ?? ''
  return { start: from + lineStart, end: end + after.length }
}

function show({ text }: SourceText, { start, end }: Range): string {
  if (end - start <= SHOWN_CHARACTERS) return JSON.stringify(text.slice(start, end).trim().toWellFormed())
  const head = text.slice(start, start + SHOWN_CHARACTERS - 80).trimStart()
  return JSON.stringify(`${head} … ${text.slice(end - 80, end).trimEnd()}`.toWellFormed())
}
