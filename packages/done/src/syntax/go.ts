// Tests, definitions and imports in Go.
import { ANY_TITLE, CHECKING_NAME, isInBranch, listArguments, readCallee, readName, toNamedTest } from './shapes.ts'
import type { SourceFile } from './source-file.ts'
import { getChild, getField, listDescendants, type SyntaxNode } from './tree.ts'
import type { Check, Definition, Import, NameSyntax, SkipMark, TestCase, TestSyntax } from './types.ts'

function findTests(file: SourceFile): TestCase[] {
  if (!file.path.endsWith('_test.go')) return []
  return (
    file
      .findNodes('function_declaration', 'method_declaration')
      .filter((node) => /^(?!TestMain$)(?:Test|Fuzz|Example)(?!\p{Ll})/u.test(readName(file, node)))
      // A suite's method is a subtest of whichever function runs the suite.
      .map((node) => toNamedTest(file, node, node.type === 'method_declaration' ? [ANY_TITLE] : []))
  )
}

const findSkipMarks = (file: SourceFile): SkipMark[] =>
  file
    .findNodes('call_expression')
    .filter((call) => /\b(?:t|tb|tt|T\(\))\.Skip(?:f|Now)?$/.test(readCallee(file, call)))
    .map((call) => ({ name: 'Skip', offset: call.start, kind: isInBranch(file, call) ? 'conditional' : 'always' }))

const FAILING = /^(?:(?:t|tb|tt|b|f)\.(?:Error|Fatal|Fail)\w*|(?:require|is|s|suite)\.(?!Run$|T$)[A-Z].*|panic)$/

function readCheck(file: SourceFile, node: SyntaxNode): Check | undefined {
  if (node.type !== 'call_expression') return undefined
  const callee = readCallee(file, node)
  const given = listArguments(node)
  const takesTest = file.read(given[0]) === 't'
  if (/^(?:assert|require)\.(?!Fail)\w+$/.test(callee)) return { node, operands: given.slice(takesTest ? 1 : 0) }
  if (!takesTest && !FAILING.test(callee) && !CHECKING_NAME.test(callee)) return undefined
  return { node, operands: [] }
}

export const goTests: TestSyntax = {
  findTests,
  findSkipMarks,
  readCheck,
  bindings: { function_declaration: 'name', method_declaration: 'name', var_spec: 'name', const_spec: 'name' },
}

const listNames = (spec: SyntaxNode): SyntaxNode[] =>
  spec.children.filter(({ field, type }) => field === 'name' && type !== ',')

function readDeclaration(file: SourceFile, node: SyntaxNode): Definition[] {
  if (node.type === 'function_declaration' || node.type === 'method_declaration') {
    const [name, receiver] = [readName(file, node), getField(node, 'receiver')]
    const owner = receiver && listDescendants(receiver).find(({ type }) => type === 'type_identifier')
    if (owner) return [{ names: [name], kind: 'member', owner: file.read(owner), node, code: file.read(node) }]
    // Nothing can name `init`, and it would change what the old code does.
    return name === 'init' ? [] : [{ names: [name], kind: 'name', node, code: file.read(node) }]
  }
  const keyword = /^(const|var|type)_declaration$/.exec(node.type)?.[1]
  const specs = keyword ? (getChild(node, 'var_spec_list') ?? node).children : []
  let valued: SyntaxNode | undefined
  return specs.flatMap((spec, index): Definition[] => {
    if (getField(spec, 'value')) valued = spec
    const names = listNames(spec).map((name) => file.read(name))
    if (names.every((name) => name === '_')) return []
    if (keyword !== 'const' || !valued)
      return [{ names, kind: 'name', node: spec, code: `${readEmbedding(file, node)}${keyword} ${file.read(spec)}` }]
    // A constant repeats the last value that was written, with its own place in the group as `iota`.
    const value = file.text.slice(listNames(valued).at(-1)?.end, valued.end).replace(/\biota\b/g, String(index))
    return [{ names, kind: 'name', node: valued, code: `const ${names.join(', ')}${value}` }]
  })
}

/** The comment that fills a variable with a file's content. */
function readEmbedding(file: SourceFile, { start }: SyntaxNode): string {
  const above = file.text.slice(file.lineStart(Math.max(0, start - 1)), start)
  return above.startsWith('//go:embed ') ? above : ''
}

const findImports = (file: SourceFile): Import[] =>
  file.findNodes('import_spec').map((node) => {
    const module = file.read(getField(node, 'path')).slice(1, -1)
    const folder = module.replace(/[/.]v\d+$/, '').replace(/.*\//, '')
    const name = readName(file, node) || folder.replace(/^go-|[-.]go$/g, '').replaceAll('-', '')
    return { local: name === '_' ? module : name, module, code: `import ${file.read(node)}` }
  })

/** An import that is not used does not compile, so a variable that shares a package's name must not count. */
function listUses(file: SourceFile, definition: SyntaxNode): string[] {
  const nodes = listDescendants(definition)
  const locals = nodes.flatMap((node) => {
    const isShort = node.type === 'short_var_declaration' || node.type === 'range_clause'
    const names = isShort
      ? getField(node, 'left')?.children
      : /^(?:parameter_declaration|var_spec)$/.test(node.type)
        ? listNames(node)
        : []
    const scope =
      node.type === 'parameter_declaration'
        ? node.parent?.parent
        : node.type === 'var_spec'
          ? node.parent?.parent
          : node.parent
    return (names ?? []).map((name) => ({ name: file.read(name), start: node.end, end: scope?.end ?? node.end }))
  })
  const byName = Map.groupBy(locals, ({ name }) => name)
  const isLocal = (node: SyntaxNode): boolean =>
    byName.get(file.read(node))?.some(({ start, end }) => start <= node.start && node.start < end) ?? false
  const packages = nodes.filter(
    (node) =>
      node.type === 'package_identifier' || (node.field === 'operand' && node.type === 'identifier' && !isLocal(node)),
  )
  const isEmbedded = definition.parent && readEmbedding(file, definition.parent)
  return [...packages.map((node) => file.read(node)), ...(isEmbedded ? ['embed'] : [])]
}

export const goNames: NameSyntax = {
  findDefinitions: (file) => (file.tree?.root.children ?? []).flatMap((node) => readDeclaration(file, node)),
  findImports,
  findHeader: (file) => file.findNodes('package_clause', 'import_declaration').at(-1),
  listUses,
}
