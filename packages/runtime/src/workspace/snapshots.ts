import { lstatSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ifPresent } from '../core/files.ts'
import { inSlices, type Sliced } from '../core/slices.ts'
import { removeWork } from '../core/temp.ts'
import { layOut, readEntry } from './disk.ts'
import type { Store } from './store.ts'
import { type FileMap, readTree, sameEntry } from './tree.ts'
import { walk } from './walk.ts'

const MAX_IDLE = 4
/** Up to this many files, rehashing is faster than comparing ctimes. */
const REHASH_MAX_FILES = 4

export interface Snapshot {
  readonly tree: string
  readonly path: string
  readonly files: FileMap
  /** Resolves when the files are there. */
  readonly ready: Promise<void>
  users: number
  /** Nothing whose change time is before this needs another look. */
  soundAtNs: bigint
}

/** One folder for each tree, shared by all the jobs that read it. */
export class Snapshots {
  private readonly store: Store
  private readonly root: string
  private readonly current = new Map<string, Snapshot>()
  private readonly closing = new AbortController()
  private readonly laying = new Set<Promise<void>>()
  private spoiled = 0

  constructor(store: Store, root: string) {
    this.store = store
    this.root = root
  }

  /** A tree keeps its path across resumes, since harnesses file their conversations by it. */
  take(tree: string): Snapshot {
    let snapshot = this.current.get(tree)
    if (!snapshot) {
      const path = join(this.root, tree.slice(0, 12) + (this.spoiled > 0 ? `-${this.spoiled}` : ''))
      const files = readTree(this.store, tree)
      removeWork(path)
      const ready = inSlices(layOut(this.store, files, path), this.closing.signal)
      this.laying.add(ready)
      void ready.catch(() => this.current.delete(tree)).finally(() => this.laying.delete(ready))
      snapshot = { tree, path, files, ready, users: 0, soundAtNs: 0n }
    }
    this.current.delete(tree)
    this.current.set(tree, snapshot)
    snapshot.users++
    return snapshot
  }

  /** The files that differ from the tree. If there are any, later jobs get a new folder. */
  *findTouched(snapshot: Snapshot): Sliced<string[]> {
    const { path, files } = snapshot
    const present = yield* walk(path)
    const byCtime = files.size > REHASH_MAX_FILES
    if (byCtime && present.length === files.size && !(yield* changedSince(path, present, snapshot.soundAtNs))) return []
    const now = byCtime ? this.fileSystemTime() : 0n
    const touched: string[] = []
    for (const file of new Set([...files.keys(), ...present]))
      if (!sameEntry(files.get(file), yield* readEntry(path, file))) touched.push(file)
    if (touched.length === 0) snapshot.soundAtNs = now
    else if (this.current.get(snapshot.tree) === snapshot) {
      this.current.delete(snapshot.tree)
      this.spoiled++
    }
    return touched
  }

  giveBack(snapshot: Snapshot): void {
    snapshot.users--
    const idle = [...this.current.values()].filter(({ users, ready }) => users === 0 && !this.laying.has(ready))
    for (const { tree, path } of idle.slice(0, -MAX_IDLE)) {
      this.current.delete(tree)
      removeWork(path)
    }
  }

  async close(): Promise<void> {
    this.closing.abort()
    await Promise.allSettled(this.laying)
    removeWork(this.root)
  }

  private fileSystemTime(): bigint {
    const file = join(this.root, 'clock')
    writeFileSync(file, ' ')
    return statSync(file, { bigint: true }).ctimeNs
  }
}

/** A change time cannot be set back. Folders count too, since renaming one leaves its files' times alone. */
function* changedSince(root: string, files: readonly string[], timeNs: bigint): Sliced<boolean> {
  const paths = new Set(files)
  for (const path of paths) {
    paths.add(dirname(path))
    if ((ifPresent(() => lstatSync(join(root, path), { bigint: true }).ctimeNs) ?? timeNs) >= timeNs) return true
    yield
  }
  return false
}
