import type { Anchor } from '@conductor/contract'
import { type Language, languageOf } from '../paths.ts'

const SLASH_COMMENT = String.raw`(?<comment>\/\/.*|\/\*[^]*?\*\/)`
const DOUBLE = String.raw`"(?:\\[^]|[^"\\\n])*"`
const SINGLE = String.raw`'(?:\\[^]|[^'\\\n])*'`
const TEMPLATE = '`(?:\\\\[^]|\\$\\{(?:[^{}`]|\\{[^{}]*\\}|`[^`]*`)*\\}|[^`\\\\])*`'
const REGEX = String.raw`\/(?<=(?:[(,=:[!&|?;]|=>|\breturn)\s{0,20}\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\/`

/** Finds each comment and each literal whose content is not code. */
const NOT_CODE: Readonly<Record<Language, RegExp>> = {
  javascript: new RegExp([SLASH_COMMENT, DOUBLE, SINGLE, TEMPLATE, REGEX].join('|'), 'g'),
  python: new RegExp(['(?<comment>#.*)', '"""[^]*?"""', "'''[^]*?'''", DOUBLE, SINGLE].join('|'), 'g'),
  go: new RegExp([SLASH_COMMENT, DOUBLE, SINGLE, '`[^`]*`'].join('|'), 'g'),
  rust: new RegExp(
    [
      SLASH_COMMENT,
      String.raw`\bb?r(?<fence>#*)"[^]*?"\k<fence>|"(?:\\[^]|[^"\\])*"|'(?:\\.[^'\n]{0,8}|[^'\\\n])'`,
    ].join('|'),
    'g',
  ),
}

export const WORD = /[\p{L}\p{N}]/u
const LONGEST_QUOTE = 200
const blank = (text: string): string => text.replace(/[^\n]/g, ' ')

/** One side of a file. `text`, `code` and `outline` have the same length, so an offset means the same in each. */
export class SourceFile {
  readonly path: string
  readonly side: 'base' | 'head'
  readonly language: Language | undefined
  /** With line feeds only. */
  readonly text: string
  /** The text with its comments blanked. */
  readonly code: string
  /** The code with the content of its strings blanked too. */
  readonly outline: string
  readonly comments: { readonly text: string; readonly offset: number }[] = []

  constructor(path: string, text: string, side: 'base' | 'head' = 'head') {
    this.path = path
    this.side = side
    this.language = languageOf(path)
    this.text = text.replace(/\r\n?/g, '\n')
    let [code, outline, end] = ['', '', 0]
    for (const { 0: found, index, groups } of this.language ? this.text.matchAll(NOT_CODE[this.language]) : []) {
      const between = this.text.slice(end, index)
      const isComment = groups?.comment !== undefined
      if (isComment) this.comments.push({ text: found, offset: index })
      code += between + (isComment ? blank(found) : found)
      outline += between + (isComment ? blank(found) : `"${blank(found.slice(1, -1))}"`)
      end = index + found.length
    }
    this.code = code + this.text.slice(end)
    this.outline = outline + this.text.slice(end)
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1
  }

  lineEnd(offset: number): number {
    const end = this.text.indexOf('\n', offset)
    return end < 0 ? this.text.length : end
  }

  /** The offset just past the bracket that closes the one at `open`. */
  closing(open: number): number {
    let depth = 0
    for (let at = open; at < this.outline.length; at++) {
      const character = this.outline.charAt(at)
      if ('([{'.includes(character)) depth++
      else if (')]}'.includes(character) && --depth === 0) return at + 1
    }
    return this.outline.length
  }

  lineAt(offset: number): number {
    return this.text.slice(0, offset).split('\n').length
  }

  anchorAtLine(line: number): Anchor {
    return this.anchor(this.text.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, 0))
  }

  /** Cites the first line with a word at or after `offset`, or else the last one before. Punctuation alone is no quote. */
  anchor(offset: number): Anchor {
    const from = this.lineStart(offset + Math.max(0, this.text.slice(offset).search(/\S/)))
    const ahead = this.text.slice(from).search(WORD)
    let at = from + Math.max(0, ahead)
    if (ahead < 0) while (at > 0 && !WORD.test(this.text.charAt(at))) at--
    const line = this.text.slice(0, at).split('\n').length
    const whole = this.text.slice(this.lineStart(at), this.lineEnd(at)).trim()
    const start = whole.length > LONGEST_QUOTE ? /^.{1,200}(?=\s)/.exec(whole)?.[0].trim() : undefined
    const quote = start && WORD.test(start) ? start : whole
    return { path: this.path, lineStart: line, lineEnd: line, quote, ...(this.side === 'base' && { side: 'base' }) }
  }
}

export const parseSource = (path: string, text: string, side: 'base' | 'head' = 'head'): Promise<SourceFile> =>
  Promise.resolve(new SourceFile(path, text, side))

/** Words, numbers and operators. Layout, quotation marks and separators leave no trace, so formatting changes nothing. */
export const listTokens = (code: string): string[] => code.match(/[\p{L}\p{N}_$]+|[^\s\p{L}\p{N}_$'"`,;(){}]/gu) ?? []
