// The store's packs: `NAME.pack` holds objects end to end, and `NAME.json` says where each one lies.
import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ifPresent, namesIn, readIfPresent, remove } from '../core/files.ts'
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

  /** Removes every pack that holds none of `live`. */
  sweep(live: ReadonlySet<string>): void {
    this.refresh()
    const needed = new Set<string>()
    for (const hash of live)
      for (let location = this.locations.get(hash); location; location = location.next) needed.add(location.pack)
    // An index sorts before its pack, and must go first.
    for (const file of namesIn(this.folder).toSorted())
      if (!needed.has(file.replace(/\.(json|pack)$/, ''))) remove(join(this.folder, file))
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
