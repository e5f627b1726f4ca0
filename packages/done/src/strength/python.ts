// Statements, probes and mutations in Python.
import { msg } from '@conductor/contract/internal/text'
import type { SourceFile } from '../syntax/source-file.ts'
import { getChild, getField, listAncestors, type SyntaxNode } from '../syntax/tree.ts'
import { type Dialect, insertAt, type Mutation, type Wrap, wrap } from './dialect.ts'
import { drop, excerpt, fixCondition, negate, returnOther, swap } from './mutations.ts'

const SIMPLE = 'expression return raise assert delete break continue'.split(' ').map((kind) => `${kind}_statement`)
const COMPOUND = [
  'if_statement',
  'elif_clause',
  'while_statement',
  'for_statement',
  'with_statement',
  'match_statement',
]
const IMPORTS = ['import_statement', 'import_from_statement']
const INERT = new Set(['string', 'concatenated_string', 'ellipsis'])

/** It needs no import, and does nothing where no hook is loaded. */
const call = (probe: number): string => `__import__("sys").__dict__.get("conductor_hit", (0).__add__)(${probe})`

/** A docstring, or a name with a type and no value. */
function isInert({ type, children: [first] }: SyntaxNode): boolean {
  if (type !== 'expression_statement' || !first) return false
  return INERT.has(first.type) || (first.type === 'assignment' && !getField(first, 'right'))
}

function findStatements(file: SourceFile): SyntaxNode[] {
  const isForTypes = (node: SyntaxNode): boolean =>
    /^(?:\w+\.)?TYPE_CHECKING$/.test(file.read(getField(node, 'condition')))
  const isInTypes = (node: SyntaxNode): boolean =>
    listAncestors(node).some(({ field, parent }) => field === 'consequence' && parent && isForTypes(parent))
  return file
    .findNodes(...SIMPLE, ...COMPOUND)
    .filter((node) => !isInert(node) && !isForTypes(node) && !isInTypes(node))
}

/** Nothing may stand before a compound statement on its line, so the probe goes into its first expression. */
function probeStatement(file: SourceFile, node: SyntaxNode, probe: number): Wrap | undefined {
  if (!COMPOUND.includes(node.type)) return insertAt(node.start, `${call(probe)}; `)
  let first = ['condition', 'right', 'subject'].map((name) => getField(node, name)).find(Boolean)
  first ??= getChild(node, 'with_clause')?.children[0]?.children[0]
  while (first?.type === 'as_pattern' || first?.type === 'parenthesized_expression') first = first.children[0]
  return first && wrap(file, first, ` (${call(probe)}, (`, '))[1]')
}

function probeEntry(file: SourceFile, body: SyntaxNode, probe: number): Wrap | undefined {
  const first = body.children.find((child) => !isInert(child))
  if (first?.type === 'try_statement') return probeEntry(file, getField(first, 'body') ?? first, probe)
  const canBeProbed = [...SIMPLE, ...COMPOUND, ...IMPORTS, 'pass_statement', 'global_statement', 'nonlocal_statement']
  return first && canBeProbed.includes(first.type) ? probeStatement(file, first, probe) : undefined
}

function mutate(file: SourceFile, node: SyntaxNode): Mutation[] {
  const [first, , last] = node.children
  const condition = getField(node, 'condition')
  switch (node.type) {
    case 'comparison_operator':
      return swap(file, getField(node, 'operators'))
    case 'binary_operator':
    case 'boolean_operator':
    case 'augmented_assignment': {
      const isText = node.type !== 'boolean_operator' && [first, last].some((one) => one?.type === 'string')
      return isText ? [] : swap(file, getField(node, 'operator'))
    }
    case 'true':
    case 'false':
      return swap(file, node)
    case 'if_statement':
    case 'elif_clause':
      return condition ? fixCondition(file, condition, 'and False', 'or True') : []
    case 'conditional_expression':
      return node.children[1] ? [negate(file, node.children[1], ' not ')] : []
    case 'while_statement':
      return condition && condition.type !== 'true' ? [negate(file, condition, ' not ')] : []
    case 'expression_statement':
      if (first?.type === 'call' || first?.type === 'await') return [drop(file, first, 'False and (', ')')]
      return first?.type === 'assignment' && /^(?:attribute|subscript)$/.test(getField(first, 'left')?.type ?? '')
        ? [replaceByPass(file, node)]
        : []
    case 'raise_statement':
      return [replaceByPass(file, node)]
    case 'return_statement':
      return !first || ['true', 'false', 'none'].includes(first.type)
        ? []
        : [returnOther(file, first, ' ((', '), None)[1]', 'None')]
    default:
      return []
  }
}

const replaceByPass = (file: SourceFile, node: SyntaxNode): Mutation => ({
  start: node.start,
  end: node.end,
  text: 'pass',
  description: msg`Without ${excerpt(file, node)}`,
})

export const python: Dialect = {
  functions: ['function_definition'],
  calls: ['call'],
  declarations: [...IMPORTS, 'future_import_statement', 'type_alias_statement', 'type'],
  findStatements,
  probeStatement,
  probeEntry,
  mutate,
}
