// Measuring and fitting plain, inert text. Colour is added afterwards.
import { eastAsianWidth } from 'get-east-asian-width'

const ASCII = /^[ -~]*$/
// A word, or one character of a script that breaks anywhere; either keeps the punctuation that follows it.
const PIECE = / *(?:[\u2e80-\u9fff\uff00-\uffef]|[^ \u2e80-\u9fff\uff00-\uffef]+)[，。、；：！？）”]*/gu

/** Joined emoji count as their parts, so a line may come out narrower than measured, never wider. */
export function widthOf(text: string): number {
  if (ASCII.test(text)) return text.length
  let width = 0
  for (const character of text) width += cells(character)
  return width
}

export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text
  let kept = ''
  let used = 1
  for (const character of text) {
    used += cells(character)
    if (used > width) break
    kept += character
  }
  return width < 1 ? '' : `${kept}…`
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

function cells(character: string): number {
  // The emoji selector makes the narrow character before it wide.
  if (character === '\ufe0f') return 1
  return /[\p{Mn}\p{Me}\u200b-\u200d\u2060\ufeff]/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0)
}
