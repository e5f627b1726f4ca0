// A tree is a list of files by path, stored as one object and named by that object's hash.
import { dirname } from 'node:path'
import { LRUCache } from 'lru-cache'
import { ConductorError } from '../core/errors.ts'
import type { Store } from './store.ts'

export interface Entry {
  readonly mode: 'file' | 'exec' | 'link'
  /** Of the content, or of a link's target. */
  readonly hash: string
  readonly size: number
  readonly link?: string
}

export type FileMap = ReadonlyMap<string, Entry>

type Row = readonly [path: string, mode: Entry['mode'], hash: string, size: number, link?: string]

const CACHED_TREES = 16
const caches = new WeakMap<Store, LRUCache<string, FileMap>>()

function cacheFor(store: Store): LRUCache<string, FileMap> {
  let cache = caches.get(store)
  if (!cache) caches.set(store, (cache = new LRUCache({ max: CACHED_TREES })))
  return cache
}

export const sameEntry = (a: Entry | null | undefined, b: Entry | null | undefined): boolean =>
  a?.hash === b?.hash && a?.mode === b?.mode

/** Stores the list, and flushes all content that was added for it. */
export async function writeTree(store: Store, files: FileMap): Promise<string> {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1))
  const rows = sorted.map(([path, { mode, hash, size, link }]): Row =>
    link ? [path, mode, hash, size, link] : [path, mode, hash, size],
  )
  const hash = await store.putAsync(JSON.stringify(rows))
  cacheFor(store).set(hash, new Map(sorted))
  return hash
}

export function readTree(store: Store, tree: string): FileMap {
  const known = cacheFor(store).get(tree)
  if (known) return known
  const rows = JSON.parse(store.read(tree).toString()) as Row[]
  const files = new Map(
    rows.map(([path, mode, hash, size, link]) => [path, { mode, hash, size, ...(link && { link }) }]),
  )
  assertInside(files)
  cacheFor(store).set(tree, files)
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

/** Adds content to the store as a plain file. */
export function addEntry(store: Store, data: string | Uint8Array): Entry {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data
  return { mode: 'file', hash: store.add(bytes), size: bytes.length }
}
