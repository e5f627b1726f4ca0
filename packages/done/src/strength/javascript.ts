// Statements, probes and mutations in JavaScript and TypeScript.
import type { SourceFile } from '../syntax/source-file.ts'
import { getField, listAncestors, type SyntaxNode } from '../syntax/tree.ts'
import { type Dialect, insertAt, type Mutation, type Wrap, wrap } from './dialect.ts'
import { drop, fixCondition, negate, returnOther, swap } from './mutations.ts'

const VARIABLES = ['lexical_declaration', 'variable_declaration']
const STATEMENTS = [
  ...VARIABLES,
  ...'expression return throw break continue if switch for for_in while do try labeled export'
    .split(' ')
    .map((kind) => `${kind}_statement`),
]
const LISTS = new Set(['program', 'statement_block', 'switch_case', 'switch_default'])
const EFFECTS = new Set(['call_expression', 'await_expression', 'assignment_expression', 'update_expression'])
const TEXT = new Set(['string', 'template_string'])
const IMPORT = /^require\([^()]*\)[\w$.]*$/

/** It needs no import and no declaration, passes a type checker, and does nothing where no hook is loaded. */
const call = (probe: number): string =>
  `void (Object(Object(globalThis).process).conductorHit || Boolean)(${probe}, globalThis)`

const isArrowValue = ({ type, field, parent }: SyntaxNode): boolean =>
  field === 'body' && parent?.type === 'arrow_function' && type !== 'statement_block'

/** As the body of `if (a) return`. */
const isLoneBody = ({ field, parent }: SyntaxNode): boolean =>
  parent?.type === 'else_clause' ||
  ((field === 'consequence' || field === 'body') && parent?.type !== 'labeled_statement')

function doesSomething(file: SourceFile, node: SyntaxNode | undefined): boolean {
  if (!node) return false
  if (node.type === 'export_statement') {
    const [declared, value] = [getField(node, 'declaration'), getField(node, 'value')]
    if (value)
      return !/^(?:identifier|class|\w*function(?:_expression)?)$/.test(value.type) || value.type === 'arrow_function'
    return VARIABLES.includes(declared?.type ?? '') && doesSomething(file, declared)
  }
  if (VARIABLES.includes(node.type))
    return node.children.some((one) => getField(one, 'value') && !IMPORT.test(file.read(getField(one, 'value'))))
  // A directive must stay first.
  return node.type !== 'expression_statement' || !['string', 'internal_module'].includes(node.children[0]?.type ?? '')
}

function findStatements(file: SourceFile): SyntaxNode[] {
  const statements = file
    .findNodes(...STATEMENTS)
    .filter((node) => (LISTS.has(node.parent?.type ?? '') || isLoneBody(node)) && doesSomething(file, node))
    .filter((node) => !listAncestors(node).some(({ type }) => type === 'ambient_declaration'))
  const values = file.findNodes('arrow_function').flatMap(({ children }) => children.filter(isArrowValue))
  return [...statements, ...values].toSorted((a, b) => a.start - b.start)
}

function probeStatement(file: SourceFile, node: SyntaxNode, probe: number): Wrap {
  if (isArrowValue(node)) return wrap(file, node, `(${call(probe)}, `, ')')
  return LISTS.has(node.parent?.type ?? '')
    ? insertAt(node.start, `${call(probe)}; `)
    : wrap(file, node, `{ ${call(probe)}; `, ' }')
}

function probeEntry(file: SourceFile, body: SyntaxNode, probe: number): Wrap | undefined {
  if (isArrowValue(body)) return probeStatement(file, body, probe)
  const isPreamble = ({ type, children }: SyntaxNode): boolean =>
    type === 'hash_bang_line' || (type === 'expression_statement' && children[0]?.type === 'string')
  const first = body.children.find((child) => !isPreamble(child))
  if (first) return insertAt(first.start, `${call(probe)}; `)
  return body.type === 'program' ? undefined : insertAt(body.end - 1, `;${call(probe)}`)
}

function mutateValue(file: SourceFile, value: SyntaxNode | undefined): Mutation[] {
  if (!value || ['true', 'false', 'undefined', 'null'].includes(value.type)) return []
  const cast = /\.[cm]?tsx?$/.test(file.path) ? ' as never' : ''
  return [returnOther(file, value, '(void (', `)${cast})`, 'undefined')]
}

function mutateNode(file: SourceFile, node: SyntaxNode): Mutation[] {
  const [first] = node.children
  const condition = getField(node, 'condition')
  const inner = condition?.type === 'parenthesized_expression' ? condition.children[0] : condition
  switch (node.type) {
    case 'binary_expression':
    case 'augmented_assignment_expression': {
      const operator = getField(node, 'operator')
      const joinsText = file.read(operator).startsWith('+') && node.children.some(({ type }) => TEXT.has(type))
      return joinsText || operator?.type === 'in' ? [] : swap(file, operator)
    }
    case 'true':
    case 'false':
      return node.parent?.type === 'literal_type' ? [] : swap(file, node)
    case 'if_statement':
    case 'ternary_expression':
      // A compiler takes a plain `false` for dead code.
      return inner ? fixCondition(file, inner, '&& Boolean(0)', '|| Boolean(1)') : []
    case 'while_statement':
    case 'do_statement':
      return inner && inner.type !== 'true' ? [negate(file, inner, '!')] : []
    case 'expression_statement': {
      const isNeeded = /^(?:super\b|(?:module\.)?exports\b)/.test(file.read(node))
      return first && EFFECTS.has(first.type) && !isNeeded ? [drop(file, first, 'Boolean(0) && (', ')')] : []
    }
    case 'throw_statement':
      return [drop(file, node, '{ if (Boolean(0)) ', ' }')]
    case 'return_statement':
      return mutateValue(file, first)
    default:
      return []
  }
}

export const javascript: Dialect = {
  functions: [
    'function_declaration',
    'function_expression',
    'generator_function',
    'generator_function_declaration',
    'arrow_function',
    'method_definition',
  ],
  calls: ['call_expression'],
  declarations: [
    'import_statement',
    'interface_declaration',
    'type_alias_declaration',
    'type_annotation',
    'ambient_declaration',
    'function_signature',
  ],
  findStatements,
  probeStatement,
  probeEntry,
  mutate: (file, node) => [...mutateNode(file, node), ...(isArrowValue(node) ? mutateValue(file, node) : [])],
}
