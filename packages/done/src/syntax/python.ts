// Tests, definitions and imports in Python.
import {
  CHECKING_NAME,
  isAlwaysFalse,
  isAlwaysTrue,
  isInBranch,
  listArguments,
  listIdentifiers,
  readCallee,
  readName,
  toNamedTest,
} from './shapes.ts'
import type { SourceFile } from './source-file.ts'
import { getChild, getField, listAncestors, listDescendants, type SyntaxNode } from './tree.ts'
import type { Check, Definition, Import, NameSyntax, SkipMark, TestCase, TestSyntax } from './types.ts'

const isDefinition = ({ type }: SyntaxNode): boolean => type === 'function_definition' || type === 'class_definition'
const withDecorators = (node: SyntaxNode): SyntaxNode =>
  node.parent?.type === 'decorated_definition' ? node.parent : node

function findTests(file: SourceFile): TestCase[] {
  const listBases = (owner: SyntaxNode): string[] =>
    (getField(owner, 'superclasses')?.children ?? []).map((base) => file.read(base)).filter((base) => base !== 'object')
  const inherited = new Set(file.findNodes('class_definition').flatMap(listBases))
  // A runner takes a class by its name or its base. A mixin's tests run in the classes that inherit them.
  const isCollected = (owner: SyntaxNode): boolean =>
    owner.type === 'class_definition' &&
    (/^Test|Mixin|Base/.test(readName(file, owner)) ||
      listBases(owner).length > 0 ||
      inherited.has(readName(file, owner)))

  // A second definition of a name replaces the first, which then never runs.
  const byFullName = new Map<string, TestCase>()
  for (const node of file.findNodes('function_definition').filter((one) => readName(file, one).startsWith('test'))) {
    const owners = listAncestors(node).filter(isDefinition).toReversed()
    const whole = withDecorators(node)
    const isFixture = whole.children.some((one) => one.type === 'decorator' && /^@[\w.]*fixture\b/.test(file.read(one)))
    if (isFixture || !owners.every(isCollected)) continue
    const test = toNamedTest(
      file,
      node,
      owners.map((owner) => [readName(file, owner)]),
      whole.start,
    )
    byFullName.set([...test.suites, test.name].join('.'), test)
  }
  return [...byFullName.values()].toSorted((a, b) => a.start - b.start)
}

const MARK = /(?:^|\.)(?:mark\.(skip|skipif|xfail)|pytest\.(skip|xfail|importorskip)|(skipTest|SkipTest))$/
const DECORATOR = /^(?:unittest\.)?(skip|skipIf|skipUnless|expectedFailure)$/

function findSkipMarks(file: SourceFile): SkipMark[] {
  const named = file.findNodes('attribute', 'identifier').flatMap((node): SkipMark[] => {
    if (node.field === 'attribute' || node.end - node.start > 60) return []
    const call = node.field === 'function' ? node.parent : undefined
    const place = (call ?? node).parent?.type
    if (place === 'dotted_name' || place === 'except_clause') return []
    const found = MARK.exec(file.read(node)) ?? (place === 'decorator' ? DECORATOR.exec(file.read(node)) : null)
    const name = found?.slice(1).find(Boolean)
    if (!name) return []
    const [condition] = call ? listArguments(call) : []
    const isAlways = name === 'skipUnless' ? isAlwaysFalse(file, condition) : isAlwaysTrue(file, condition)
    const isConditional = /if$|unless|import/i.test(name) ? !isAlways : isInBranch(file, node)
    return [{ name, offset: node.start, kind: isConditional ? 'conditional' : 'always' }]
  })
  const hidden = file
    .findNodes('assignment')
    .filter(
      (node) => file.read(getField(node, 'left')).endsWith('__test__') && isAlwaysFalse(file, getField(node, 'right')),
    )
  return [...named, ...hidden.map(({ start }): SkipMark => ({ name: '__test__', offset: start, kind: 'always' }))]
}

function readCheck(file: SourceFile, node: SyntaxNode): Check | undefined {
  if (node.type === 'assert_statement') return { node, operands: node.children.slice(0, 1) }
  if (node.type === 'raise_statement') return { node, operands: [] }
  if (node.type !== 'call') return undefined
  const callee = readCallee(file, node)
  if (/^self\.assert(?:True|False|Equals?|Is)$/.test(callee)) return { node, operands: listArguments(node) }
  return CHECKING_NAME.test(callee) || /\b(?:raises|warns|fail)\w*$/.test(callee) ? { node, operands: [] } : undefined
}

export const pythonTests: TestSyntax = {
  findTests,
  findSkipMarks,
  readCheck,
  bindings: { function_definition: 'name', class_definition: 'name', assignment: 'left' },
}

/** The block under `if __name__ == '__main__'`. What is to be defined when it runs must come before it. */
export const findMainBlock = (file: SourceFile): SyntaxNode | undefined =>
  file.tree?.root.children.find((node) => file.read(getField(node, 'condition')).startsWith('__name__'))

function findDefinitions(file: SourceFile): Definition[] {
  const main = findMainBlock(file)
  const offered = listOffered(file)
  const statements = (file.tree?.root.children ?? []).flatMap((node): Definition[] => {
    if (node === main || node.type === 'ERROR') return []
    if (node.type.startsWith('import_')) {
      // A package offers what it imports.
      const isOffered = ({ local }: Import): boolean =>
        local !== '*' && (offered.has(local) || file.path.endsWith('__init__.py'))
      const imports = node.type === 'import_from_statement' ? readImport(file, node).filter(isOffered) : []
      return imports.map(({ local, code }) => ({ names: [local], kind: 'name', node: { ...node, children: [] }, code }))
    }
    const names = listBound(file, node)
    return names.length > 0
      ? [{ names, kind: 'name', node, ...(!names.includes('__all__') && { code: file.read(node) }) }]
      : []
  })
  const methods = file.findNodes('function_definition').flatMap((node): Definition[] => {
    const owner = listAncestors(node).find(isDefinition)
    return owner?.type === 'class_definition'
      ? [{ names: [readName(file, node)], kind: 'member', owner: readName(file, owner), node }]
      : []
  })
  const exports = [...offered].map(([name, node]): Definition => {
    const code = `if "__all__" in globals(): __all__ = [*__all__, "${name}"]`
    return { names: [name], kind: 'export', node, code }
  })
  return [...statements, ...methods, ...exports]
}

function listOffered(file: SourceFile): Map<string, SyntaxNode> {
  const list = file.findNodes('assignment').find((node) => file.read(getField(node, 'left')) === '__all__')
  const entries = getField(list, 'right')?.children.filter(({ type }) => type === 'string') ?? []
  return new Map(entries.map((node) => [file.read(getChild(node, 'string_content')), node]))
}

/** What a statement binds at the top level, also under `if` and `try`. */
const listBound = (file: SourceFile, statement: SyntaxNode): string[] =>
  listDescendants(statement, (node) => (isDefinition(node) ? [] : node.children)).flatMap((node) => {
    if (isDefinition(node)) return readName(file, node)
    if (node.type.startsWith('import_')) return readImport(file, node).map(({ local }) => local)
    const target = /^(?:assignment|type_alias_statement)$/.test(node.type) ? node.children[0] : undefined
    return target && !/^(?:attribute|subscript)$/.test(target.type) ? listIdentifiers(file, target) : []
  })

function readImport(file: SourceFile, node: SyntaxNode): Import[] {
  const from = file.read(getField(node, 'module_name'))
  const isNested = node.parent !== file.tree?.root
  if (getChild(node, 'wildcard_import')) return [{ local: '*', module: from, code: file.read(node), isNested }]
  return node.children
    .filter(({ field }) => field === 'name')
    .map((one) => {
      const [name, alias] = [readName(file, one) || file.read(one), file.read(getField(one, 'alias'))]
      return from
        ? {
            local: alias || name,
            imported: name,
            module: from,
            code: `from ${from} import ${file.read(one)}`,
            isNested,
          }
        : { local: alias || name, module: name, code: `import ${file.read(one)}`, isNested }
    })
}

export const pythonNames: NameSyntax = {
  findDefinitions,
  findImports: (file) =>
    file.findNodes('import_statement', 'import_from_statement').flatMap((node) => readImport(file, node)),
  findInsertion: findMainBlock,
  // `import os.path` is used as `os.path`.
  listUses: (file, node) =>
    listDescendants(node)
      .filter(({ type, field }) => (type === 'identifier' && field !== 'attribute') || type === 'attribute')
      .map((one) => file.read(one)),
}
