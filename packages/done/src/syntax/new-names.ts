import { findDefinitions, findImports, getSyntax } from './languages.ts'
import { listIdentifiers } from './shapes.ts'
import { parseSource, type SourceFile } from './source-file.ts'
import type { Definition, Import } from './types.ts'

/**
 * The old file with the new one's new top-level names added, and the imports that these need. Every old definition stays
 * as it was, so a test that fails on the result does not fail for a name that is merely missing.
 */
export async function addNewNames(path: string, before: string, after: string): Promise<string> {
  const [old, fresh] = [await parseSource(path, before, 'base'), await parseSource(path, after)]
  const syntax = getSyntax(old)
  if (!syntax) return before
  const taken = new Set([...findDefinitions(old).flatMap(listKeys), ...listTopImports(old).map(toImportKey)])
  const added = findDefinitions(fresh).filter((one) => one.code && !listKeys(one).some((key) => taken.has(key)))
  if (added.length === 0) return before

  for (const key of added.flatMap(listKeys)) taken.add(key)
  const used = new Set(added.flatMap(({ node }) => syntax.listUses?.(fresh, node) ?? listIdentifiers(fresh, node)))
  const isUsed = ({ local, isImplicit }: Import): boolean =>
    isImplicit === true ||
    local === '*' ||
    used.has(local) ||
    (local.includes('.') && used.has(local.replace(/\..*/, '')))
  const imports = listTopImports(fresh)
    .filter((one) => isUsed(one) && !taken.has(toImportKey(one)))
    .map(({ code }) => `\n${code}`)
    .join('')

  const at = syntax.findInsertion?.(old)?.start ?? old.text.length
  const importsAt = syntax.findHeader?.(old)?.end ?? at
  const definitions = [...new Set(added.map(({ code }) => code))].join('\n\n')
  const text = `${old.text.slice(0, importsAt)}${imports}${old.text.slice(importsAt, at)}\n${definitions}\n${old.text.slice(at)}`
  return before.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text
}

const listKeys = ({ names, kind, owner = '' }: Definition): string[] => names.map((name) => `${kind} ${owner} ${name}`)

const toImportKey = ({ local, module }: Import): string => `name  ${local === '*' ? `${module}::*` : local}`

const listTopImports = (file: SourceFile): Import[] => findImports(file).filter(({ isNested }) => !isNested)
