import type { Anchor } from '@conductor/contract'
import { joinText, msg, type Text } from '@conductor/contract/internal/text'
import type { AnchorChecker, Citable } from './index.ts'

const MOST_FILES = 200
const LONGEST_QUOTE = 160

export interface Sample {
  readonly anchor: Anchor
  /** Of the anchor's file. */
  readonly lineCount: number
}

/** True anchors from the sources, `preferred` files first. Within a file, `seed` picks where to start. */
export function* sampleLines(
  checker: AnchorChecker,
  sources: Citable,
  preferred: Iterable<string>,
  seed = 0,
): Generator<Sample> {
  for (const [side, files] of [['head', sources.head] as const, ['base', sources.base] as const]) {
    for (const path of new Set([...preferred, ...(files?.keys().take(MOST_FILES) ?? [])])) {
      const file = files?.get(path)
      if (!file || file.link !== undefined) continue
      const lineCount = checker.lineCount(file) ?? 0
      for (let step = 0; step < Math.min(lineCount, 500); step++) {
        const index = (seed + step) % lineCount
        const line = checker.lines(file, index + 1, index + 1)?.[0]?.trim() ?? ''
        // A long line is cut between words, or failing that between any two characters that are not part of one.
        const cut = /^.{20,}(?=\s)|^.{20,}(?=[^\w])/su.exec(line.slice(0, LONGEST_QUOTE).toWellFormed())?.[0] ?? line
        const quote = line.length > LONGEST_QUOTE ? cut : line
        const anchor = { path, lineStart: index + 1, lineEnd: index + 1, quote, ...(side === 'base' && { side }) }
        if (quote && checker.check(anchor, sources, { drift: 0 }).ok) yield { anchor, lineCount }
      }
    }
  }
}

const MAX_NAMED_FILES = 5

/** Why `sampleLines` found nothing, file by file. */
export function explainNothingToCite(checker: AnchorChecker, sources: Citable): Text {
  const causes = sources.head
    .keys()
    .take(MAX_NAMED_FILES)
    .map((path) => {
      const result = checker.check({ path, lineStart: 1, lineEnd: 1, quote: 'any words' }, sources, { drift: 0 })
      const reason = result.ok ? undefined : result.reason
      if (reason === 'binary') return msg`${path} holds NUL bytes, so it is binary.`
      return reason === 'too_large'
        ? msg`${path} is past the limit of 256 MiB.`
        : msg`${path} has no line with a word in it.`
    })
  return joinText([msg`The sources hold no line of text to cite.`, ...causes, msg`Give a text file as a source.`], ' ')
}
