// How the findings of a batch are written, so that a plant can be written the same way.
import type { FindingToReview } from '@conductor/contract'
import type { Random } from './random.ts'

export type Language = 'en' | 'zh'
type Marks = readonly [open: string, close: string]
/** `line 12`, `L12`, `app.js:12`, or no numbers at all. */
type LineStyle = 'word' | 'letter' | 'path' | 'relative'

export interface TextManner {
  readonly length: number
  readonly fullStop: boolean
  readonly capital: boolean
}

export interface Manner {
  readonly language: Language
  /** Around identifiers. Undefined: they stand bare. */
  readonly marks: Marks | undefined
  readonly lineStyle: LineStyle
  /** Whether Chinese text has a space on each side of Latin words and numbers. */
  readonly spaced: boolean
  readonly claim: TextManner
  readonly reason: TextManner
}

const MARKS: readonly (readonly [Marks, RegExp])[] = [
  [['`', '`'], /`[^`\n]+`/],
  [['"', '"'], /"[^"\n]+"/],
  [['“', '”'], /“[^“”\n]+”/],
  [['「', '」'], /「[^「」\n]+」/],
  [["'", "'"], /(?<!\w)'[^'\n]+'(?!\w)/],
]
const LINE_STYLES: readonly (readonly [LineStyle, RegExp])[] = [
  ['word', /\blines? \d|第 ?\d[\d\-–~ ]{0,12}行/i],
  ['letter', /\bL\d+\b/],
  ['path', /\.[a-z]{1,5}:\d/],
]

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0

/** Chinese about code is full of Latin identifiers, so a character weighs as much as a word. */
export const detectLanguage = (text: string): Language =>
  count(text, /\p{sc=Han}/gu) > count(text, /[a-z]+/gi) ? 'zh' : 'en'

/** The language that the findings are written in, whatever the language of what they quote. */
export function batchLanguage(batch: readonly FindingToReview[]): Language | undefined {
  if (batch.length === 0) return undefined
  return proseLanguage(batch.map(({ claim, reason }) => `${claim}\n${reason}`))
}

export const proseLanguage = (texts: readonly string[]): Language =>
  detectLanguage(texts.join('\n').replace(/`[^`\n]*`|"[^"\n]*"|“[^“”\n]*”/g, ' '))

function commonest<T>(texts: readonly string[], options: readonly (readonly [T, RegExp])[]): T | undefined {
  const tally = options.map(([value, pattern]) => ({ value, uses: texts.filter((text) => pattern.test(text)).length }))
  return tally.filter(({ uses }) => uses > 0).sort((a, b) => b.uses - a.uses)[0]?.value
}

export const detectMarks = (texts: readonly string[]): Marks | undefined => commonest(texts, MARKS)

export const isSpaced = (text: string): boolean => count(text, /\p{sc=Han} [\w`]/gu) >= count(text, /\p{sc=Han}[\w`]/gu)

/** The length is that of one of the texts, so that plants vary as their neighbours do. */
export function measure(texts: readonly string[], usualLength: number, random: Random): TextManner {
  const matching = (pattern: RegExp): number => texts.filter((text) => pattern.test(text.trim())).length
  return {
    length: random.pick(texts)?.length ?? usualLength,
    fullStop: matching(/[.。]$/) * 2 >= texts.length,
    capital: matching(/^[A-Z]/) >= matching(/^[a-z]+ /),
  }
}

/** `fallback` is the language to use when the batch is empty. */
export function detectManner(batch: readonly FindingToReview[], fallback: Language, random: Random): Manner {
  const texts = batch.map(({ claim, reason }) => `${claim}\n${reason}`)
  const language = batchLanguage(batch) ?? fallback
  const unit = language === 'zh' ? 1 : 2.5
  const claims = batch.map(({ claim }) => claim)
  const reasons = batch.map(({ reason }) => reason)
  return {
    language,
    marks: batch.length > 0 ? detectMarks(texts) : ['`', '`'],
    lineStyle: batch.length > 0 ? (commonest(texts, LINE_STYLES) ?? 'relative') : 'word',
    spaced: isSpaced(texts.join('\n')),
    claim: measure(claims, (20 + random.below(25)) * unit, random),
    reason: measure(reasons, (40 + random.below(40)) * unit, random),
  }
}
