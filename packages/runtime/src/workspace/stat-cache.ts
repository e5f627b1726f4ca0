// Saves reading and hashing the files that have not changed since an earlier run pinned them.
import { lstatSync, mkdirSync, type Stats } from 'node:fs'
import { dirname } from 'node:path'
import { readIfPresent, replaceFile } from '../core/files.ts'
import type { Store } from './store.ts'
import type { Entry } from './tree.ts'

/** A file that changed this recently could change again and keep its times, on a file system with a coarse clock. */
const SETTLED_MS = 2000

type Row = readonly [path: string, ino: number, ctimeMs: number, size: number, hash: string]

interface Stored {
  /** The store's packs as they were. If one has changed or gone, content may be damaged, and must be stored again. */
  readonly packs: readonly string[]
  readonly rows: readonly Row[]
}

export class StatCache {
  private readonly store: Store
  private readonly workspace: string
  private readonly rows: Map<string, Row>
  private readonly fresh: Row[] = []
  private readonly settledAt = Date.now() - SETTLED_MS

  constructor(store: Store, workspace: string) {
    this.store = store
    this.workspace = workspace
    this.rows = new Map(this.load().map((row) => [row[0], row]))
  }

  find(path: string): Entry | undefined {
    const row = this.rows.get(path)
    const stat = row && lstatSync(`${this.workspace}/${path}`, { throwIfNoEntry: false })
    if (stat?.isFile() && stat.ino === row?.[1] && stat.ctimeMs === row[2] && stat.size === row[3])
      return { mode: stat.mode & 0o100 ? 'exec' : 'file', hash: row[4], size: stat.size }
    this.rows.delete(path)
    return undefined
  }

  /** `stat` is from before the file was read. */
  note(path: string, { ino, ctimeMs, size }: Stats, entry: Entry): void {
    if (ctimeMs < this.settledAt && size === entry.size) this.fresh.push([path, ino, ctimeMs, size, entry.hash])
  }

  /** Call it once the content has been flushed. */
  save(): void {
    const packed = this.fresh.splice(0).filter((row) => this.store.isPacked(row[4]))
    if (packed.length === 0) return
    for (const row of packed) this.rows.set(row[0], row)
    const stored: Stored = { packs: this.store.describePacks(), rows: [...this.rows.values()] }
    mkdirSync(dirname(this.store.statCacheFile), { recursive: true, mode: 0o700 })
    replaceFile(this.store.statCacheFile, JSON.stringify(stored))
  }

  private load(): readonly Row[] {
    try {
      const { packs, rows } = JSON.parse(String(readIfPresent(this.store.statCacheFile))) as Stored
      const present = new Set(this.store.describePacks())
      return packs.every((pack) => present.has(pack)) ? rows.filter((row) => row.length === 5) : []
    } catch {
      return []
    }
  }
}
