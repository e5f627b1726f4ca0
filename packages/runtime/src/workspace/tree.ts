// A tree is a list of files by path, named by the hash of its stored form. A short list is one object. A long one is cut
// into parts at places that its paths alone decide, so trees that differ in one file share all their other parts.
import { dirname } from 'node:path'
import { crc32 } from 'node:zlib'
import { msg } from '@conductor/contract/internal/text'
import { LRUCache } from 'lru-cache'
import { ConductorError } from '../core/errors.ts'
import { sha256 } from '../core/files.ts'
import type { StoredObject } from './hash-file.ts'
import type { Store } from './store.ts'

export interface Entry {
  readonly mode: 'file' | 'exec' | 'link'
  /** Of the content, or of a link's target. */
  readonly hash: string
  readonly size: number
  readonly link?: string
}

export type FileMap = ReadonlyMap<string, Entry>

/** A stored list that holds a tree's paths from `first` up to the next part's. */
export type Part = readonly [first: string, hash: string, count: number]

type Row = readonly [path: string, mode: Entry['mode'], hash: string, size: number, link?: string]

/** These two are a part of the format: a change gives every long list another name. */
export const LONGEST_UNCUT = 500
const AVERAGE_PART = 64

const CACHED_FILES = 400_000
const caches = new WeakMap<Store, LRUCache<string, FileMap>>()

function cacheFor(store: Store): LRUCache<string, FileMap> {
  let cache = caches.get(store)
  if (!cache)
    caches.set(store, (cache = new LRUCache({ maxSize: CACHED_FILES, sizeCalculation: ({ size }) => size + 100 })))
  return cache
}

export const sameEntry = (a: Entry | null | undefined, b: Entry | null | undefined): boolean =>
  a?.hash === b?.hash && a?.mode === b?.mode

/** Stores the list, and flushes all content that was added for it. */
export async function writeTree(store: Store, files: FileMap): Promise<string> {
  const sorted = sortByPath(files)
  const uncut = encodeList(sorted)
  // Earlier releases stored long lists uncut too, and their runs find paid work by those names.
  const staysUncut = files.size <= LONGEST_UNCUT || store.has(sha256(uncut))
  const hash = await (staysUncut ? store.put(uncut) : writeParts(store, addParts(store, sorted)))
  cacheFor(store).set(hash, sorted)
  return hash
}

/** The same for the same files, however their list is stored. */
export const hashFiles = (files: FileMap): string => sha256(encodeList(sortByPath(files)))

export const writeParts = (store: Store, parts: readonly Part[]): Promise<string> =>
  store.put(JSON.stringify({ parts }))

/** Cuts a sorted list, and adds its parts to the store. */
export function addParts(store: Store, sorted: FileMap): Part[] {
  const lists: [string, Entry][][] = []
  for (const file of sorted) {
    if (lists.length === 0 || crc32(file[0]) % AVERAGE_PART === 0) lists.push([])
    lists.at(-1)?.push(file)
  }
  return lists.map((list) => [list[0]?.[0] ?? '', store.add(Buffer.from(encodeList(list))), list.length])
}

export const sortByPath = (files: FileMap): FileMap => new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)))

function encodeList(sorted: Iterable<readonly [string, Entry]>): string {
  const toRow = ([path, { mode, hash, size, link }]: readonly [string, Entry]): Row =>
    link ? [path, mode, hash, size, link] : [path, mode, hash, size]
  return JSON.stringify(Array.from(sorted, toRow))
}

export function readTree(store: Store, tree: string): FileMap {
  const known = cacheFor(store).get(tree)
  if (known) return known
  const stored = readStored(store, tree)
  const files = new Map<string, Entry>()
  if ('parts' in stored)
    for (const index of stored.parts.keys())
      for (const [path, entry] of readPart(store, stored.parts, index)) files.set(path, entry)
  else for (const [path, mode, hash, size, link] of stored) files.set(path, { mode, hash, size, ...(link && { link }) })
  assertInside(files)
  cacheFor(store).set(tree, files)
  return files
}

const readStored = (store: Store, tree: string): Row[] | { parts: Part[] } =>
  JSON.parse(store.read(tree).toString()) as Row[] | { parts: Part[] }

/** An uncut tree is its own only part. */
export function listParts(store: Store, tree: string): readonly Part[] {
  const stored = readStored(store, tree)
  return 'parts' in stored ? stored.parts : [['', tree, stored.length]]
}

/** A path outside its part's range would be seen by a reader of the whole tree, and missed by a look-up. */
export function readPart(store: Store, parts: readonly Part[], index: number): FileMap {
  const [first = '', hash = ''] = parts[index] ?? []
  const next = parts[index + 1]?.[0]
  const files = readTree(store, hash)
  const stray = parts.length > 1 && files.keys().find((path) => path < first || (next !== undefined && path >= next))
  if (stray) throw unsafePath(stray)
  return files
}

/** What a tree needs from the store besides its own object: its parts and its files. Parts that are `known` are left out. */
export function* listTreeObjects(
  store: Store,
  tree: string,
  known: (part: string) => boolean,
): Generator<StoredObject> {
  for (const [, part] of listParts(store, tree)) {
    if (part !== tree && known(part)) continue
    yield* readTree(store, part).values()
    if (part !== tree) yield { hash: part, size: store.read(part).length }
  }
}

const unsafePath = (path: string): ConductorError =>
  new ConductorError('damaged', msg`A stored list of files holds the unsafe path ${path}.`)

/** A list may come from a bundle or a worker, so no path in it may lead out of its folder. */
export function assertInside(files: FileMap): void {
  const folders = new Set<string>()
  for (const path of files.keys()) {
    let sound = !/(^|\/)\.{0,2}(\/|$)/.test(path)
    for (let folder = dirname(path); sound && folder !== '.' && !folders.has(folder); folder = dirname(folder)) {
      folders.add(folder)
      sound = !files.has(folder)
    }
    if (!sound) throw unsafePath(path)
  }
}

/** Adds content to the store as a plain file. */
export function addEntry(store: Store, data: string | Uint8Array): Entry {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data
  return { mode: 'file', hash: store.add(bytes), size: bytes.length }
}
