// Statements, probes and mutations in Go.
import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { msg } from '@conductor/contract/internal/text'
import type { SourceFile } from '../syntax/source-file.ts'
import { getChild, getField, listAncestors, type SyntaxNode } from '../syntax/tree.ts'
import { type Dialect, insertAt, type Mutation, type Wrap, wrap } from './dialect.ts'
import { drop, excerpt, fixCondition, negate, returnOther, surround, swap } from './mutations.ts'

const FUNCTIONS = ['function_declaration', 'method_declaration', 'func_literal']
const DECLARATIONS = ['import_declaration', 'type_declaration', 'const_declaration', 'package_clause']

const resolveProgram = (name: string): string => createRequire(import.meta.url).resolve(name)

/** The files of a package share their names, so each has its own for what it adds. */
const choosePrefix = ({ path }: SourceFile): string => `conductor${hash('sha256', path).slice(0, 8)}`

const call = (file: SourceFile, probe: number): string => `${choosePrefix(file)}Hit(${probe})`

function findStatements(file: SourceFile): SyntaxNode[] {
  const listed = file.findNodes('statement_list').flatMap(({ children }) => children)
  return [...listed, ...file.findNodes('if_statement').filter(({ field }) => field === 'alternative')]
    .filter(({ type }) => ![...DECLARATIONS, 'empty_statement', 'block', 'ERROR'].includes(type))
    .toSorted((a, b) => a.start - b.start)
}

const probeStatement = (file: SourceFile, node: SyntaxNode, probe: number): Wrap =>
  node.field === 'alternative'
    ? wrap(file, node, `{ ${call(file, probe)}; `, ' }')
    : insertAt(node.start, `${call(file, probe)}; `)

function probeEntry(file: SourceFile, body: SyntaxNode, probe: number): Wrap | undefined {
  if (body.type !== 'block') return undefined
  return insertAt(body.start + 1, ` ${call(file, probe)};${probe < 0 ? ` defer ${call(file, 0)};` : ''}`)
}

/** The imports go on the line of the package clause, which no probe comes before. */
function complete(file: SourceFile, text: string): string {
  const program = readFileSync(resolveProgram('@conductor/done/programs/probes.go'), 'utf8')
  const own = program.replace(/\bconductor(?=[A-Z])/g, choosePrefix(file))
  const imports = own.match(/^import .*/gm) ?? []
  const at = file.findNodes('package_clause')[0]?.end ?? 0
  return `${text.slice(0, at)}; ${imports.join('; ')}${text.slice(at)}\n${own.slice(own.indexOf('\ntype '))}`
}

function listResultTypes(file: SourceFile, node: SyntaxNode): string[] {
  const result = getField(
    listAncestors(node).find(({ type }) => FUNCTIONS.includes(type)),
    'result',
  )
  if (result?.type !== 'parameter_list') return result ? [file.read(result)] : []
  return result.children.flatMap((one) => {
    const names = one.children.filter(({ field }) => field === 'name')
    return Array.from({ length: Math.max(1, names.length) }, () => file.read(getField(one, 'type')))
  })
}

function mutateReturn(file: SourceFile, node: SyntaxNode): Mutation[] {
  const values = getChild(node, 'expression_list')?.children ?? []
  const types = listResultTypes(file, node)
  const toZero = (own: readonly string[]): string =>
    `func(${own.join(', ')}) (${own.map((type) => `_ ${type}`).join(', ')}) { return }(`
  const [only] = values
  if (only && values.length < types.length)
    return [surround(file, only, toZero(types), ')', msg`With zero values returned for ${excerpt(file, only)}`)]
  return values.flatMap((value, index) => {
    const type = types[index]
    // Beside an error, an empty value means nothing.
    const isEmpty =
      /^(?:nil|true|false|""|[\w.]+\{\})$/.test(file.read(value)) || (file.read(value) === '0' && values.length > 1)
    if (!type || isEmpty) return []
    if (type === 'bool') return [negate(file, value, '!')]
    if (/^(?:u?int|float)\d*$/.test(type))
      return [surround(file, value, '(', ') + 1', msg`With 1 added to ${excerpt(file, value)}`)]
    return [
      returnOther(
        file,
        value,
        toZero([type]),
        ')',
        type === 'error' ? 'nil' : type === 'string' ? '""' : `*new(${type})`,
      ),
    ]
  })
}

function mutate(file: SourceFile, node: SyntaxNode): Mutation[] {
  const condition = getField(node, 'condition')
  const operator = getField(node, 'operator')
  const isListed = node.parent?.type === 'statement_list'
  switch (node.type) {
    case 'binary_expression':
      return operator?.type === '+' && node.children.some(({ type }) => type.endsWith('string_literal'))
        ? []
        : swap(file, operator)
    case 'true':
    case 'false':
      return swap(file, node)
    case 'if_statement':
      return condition ? fixCondition(file, condition, '&& false', '|| true') : []
    case 'assignment_statement':
    case 'expression_statement':
    case 'inc_statement':
    case 'dec_statement':
      return isListed ? [drop(file, node, 'if false { ', ' }')] : []
    case 'return_statement':
      return mutateReturn(file, node)
    default:
      return []
  }
}

export const go: Dialect = {
  functions: FUNCTIONS,
  calls: ['call_expression'],
  declarations: DECLARATIONS.filter((type) => type !== 'const_declaration'),
  findStatements,
  probeStatement,
  probeEntry,
  complete,
  mutate,
}
