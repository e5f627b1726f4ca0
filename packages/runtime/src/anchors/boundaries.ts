// A quote can be a true substring and still misquote. These patterns look at a bounded stretch around its two ends.
import type { Range } from './line-index.ts'

export type Distortion = 'cut_word' | 'cut_number' | 'dropped_negation'

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'uy')
const raw = String.raw

// These scripts mark no word ends, or (Hangul) join particles to the word before.
const NO_WORD_ENDS = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
const WORD = raw`(?:(?![ー${NO_WORD_ENDS.map((script) => raw`\p{sc=${script}}`).join('')}])[\p{L}\p{N}\p{M}])`

const INSIDE_WORD = anyOf(
  raw`(?<=${WORD}_{0,2})(?=_{0,2}${WORD})`,
  raw`(?<=\p{L})(?=\p{Mn})`,
  raw`(?<=\p{L}['’])(?=(?:t|s|d|m|ll|re|ve)(?!${WORD}))`,
)

// The letter that ends a colour code in a log is no part of the word after it.
const AFTER_COLOUR = anyOf(raw`(?<=\x1b\[[\d;]{0,24}m)`)

const NUMERAL = '[〇零一二两三四五六七八九十百千万萬亿億]'
const JOINER = raw`[.:/'’\-–]`
const GROUP = raw`(?:[\u00a0\u2009\u202f]\d{3}| 000)(?!\d)`
const INSIDE_NUMBER = anyOf(
  raw`(?<=\p{Nd})(?=${JOINER}?\p{Nd}|[%‰％]|${GROUP}|[十百千万萬亿億])`,
  raw`(?<=\p{Nd}${JOINER})(?=\p{Nd})`,
  raw`(?<=\d[\u00a0\u2009\u202f])(?=\d{3}(?!\d))`,
  raw`(?<=(?<![.\p{L}])\.)(?=\p{Nd})`,
  raw`(?<=\d[eE][+\-]?)(?=[+\-]?\d)`,
  raw`(?<=${NUMERAL})(?=${NUMERAL})`,
)
const AT_COMMA = anyOf(raw`(?<=\d)(?=,\d)`, raw`(?<=\d,)(?=\d)`)
const COMMA_NUMBER = /^(?:\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?|\d[\d.]*,\d+)$/
const AFTER_SIGN = anyOf(raw`(?<=[\-+−–－±负負]\p{Sc}?)(?=\p{Sc}?\.?\p{Nd})`, raw`(?<=[负負])(?=${NUMERAL})`)

const MARKUP = '[*_`"“]{0,3}'
const DENIAL = raw`(?:(?<![\p{L}\p{N}])(?:(?<!whether or )not|never|cannot)|\p{L}n['’]t)`
const NEGATOR = raw`(?:${DENIAL}|(?<![\p{L}\p{N}\-])(?:no|without|neither|nor|nicht|keine?[mnrs]?|pas|jamais|nunca|não|не))`
const CJK_NEGATOR =
  '(?:(?:[不没沒未无無勿莫]|(?<!除)非)(?:得|能|可以?|要|[会會]|[应應][该該当當]?|是|再|[允准][许許]?|有|法|需要?|[须須]|必|曾|用|予)?|禁止|[严嚴]禁|(?<![特分区级类识个性差告判辨鉴])别)'
const AFTER_NEGATION = new RegExp(
  [
    raw`(?<=${NEGATOR}${MARKUP}(?: (?:yet|longer|be|been|to))?[^\S\n]{1,8}${MARKUP})(?=${MARKUP}[\p{L}\p{N}(])`,
    raw`(?<=(?<!\p{L})(?:non|un|not|no)-)(?=\p{L})`,
    raw`(?<=${CJK_NEGATOR}\*{0,2})(?=[\p{L}\p{N}])`,
    raw`(?<=${CJK_NEGATOR} )(?=[a-z\d])`,
    raw`(?<=(?<![\p{L}\p{N}!#<)\]])!)(?=[a-z_$(])`,
    '(?<=!)(?==)',
  ].join('|'),
  'iuy',
)
const AFTER_WRAPPED_NEGATION = new RegExp(raw`(?<=${DENIAL}[^\S\n]{0,8}\n[^\S\n]{0,16})(?=\p{Ll})`, 'uy')
const AUXILIARY = 'is|are|was|were|do|does|did|has|have|had|can|could|may|might|must|shall|should|will|would'
const BEFORE_NEGATION = anyOf(
  raw`(?<=n)(?=['’]t(?!\p{L}))`,
  raw`(?<=\b(?:${AUXILIARY}))(?= ${MARKUP}(?:not|NOT|never)(?!\p{L}))`,
  raw`(?<=\p{L})(?=(?:し|でき|され|では(?:あり)?)?(?:ない|なかっ|ません))`,
)
const AT_LINE_END = /[^\S\n]{0,80}(?:\n|$)/y

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at
  return pattern.test(text)
}

/** How quoting just `range` would change what `text` says, if it would. */
export function distortion(text: string, { start, end }: Range): Distortion | undefined {
  const openStart = start > 0 && text.charAt(start - 1) !== '\n'
  const openEnd = end < text.length && text.charAt(end) !== '\n'
  if (openStart && (cutsNumber(text, start) || matchesAt(AFTER_SIGN, text, start))) return 'cut_number'
  if (openEnd && cutsNumber(text, end)) return 'cut_number'
  if (openStart && matchesAt(INSIDE_WORD, text, start) && !matchesAt(AFTER_COLOUR, text, start)) return 'cut_word'
  if (openEnd && matchesAt(INSIDE_WORD, text, end)) return 'cut_word'
  if (openStart && matchesAt(AFTER_NEGATION, text, start)) return 'dropped_negation'
  if (!openEnd) return undefined
  // Whole lines are always a fair quote, however the line before them ends.
  const wrapped = matchesAt(AFTER_WRAPPED_NEGATION, text, start) && !matchesAt(AT_LINE_END, text, end)
  return wrapped || matchesAt(BEFORE_NEGATION, text, end) ? 'dropped_negation' : undefined
}

function cutsNumber(text: string, at: number): boolean {
  if (matchesAt(INSIDE_NUMBER, text, at)) return true
  if (!matchesAt(AT_COMMA, text, at)) return false
  // A comma is part of 1,000 and 1,5, but not of the list in `x,1,2` or `1,2,3`.
  const before = /[\d.,]*$/.exec(text.slice(Math.max(0, at - 40), at))?.[0] ?? ''
  const after = /^(?:[.,]?\d)*(?:,(?=\p{L}))?/u.exec(text.slice(at, at + 40))?.[0] ?? ''
  return COMMA_NUMBER.test((before + after).replace(/^\.+/, ''))
}
