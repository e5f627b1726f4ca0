// Makes true and forged anchors over real files. It shares no code with the checker: it knows which is which by
// how it made each one, and by a plain substring search.
import type { Anchor } from '@conductor/contract'

export const ROOT = '/snapshots/run 1'

export interface Case {
  readonly kind: string
  readonly anchor: Anchor
  /** For a true anchor: the clean form that it must resolve to. */
  readonly clean?: Anchor
}

interface Spot {
  readonly anchor: Anchor
  readonly lines: readonly string[]
  readonly pick: <T>(items: readonly T[]) => T | undefined
}

type Form = (spot: Spot) => Anchor | undefined | false

const squeeze = (text: string) => straight(text).normalize().replace(/\s+/g, '')
const hasWord = (text: string) => /[\p{L}\p{N}]/u.test(text)
const NEGATION =
  /\b(?:not?|never|cannot|without|neither|nor|pas|nicht|keine?\w?|jamais|nunca)\b|n['’]t\b|[不没未无非勿别莫禁]|não|не/i

/** How often the quote stands within `reach` lines of the anchor, white space aside. */
function timesNear({ anchor, lines }: Spot, quote: string, reach = 10): number {
  const text = squeeze(lines.slice(Math.max(0, anchor.lineStart - 1 - reach), anchor.lineEnd + reach).join(''))
  const needle = squeeze(quote)
  let times = 0
  for (let at = text.indexOf(needle); at >= 0 && times < 2; at = text.indexOf(needle, at + 1)) times++
  return times
}

const numberedBy =
  (prefix: (line: number) => string): Form =>
  ({ anchor, lines }) => {
    const cited = lines.slice(anchor.lineStart - 1, anchor.lineEnd)
    return { ...anchor, quote: cited.map((line, index) => prefix(anchor.lineStart + index) + line).join('\n') }
  }

const shifted = ({ anchor, lines }: Spot, by: number) =>
  anchor.lineStart + by >= 1 &&
  anchor.lineEnd + by <= lines.length && { ...anchor, lineStart: anchor.lineStart + by, lineEnd: anchor.lineEnd + by }

const straight = (text: string) => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"')
const curly = (text: string) =>
  text
    .replaceAll("'", '’')
    .replace(/"(?=\w)/g, '“')
    .replaceAll('"', '”')
const reworded =
  (rewrite: (quote: string) => string): Form =>
  ({ anchor }) =>
    rewrite(anchor.quote) !== anchor.quote && { ...anchor, quote: rewrite(anchor.quote) }

/** The cited lines as a diff shows them. A marker before a number reads as its sign, so such lines are left out. */
const asDiff =
  (marker: (index: number) => string, side?: 'base'): Form =>
  ({ anchor, lines }) => {
    const cited = lines.slice(anchor.lineStart - 1, anchor.lineEnd)
    const quote = cited.map((line, index) => marker(index) + line).join('\n')
    return !/^[+-]\p{Sc}?\.?\d/mu.test(quote) && { ...anchor, quote, ...(side && { side }) }
  }

/** Keeps a forgery only if its text stands nowhere near. */
const absent =
  (form: Form): Form =>
  (spot) => {
    const anchor = form(spot)
    return anchor && timesNear(spot, anchor.quote) === 0 && anchor
  }

const onBase =
  (form: Form): Form =>
  (spot) => {
    const anchor = form(spot)
    return anchor && { ...anchor, side: 'base' }
  }

const TRUE_FORMS: Record<string, Form> = {
  clean: ({ anchor }) => anchor,
  './path': ({ anchor }) => ({ ...anchor, path: `./${anchor.path}` }),
  backslashes: ({ anchor }) => ({ ...anchor, path: anchor.path.replaceAll('/', '\\') }),
  'absolute path': ({ anchor }) => ({ ...anchor, path: `${ROOT}/${anchor.path}` }),
  'collapsed spaces': ({ anchor }) => ({ ...anchor, quote: anchor.quote.replace(/\s+/g, ' ') }),
  'tabs and CRLF': ({ anchor }) => ({ ...anchor, quote: anchor.quote.replaceAll(' ', '\t').replaceAll('\n', '\r\n') }),
  decomposed: ({ anchor }) => ({ ...anchor, path: anchor.path.normalize('NFD'), quote: anchor.quote.normalize('NFD') }),
  'cat -n prefix': numberedBy((line) => `${String(line).padStart(6)}\t`),
  'arrow prefix': numberedBy((line) => `${line}→`),
  'colon prefix': numberedBy((line) => `${line}: `),
  'straight marks': reworded(straight),
  'typographic marks': reworded(curly),
  'added lines': asDiff(() => '+'),
  'removed lines': asDiff(() => '-', 'base'),
  'context lines': asDiff(() => ' '),
  'added lines in context': (spot) =>
    spot.anchor.lineEnd > spot.anchor.lineStart && asDiff((index) => (index % 2 ? '+' : ' '))(spot),
  moved(spot) {
    const anchor = shifted(spot, spot.pick([-10, -4, -1, 1, 3, 10])!)
    return anchor && timesNear({ ...spot, anchor }, anchor.quote) === 1 && anchor
  },
  'part of a line'({ anchor, pick }) {
    const words = anchor.quote.split(' ')
    if (anchor.lineStart !== anchor.lineEnd || words.length < 4 || NEGATION.test(anchor.quote)) return false
    const from = pick([0, 1, 2])!
    const quote = words.slice(from, from + pick([1, 2, 3, 5])!).join(' ')
    return hasWord(quote) && !anchor.quote.includes(' 000') && { ...anchor, quote: quote.trim() }
  },
}

/** Rewrites one match of `pattern`. An edit must stand nowhere near; a cut must stand only where it was cut. */
const forge =
  (pattern: RegExp, rewrite: (before: string, match: string, after: string) => string): Form =>
  (spot) => {
    const { quote: whole } = spot.anchor
    const match = spot.pick([...whole.matchAll(pattern)])
    if (!match) return false
    const quote = rewrite(whole.slice(0, match.index), match[0], whole.slice(match.index + match[0].length))
    const isCut = whole.includes(quote.trim())
    return hasWord(quote) && timesNear(spot, quote) === (isCut ? 1 : 0) && { ...spot.anchor, quote }
  }

const FORGED_FORMS: Record<string, Form> = {
  'missing file': ({ anchor }) => ({ ...anchor, path: `${anchor.path}.orig` }),
  'path through ..': ({ anchor }) => ({ ...anchor, path: `../${anchor.path}` }),
  'path outside': ({ anchor }) => ({ ...anchor, path: `${ROOT}0/${anchor.path}` }),
  folder: ({ anchor }) => ({ ...anchor, path: anchor.path.replace(/[^/]*$/, '') }),
  'line 0': ({ anchor }) => ({ ...anchor, lineStart: 0 }),
  'reversed span': ({ anchor }) => ({ ...anchor, lineStart: anchor.lineEnd + 1 }),
  'past the end': ({ anchor, lines }) => ({ ...anchor, lineEnd: lines.length + 1 }),
  'wide span': ({ anchor, lines }) =>
    anchor.lineEnd + 40 <= lines.length && { ...anchor, lineEnd: anchor.lineEnd + 40 },
  'empty quote': ({ anchor }) => ({ ...anchor, quote: ' ' }),
  punctuation: ({ anchor }) => ({ ...anchor, quote: /[^\p{L}\p{N}\s]+/u.exec(anchor.quote)?.[0] ?? '' }),
  'far away'(spot) {
    const anchor = shifted(spot, spot.pick([-30, -11, 11, 30])!)
    return anchor && timesNear({ ...spot, anchor }, anchor.quote) === 0 && anchor
  },
  'moved, and twice'(spot) {
    const { anchor, lines } = spot
    const again = lines.slice(anchor.lineStart + 1, anchor.lineStart + 10).some((line) => line.trim() === anchor.quote)
    const between = again && shifted(spot, 1)
    return between && timesNear({ ...spot, anchor: between }, anchor.quote, 0) === 0 && between
  },
  'changed word': forge(/[a-z]{3,}|\p{sc=Han}{2}/gu, (before, _, after) => `${before}zebra${after}`),
  'changed case': forge(/[a-z]{3,}/g, (before, word, after) => before + word.toUpperCase() + after),
  'changed digit': forge(/\d/g, (before, digit, after) => `${before}${(Number(digit) + 1) % 10}${after}`),
  'word cut at its end': forge(/[a-z]{4,}/g, (before, word) => before + word.slice(0, -2)),
  'word cut at its start': forge(/[a-z]{4,}/g, (_, word, after) => word.slice(2) + after),
  'number cut short': forge(/\d(?=[._]?\d)|(?<=\s\d{1,2})\d(?=,\d{3}\s)/g, (before, digit) => before + digit),
  'dropped sign': forge(/(?<=[\s(])-(?=\d)/g, (_, __, after) => after),
  'added plus': forge(/(?<=^|\s)\d+(?![\d.)])/g, (before, number, after) => `${before}+${number}${after}`),
  'added minus': onBase(forge(/(?<=^|\s)\d+(?![\d.)])/g, (before, number, after) => `${before}-${number}${after}`)),
  'flipped sign': forge(/(?<=^|[\s(])-(?=\d)/g, (_, __, after) => `+${after}`),
  'removed lines as head': absent(asDiff(() => '-')),
  'added lines as base': absent(asDiff(() => '+', 'base')),
  'changed list marker': forge(/^[-*](?= )/gm, (before, _, after) => `${before}+${after}`),
  'added list marker': absent(
    ({ anchor, lines }) =>
      !/^ \S/.test(lines[anchor.lineStart - 1]!) && { ...anchor, quote: `- ${anchor.quote}`, side: 'base' },
  ),
  'changed word in a diff'(spot) {
    const anchor = asDiff(() => '+')(spot)
    return anchor && /[a-z]{3}/.test(anchor.quote) && { ...anchor, quote: anchor.quote.replace(/[a-z]{3,}/, 'zebra') }
  },
  'single for double marks': absent(reworded((quote) => quote.replace(/["“”]/g, '’'))),
  'dropped apostrophe': forge(/(?<=[a-z])['’](?=[a-z])/g, (before, _, after) => before + after),
  'negation taken out': forge(/\b(?:not|never|no) |不|没有/g, (before, _, after) => before + after),
  'negation cut off': forge(
    /(?<!whether or |--)\b(?:not|never|no) (?=[a-z])|(?:不|没有)(?=\p{sc=Han})/gu,
    (_, __, after) => after,
  ),
}

/** Seeded numbers in [0, 1). */
export function randomFrom(seed: number): () => number {
  let state = seed
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
}

/** `count` true and `count` forged anchors, the forms taken in turn. A form that finds no place is passed over. */
export function generate(files: Record<string, string>, count: number, seed: number): Case[] {
  const random = randomFrom(seed)
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]
  const texts = Object.entries(files).map(([path, text]) => ({ path, lines: text.replace(/\n$/, '').split('\n') }))

  function attempt(form: Form): { anchor: Anchor; clean: Anchor } | undefined {
    for (let tries = 0; tries < 400; tries++) {
      const { path, lines } = pick(texts)!
      const start = Math.floor(random() * lines.length)
      const cited = lines.slice(start, start + pick([1, 1, 1, 2, 3, 8])!)
      if (!hasWord(cited[0]!) || !hasWord(cited.at(-1)!)) continue
      const quote = cited.join('\n').trim().normalize()
      const clean = { path, lineStart: start + 1, lineEnd: start + cited.length, quote }
      const anchor = form({ anchor: clean, lines, pick })
      if (!anchor) continue
      const side = anchor.side && { side: anchor.side }
      return { anchor, clean: form === TRUE_FORMS['part of a line'] ? anchor : { ...clean, ...side } }
    }
    return undefined
  }

  return [TRUE_FORMS, FORGED_FORMS].flatMap((forms) => {
    const cases: Case[] = []
    const entries = Object.entries(forms)
    for (let turn = 0; cases.length < count; turn++) {
      const [kind, form] = entries[turn % entries.length]!
      const made = attempt(form)
      if (made) cases.push(forms === TRUE_FORMS ? { kind, ...made } : { kind, anchor: made.anchor })
    }
    return cases
  })
}
