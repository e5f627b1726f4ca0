// The store's packs: `NAME.pack` holds objects end to end, and `NAME.json` says where each one lies.
import { randomUUID } from 'node:crypto'
import { closeSync, fsyncSync, openSync, readSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unlessDiskFull } from '../core/errors.ts'
import { ifPresent, namesIn, readIfPresent, remove, replaceFile } from '../core/files.ts'
import { type Sliced } from '../core/slices.ts'

export type PackIndex = Record<string, readonly [offset: number, size: number]>

interface Location {
  readonly pack: string
  readonly offset: number
  readonly size: number
  /** Another copy of the same object. */
  readonly next: Location | undefined
}

const READ_AHEAD_BYTES = 128 * 1024
/** An index that gives a larger size is damaged. */
const MAX_OBJECT_BYTES = 64 * 1024 * 1024

export class Packs {
  private readonly folder: string
  private readonly locations = new Map<string, Location>()
  private readonly known = new Set<string>()
  private listed = false
  private window: { pack: string; offset: number; bytes: Buffer } | undefined

  constructor(folder: string) {
    this.folder = folder
  }

  contentPath(pack: string): string {
    return join(this.folder, `${pack}.pack`)
  }

  indexPath(pack: string): string {
    return join(this.folder, `${pack}.json`)
  }

  has(hash: string): boolean {
    if (!this.listed) this.refresh()
    return this.locations.has(hash)
  }

  /** The first copy of an object that `accept` takes. */
  find(hash: string, accept: (bytes: Buffer) => boolean): Buffer | undefined {
    if (!this.listed) this.refresh()
    for (let location = this.locations.get(hash); location; location = location.next) {
      const bytes = this.read(location)
      if (bytes && accept(bytes)) return bytes
    }
    return undefined
  }

  /** Reads the indexes that it does not know yet, and says whether there were any. */
  refresh(): boolean {
    this.listed = true
    const before = this.known.size
    for (const file of namesIn(this.folder)) {
      const pack = file.slice(0, -'.json'.length)
      if (file.endsWith('.json') && !this.known.has(pack)) Array.from(this.note(pack, parseIndex(this.indexPath(pack))))
    }
    return this.known.size > before
  }

  /** An entry that is not a span counts as missing, and is reported when its object is read. */
  *note(pack: string, index: Readonly<Record<string, unknown>>): Sliced {
    for (const hash in index) {
      const span = index[hash]
      if (!isSpan(span)) continue
      this.locations.set(hash, { pack, offset: span[0], size: span[1], next: this.locations.get(hash) })
      yield
    }
    this.known.add(pack)
  }

  /** The name, size and change time of each file of a finished pack. */
  describe(): string[] {
    const finished = namesIn(this.folder).filter((file) => file.endsWith('.json'))
    return finished.flatMap((index) =>
      [index, index.replace(/json$/, 'pack')].map((file) => {
        const stat = ifPresent(() => statSync(join(this.folder, file)))
        return `${file} ${stat?.size} ${stat?.ctimeMs}`
      }),
    )
  }

  /** Removes every pack that holds none of `live`, and writes anew those of which more than the share `slack` is unused. */
  sweep(live: ReadonlySet<string>, slack: number): void {
    this.refresh()
    const needed = new Map<string, Map<string, Location>>()
    for (const hash of live)
      for (let location = this.locations.get(hash); location; location = location.next)
        needed.set(location.pack, (needed.get(location.pack) ?? new Map<string, Location>()).set(hash, location))
    // An index sorts before its pack, and must go first.
    for (const file of namesIn(this.folder).toSorted())
      if (!needed.has(file.replace(/\.(json|pack)$/, ''))) remove(join(this.folder, file))
    for (const [pack, objects] of needed) {
      const used = objects.values().reduce((sum, { size }) => sum + size, 0)
      const size = ifPresent(() => statSync(this.contentPath(pack)).size) ?? 0
      if (size - used > size * slack) this.rewrite(pack, objects)
    }
  }

  /** The old pack goes only once the new one is on disk. Where there is no room for both, it stays. */
  private rewrite(pack: string, objects: ReadonlyMap<string, Location>): void {
    const name = randomUUID()
    const isWritten = unlessDiskFull(() => {
      const index: PackIndex = {}
      const fd = openSync(this.contentPath(name), 'wx')
      try {
        let offset = 0
        for (const [hash, location] of [...objects].toSorted(([, a], [, b]) => a.offset - b.offset)) {
          const bytes = this.read(location) ?? Buffer.alloc(0)
          writeFileSync(fd, bytes)
          index[hash] = [offset, bytes.length]
          offset += bytes.length
        }
        fsyncSync(fd)
      } finally {
        closeSync(fd)
      }
      replaceFile(this.indexPath(name), JSON.stringify(index), { durable: true })
      return true
    })
    for (const path of [this.indexPath(isWritten ? pack : name), this.contentPath(isWritten ? pack : name)])
      remove(path)
  }

  /** Packs are mostly read in order, so one read serves many objects. */
  private read({ pack, offset, size }: Location): Buffer | undefined {
    let { window } = this
    if (window?.pack !== pack || offset < window.offset || offset + size > window.offset + window.bytes.length) {
      const fd = ifPresent(() => openSync(this.contentPath(pack), 'r'))
      if (fd === undefined) return undefined
      const bytes = Buffer.allocUnsafe(Math.max(size, READ_AHEAD_BYTES))
      try {
        window = this.window = { pack, offset, bytes: bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, offset)) }
      } finally {
        closeSync(fd)
      }
    }
    return window.bytes.subarray(offset - window.offset, offset - window.offset + size)
  }
}

const isSpan = (value: unknown): value is PackIndex[string] =>
  Array.isArray(value) &&
  value.length === 2 &&
  value.every((number) => Number.isSafeInteger(number) && number >= 0) &&
  value[1] <= MAX_OBJECT_BYTES

function parseIndex(file: string): Record<string, unknown> {
  const text = String(readIfPresent(file))
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>
  } catch {
    return {}
  }
}
