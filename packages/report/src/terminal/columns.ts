// Measuring and fitting plain, inert text. Colour is added afterwards.
import { createRequire } from 'node:module'

// Loading these takes longer than all else that `status` does, so plain text goes without them.
const requireOnDemand = createRequire(import.meta.url)
const stringWidth = () => (requireOnDemand('string-width') as typeof import('string-width')).default
const cliTruncate = () => (requireOnDemand('cli-truncate') as typeof import('cli-truncate')).default

/** ASCII and our own marks, which take one cell each. */
const PLAIN = /^[ -~·×–—‖…→│○●✓✗]*$/
// A word, or one character of a script that breaks anywhere; either keeps the punctuation that follows it.
const PIECE = / *(?:[\u2e80-\u9fff\uff00-\uffef]|[^ \u2e80-\u9fff\uff00-\uffef]+)[，。、；：！？）”]*/gu

/** In terminal cells. */
export function widthOf(text: string): number {
  return PLAIN.test(text) ? text.length : stringWidth()(text)
}

export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text
  if (width < 1) return ''
  return PLAIN.test(text) ? `${text.slice(0, width - 1)}…` : cliTruncate()(text, width)
}

export function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)))
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((width, text) => Math.max(width, widthOf(text)), 0)
}

/** Breaks one line between words, and inside a word only when that is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = []
  let line = ''
  let used = 0
  for (const [piece] of text.matchAll(PIECE)) {
    for (let part of widthOf(piece.trimStart()) > width ? piece : [piece]) {
      if (used > 0 && used + widthOf(part) > width) {
        lines.push(line)
        line = ''
        used = 0
      }
      if (used === 0) part = part.trimStart()
      line += part
      used += widthOf(part)
    }
  }
  return [...lines, line]
}
