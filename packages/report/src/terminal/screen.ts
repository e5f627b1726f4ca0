import type { CheckedAnchor, Language, LaneStatus, RunStatus } from '@conductor/contract'
import { escapeCiCommands } from '../ci-commands.ts'
import { anchorNotes } from '../describe.ts'
import { citedText, place } from '../format.ts'
import { inert, oneLine } from '../inert.ts'
import type { TerminalOptions } from '../options.ts'
import { clip, widthOf, wrap } from './columns.ts'
import { createTranslator, type Translator } from '../translate.ts'
import { andMore } from '../words.ts'

const CODES = { plain: '', bold: '1', dim: '2', red: '31', alarm: '1;31', green: '32', yellow: '33', cyan: '36' }
export type Tone = keyof typeof CODES

export const LOOKS: Readonly<Record<RunStatus | LaneStatus, { readonly mark: string; readonly tone: Tone }>> = {
  passed: { mark: '✓', tone: 'green' },
  failed: { mark: '✗', tone: 'red' },
  flagged: { mark: '!', tone: 'yellow' },
  running: { mark: '●', tone: 'cyan' },
  pending: { mark: '○', tone: 'dim' },
  waiting: { mark: '?', tone: 'yellow' },
  blocked: { mark: '?', tone: 'yellow' },
  paused: { mark: '‖', tone: 'yellow' },
  cancelled: { mark: '-', tone: 'yellow' },
  interrupted: { mark: '-', tone: 'yellow' },
}

interface Layout {
  readonly indent?: number
  /** Goes before the first line; the others hang under its end. */
  readonly lead?: string
  readonly leadTone?: Tone
  readonly tone?: Tone
  readonly maxLines?: number
}

/** Turns text into terminal lines. Every method makes its text inert. */
export class Screen {
  readonly t: Translator
  readonly width: number
  readonly #color: boolean

  constructor(options: TerminalOptions, fallback?: Language) {
    this.t = createTranslator(options.lang ?? fallback)
    // A terminal that does not know its size reports 0.
    this.width = options.width || 100
    this.#color = options.color ?? false
  }

  /** One line that is never broken or cut. */
  paint(text: string, tone: Tone = 'plain'): string {
    const safe = escapeCiCommands(inert(text).replace(/[\n\t]/g, ' '))
    return this.#color && tone !== 'plain' && safe ? `\x1b[${CODES[tone]}m${safe}\x1b[0m` : safe
  }

  /** One line of cells that are inert already, cut at the screen's edge. */
  row(cells: readonly (readonly [text: string, tone?: Tone])[]): string {
    let left = this.width
    let line = ''
    for (const [text, tone] of cells) {
      const shown = clip(text, left)
      line += this.paint(shown, tone)
      if (shown !== text) break
      left -= widthOf(shown)
    }
    return line.trimEnd()
  }

  prose(text: string, { indent = 2, lead = '', leadTone, tone, maxLines = Infinity }: Layout = {}): string[] {
    const hang = indent + widthOf(lead)
    const room = Math.max(8, this.width - hang)
    const lines = text
      .split('\n')
      .map(oneLine)
      .flatMap((line) => (line ? wrap(line, room) : []))
    return lines.slice(0, maxLines).map((line, at) => {
      const shown = at === maxLines - 1 && lines.length > maxLines ? clip(`${line} …`, room) : line
      return (at === 0 ? ' '.repeat(indent) + this.paint(lead, leadTone) : ' '.repeat(hang)) + this.paint(shown, tone)
    })
  }

  /** Someone else's lines, behind a bar. */
  quoted(lines: readonly string[], indent: number): string[] {
    return lines.map((line) => `${' '.repeat(indent)}${this.paint('│', 'dim')} ${this.paint(line)}`.trimEnd())
  }

  anchor(anchor: CheckedAnchor, indent: number, maxLines: number): string[] {
    const notes = anchorNotes(anchor, this.t).map((note) => this.paint(` · ${note}`, 'dim'))
    const rows = this.prose(citedText(anchor), { indent: indent + 2 }).map((row) => row.trimStart())
    // Where the lines are too many to show, the quoted words must not be what is cut.
    const from = Math.max(0, Math.min(rowOf(anchor.quote, rows) - Math.floor(maxLines / 3), rows.length - maxLines))
    const shown = [
      ...(from > 0 ? ['…'] : []),
      ...rows.slice(from, from + maxLines),
      ...(from + maxLines < rows.length ? ['…'] : []),
    ]
    return [' '.repeat(indent) + this.paint(place(anchor), 'cyan') + notes.join(''), ...this.quoted(shown, indent)]
  }

  /** The first `limit` items, and a count of the rest. */
  some<T>(items: readonly T[], limit: number, show: (item: T) => string[], indent = 2): string[] {
    const rest = items.length > limit ? this.prose(this.t(andMore(items.length - limit)), { indent, tone: 'dim' }) : []
    return [...items.slice(0, limit).flatMap(show), ...rest]
  }

  section(heading: string, lines: readonly string[]): string[] {
    const body = lines.slice(lines[0] === '' ? 1 : 0)
    return body.length === 0 ? [] : ['', this.paint(heading, 'bold'), ...body]
  }
}

/** The row in which the quote starts, or else the first. White space does not count, since wrapping changes it. */
function rowOf(quote: string, rows: readonly string[]): number {
  const dense = (text: string): string => oneLine(text).replaceAll(' ', '')
  // Only its start is looked for, since a caller may have cut a long quote short.
  let left = dense(rows.join('')).indexOf(dense(quote).slice(0, 40))
  for (const [at, row] of rows.entries()) {
    left -= dense(row).length
    if (left < 0) return at
  }
  return 0
}
