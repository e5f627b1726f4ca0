// Tests in JavaScript and TypeScript.
import {
  ANY_TITLE,
  CHECKING_NAME,
  isAlwaysFalse,
  isAlwaysTrue,
  isInBranch,
  listArguments,
  readCallee,
} from './shapes.ts'
import type { SourceFile } from './source-file.ts'
import { getField, listAncestors, remember, type SyntaxNode } from './tree.ts'
import type { Check, SkipMark, TestCase, TestSyntax, Title } from './types.ts'

/** A function that declares tests or suites, such as `it.skip`, or a constant that stands for one. */
interface Declarer {
  readonly kind: 'test' | 'suite'
  /** The plain function behind it. */
  readonly callee: string
  readonly marks: readonly Omit<SkipMark, 'offset'>[]
  /** It declares one for each row of a table. */
  readonly hasRows?: boolean
  /** It is a step such as `.each`, which must be called before it declares anything. */
  readonly pending?: string | undefined
}

type Aliases = ReadonlyMap<string, Declarer>

const PLAIN = /^(?:([xf]?)(it|test|specify)|([xf]?)(describe|suite|context))$/
const FACTORY = /^(?:each|for|skipIf|runIf|todoIf|if|extend)$/
const MODIFIER = /^(?:concurrent|sequential|serial|parallel|shuffle|cb|default)$/
const SKIP = /^(?:skip|todo|fixme|failing|fails|ignore)$/
const PLACEHOLDER = /%[sdifjoOpc#$]|\$[\w#]+(?:\.\w+)*/
const LONGEST_CHAIN = 12

const isFunction = (node: SyntaxNode | undefined): boolean => /function/.test(node?.type ?? '')
const isString = (node: SyntaxNode | undefined): boolean => /^(?:template_)?string$/.test(node?.type ?? '')

function resolve(file: SourceFile, node: SyntaxNode | undefined, aliases: Aliases, depth = 0): Declarer | undefined {
  if (!node || depth > LONGEST_CHAIN) return undefined
  const inner = (field: string): Declarer | undefined => resolve(file, getField(node, field), aliases, depth + 1)
  switch (node.type) {
    case 'identifier':
      return aliases.get(file.read(node)) ?? resolvePlain(file.read(node))
    case 'parenthesized_expression':
    case 'as_expression':
    case 'non_null_expression':
      return resolve(file, node.children[0], aliases, depth + 1)
    case 'ternary_expression':
      return joinBranches(inner('consequence'), inner('alternative'))
    case 'member_expression':
    case 'subscript_expression': {
      const step = file.read(getField(node, 'property')) || file.read(getField(node, 'index')).slice(1, -1)
      const isOffered = /^(?:t|tap|Deno|QUnit|vitest)$/.test(file.read(getField(node, 'object')))
      const plain = isOffered ? resolvePlain(step) : undefined
      return plain ? { ...plain, callee: file.read(node) } : takeStep(inner('object'), step)
    }
    case 'call_expression': {
      const factory = inner('function')
      return factory?.pending ? callFactory(file, factory, listArguments(node)[0]) : undefined
    }
    default:
      return undefined
  }
}

function resolvePlain(name: string): Declarer | undefined {
  const [, testPrefix, test, suitePrefix, suite] = PLAIN.exec(name) ?? []
  const [callee, prefix] = [test ?? suite, testPrefix ?? suitePrefix]
  const marks = prefix ? [{ name, kind: prefix === 'f' ? 'only' : 'always' } as const] : []
  return callee ? { kind: test ? 'test' : 'suite', callee, marks } : undefined
}

function takeStep(from: Declarer | undefined, step: string): Declarer | undefined {
  if (!from) return undefined
  if (step === 'describe' || step === 'suite') return { ...from, kind: 'suite' }
  if (FACTORY.test(step)) return { ...from, pending: step }
  if (step === 'only' || SKIP.test(step))
    return { ...from, marks: [...from.marks, { name: step, kind: step === 'only' ? 'only' : 'always' }] }
  return MODIFIER.test(step) || step === 'test' || step === 'it' ? from : undefined
}

function callFactory(file: SourceFile, { pending: name = '', ...from }: Declarer, condition?: SyntaxNode): Declarer {
  if (!/if$/i.test(name)) return { ...from, hasRows: from.hasRows === true || name !== 'extend' }
  const isAlways = /^(?:skip|todo)/.test(name) ? isAlwaysTrue(file, condition) : isAlwaysFalse(file, condition)
  return { ...from, marks: [...from.marks, { name, kind: isAlways ? 'always' : 'conditional' }] }
}

function joinBranches(one: Declarer | undefined, other: Declarer | undefined): Declarer | undefined {
  const either = one ?? other
  if (!either || (one?.marks.length === 0 && other?.marks.length === 0)) return either
  const isAlways = [one, other].every((branch) => branch?.marks.some(({ kind }) => kind === 'always'))
  return { ...either, marks: [{ name: 'skip', kind: isAlways ? 'always' : 'conditional' }] }
}

function findAliases(file: SourceFile): Aliases {
  const aliases = new Map<string, Declarer>()
  for (const node of file.findNodes('import_specifier', 'import_clause', 'variable_declarator')) {
    const value = getField(node, 'value')
    const local = file.read(getField(node, 'alias') ?? getField(node, 'name') ?? node.children[0])
    const source = node.type === 'import_clause' ? getField(node.parent, 'source') : value
    const isRunner = /^(?:require\()?['"](?:node:test|ava|tape)['"]\)?$/.test(file.read(source))
    const found = isRunner ? resolvePlain('test') : resolve(file, value ?? getField(node, 'name'), aliases)
    const isImported = isRunner || node.type === 'import_specifier'
    if (found && !(isImported && PLAIN.test(local)))
      aliases.set(local, isImported ? { ...found, callee: local } : found)
  }
  return aliases
}

interface Declaration {
  readonly call: SyntaxNode
  readonly declarer: Declarer
  /** Absent where the call only marks the test around it, as `test.skip(isWindows)` does. */
  readonly label: SyntaxNode | undefined
}

const findDeclarations = remember((file: SourceFile): Declaration[] => {
  const aliases = findAliases(file)
  return file.findNodes('call_expression').flatMap((call) => {
    const callee = getField(call, 'function')
    const [first, ...rest] = listArguments(call)
    // A subtest is declared on its parent's context, whatever that is called.
    const isSubtest = isFunction(rest.at(-1)) && file.read(getField(callee, 'property')) === 'test'
    const declarer = resolve(file, callee, aliases) ?? (isSubtest ? resolvePlain('test') : undefined)
    if (!declarer || declarer.pending) return []
    const isTitle = isString(first) || (!isFunction(first) && rest.some((one) => !isString(one)))
    const label = isTitle ? first : isFunction(first) ? getField(first, 'name') : findOption(file, first, 'name')
    return { call, declarer, label }
  })
})

function findOption(file: SourceFile, options: SyntaxNode | undefined, key: string): SyntaxNode | undefined {
  const entries = options?.type === 'object' ? options.children : []
  const entry = entries.find((one) => file.read(getField(one, 'key') ?? one).replace(/['"]/g, '') === key)
  return getField(entry, 'value') ?? entry
}

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', '\n': '' }

function unescapeSequence(sequence: string): string {
  const code = Number.parseInt(/^\\[ux]\{?([\da-f]+)/i.exec(sequence)?.[1] ?? '', 16)
  return code <= 0x10ffff ? String.fromCodePoint(code) : (ESCAPES[sequence.slice(1)] ?? sequence.slice(1))
}

const HOLE = '\0'

function spellTitle(file: SourceFile, node: SyntaxNode, depth = 0): string {
  if (node.type === 'string_fragment' || node.field === 'name') return file.read(node)
  if (node.type === 'escape_sequence') return unescapeSequence(file.read(node))
  const isJoined = isString(node) || (getField(node, 'operator')?.type === '+' && depth < LONGEST_CHAIN)
  const parts = node.children.filter(({ field }) => field !== 'operator')
  return isJoined ? parts.map((part) => spellTitle(file, part, depth + 1)).join('') : HOLE
}

function readTitle(file: SourceFile, { label, declarer }: Declaration): Title {
  const parts = label ? spellTitle(file, label).split(HOLE) : ANY_TITLE
  if (!declarer.hasRows) return parts
  return parts
    .flatMap((part) => part.replaceAll('%%', HOLE).split(PLACEHOLDER))
    .map((part) => part.replaceAll(HOLE, '%'))
}

function findTests(file: SourceFile): TestCase[] {
  const titles = new Map<SyntaxNode, Title>()
  return findDeclarations(file).flatMap((declaration) => {
    const { call: node, declarer, label } = declaration
    if (!label) return []
    const title = readTitle(file, declaration)
    titles.set(node, title)
    if (declarer.kind === 'suite') return []
    const suites = listAncestors(node)
      .map((above) => titles.get(above))
      .filter((one) => one !== undefined)
      .toReversed()
    const name = title.length === 1 ? title.join('') : file.read(label).replace(/^(['"`])([^]*)\1$/, '$2')
    return {
      file,
      name,
      title,
      suites,
      node,
      start: node.start,
      nameAt: label.start,
      bodyStart: label.end,
      end: node.end,
    }
  })
}

/** The plain function with which the file declares its first test, such as `it` or `tap.test`. */
export const findTestCallee = (file: SourceFile): string | undefined =>
  findDeclarations(file).find(({ declarer, label }) => label && declarer.kind === 'test')?.declarer.callee

function findSkipMarks(file: SourceFile): SkipMark[] {
  const declared = findDeclarations(file).flatMap(({ call, declarer, label }) => {
    const given = listArguments(call)
    const isConditional = !label && (isInBranch(file, call) || (given.length > 0 && !isAlwaysTrue(file, given[0])))
    const marks = declarer.marks.map(({ name, kind }): SkipMark => {
      if (name === 'todo' && given.length === 1) return { name, kind: 'expectation', offset: call.start }
      return { name, kind: isConditional && kind === 'always' ? 'conditional' : kind, offset: call.start }
    })
    return [...marks, ...given.slice(0, 2).flatMap((options) => readOptionMarks(file, options))]
  })
  const atRunTime = file
    .findNodes('call_expression')
    .filter((call) => /^(?:t|ctx|context|this)\.(?:skip|todo)$/.test(readCallee(file, call)))
    .filter((call) => !listArguments(call).some(isFunction))
    .map((call): SkipMark => {
      const [first] = listArguments(call)
      const isConditional = isInBranch(file, call) || (first && !isString(first) && !isAlwaysTrue(file, first))
      return { name: 'skip', offset: call.start, kind: isConditional ? 'conditional' : 'always' }
    })
  return [...declared, ...atRunTime]
}

const readOptionMarks = (file: SourceFile, options: SyntaxNode): SkipMark[] =>
  ['skip', 'todo', 'only', 'fails'].flatMap((name) => {
    const value = findOption(file, options, name)
    if (!value || isAlwaysFalse(file, value)) return []
    const kind = isString(value) || isAlwaysTrue(file, value) ? 'always' : 'conditional'
    return { name, offset: value.start, kind: name === 'only' ? 'only' : kind }
  })

const STANDARD =
  /^(?:(?:t\.)?assert(?:\.\w+)*|expect(?:\.soft|\.poll)?|t\.(?!test|plan|end|pass|log|skip|todo|mock|after|before|teardown|diagnostic|comment|timeout)\w+|ok|equal|throws|rejects|(?:strict|deep|deepStrict|not)Equal)$/
/** These build a value to compare with, or set the runner up. */
const NO_CHECK = /^expect\.(?!soft|poll|element|fail|unreachable)/

function readCheck(file: SourceFile, node: SyntaxNode): Check | undefined {
  if (node.type === 'throw_statement') return { node, operands: [] }
  if (node.type === 'member_expression' && file.read(getField(node, 'property')) === 'should')
    return { node: followChain(node).at(-1) ?? node, operands: [] }
  if (node.type !== 'call_expression') return undefined
  const callee = readCallee(file, node)
  const isStandard = STANDARD.test(callee)
  if (!isStandard && (!CHECKING_NAME.test(callee) || NO_CHECK.test(callee))) return undefined
  const chain = followChain(node)
  const lacksMatcher = callee === 'expect' && chain.length === 1 && listArguments(node).length === 1
  if (lacksMatcher && node.parent?.type === 'expression_statement') return undefined
  return {
    node: chain.at(-1) ?? node,
    operands: isStandard && !callee.endsWith('fail') ? chain.flatMap(listArguments) : [],
  }
}

/** From `expect(a)` out to `expect(a).not.toBe(b)`. */
function followChain(node: SyntaxNode): SyntaxNode[] {
  const chain = [node]
  for (let at = node; at.parent && /^(?:object|function)$/.test(at.field ?? '') && chain.length < 50; at = at.parent)
    chain.push(at.parent)
  return chain
}

export const javascriptTests: TestSyntax = {
  findTests,
  findSkipMarks,
  readCheck,
  bindings: {
    function_declaration: 'name',
    class_declaration: 'name',
    method_definition: 'name',
    variable_declarator: 'name',
    assignment_expression: 'left',
  },
}
