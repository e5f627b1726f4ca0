// Ties a test to what the change removes from the source. Such a test may go with it.
import { posix } from 'node:path'
import { type Binding, findBindings, findImports } from '../syntax/languages.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import { findTestAt, findTestModule } from '../syntax/test-cases.ts'
import { contains, getField, listAncestors, remember, type Span } from '../syntax/tree.ts'
import type { Import } from '../syntax/types.ts'
import { findRemovals, leadsTo, type Removals, type RemovedName } from './removed-names.ts'
import type { ChangedFile } from './types.ts'

/** The removed name or module that a part of a file of the base uses, itself or through that file's imports and helpers. */
export type FindLostSubject = (file: SourceFile, span: Span) => string | undefined

/** A name where it is used. */
interface Use {
  readonly name: string
  readonly isMember: boolean
  /** The name before the full stop, if there is one. */
  readonly owner: string | undefined
}

export async function readLostSubjects(files: readonly ChangedFile[]): Promise<FindLostSubject> {
  const removals = await findRemovals(files)
  if (removals.names.size + removals.modules.length === 0) return () => undefined
  const getFinder = remember((file: SourceFile) => followHelpers(file, findDirectly(file, removals)))
  return (file, span) => getFinder(file)(span)
}

function listUses(file: SourceFile, { start, end }: Span): Use[] {
  const words = [...file.outline.slice(start, end).matchAll(/((?<!\.)\.|::)?([\p{L}\p{N}_$]+)/gu)]
  return words.map(({ 1: dot, 2: name = '' }, at) => ({
    name,
    isMember: dot !== undefined,
    owner: dot && words[at - 1]?.[2],
  }))
}

function findDirectly(file: SourceFile, { names, modules }: Removals): (span: Span) => string | undefined {
  const imports = new Map(findImports(file).map((one) => [one.local.replace(/.*\./, ''), one]))
  const globs = findImports(file).filter(({ local }) => local === '*')
  const reaches = ({ module, imported }: Import, target: SourceFile): boolean =>
    leadsTo(file, module, target) || (file.language !== 'javascript' && leadsTo(file, `${module}.${imported}`, target))
  // A Go package is a folder, and outlives one of its files.
  const findModule = remember(
    (from: Import) => modules.find((one) => one.language !== 'go' && reaches(from, one))?.path,
  )

  const isMeant = (removed: RemovedName, use: Use, from: Import | undefined): boolean => {
    if (removed.file.language !== file.language) return false
    if (removed.isMember)
      return use.isMember && (!removed.isAmbiguous || [...imports.values()].some((one) => reaches(one, removed.file)))
    if (from) return !removed.isAmbiguous || reaches(from, removed.file)
    if (file.language === 'rust') return !removed.isAmbiguous || removed.file.path === file.path
    if (use.isMember) return false
    if (file.language === 'go') return posix.dirname(removed.file.path) === posix.dirname(file.path)
    return globs.some((one) => reaches(one, removed.file))
  }
  const findUsed = (use: Use): string | undefined => {
    const from = imports.get((use.isMember ? use.owner : use.name) ?? '')
    const name = (use.isMember ? undefined : from?.imported) ?? use.name
    return names.get(name)?.find((removed) => isMeant(removed, use, from))?.name ?? (from && findModule(from))
  }
  // A program under test is started by its path, and not imported.
  const findStarted = ({ start, end }: Span): string | undefined => {
    const paths = modules.length > 0 ? file.code.slice(start, end).match(/(?<=['"`])[\w./-]+\.\w+(?=['"`])/g) : null
    return modules.find(({ path }) => paths?.some((one) => `/${path}`.endsWith(`/${one.replace(/^(?:\.+\/)+/, '')}`)))
      ?.path
  }
  return (span) => listUses(file, span).values().map(findUsed).find(Boolean) ?? findStarted(span)
}

/** Adds what a span reaches through the file's functions, fixtures and variables. */
function followHelpers(
  file: SourceFile,
  findDirect: (span: Span) => string | undefined,
): (span: Span) => string | undefined {
  const within = findTestModule(file)
  const helpers = findBindings(file).filter(
    ({ node }) => !findTestAt(file, node.start) && !isImport(file, node) && (!within || contains(within, node.start)),
  )
  const users = new Map<string, Binding[]>()
  const subjects = new Map<Binding, string>()
  for (const helper of helpers) {
    const subject = findDirect(helper.node)
    if (subject) subjects.set(helper, subject)
    for (const name of new Set(listUses(file, helper.node).map((use) => use.name)))
      if (!users.get(name)?.push(helper)) users.set(name, [helper])
  }
  const reached = new Map<string, { readonly scope: Span; readonly subject: string }[]>()
  // A map's iterator also visits what is added meanwhile.
  for (const [helper, subject] of subjects) {
    const scope = findScope(file, helper)
    if (!reached.get(helper.name)?.push({ scope, subject })) reached.set(helper.name, [{ scope, subject }])
    for (const user of users.get(helper.name) ?? [])
      if (!subjects.has(user) && contains(scope, user.node.start)) subjects.set(user, subject)
  }
  return (span) =>
    findDirect(span) ??
    listUses(file, span)
      .values()
      .map(({ name }) => reached.get(name)?.find(({ scope }) => contains(scope, span.start))?.subject)
      .find(Boolean)
}

/** `const { a, b } = require('./c')` does not make `b` depend on `a`. */
const isImport = (file: SourceFile, node: Binding['node']): boolean =>
  /^(?:require|await import)\(/.test(file.read(getField(node, 'value')))

/** Where a name can be used. What a set-up function assigns is there for the tests beside it. */
function findScope(file: SourceFile, { node }: Binding): Span {
  const blocks = listAncestors(node).filter(({ type }) => /block$|^declaration_list$/.test(type))
  const reachesOut = node.type === 'assignment_expression' || getField(node, 'left')?.type === 'attribute'
  return blocks[reachesOut ? 1 : 0] ?? { start: 0, end: file.text.length }
}
