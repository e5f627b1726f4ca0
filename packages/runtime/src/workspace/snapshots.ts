import { lstatSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ifPresent } from '../core/files.ts'
import { walk } from './list-files.ts'
import type { Store } from './store.ts'
import { discard, removeWork } from '../core/temp.ts'
import { type FileMap, layOut, readEntry, readTree, sameEntry } from './tree.ts'

const MOST_IDLE = 4
/** So few files are quicker to read again than to date. */
const FEW = 4
/** So many take long enough to remove that a person would wait for it. */
const MANY = 2000

export interface Snapshot {
  readonly tree: string
  readonly path: string
  readonly files: FileMap
  users: number
  /** Nothing whose change time is before this needs another look. */
  soundAtNs: bigint
}

/** One folder for each tree, shared by all the jobs that read it. */
export class Snapshots {
  private readonly store: Store
  private readonly root: string
  private readonly current = new Map<string, Snapshot>()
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
      layOut(this.store, files, path)
      snapshot = { tree, path, files, users: 0, soundAtNs: 0n }
    }
    this.current.delete(tree)
    this.current.set(tree, snapshot)
    snapshot.users++
    return snapshot
  }

  /** The files that differ from the tree. If there are any, later jobs get a new folder. */
  touched(snapshot: Snapshot): string[] {
    const { path, files } = snapshot
    const present = walk(path)
    const dated = files.size > FEW
    if (dated && present.length === files.size && !changedSince(path, present, snapshot.soundAtNs)) return []
    const now = dated ? this.clock() : 0n
    const touched = [...new Set([...files.keys(), ...present])].filter(
      (file) => !sameEntry(files.get(file), readEntry(path, file)),
    )
    if (touched.length === 0) snapshot.soundAtNs = now
    else if (this.current.get(snapshot.tree) === snapshot) {
      this.current.delete(snapshot.tree)
      this.spoiled++
    }
    return touched
  }

  giveBack(snapshot: Snapshot): void {
    snapshot.users--
    const idle = [...this.current.values()].filter(({ users }) => users === 0)
    for (const one of idle.slice(0, -MOST_IDLE)) this.drop(one)
  }

  close(): void {
    for (const snapshot of this.current.values()) this.drop(snapshot)
    removeWork(this.root)
  }

  private drop({ tree, path, files }: Snapshot): void {
    this.current.delete(tree)
    if (files.size > MANY) ifPresent(() => discard(path))
    else removeWork(path)
  }

  /** The time by the file system's own clock. */
  private clock(): bigint {
    const file = join(this.root, 'clock')
    writeFileSync(file, ' ')
    return statSync(file, { bigint: true }).ctimeNs
  }
}

/** A change time cannot be set back. Folders count too, since renaming one leaves its files' times alone. */
function changedSince(root: string, files: readonly string[], timeNs: bigint): boolean {
  const paths = new Set(files)
  for (const path of paths) paths.add(dirname(path))
  return paths
    .values()
    .some((path) => (ifPresent(() => lstatSync(join(root, path), { bigint: true }).ctimeNs) ?? timeNs) >= timeNs)
}
