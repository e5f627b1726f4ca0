// Keeps the source of acceptance tests out of what their implementer is told.

/** A shorter line, such as a closing bracket, gives nothing away. */
const SHORTEST_LINE = 8
/** A passage as long as this is taken out even where it is only a part of a line. */
const SHORTEST_PASSAGE = 40
const LONGEST_TEXT = 20_000

/** What printing, quoting and escaping add to a text or change in it. */
const LAYOUT = /(?:\\+[nrt]|[\s\\'"`])+/g
const IMPORT = /^\s*(?:import|from|use)\b|\brequire\(/

const squeeze = (text: string): string => text.replace(LAYOUT, '')

export class Concealer {
  private readonly lines: readonly string[]
  private readonly whole: string

  constructor(sources: readonly string[]) {
    this.lines = sources.flatMap((source) => source.split('\n')).filter((line) => squeeze(line).length >= SHORTEST_LINE)
    this.whole = sources.map(squeeze).join('\n')
  }

  /** For what a run printed. The code under test may have read the tests, and thrown their text. */
  output(text: string): string {
    return this.remove(text, this.lines, true)
  }

  /** For a test's name, and for the names that the tests call. Those are a part of the source, and are to be told. */
  names(text: string): string {
    return this.remove(
      text,
      this.lines.filter((line) => !IMPORT.test(line)),
      false,
    )
  }

  private remove(given: string, lines: readonly string[], passages: boolean): string {
    const text = given.slice(0, LONGEST_TEXT)
    const blanked = text.replace(LAYOUT, (layout) => ' '.repeat(layout.length))
    const offsets = Array.from(blanked.matchAll(/\S/g), ({ index }) => index)
    const squeezed = blanked.replaceAll(' ', '')
    const hidden = new Uint8Array(text.length)
    const hide = (at: number, length: number): void =>
      void hidden.fill(1, offsets[at], (offsets[at + length - 1] ?? 0) + 1)

    for (const line of new Set(lines.map(squeeze)))
      for (let at = squeezed.indexOf(line); at >= 0; at = squeezed.indexOf(line, at + 1)) hide(at, line.length)
    for (let at = 0; passages && at + SHORTEST_PASSAGE <= squeezed.length; at++)
      if (this.whole.includes(squeezed.slice(at, at + SHORTEST_PASSAGE))) hide(at, SHORTEST_PASSAGE)
    return text
      .replace(/[^]/g, (character, at: number) => (hidden[at] ? '\0' : character))
      .replace(/\0[\0\s\\'"`]*/g, '[…] ')
  }
}
