// A tree is a list of files by path, stored as one object and named by that object's hash.
import { closeSync, lstatSync, openSync, readFileSync, readlinkSync, readSync, type Stats, symlinkSync } from 'node:fs'
import { dirname, isAbsolute, join, relative } from 'node:path'
import { ConductorError } from '../core/errors.ts'
import { ifPresent, isWithin, makeFolders, sha256 } from '../core/files.ts'
import { copyHashing, LARGE, type Store } from './store.ts'

export interface Entry {
  readonly mode: 'file' | 'exec' | 'link'
  /** Of the content, or of a link's target. */
  readonly hash: string
  readonly size: number
  readonly link?: string
}

export type FileMap = ReadonlyMap<string, Entry>

type Row = readonly [path: string, mode: Entry['mode'], hash: string, size: number, link?: string]

const RECENT = 16
const recent = new WeakMap<Store, Map<string, FileMap>>()

export const sameEntry = (a: Entry | null | undefined, b: Entry | null | undefined): boolean =>
  a?.hash === b?.hash && a?.mode === b?.mode

/** Stores the list, and commits all content that was added for it. */
export function writeTree(store: Store, files: FileMap): string {
  const sorted = [...files].toSorted(([a], [b]) => (a < b ? -1 : 1))
  const rows = sorted.map(([path, { mode, hash, size, link }]): Row =>
    link ? [path, mode, hash, size, link] : [path, mode, hash, size],
  )
  const hash = store.put(JSON.stringify(rows))
  remember(store, hash, new Map(sorted))
  return hash
}

export function readTree(store: Store, tree: string): FileMap {
  const known = recent.get(store)?.get(tree)
  if (known) return known
  const rows = JSON.parse(store.read(tree).toString()) as Row[]
  const files = new Map(
    rows.map(([path, mode, hash, size, link]) => [path, { mode, hash, size, ...(link && { link }) }]),
  )
  assertInside(files)
  remember(store, tree, files)
  return files
}

/** A list may come from a bundle or a worker, so no path in it may lead out of its folder. */
export function assertInside(files: FileMap): void {
  const folders = new Set<string>()
  for (const path of files.keys()) {
    let sound = !/(^|\/)\.{0,2}(\/|$)/.test(path)
    for (let folder = dirname(path); sound && folder !== '.' && !folders.has(folder); folder = dirname(folder)) {
      folders.add(folder)
      sound = !files.has(folder)
    }
    if (!sound) throw new ConductorError('damaged', `A stored list of files holds the unsafe path ${path}.`)
  }
}

function remember(store: Store, tree: string, files: FileMap): void {
  const trees = recent.get(store) ?? new Map<string, FileMap>()
  recent.set(store, trees.set(tree, files))
  if (trees.size > RECENT) trees.delete(trees.keys().next().value ?? '')
}

/** Describes a file or link, and adds its content to `store` if one is given. Anything else is `undefined`. */
export function readEntry(
  root: string,
  path: string,
  store?: Store,
  onStat?: (stat: Stats) => unknown,
): Entry | undefined {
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
  if (stat.size >= LARGE) return { mode, ...(store?.addLarge(file) ?? copyHashing(file)) }
  const bytes = ifPresent(() => readKnown(file, stat.size))
  return bytes && { mode, hash: store?.add(bytes) ?? sha256(bytes), size: bytes.length }
}

/** `readFileSync`, with fewer system calls. */
function readKnown(file: string, size: number): Buffer {
  const fd = openSync(file, 'r')
  try {
    const bytes = Buffer.allocUnsafe(size + 1)
    return readSync(fd, bytes, 0, size + 1, 0) === size ? bytes.subarray(0, size) : readFileSync(fd)
  } finally {
    closeSync(fd)
  }
}

/** Writes files into a folder that does not have them yet. */
export function layOut(store: Store, files: FileMap, root: string): void {
  const made = new Set<string>()
  makeFolders(root)
  for (const [path, entry] of files) {
    const folder = dirname(path)
    if (!made.has(folder)) makeFolders(join(root, folder))
    made.add(folder)
    writeEntry(store, entry, `${root}/${path}`)
  }
}

export function writeEntry(store: Store, entry: Entry, file: string): void {
  if (entry.mode === 'link') symlinkSync(store.read(entry.hash), file)
  else store.copyTo(entry, file, entry.mode === 'exec' ? 0o777 : 0o666)
}

export const entryOf = (store: Store, data: string | Uint8Array): Entry => {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data
  return { mode: 'file', hash: store.add(bytes), size: bytes.length }
}
