// What the grammars have in common.
import type { SourceFile } from './source-file.ts'
import { getField, listAncestors, listDescendants, type SyntaxNode } from './tree.ts'
import type { TestCase, Title } from './types.ts'

/** A title of which no part is known. */
export const ANY_TITLE: Title = ['', '']

/** A name that says that it checks something. Projects name their own helpers like this too. */
export const CHECKING_NAME = /(?:^|[.:])_*(?:[aA]ssert|[eE]xpect|[cC]heck|[vV]erify)\w*(?:\.\w+)*$/

const LONGEST_CALLEE = 120

/** What a call or a macro calls, without white space. Of a long chain, only the end. */
export function readCallee(file: SourceFile, call: SyntaxNode): string {
  const callee = getField(call, 'function') ?? getField(call, 'macro')
  const named = callee?.type === 'generic_function' ? getField(callee, 'function') : callee
  return named
    ? file.outline.slice(Math.max(named.start, named.end - LONGEST_CALLEE), named.end).replace(/\s/g, '')
    : ''
}

export const isCall = ({ type }: SyntaxNode): boolean =>
  type === 'call_expression' || type === 'call' || type === 'macro_invocation'

export const listArguments = (call: SyntaxNode): readonly SyntaxNode[] => getField(call, 'arguments')?.children ?? []

export const readName = (file: SourceFile, node: SyntaxNode | undefined): string => file.read(getField(node, 'name'))

export const listIdentifiers = (file: SourceFile, node: SyntaxNode): string[] =>
  listDescendants(node)
    .filter(({ type }) => type.includes('identifier') && !/^(?:property|field|scoped(?:_type)?)_identifier$/.test(type))
    .map((identifier) => file.read(identifier))

export const isAlwaysTrue = (file: SourceFile, node: SyntaxNode | undefined): boolean =>
  /^\(?\s*(?:true|True|1)\s*\)?$/.test(file.read(node))

export const isAlwaysFalse = (file: SourceFile, node: SyntaxNode | undefined): boolean =>
  /^\(?\s*(?:false|False|0)\s*\)?$/.test(file.read(node))

const BRANCH = /^(?:if_|ternary_|conditional_|except_|catch_|\w*switch_|match_|select_)/

/** Whether a node runs only in some cases. */
export const isInBranch = (file: SourceFile, node: SyntaxNode): boolean =>
  listAncestors(node).some(
    (above) =>
      (BRANCH.test(above.type) && !isAlwaysTrue(file, getField(above, 'condition'))) ||
      (/^(?:binary_expression|boolean_operator)$/.test(above.type) &&
        /^(?:&&|\|\||and|or)$/.test(getField(above, 'operator')?.type ?? '')),
  )

/** A test that is a function with a name. */
export function toNamedTest(
  file: SourceFile,
  node: SyntaxNode,
  suites: readonly Title[],
  start = node.start,
): TestCase {
  const { start: nameAt, end: bodyStart } = getField(node, 'name') ?? node
  const name = readName(file, node)
  return { file, name, title: [name], suites, node, start, nameAt, bodyStart, end: node.end }
}
