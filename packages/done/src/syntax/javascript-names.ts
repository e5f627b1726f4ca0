// Definitions, exports and imports in JavaScript and TypeScript, as modules and as CommonJS.
import { listArguments, readName } from './shapes.ts'
import type { SourceFile } from './source-file.ts'
import { getChild, getField, listDescendants, type SyntaxNode } from './tree.ts'
import type { Definition, Import, NameSyntax } from './types.ts'

const VARIABLES = /^(?:lexical|variable)_declaration$/
const ONLY_A_TYPE = /^(?:interface_declaration|type_alias_declaration|function_signature)$/

function findDefinitions(file: SourceFile): Definition[] {
  const members = file
    .findNodes('method_definition', 'public_field_definition', 'field_definition')
    .map((node): Definition => {
      const name = file.read(getField(node, 'name') ?? getField(node, 'property'))
      return { names: [name], kind: 'member', owner: readName(file, node.parent?.parent), node }
    })
  const statements = (file.tree?.root.children ?? []).flatMap((node) => {
    if (node.type === 'export_statement') return readExport(file, node)
    const assignment = node.type === 'expression_statement' ? getChild(node, 'assignment_expression') : undefined
    return assignment ? readCommonExport(file, assignment) : readDeclaration(file, node)
  })
  return [...statements, ...members]
}

function readDeclaration(file: SourceFile, node: SyntaxNode): Definition[] {
  if (VARIABLES.test(node.type)) {
    const keyword = file.read(getField(node, 'kind')) || 'var'
    return node.children
      .filter((one) => one.type === 'variable_declarator' && !isRequired(file, one))
      .map((one) => ({ names: listBound(file, one), kind: 'name', node: one, code: `${keyword} ${file.read(one)};` }))
  }
  const name = /_(?:declaration|signature)$|^internal_module$/.test(node.type) && readName(file, node)
  return name ? [{ names: [name], kind: 'name', node, code: file.read(node) }] : []
}

function listBound(file: SourceFile, declarator: SyntaxNode): string[] {
  const pattern = getField(declarator, 'name')
  return (pattern ? listDescendants(pattern, ({ children }) => children.filter(({ field }) => field !== 'right')) : [])
    .filter(({ type }) => type === 'identifier' || type === 'shorthand_property_identifier_pattern')
    .map((node) => file.read(node))
}

function readExport(file: SourceFile, node: SyntaxNode): Definition[] {
  const offer = (name: string, code: string, from = node): Definition => ({
    names: [name],
    kind: 'export',
    node: from,
    code,
  })
  const declaration = getField(node, 'declaration')
  if (declaration) {
    const defined = readDeclaration(file, declaration)
    const isDefault = /\bdefault\b/.test(file.outline.slice(node.start, declaration.start))
    const keyword = ONLY_A_TYPE.test(declaration.type) ? 'export type' : 'export'
    // The export needs no import of its own, so it is given the name's node.
    const offers = defined.flatMap(({ names, node: one }) =>
      names.map((name) =>
        offer(
          isDefault ? 'default' : name,
          `${keyword} { ${name}${isDefault ? ' as default' : ''} };`,
          getField(one, 'name'),
        ),
      ),
    )
    return declaration.type === 'function_signature' ? defined : [...defined, ...offers]
  }
  const source = getField(node, 'source')
  const clause = getChild(node, 'export_clause')
  if (!clause) {
    const name = file.read(getChild(node, 'namespace_export')?.children[0]) || `* from ${readModule(file, source)}`
    return [offer(source ? name : 'default', file.read(node))]
  }
  const [opening, closing] = [file.text.slice(node.start, clause.start), file.text.slice(clause.end, node.end)]
  return clause.children.map((one) =>
    offer(
      file.read(getField(one, 'alias')) || readName(file, one),
      `${opening}{ ${file.read(one)} }${closing}`,
      source ?? one,
    ),
  )
}

function readCommonExport(file: SourceFile, assignment: SyntaxNode): Definition[] {
  const [target, value] = [file.read(getField(assignment, 'left')), getField(assignment, 'right')]
  const name = /^(?:module\.)?exports\.([\w$]+)$/.exec(target)?.[1]
  // The old file may have replaced `module.exports`, after which `exports` is another object.
  if (name && value)
    return [{ names: [name], kind: 'export', node: value, code: `module.exports.${name} = ${file.read(value)};` }]
  if (target !== 'module.exports' || !value) return []
  if (value.type !== 'object') return [{ names: ['default'], kind: 'export', node: value }]
  return value.children.map((node) => {
    const key = file.read(getField(node, 'key') ?? getField(node, 'name') ?? node).replace(/['"]/g, '')
    const code = `Object.assign(module.exports, { ${file.read(node)} });`
    // What a spread brings cannot be told, and may replace an old export.
    return { names: [key], kind: 'export', node, ...(node.type !== 'spread_element' && { code }) }
  })
}

const readModule = (file: SourceFile, source: SyntaxNode | undefined): string => file.read(source).slice(1, -1)

/** The call in `require('a')`, `require('a').b` or `await import('a')`. */
function findLoad(file: SourceFile, declarator: SyntaxNode): SyntaxNode | undefined {
  const value = getField(declarator, 'value')
  const call = value?.type === 'await_expression' ? value.children[0] : (getField(value, 'object') ?? value)
  return /^(?:require|import)$/.test(file.read(getField(call, 'function'))) ? call : undefined
}

const isRequired = (file: SourceFile, declarator: SyntaxNode): boolean =>
  findLoad(file, declarator) !== undefined && declarator.parent?.parent?.type !== 'export_statement'

function findImports(file: SourceFile): Import[] {
  return [
    ...file.findNodes('import_statement').flatMap((node) => readImport(file, node)),
    ...file.findNodes('variable_declarator').flatMap((node) => readRequire(file, node)),
  ]
}

function readImport(file: SourceFile, node: SyntaxNode): Import[] {
  const clause = getChild(node, 'import_clause')
  if (!clause) return []
  const module = readModule(file, getField(node, 'source'))
  const write = (what: string): string =>
    file.text.slice(node.start, clause.start) + what + file.text.slice(clause.end, node.end)
  return clause.children.flatMap((part): Import | Import[] => {
    if (part.type !== 'named_imports')
      return { local: file.read(part.children[0] ?? part), module, code: write(file.read(part)) }
    return part.children.map((one) => {
      const imported = readName(file, one)
      return {
        local: file.read(getField(one, 'alias')) || imported,
        imported,
        module,
        code: write(`{ ${file.read(one)} }`),
      }
    })
  })
}

function readRequire(file: SourceFile, declarator: SyntaxNode): Import[] {
  const call = findLoad(file, declarator)
  const [pattern, value] = [getField(declarator, 'name'), getField(declarator, 'value')]
  if (!call || !pattern) return []
  const isNested = declarator.parent?.parent !== file.tree?.root
  const module = readModule(file, listArguments(call)[0])
  if (pattern.type !== 'object_pattern') {
    const imported = file.read(getField(value, 'property'))
    return [
      {
        local: file.read(pattern),
        module,
        isNested,
        code: `const ${file.read(declarator)};`,
        ...(imported && { imported }),
      },
    ]
  }
  return pattern.children.map((one) => ({
    local: file.read(getField(one, 'value') ?? getField(one, 'left') ?? one),
    imported: file.read(getField(one, 'key') ?? getField(one, 'left') ?? one),
    module,
    isNested,
    code: `const { ${file.read(one)} } = ${file.read(value)};`,
  }))
}

export const javascriptNames: NameSyntax = { findDefinitions, findImports }
