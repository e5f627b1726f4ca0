// A PDF has no lines, only pieces of text at positions. Word processors write them in reading order, column by column.
import { tidy } from './places.ts'

export interface Piece {
  readonly str: string
  /** Its matrix: the direction of the text first, and the start of its baseline last. */
  readonly transform: readonly number[]
  readonly width: number
  readonly height: number
}

/** In font sizes. */
const GAP = { word: 0.15, cell: 1.5, raised: 0.2, line: 0.6, paragraph: 1.9 }

/** Chinese fonts often give a character as the radical that looks the same, which nobody types. */
const RADICALS = /[\u2e80-\u2fdf]/g

/**
 * A wide gap within a line is taken for the border of a table's cell, and a wide one between lines for a paragraph's.
 * Raised text gets a `^`, so that the mark of a footnote does not join the number before it.
 */
export function toLines(pieces: readonly Piece[]): string[] {
  const lines: string[] = []
  let line = ''
  let previous: Piece | undefined
  let spaced = false
  for (const piece of pieces) {
    if (!piece.str.trim()) {
      spaced ||= piece.str !== ''
      continue
    }
    const { along, across } = previous ? distance(previous, piece) : { along: 0, across: 0 }
    if (Math.abs(across) > GAP.line) {
      lines.push(line, ...(Math.abs(across) > GAP.paragraph ? [''] : []))
      line = ''
    } else if (Math.abs(along) > GAP.cell) line += ' | '
    else if (across > GAP.raised && piece.height < (previous?.height ?? 0)) line += '^'
    else if (spaced || along > GAP.word) line += ' '
    line += piece.str.replace(RADICALS, (radical) => radical.normalize('NFKC'))
    previous = piece
    spaced = false
  }
  return [...lines, line].map((text) => tidy(text).replace(/ {2,}/g, ' '))
}

/** From the end of one piece to the start of the next, in font sizes and in the first one's direction. */
function distance(from: Piece, to: Piece): { along: number; across: number } {
  const [a = 1, b = 0, , , x = 0, y = 0] = from.transform
  const [, , , , toX = 0, toY = 0] = to.transform
  const scale = Math.hypot(a, b) || 1
  const size = Math.max(from.height, to.height) || scale
  const [right, up] = [toX - x, toY - y]
  return { along: ((right * a + up * b) / scale - from.width) / size, across: (up * a - right * b) / scale / size }
}
