// Finds what has changed in a folder without reading its files. A change time cannot be set back, so an entry with an
// older one is as it was, provided that its folder is still the same folder.
import { lstatSync, readdirSync, type Stats, writeFileSync } from 'node:fs'
import { ifPresent } from '../core/files.ts'
import type { Sliced } from '../core/slices.ts'

/** A folder's inode and permissions, and the names in it. */
type Listing = readonly [identity: string, names: readonly string[]]

export interface FolderStamp {
  /** By the file system's clock. */
  readonly atMs: number
  /** By path with a final slash, and the root as the empty string. */
  readonly folders: ReadonlyMap<string, Listing>
}

const identify = ({ ino, mode }: Stats): string => `${ino}:${mode}`
const stat = (path: string): Stats | undefined => ifPresent(() => lstatSync(path, { throwIfNoEntry: false }))

/** The repository that a copy is given belongs to no tree. */
const isRepository = (prefix: string, name: string): boolean => prefix === '' && name === '.git'

/** Records a folder as it is now. An `earlier` stamp of it saves listing the folders that have not changed. */
export function* stampFolder(root: string, earlier?: FolderStamp): Sliced<FolderStamp> {
  const folders = new Map<string, Listing>()
  function* visit(prefix: string): Sliced {
    yield
    const folder = lstatSync(`${root}/${prefix}`)
    const known = earlier && folder.ctimeMs < earlier.atMs ? earlier.folders.get(prefix) : undefined
    if (known?.[0] === identify(folder)) {
      folders.set(prefix, known)
      for (const name of known[1]) if (earlier?.folders.has(`${prefix}${name}/`)) yield* visit(`${prefix}${name}/`)
      return
    }
    const entries = readdirSync(`${root}/${prefix}`, { withFileTypes: true }).filter(
      ({ name }) => !isRepository(prefix, name),
    )
    folders.set(prefix, [identify(folder), entries.map(({ name }) => name)])
    for (const entry of entries) if (entry.isDirectory()) yield* visit(`${prefix}${entry.name}/`)
  }
  yield* visit('')
  const clock = `${root}.clock`
  writeFileSync(clock, ' ')
  return { atMs: lstatSync(clock).ctimeMs, folders }
}

/**
 * The paths that may differ from the stamp, with all that is below them: edited, new, removed or replaced.
 * The empty path is the whole folder. `skip` names folders not to look into.
 */
export function* findDirty(
  root: string,
  { atMs, folders }: FolderStamp,
  skip: readonly string[] = [],
): Sliced<string[]> {
  const dirty: string[] = []
  function* visit(prefix: string, [identity, names]: Listing): Sliced {
    const folder = stat(`${root}/${prefix.slice(0, -1)}`)
    if (!folder || identify(folder) !== identity) return void dirty.push(prefix.slice(0, -1))
    if (folder.ctimeMs >= atMs) {
      const known = new Set(names)
      for (const name of readdirSync(`${root}/${prefix}`))
        if (!known.has(name) && !isRepository(prefix, name)) dirty.push(prefix + name)
    }
    yield
    for (const name of names) {
      const path = prefix + name
      const inner = folders.get(`${path}/`)
      if (!inner) {
        if ((stat(`${root}/${path}`)?.ctimeMs ?? atMs) >= atMs) dirty.push(path)
      } else if (!skip.includes(path)) yield* visit(`${path}/`, inner)
    }
  }
  yield* visit('', folders.get('') ?? ['', []])
  return dirty
}

/** Whether `root` is still the folder that was stamped, with the same permissions. */
export function isStampedFolder(root: string, { folders }: FolderStamp): boolean {
  const folder = stat(root)
  return folder !== undefined && identify(folder) === folders.get('')?.[0]
}

/** Tests whether a path is one of `roots`, or lies below one. */
export function isBelowAny(roots: Iterable<string>): (path: string) => boolean {
  const all = new Set(roots)
  if (all.has('') || all.size === 0) return () => all.size > 0
  return (path) => {
    for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1))
      if (all.has(path.slice(0, end))) return true
    return all.has(path)
  }
}
