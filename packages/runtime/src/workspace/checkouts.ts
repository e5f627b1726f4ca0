// Trees as folders on disk. Each is written once, and shared by all the jobs that read it or copy from it.
import { dirname, join } from 'node:path'
import { ConductorError } from '../core/errors.ts'
import { makeFolders } from '../core/files.ts'
import { inSlices, type Sliced } from '../core/slices.ts'
import { removeWork } from '../core/temp.ts'
import { differences, pathsToClear } from './changes.ts'
import { layOut, readEntry, realFolders } from './disk.ts'
import { findDirty, type FolderStamp, isBelowAny, stampFolder } from './folder-stamp.ts'
import { type Kept, keepCheckout, takeKeptCheckout } from './kept-checkout.ts'
import type { Store } from './store.ts'
import { type FileMap, readTree, sameEntry } from './tree.ts'
import { walk } from './walk.ts'

const MAX_IDLE = 4
/** Up to this many files, rehashing is faster than comparing ctimes. */
const REHASH_MAX_FILES = 4
/** A smaller tree is written so quickly that it is not worth leaving in the temp folder. */
const KEEP_MIN_FILES = 2000

export interface Checkout {
  /** Where two of them have a path, the first counts. */
  readonly trees: readonly string[]
  readonly path: string
  readonly files: FileMap
  /** Resolves when the files are there. */
  readonly ready: Promise<void>
}

interface Slot extends Checkout {
  users: number
  stamp: FolderStamp | undefined
}

export class Checkouts {
  private readonly store: Store
  private readonly root: string
  private readonly use: string
  private readonly workspace: string | null
  private readonly current = new Map<string, Slot>()
  private readonly closing = new AbortController()
  private readonly laying = new Set<Promise<void>>()
  private spoiled = 0

  /** `use` names their folder in `root`, and the one of them that is kept for the workspace's next run. */
  constructor(store: Store, root: string, use: string, workspace: string | null) {
    this.store = store
    this.root = join(root, use)
    this.use = use
    this.workspace = workspace
  }

  /** A tree keeps its path across resumes, since harnesses file their conversations by it. */
  take(...trees: string[]): Checkout {
    const key = trees.join()
    const slot = this.current.get(key) ?? this.create(trees)
    this.current.delete(key)
    this.current.set(key, slot)
    slot.users++
    return slot
  }

  /** The files that differ from the tree. If there are any, later jobs get a new folder. */
  *findTouched(checkout: Checkout): Sliced<string[]> {
    const { path, files, stamp, trees } = checkout as Slot
    const dirty = stamp ? yield* findDirty(path, stamp) : ['']
    if (dirty.length === 0) return []
    const suspects = new Set(files.keys().filter(isBelowAny(dirty)))
    for (const under of dirty) for (const file of yield* walk(path, { under, skip: ['.git'] })) suspects.add(file)
    const touched: string[] = []
    for (const file of suspects) if (!sameEntry(files.get(file), yield* readEntry(path, file))) touched.push(file)
    if (touched.length > 0 && this.current.get(trees.join()) === checkout) {
      this.current.delete(trees.join())
      this.spoiled++
    }
    return touched
  }

  giveBack(checkout: Checkout): void {
    ;(checkout as Slot).users--
    const idle = [...this.current].filter(([, { users, ready }]) => users === 0 && !this.laying.has(ready))
    for (const [key, { path }] of idle.slice(0, -MAX_IDLE)) {
      this.current.delete(key)
      removeWork(path)
    }
  }

  async close(): Promise<void> {
    this.closing.abort()
    await Promise.allSettled(this.laying)
    const large = [...this.current.values()].findLast(({ files }) => files.size >= KEEP_MIN_FILES)
    if (large?.stamp && this.workspace !== null) {
      removeWork(join(large.path, '.git'))
      keepCheckout(this.workspace, this.use, large.path, { trees: large.trees, stamp: large.stamp })
    }
    removeWork(this.root)
  }

  private create(trees: readonly string[]): Slot {
    const name = trees.map((tree) => tree.slice(0, 12)).join('+')
    const path = join(this.root, name + (this.spoiled > 0 ? `-${this.spoiled}` : ''))
    const files = this.readFiles(trees)
    const ready = inSlices(this.write(path, files), this.closing.signal).then((stamp) => void (slot.stamp = stamp))
    const slot: Slot = { trees, path, files, ready, users: 0, stamp: undefined }
    this.laying.add(ready)
    void ready.catch(() => this.current.delete(trees.join())).finally(() => this.laying.delete(ready))
    return slot
  }

  private *write(path: string, files: FileMap): Sliced<FolderStamp | undefined> {
    removeWork(path)
    makeFolders(this.root)
    const isLarge = files.size >= KEEP_MIN_FILES
    const kept = isLarge && this.workspace !== null ? takeKeptCheckout(this.workspace, this.use, path) : undefined
    const stale = kept ? yield* this.findStale(path, kept, files) : ['']
    if (stale.length === 0) return kept?.stamp
    const isReachable = realFolders(path)
    for (const one of stale) if (one === '' || isReachable(one)) yield removeWork(join(path, one))
    const isStale = isBelowAny(stale)
    yield* layOut(
      this.store,
      files.entries().filter(([file]) => isStale(file)),
      path,
    )
    return files.size > REHASH_MAX_FILES ? yield* stampFolder(path, kept?.stamp) : undefined
  }

  /** What must be written anew to turn a kept checkout into `files`. */
  private *findStale(path: string, { trees, stamp }: Kept, files: FileMap): Sliced<string[]> {
    let before: FileMap
    try {
      before = this.readFiles(trees)
    } catch (error) {
      if (error instanceof ConductorError && error.code === 'damaged') return ['']
      throw error
    }
    const changed = before === files ? [] : pathsToClear(before, differences(before, files))
    return [...(yield* findDirty(path, stamp)), ...changed]
  }

  private readFiles([first = '', ...others]: readonly string[]): FileMap {
    const files = readTree(this.store, first)
    const isShadowed = (path: string): boolean => path !== '.' && (files.has(path) || isShadowed(dirname(path)))
    const more = others.flatMap((tree) => [...readTree(this.store, tree)].filter(([path]) => !isShadowed(path)))
    return more.length > 0 ? new Map([...files, ...more]) : files
  }
}
