// Tests, items and imports in Rust.
import { CHECKING_NAME, readCallee, readName, toNamedTest } from './shapes.ts'
import type { SourceFile } from './source-file.ts'
import { getChild, getField, listAncestors, remember, type Span, type SyntaxNode } from './tree.ts'
import type { Check, Definition, Import, NameSyntax, SkipMark, TestCase, TestSyntax } from './types.ts'

/** In the grammar an attribute is a sibling of the item that it is on. */
const indexAttributes = remember((parent: SyntaxNode): Map<SyntaxNode, SyntaxNode[]> => {
  const byItem = new Map<SyntaxNode, SyntaxNode[]>()
  let waiting: SyntaxNode[] = []
  for (const child of parent.children) {
    if (child.type === 'attribute_item') waiting.push(child)
    else if (waiting.length > 0) {
      byItem.set(child, waiting)
      waiting = []
    }
  }
  return byItem
})

const listAttributes = (item: SyntaxNode): SyntaxNode[] => (item.parent && indexAttributes(item.parent).get(item)) ?? []
const withAttributes = (item: SyntaxNode): Span => ({
  start: listAttributes(item)[0]?.start ?? item.start,
  end: item.end,
})
const readAttribute = (file: SourceFile, attribute: SyntaxNode): string =>
  file.read(attribute.children[0]).replace(/\s/g, '')
const hasAttribute = (file: SourceFile, item: SyntaxNode, pattern: RegExp): boolean =>
  listAttributes(item).some((attribute) => pattern.test(readAttribute(file, attribute)))

const TEST = /^(?:\w+::)*(?:test|rstest|test_case|wasm_bindgen_test|quickcheck)\b/
const ONLY_IN_TESTS = /^cfg\((?:all\((?:.*,)?)?test[,)]/

const findTests = (file: SourceFile): TestCase[] =>
  file
    .findNodes('function_item')
    .filter((node) => hasAttribute(file, node, TEST))
    .map((node) => {
      const modules = listAncestors(node).filter(({ type }) => type === 'mod_item')
      return toNamedTest(
        file,
        node,
        modules.map((one) => [readName(file, one)]).toReversed(),
        withAttributes(node).start,
      )
    })

/** Where a Rust source file keeps its own tests. */
export const findTestModule = remember((file: SourceFile): Span | undefined => {
  const found = file
    .findNodes('mod_item')
    .find((node) => getField(node, 'body') && hasAttribute(file, node, ONLY_IN_TESTS))
  return found && withAttributes(found)
})

/** Conditional compilation is everywhere in Rust, so only what stands on a test counts. */
const findSkipMarks = (file: SourceFile): SkipMark[] =>
  findTests(file)
    .flatMap(({ node }) => listAttributes(node))
    .flatMap((attribute): SkipMark[] => {
      const text = readAttribute(file, attribute)
      const name = /^(?:ignore\b|should_panic\b|cfg_attr(?=\(.*\bignore\b)|cfg(?=\((?!test\))))/.exec(text)?.[0]
      if (!name) return []
      const isAlways =
        name === 'ignore' || /^cfg\((?:any\(\)|false|FALSE|not\(test\))\)|^cfg_attr\((?:test|all\(\)),/.test(text)
      return [
        {
          name,
          offset: attribute.start,
          kind: name === 'should_panic' ? 'expectation' : isAlways ? 'always' : 'conditional',
        },
      ]
    })

function readCheck(file: SourceFile, node: SyntaxNode): Check | undefined {
  if (node.type === 'try_expression') return { node, operands: [] }
  if (node.type !== 'macro_invocation' && node.type !== 'call_expression') return undefined
  const callee = readCallee(file, node)
  const tokens = getChild(node, 'token_tree')
  if (tokens && /^assert(?:_eq)?$/.test(callee)) return { node, operands: splitTokens(file, tokens) }
  const fails = /\b(?:panic|unreachable|\w+_assert\w*)$|\.unwrap(?:_err)?$/.test(callee)
  return fails || CHECKING_NAME.test(callee) ? { node, operands: [] } : undefined
}

/** A macro's arguments are not parsed. This gives a node for each run of tokens between two commas or around `==`. */
function splitTokens(file: SourceFile, tokens: SyntaxNode): SyntaxNode[] {
  const operands: SyntaxNode[] = []
  let [start, from] = [tokens.start + 1, tokens.start + 1]
  const close = (end: number): void => {
    if (file.read({ start, end }).trim()) operands.push({ ...tokens, start, end, children: [] })
  }
  for (const next of [...tokens.children, { start: tokens.end - 1, end: tokens.end }]) {
    const separator = /,|==/.exec(file.code.slice(from, next.start))
    if (separator) {
      close(from + separator.index)
      start = from + separator.index + separator[0].length
    }
    from = next.end
  }
  close(tokens.end - 1)
  return operands
}

export const rustTests: TestSyntax = {
  findTests,
  findSkipMarks,
  readCheck,
  bindings: { function_item: 'name', macro_definition: 'name', const_item: 'name', static_item: 'name' },
}

function readItem(file: SourceFile, node: SyntaxNode): Definition[] {
  if (hasAttribute(file, node, ONLY_IN_TESTS) || hasAttribute(file, node, TEST)) return []
  const span = withAttributes(node)
  // Its attributes may need imports too.
  const whole = { ...node, children: [...listAttributes(node), node] }
  if (node.type === 'use_declaration') {
    const offered = getChild(node, 'visibility_modifier') ? readUse(file, node) : []
    const bare = { ...node, children: [] }
    return offered.map(({ local, module, code }) => ({
      names: [local === '*' ? `${module}::*` : local],
      kind: 'name',
      node: bare,
      code,
    }))
  }
  const body = getField(node, 'body')
  if (node.type !== 'impl_item') {
    const name = readName(file, node)
    const variants = node.type === 'enum_item' ? (body?.children ?? []) : []
    const members = variants.map((one): Definition => ({
      names: [readName(file, one)],
      kind: 'member',
      owner: name,
      node: one,
    }))
    return name ? [{ names: [name], kind: 'name', node: whole, code: file.read(span) }, ...members] : []
  }
  const owner = file.read(getField(getField(node, 'type'), 'type') ?? getField(node, 'type'))
  const trait = file.read(getField(node, 'trait')).replace(/^(?:\w+::)+|\s/g, '')
  if (trait) return [{ names: [trait], kind: 'member', owner, node: whole, code: file.read(span) }]
  const header = node.children.filter((child) => child !== body)
  return (body?.children ?? [])
    .filter((item) => readName(file, item) && !hasAttribute(file, item, ONLY_IN_TESTS))
    .map((item) => ({
      names: [readName(file, item)],
      kind: 'member',
      owner,
      node: { ...item, children: [...header, item] },
      code: `${file.text.slice(span.start, body?.start)}{\n    ${file.read(withAttributes(item))}\n}`,
    }))
}

function readUse(file: SourceFile, declaration: SyntaxNode): Import[] {
  const argument = getField(declaration, 'argument')
  const opening = file.text.slice(withAttributes(declaration).start, argument?.start)
  const isNested = declaration.parent !== file.tree?.root
  const flatten = (node: SyntaxNode | undefined, prefix: readonly string[]): Import[] => {
    if (!node) return []
    if (node.type === 'use_list') return node.children.flatMap((child) => flatten(child, prefix))
    const own = file.read(getField(node, 'list') || getField(node, 'alias') ? getField(node, 'path') : node)
    const path = own === 'self' && prefix.length > 0 ? prefix : [...prefix, ...own.split('::')]
    if (node.type === 'scoped_use_list') return flatten(getField(node, 'list'), path)
    const [imported = '', alias] = [path.at(-1), file.read(getField(node, 'alias'))]
    const code = `${opening}${path.join('::')}${alias && ` as ${alias}`};`
    const local = alias && alias !== '_' ? alias : imported
    return [{ local, imported, module: path.slice(0, -1).join('::'), code, isNested }]
  }
  return flatten(argument, [])
}

function findImports(file: SourceFile): Import[] {
  const imports = file.findNodes('use_declaration').flatMap((node) => readUse(file, node))
  const words = Map.groupBy(file.findNodes('identifier', 'type_identifier'), (node) => file.read(node))
  // A trait is imported for its methods, and its name then stands nowhere else.
  return imports.map((one) => ({ ...one, isImplicit: /^[A-Z]/.test(one.local) && words.get(one.local)?.length === 1 }))
}

export const rustNames: NameSyntax = {
  findDefinitions: (file) => (file.tree?.root.children ?? []).flatMap((node) => readItem(file, node)),
  findImports,
  findInsertion(file) {
    const tests = findTestModule(file)
    return file.tree?.root.children.some(({ end }) => end === tests?.end) ? tests : undefined
  },
}
