// What coverage and mutants need to know of a language.
import type { Text } from '@conductor/contract/internal/text'
import type { SourceFile } from '../syntax/source-file.ts'
import type { Span, SyntaxNode } from '../syntax/tree.ts'

/** Text to put around a span. It holds no line break, so no line moves. */
export interface Wrap extends Span {
  readonly before: string
  readonly after: string
}

/** A small wrong version of a piece of code. */
export interface Mutation extends Span {
  readonly text: string
  /** Begins a sentence, as in "With `>=` for `>`". */
  readonly description: Text
}

export interface Dialect {
  /** The types of node that are functions. Each has the field `body`. */
  readonly functions: readonly string[]
  /** The types of node that are calls. Each has the field `function`. */
  readonly calls: readonly string[]
  /** The types of node that only declare a type, or import. */
  readonly declarations: readonly string[]
  /** What runs, in the order of the text. */
  findStatements(file: SourceFile): SyntaxNode[]
  probeStatement(file: SourceFile, statement: SyntaxNode, probe: number): Wrap | undefined
  /** A negative probe marks the start of a test. */
  probeEntry(file: SourceFile, body: SyntaxNode, probe: number): Wrap | undefined
  /** Adds what the probes in `text` need. */
  complete?(file: SourceFile, text: string): string
  /** The mutations of this node itself, likeliest to survive first. */
  mutate(file: SourceFile, node: SyntaxNode): Mutation[]
}

export const insertAt = (offset: number, before: string): Wrap => ({ start: offset, end: offset, before, after: '' })

/** A node may end in a comment, which would swallow what follows it. */
export const wrap = (file: SourceFile, { start, end }: Span, before: string, after: string): Wrap => ({
  start,
  end: start + file.code.slice(start, end).trimEnd().length,
  before,
  after,
})

export function applyWraps(text: string, wraps: readonly Wrap[]): string {
  // At one offset, what ends there is closed first, from the inside, and then what begins is opened, from the outside.
  const insertions = wraps
    .flatMap(({ start, end, before, after }) => [
      { at: start, text: before, rank: 1, order: -end },
      { at: end, text: after, rank: 0, order: -start },
    ])
    .toSorted((a, b) => a.at - b.at || a.rank - b.rank || a.order - b.order)
  const parts = insertions.map((one, index) => text.slice(insertions[index - 1]?.at ?? 0, one.at) + one.text)
  return parts.join('') + text.slice(insertions.at(-1)?.at ?? 0)
}
