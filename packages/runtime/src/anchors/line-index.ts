import { lastAtOrBefore } from './search.ts'

/** Offsets into a text. `end` is just past the last character. */
export interface Range {
  readonly start: number
  readonly end: number
}

/** The least number of characters between two checkpoints. */
const CHECKPOINT_GAP = 128

/**
 * Finds the lines of a text with LF line ends. Lines count from 1, and a final LF starts no new line.
 * It records the starts of only some lines, so its size depends on the text's length and not on how many lines it has.
 */
export class LineIndex {
  readonly text: string
  readonly lineCount: number
  /** Checkpoint `i` says that line `#lineNumbers[i]` starts at `#offsets[i]`. */
  readonly #offsets: number[] = []
  readonly #lineNumbers: number[] = []

  constructor(text: string) {
    let line = 0
    let nextCheckpoint = 0
    for (let start = 0; start < text.length; start = text.indexOf('\n', start) + 1 || text.length) {
      line++
      if (start < nextCheckpoint) continue
      this.#offsets.push(start)
      this.#lineNumbers.push(line)
      nextCheckpoint = start + CHECKPOINT_GAP
    }
    this.text = text
    this.lineCount = line
  }

  lineAt(offset: number): number {
    const checkpoint = lastAtOrBefore(this.#offsets, offset)
    const start = this.#offsets[checkpoint] ?? 0
    // A line that starts any later would have a checkpoint of its own.
    const before = this.text.slice(start, Math.min(Math.max(offset, 0), start + CHECKPOINT_GAP, this.text.length - 1))
    let line = this.#lineNumbers[checkpoint] ?? 1
    for (let at = before.indexOf('\n'); at >= 0; at = before.indexOf('\n', at + 1)) line++
    return line
  }

  /** Clamped to the text. */
  range(firstLine: number, lastLine: number): Range {
    return { start: this.#startOfLine(Math.max(firstLine, 1)), end: this.#startOfLine(lastLine + 1) }
  }

  /** Without their line ends. Clamped to the text. */
  lines(firstLine: number, lastLine: number): string[] {
    const { start, end } = this.range(firstLine, Math.max(lastLine, 0))
    if (start >= end) return []
    return this.text.slice(start, this.text.charAt(end - 1) === '\n' ? end - 1 : end).split('\n')
  }

  /** The end of the text, for a line that does not exist. */
  #startOfLine(line: number): number {
    if (!(line >= 1 && line <= this.lineCount)) return this.text.length
    const checkpoint = lastAtOrBefore(this.#lineNumbers, line)
    let start = this.#offsets[checkpoint] ?? 0
    for (let at = this.#lineNumbers[checkpoint] ?? 1; at < line; at++) start = this.text.indexOf('\n', start) + 1
    return start
  }
}

/** Characters converted at once. A replacement takes memory for each match until it is done. */
const PIECE_LENGTH = 1024 * 1024

/** LF for each CRLF and each lone CR. */
export function withLfLineEnds(text: string): string {
  if (!text.includes('\r')) return text
  const pieces: string[] = []
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE_LENGTH
    if (text.charAt(end) === '\n') end++
    pieces.push(text.slice(start, end).split(/\r\n?/).join('\n'))
  }
  return pieces.join('')
}
