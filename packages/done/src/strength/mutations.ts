// The mutations that all languages share.
import { msg, type Text } from '@conductor/contract/internal/text'
import type { SourceFile } from '../syntax/source-file.ts'
import type { Span, SyntaxNode } from '../syntax/tree.ts'
import { type Mutation, wrap } from './dialect.ts'

const LONGEST_EXCERPT = 40

const PAIRS = [
  ['<', '<='],
  ['>', '>='],
  ['==', '!='],
  ['===', '!=='],
  ['is', 'is not'],
  ['in', 'not in'],
  ['&&', '||'],
  ['and', 'or'],
  ['+', '-'],
  ['*', '/'],
  ['+=', '-='],
  ['*=', '/='],
  ['<<', '>>'],
  ['true', 'false'],
  ['True', 'False'],
] as const
const OPPOSITES = new Map<string, string>([
  ...PAIRS,
  ...PAIRS.map(([a, b]) => [b, a] as const),
  ['%', '*'],
  ['//', '*'],
])

/** A piece of code, short enough for a sentence. */
export function excerpt(file: SourceFile, { start, end }: Span): string {
  const code = file.code.slice(start, end).replace(/\s+/g, ' ').replaceAll('`', "'").trim()
  return `\`${code.length > LONGEST_EXCERPT ? `${code.slice(0, LONGEST_EXCERPT - 1).toWellFormed()}…` : code}\``
}

/** An operator or a truth value, replaced by its opposite. */
export function swap(file: SourceFile, token: SyntaxNode | undefined): Mutation[] {
  const text = OPPOSITES.get(file.read(token))
  if (!token || !text) return []
  return [{ start: token.start, end: token.end, text, description: msg`With \`${text}\` for \`${file.read(token)}\`` }]
}

/** The code stays in the mutant, so that no name becomes unused, which a compiler may refuse. */
export function surround(file: SourceFile, node: Span, before: string, after: string, description: Text): Mutation {
  const { start, end } = wrap(file, node, before, after)
  return { start, end, text: before + file.text.slice(start, end) + after, description }
}

/** Between them, these two show all that a negated condition would, and which of the branches is untested. */
export const fixCondition = (file: SourceFile, condition: Span, never: string, always: string): Mutation[] => [
  surround(file, condition, '(', `) ${never}`, msg`With ${excerpt(file, condition)} never true`),
  surround(file, condition, '(', `) ${always}`, msg`With ${excerpt(file, condition)} always true`),
]

export const negate = (file: SourceFile, condition: Span, not: string): Mutation =>
  surround(file, condition, `${not}(`, ')', msg`With ${excerpt(file, condition)} negated`)

export const drop = (file: SourceFile, code: Span, before: string, after: string): Mutation =>
  surround(file, code, before, after, msg`Without ${excerpt(file, code)}`)

export const returnOther = (file: SourceFile, value: Span, before: string, after: string, other: string): Mutation =>
  surround(file, value, before, after, msg`With \`${other}\` returned for ${excerpt(file, value)}`)
