// Content by its SHA-256. A few objects are files of their own; many at once go into one pack, which needs one fsync.
// An object may be there more than once. Any intact copy serves, so damage harms only what has no other.
import { randomUUID } from 'node:crypto'
import { appendFileSync, existsSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import { makeFolders, namesIn, readIfPresent, remove, sha256 } from '../core/files.ts'
import { inSlices, type Sliced } from '../core/slices.ts'
import { hashFile, type StoredObject } from './hash-file.ts'
import { type PackIndex, Packs } from './packs.ts'

const MiB = 1024 * 1024
/** Files this large are streamed, and never packed. */
export const LARGE = 8 * MiB
const MAX_LOOSE_PER_COMMIT = 8

interface OpenPack {
  readonly name: string
  readonly index: PackIndex
  size: number
}

export class Store {
  readonly folder: string
  private readonly packs: Packs
  private pending = new Map<string, Uint8Array>()
  private pendingBytes = 0
  private open: OpenPack | undefined
  private flushing: Promise<unknown> | undefined

  constructor(folder: string) {
    this.folder = folder
    this.packs = new Packs(join(folder, 'packs'))
  }

  has(hash: string): boolean {
    return this.packs.has(hash) || existsSync(this.loosePath(hash)) || (this.packs.refresh() && this.packs.has(hash))
  }

  /** Throws `damaged` unless the content is there and matches its hash. */
  read(hash: string): Buffer {
    const isIntact = (bytes: Buffer): boolean => sha256(bytes) === hash
    const bytes = this.find(hash, isIntact) ?? (this.packs.refresh() ? this.find(hash, isIntact) : undefined)
    if (bytes) return bytes
    throw this.damage(hash, this.find(hash, () => true) !== undefined)
  }

  /** Stores content, and resolves once it is on disk. */
  async put(data: string | Uint8Array): Promise<string> {
    const hash = this.add(typeof data === 'string' ? Buffer.from(data) : data)
    await this.flush()
    return hash
  }

  /** Like `put`, but the content is neither safe nor readable until `flush`. */
  add(bytes: Uint8Array): string {
    const hash = sha256(bytes)
    if (this.pending.has(hash) || this.open?.index[hash]) return hash
    const isSame = (stored: Buffer): boolean => stored.equals(bytes)
    // While a pack is filling, a rare second copy is cheaper than a look at the disk for each object.
    const known = this.open && bytes.length < LARGE ? this.packs.find(hash, isSame) : this.find(hash, isSame)
    if (known) return hash
    this.pending.set(hash, bytes)
    if (bytes.length < LARGE) this.pendingBytes += bytes.length
    if (this.pendingBytes > 4 * MiB || (!this.open && this.pending.size > MAX_LOOSE_PER_COMMIT)) this.spill()
    return hash
  }

  /** Puts all that was added on disk. It also waits for a flush under way, which may hold this caller's content. */
  async flush(): Promise<void> {
    const both = (this.flushing = Promise.all([this.flushing, inSlices(this.commit())]))
    try {
      await both
    } finally {
      if (this.flushing === both) this.flushing = undefined
    }
  }

  /** It promises that content is here, so it goes as soon as any is found damaged. */
  get statCacheFile(): string {
    return join(this.folder, '../cache/stat.json')
  }

  isPacked(hash: string): boolean {
    return this.packs.has(hash)
  }

  /** A text for each file of a pack, which differs once that file is written to. */
  describePacks(): string[] {
    return this.packs.describe()
  }

  /** Stores a file of any size without holding it in memory. */
  *addLarge(file: string): Sliced<StoredObject> {
    const found = yield* hashFile(file)
    if (yield* this.isIntact(found)) return found
    makeFolders(join(this.folder, 'objects'))
    const draft = join(this.folder, 'objects', `${randomUUID()}.tmp`)
    try {
      // Hashed again, since the file may have changed meanwhile.
      const stored = yield* hashFile(file, { to: draft })
      yield* install(draft, this.loosePath(stored.hash))
      return stored
    } finally {
      remove(draft)
    }
  }

  /** Writes an object to a new file. */
  *copyTo({ hash, size }: StoredObject, file: string, mode: number): Sliced {
    if (size < LARGE) return writeFileSync(file, this.read(hash), { mode, flag: 'wx' })
    if (!existsSync(this.loosePath(hash))) throw this.damage(hash, false)
    if ((yield* hashFile(this.loosePath(hash), { to: file, mode })).hash !== hash) throw this.damage(hash, true)
  }

  /** Throws `damaged` as `read` would, without holding a large object in memory. */
  *assertIntact(object: StoredObject): Sliced {
    if (object.size < LARGE) this.read(object.hash)
    else if (!(yield* this.isIntact(object))) throw this.damage(object.hash, this.has(object.hash))
    yield
  }

  /** Removes all but `live`, though a pack may keep the share `slack` unused. No other process may be using the store. */
  sweep(live: ReadonlySet<string>, slack = 0): void {
    const objects = join(this.folder, 'objects')
    for (const prefix of namesIn(objects)) {
      if (prefix.length > 2) remove(join(objects, prefix))
      for (const rest of namesIn(join(objects, prefix)))
        if (!live.has(prefix + rest)) remove(join(objects, prefix, rest))
    }
    this.packs.sweep(live, slack)
  }

  private *isIntact({ hash }: StoredObject): Sliced<boolean> {
    return existsSync(this.loosePath(hash)) && (yield* hashFile(this.loosePath(hash))).hash === hash
  }

  private find(hash: string, accept: (bytes: Buffer) => boolean): Buffer | undefined {
    const packed = this.packs.find(hash, accept)
    if (packed) return packed
    const loose = readIfPresent(this.loosePath(hash))
    return loose && accept(loose) ? loose : undefined
  }

  /** Takes all that was added before its first pause, so more can be added while it waits for the disk. */
  private *commit(): Sliced {
    const pack = this.open && this.spill()
    const loose = this.pending
    this.pending = new Map()
    this.pendingBytes = 0
    this.open = undefined
    for (const [hash, bytes] of loose) yield* writeDurably(this.loosePath(hash), bytes)
    if (!pack) return
    yield { fsync: this.packs.contentPath(pack.name) }
    yield* writeDurably(this.packs.indexPath(pack.name), JSON.stringify(pack.index))
    yield* this.packs.note(pack.name, pack.index)
  }

  /** Moves the small pending objects into the open pack. */
  private spill(): OpenPack {
    const pack = (this.open ??= { name: randomUUID(), index: {}, size: 0 })
    const small = [...this.pending].filter(([, { length }]) => length < LARGE)
    makeFolders(dirname(this.packs.contentPath(pack.name)))
    appendFileSync(this.packs.contentPath(pack.name), Buffer.concat(small.map(([, bytes]) => bytes)))
    for (const [hash, { length }] of small) {
      pack.index[hash] = [pack.size, length]
      pack.size += length
      this.pending.delete(hash)
    }
    this.pendingBytes = 0
    return pack
  }

  private loosePath(hash: string): string {
    if (!/^[0-9a-f]{64}$/.test(hash)) throw this.damage(hash, false)
    return `${this.folder}/objects/${hash.slice(0, 2)}/${hash.slice(2)}`
  }

  private damage(hash: string, present: boolean): ConductorError {
    try {
      remove(this.statCacheFile)
    } catch {
      // A store that cannot be written to gets no new run either.
    }
    const what = present ? msg`does not match its hash` : msg`is missing`
    const advice = msg`Restore ${this.folder} from a copy, or start a new run, which stores the files again.`
    return new ConductorError('damaged', msg`The stored content ${hash} ${what}.`, { advice })
  }
}

function* writeDurably(path: string, data: string | Uint8Array): Sliced {
  const draft = `${path}.${randomUUID()}.tmp`
  makeFolders(dirname(path))
  try {
    writeFileSync(draft, data)
    yield* install(draft, path)
  } catch (error) {
    remove(draft)
    throw error
  }
}

/** Renames a draft into place, so that the whole file is there after a power cut, or none of it. */
function* install(draft: string, path: string): Sliced {
  yield { fsync: draft }
  makeFolders(dirname(path))
  renameSync(draft, path)
  yield { fsync: dirname(path) }
}
