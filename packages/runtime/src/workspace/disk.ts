// Between a tree and a folder on disk.
import { accessSync, constants, lstatSync, readFileSync, readlinkSync, type Stats, symlinkSync } from 'node:fs'
import { dirname, isAbsolute, join, relative } from 'node:path'
import { msg } from '@conductor/contract/internal/text'
import { ConductorError, errnoOf } from '../core/errors.ts'
import { ifPresent, isWithin, makeFolders, sha256 } from '../core/files.ts'
import type { Sliced } from '../core/slices.ts'
import { hashFile } from './hash-file.ts'
import { LARGE, type Store } from './store.ts'
import type { Entry, FileMap } from './tree.ts'

/** Describes a file or link, and adds its content to `store` if one is given. Anything else is `undefined`. */
export function* readEntry(
  root: string,
  path: string,
  store?: Store,
  onStat?: (stat: Stats) => unknown,
): Sliced<Entry | undefined> {
  yield
  const file = `${root}/${path}`
  const stat = ifPresent(() => lstatSync(file, { throwIfNoEntry: false }))
  if (stat?.isSymbolicLink()) {
    // An absolute link into the folder would lead from every copy back to the original.
    const target = readlinkSync(file)
    const link = isAbsolute(target) && isWithin(root, target) ? relative(dirname(file), target) || '.' : target
    const bytes = Buffer.from(link)
    return { mode: 'link', hash: store?.add(bytes) ?? sha256(bytes), size: bytes.length, link }
  }
  if (!stat?.isFile()) return undefined
  onStat?.(stat)
  const mode = stat.mode & 0o100 ? 'exec' : 'file'
  assertReadable(file, path, stat)
  if (stat.size >= LARGE) return { mode, ...(yield* store?.addLarge(file) ?? hashFile(file)) }
  const bytes = ifPresent(() => readFileSync(file))
  return bytes && { mode, hash: store?.add(bytes) ?? sha256(bytes), size: bytes.length }
}

function assertReadable(file: string, path: string, { mode }: Stats): void {
  try {
    if ((mode & 0o444) !== 0o444) accessSync(file, constants.R_OK)
  } catch (error) {
    if (errnoOf(error) !== 'EACCES') return
    const message = msg`${path} cannot be read. Give this user access to it, or have git ignore it.`
    throw new ConductorError('usage', message)
  }
}

/** Writes files into a folder that does not have them yet. */
export function* layOut(store: Store, files: Iterable<readonly [string, Entry]> | FileMap, root: string): Sliced {
  const made = new Set<string>()
  makeFolders(root)
  for (const [path, entry] of files) {
    const folder = dirname(path)
    if (!made.has(folder)) makeFolders(join(root, folder))
    made.add(folder)
    yield* writeEntry(store, entry, `${root}/${path}`)
  }
}

export function* writeEntry(store: Store, entry: Entry, file: string): Sliced {
  if (entry.mode === 'link') symlinkSync(store.read(entry.hash), file)
  else yield* store.copyTo(entry, file, entry.mode === 'exec' ? 0o777 : 0o666)
  yield
}

/** Tells whether every folder above a path is a real folder, and not a link or a file. */
export function realFolders(root: string): (path: string) => boolean {
  const known = new Map([['.', true]])
  const isReal = (folder: string): boolean => {
    let real = known.get(folder)
    if (real === undefined) {
      real = isReal(dirname(folder)) && (ifPresent(() => lstatSync(join(root, folder)))?.isDirectory() ?? false)
      known.set(folder, real)
    }
    return real
  }
  return (path) => isReal(dirname(path))
}
