// What a change takes out of the source.
import { posix } from 'node:path'
import { isCode, isData } from '../paths.ts'
import { findDefinitions, findImports } from '../syntax/languages.ts'
import { mapPaced } from '../syntax/pace.ts'
import { listTokens, type SourceFile } from '../syntax/source-file.ts'
import type { ChangedFile } from './types.ts'

export interface RemovedName {
  readonly name: string
  readonly isMember: boolean
  readonly file: SourceFile
  /** Another file of the change has that name too, so the name alone does not say which is meant. */
  readonly isAmbiguous: boolean
}

export interface Removals {
  readonly names: ReadonlyMap<string, readonly RemovedName[]>
  /** The files that are deleted, and whose content has not moved. */
  readonly modules: readonly SourceFile[]
}

/** A member's key begins with a full stop. */
function listOffered(file: SourceFile | undefined): Set<string> {
  const offered = (file ? findDefinitions(file) : []).filter(({ kind }) =>
    file?.language === 'javascript' ? kind !== 'name' : kind !== 'export',
  )
  return new Set(offered.flatMap(({ names, kind }) => names.map((name) => (kind === 'member' ? `.${name}` : name))))
}

export async function findRemovals(changed: readonly ChangedFile[]): Promise<Removals> {
  // What is in a file that could not be read is not known to be gone.
  const sources = changed.filter(
    ({ path, isTest, after }) => !isTest && isCode(path) && !isData(path) && (!after || after.tree),
  )
  const sides = await mapPaced(sources, (file) => ({
    ...file,
    was: listOffered(file.before),
    now: listOffered(file.after),
  }))
  const arrived = new Set(sides.flatMap(({ was, now }) => [...now.difference(was)]))
  const remaining = new Set(sides.flatMap(({ now }) => [...now]))
  const created = new Set(changed.filter(({ before }) => !before).map(({ path }) => readStem(path)))

  const names = await mapPaced(sides, ({ before: file, after, was, now }) => {
    if (!file) return []
    // Python offers what it imports.
    const imported = new Set(after?.language === 'python' ? findImports(after).map(({ local }) => local) : [])
    const unread = new Set(after?.findNodes('ERROR').flatMap((node) => listTokens(after.read(node))))
    return [...was.difference(now).difference(arrived).difference(imported)]
      .filter((key) => !unread.has(key.replace(/^\./, '')))
      .filter((key) => key !== '.constructor' && !key.startsWith('.__'))
      .map((key) => ({
        name: key.replace(/^\./, ''),
        isMember: key.startsWith('.'),
        file,
        isAmbiguous: remaining.has(key),
      }))
  })
  const modules = sides.flatMap(({ path, before, after, was }) => {
    const own = [...was].filter((key) => key !== 'default' && !key.startsWith('.'))
    const hasMoved = own.length > 0 ? own.some((key) => arrived.has(key)) : created.has(readStem(path))
    return before && !after && !hasMoved ? [before] : []
  })
  return { names: Map.groupBy(names.flat(), ({ name }) => name), modules }
}

const toModulePath = (path: string): string =>
  path.replace(/\.(?:[cm]?[jt]sx?|pyi?|rs|go)$/, '').replace(/\/(?:index|__init__|mod)$/, '')

const readStem = (path: string): string => posix.basename(toModulePath(path))

/** Whether an import in `importer` seems to lead to `target`. Aliases and build folders are guessed from the path's end. */
export function leadsTo(importer: SourceFile, module: string, target: SourceFile): boolean {
  if (importer.language !== target.language) return false
  if (target.language === 'go') return `/${module}`.endsWith(`/${posix.dirname(target.path)}`)
  const spelled = target.language === 'javascript' ? toModulePath(module) : module.replace(/\.|::/g, '/')
  const withoutBuild = (path: string): string => `/${path}`.replace(/\/(?:src|dist|lib|build)(?=\/)/g, '')
  const path = withoutBuild(toModulePath(target.path))
  if (spelled.startsWith('.')) return withoutBuild(posix.join(posix.dirname(importer.path), spelled)) === path
  const tail = withoutBuild(spelled.replace(target.language === 'rust' ? /^\w+\// : /^(?:[@~#]?\/+)/, ''))
  return path.endsWith(tail)
}
