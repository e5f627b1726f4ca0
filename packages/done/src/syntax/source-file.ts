import type { Anchor } from '@conductor/contract'
import { type Language, languageOf } from '../paths.ts'
import { parseTree } from './parser.ts'
import { findLastStarting, type Span, type SyntaxNode, type SyntaxTree } from './tree.ts'

export const WORD = /[\p{L}\p{N}]/u
const LONGEST_QUOTE = 200

type Side = 'base' | 'head'

/** Reads one side of a file. Only a file in a known language loads a parser. */
export async function parseSource(path: string, text: string, side: Side = 'head'): Promise<SourceFile> {
  const language = languageOf(path)
  const plain = withLineFeeds(text)
  return new SourceFile(path, plain, side, language && (await parseTree(path, language, plain)))
}

/** For a file whose lines are cited, and whose code is of no interest. */
export const readUnparsed = (path: string, text: string, side: Side): SourceFile =>
  new SourceFile(path, withLineFeeds(text), side, undefined)

const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n')

/** One side of a file. `text`, `code` and `outline` have the same length, so an offset means the same in each. */
export class SourceFile {
  readonly path: string
  readonly side: Side
  readonly language: Language | undefined
  /** With line feeds only. */
  readonly text: string
  /** Absent for an unknown language, and for a file that is huge or minified. */
  readonly tree: SyntaxTree | undefined
  #code: string | undefined
  #outline: string | undefined
  #lineStarts: number[] | undefined

  constructor(path: string, text: string, side: Side, tree: SyntaxTree | undefined) {
    this.path = path
    this.side = side
    this.language = languageOf(path)
    this.text = text
    this.tree = tree
  }

  /** The text with its comments blanked. */
  get code(): string {
    return (this.#code ??= blankOut(this.text, this.tree?.comments ?? []))
  }

  /** The code with the content of its strings blanked too. */
  get outline(): string {
    return (this.#outline ??= blankOut(this.code, this.tree?.literals ?? []))
  }

  /** The text of a node. It is empty where there is no node. */
  read(span: Span | undefined): string {
    return span ? this.text.slice(span.start, span.end) : ''
  }

  /** The nodes of these types, in the order of the text. */
  findNodes(...types: readonly string[]): SyntaxNode[] {
    return types.flatMap((type) => this.tree?.byType.get(type) ?? []).toSorted((a, b) => a.start - b.start)
  }

  /** Counted from 1. */
  lineAt(offset: number): number {
    return findLastStarting(this.#listLineStarts(), offset, (start) => start) + 1
  }

  lineStart(offset: number): number {
    return this.#listLineStarts()[this.lineAt(offset) - 1] ?? 0
  }

  lineEnd(offset: number): number {
    return (this.#listLineStarts()[this.lineAt(offset)] ?? this.text.length + 1) - 1
  }

  /** As `anchor`, for a line counted from 1. */
  anchorAtLine(line: number): Anchor {
    return this.anchor(this.#listLineStarts()[Math.max(0, line - 1)] ?? this.text.length)
  }

  /** Cites the first line with a word at or after `offset`, or else the last one before. Punctuation alone is no quote. */
  anchor(offset: number): Anchor {
    const from = this.lineStart(offset + Math.max(0, this.text.slice(offset).search(/\S/)))
    const ahead = this.text.slice(from).search(WORD)
    let at = from + Math.max(0, ahead)
    if (ahead < 0) while (at > 0 && !WORD.test(this.text.charAt(at))) at--
    const line = this.lineAt(at)
    const whole = this.text.slice(this.lineStart(at), this.lineEnd(at)).trim()
    const start = whole.length > LONGEST_QUOTE ? /^.{1,200}(?=[\s,;(){}])/.exec(whole)?.[0].trim() : undefined
    const quote = start && WORD.test(start) ? start : whole
    return { path: this.path, lineStart: line, lineEnd: line, quote, ...(this.side === 'base' && { side: 'base' }) }
  }

  #listLineStarts(): readonly number[] {
    if (this.#lineStarts) return this.#lineStarts
    const starts = [0]
    for (let at = this.text.indexOf('\n'); at >= 0; at = this.text.indexOf('\n', at + 1)) starts.push(at + 1)
    return (this.#lineStarts = starts)
  }
}

function blankOut(text: string, spans: readonly Span[]): string {
  const parts = spans.map(
    ({ start, end }, at) =>
      text.slice(spans[at - 1]?.end ?? 0, start) +
      text.slice(start, end).replace(/.+/g, ({ length }) => ' '.repeat(length)),
  )
  return parts.join('') + text.slice(spans.at(-1)?.end ?? 0)
}

/** Words, numbers and operators. Layout, quotation marks and separators leave no trace, so formatting changes nothing. */
export const listTokens = (code: string): string[] => code.match(/[\p{L}\p{N}_$]+|[^\s\p{L}\p{N}_$'"`,;(){}]/gu) ?? []
