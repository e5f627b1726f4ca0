// Content by its SHA-256. A few objects are files of their own; many at once go into one pack, which needs one sync.
import { createHash, randomUUID } from 'node:crypto'
import { closeSync, existsSync, fsyncSync, openSync, readSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ConductorError } from '../core/errors.ts'
import { makeFolders, namesIn, readIfPresent, remove, replaceFile, sha256, syncPath } from '../core/files.ts'

const MiB = 1024 * 1024
/** Files this large are streamed, and never packed. */
export const LARGE = 8 * MiB
const MOST_LOOSE = 8

type PackIndex = Record<string, readonly [offset: number, size: number]>

interface OpenPack {
  readonly name: string
  readonly fd: number
  readonly index: PackIndex
  size: number
}

export class Store {
  readonly folder: string
  private readonly packed = new Map<string, { pack: string; offset: number; size: number }>()
  private readonly packs = new Set<string>()
  private readonly pending = new Map<string, Uint8Array>()
  private pendingBytes = 0
  private open: OpenPack | undefined
  private window: { pack: string; offset: number; bytes: Buffer } | undefined
  private listed = false

  constructor(folder: string) {
    this.folder = folder
  }

  has(hash: string): boolean {
    if (!this.listed) this.listPacks()
    return this.packed.has(hash) || existsSync(this.loosePath(hash)) || (this.listPacks() && this.packed.has(hash))
  }

  /** Throws `damaged` unless the content is there and matches its hash. */
  read(hash: string): Buffer {
    const bytes = this.readPacked(hash) ?? readIfPresent(this.loosePath(hash)) ?? this.readPacked(hash, true)
    if (bytes && sha256(bytes) === hash) return bytes
    throw this.damage(hash, bytes !== undefined)
  }

  /** Stores content, and returns once it is on disk. */
  put(data: string | Uint8Array): string {
    const hash = this.add(typeof data === 'string' ? Buffer.from(data) : data)
    this.commit()
    return hash
  }

  /** Like `put`, but the content is neither safe nor readable until `commit`. */
  add(bytes: Uint8Array): string {
    const hash = sha256(bytes)
    if (!this.listed) this.listPacks()
    if (this.packed.has(hash) || this.pending.has(hash) || this.open?.index[hash]) return hash
    // While a pack is filling, a rare second copy is cheaper than a look at the disk for each object.
    if (!this.open && existsSync(this.loosePath(hash))) return hash
    if (bytes.length >= LARGE) {
      this.writeLoose(hash, bytes)
      return hash
    }
    this.pending.set(hash, bytes)
    this.pendingBytes += bytes.length
    if (this.pendingBytes > 4 * MiB || (!this.open && this.pending.size > MOST_LOOSE)) this.spill()
    return hash
  }

  /** Stores a file of any size without holding it in memory. */
  addLarge(file: string): { hash: string; size: number } {
    makeFolders(join(this.folder, 'objects'))
    const draft = join(this.folder, 'objects', `${randomUUID()}.tmp`)
    try {
      const stored = copyHashing(file, draft)
      if (existsSync(this.loosePath(stored.hash))) return stored
      syncPath(draft)
      makeFolders(dirname(this.loosePath(stored.hash)))
      renameSync(draft, this.loosePath(stored.hash))
      syncPath(dirname(this.loosePath(stored.hash)))
      return stored
    } finally {
      remove(draft)
    }
  }

  commit(): void {
    if (!this.open) {
      for (const [hash, bytes] of this.pending) this.writeLoose(hash, bytes)
      this.pending.clear()
      this.pendingBytes = 0
      return
    }
    const { name, fd, index } = this.spill()
    fsyncSync(fd)
    closeSync(fd)
    this.open = undefined
    replaceFile(join(this.folder, 'packs', `${name}.json`), JSON.stringify(index), { durable: true })
    this.notePack(name, index)
  }

  /** Writes an object to a new file. */
  copyTo(object: { readonly hash: string; readonly size: number }, file: string, mode: number): void {
    if (object.size < LARGE) return writeFileSync(file, this.read(object.hash), { mode, flag: 'wx' })
    if (!existsSync(this.loosePath(object.hash))) throw this.damage(object.hash, false)
    if (copyHashing(this.loosePath(object.hash), file, mode).hash !== object.hash) throw this.damage(object.hash, true)
  }

  /** Removes every file that holds none of `live`. No other process may be using the store. */
  sweep(live: ReadonlySet<string>): void {
    const objects = join(this.folder, 'objects')
    for (const prefix of namesIn(objects)) {
      if (prefix.length > 2) remove(join(objects, prefix))
      for (const rest of namesIn(join(objects, prefix)))
        if (!live.has(prefix + rest)) remove(join(objects, prefix, rest))
    }
    this.listPacks()
    const needed = new Set([...live].flatMap((hash) => this.packed.get(hash)?.pack ?? []))
    // An index sorts before its pack, and must go first.
    for (const file of namesIn(join(this.folder, 'packs')).toSorted())
      if (!needed.has(file.replace(/\.(json|pack)$/, ''))) remove(join(this.folder, 'packs', file))
  }

  private loosePath(hash: string): string {
    if (!/^[0-9a-f]{64}$/.test(hash)) throw this.damage(hash, false)
    return `${this.folder}/objects/${hash.slice(0, 2)}/${hash.slice(2)}`
  }

  private writeLoose(hash: string, bytes: Uint8Array): void {
    makeFolders(dirname(this.loosePath(hash)))
    replaceFile(this.loosePath(hash), bytes, { durable: true })
  }

  private spill(): OpenPack {
    if (!this.open) {
      const name = randomUUID()
      makeFolders(join(this.folder, 'packs'))
      this.open = { name, fd: openSync(join(this.folder, 'packs', `${name}.pack`), 'wx'), index: {}, size: 0 }
    }
    const pack = this.open
    writeFileSync(pack.fd, Buffer.concat([...this.pending.values()]))
    for (const [hash, { length }] of this.pending) {
      pack.index[hash] = [pack.size, length]
      pack.size += length
    }
    this.pending.clear()
    this.pendingBytes = 0
    return pack
  }

  /** Returns whether it found a pack that it did not know. */
  private listPacks(): boolean {
    this.listed = true
    const known = this.packs.size
    for (const file of namesIn(join(this.folder, 'packs'))) {
      const name = file.slice(0, -'.json'.length)
      if (!file.endsWith('.json') || this.packs.has(name)) continue
      try {
        this.notePack(name, JSON.parse(String(readIfPresent(join(this.folder, 'packs', file)))) as PackIndex)
      } catch (error) {
        // The objects of a broken index count as missing, and each is reported when it is read.
        if (!(error instanceof SyntaxError)) throw error
      }
    }
    return this.packs.size > known
  }

  private notePack(pack: string, index: PackIndex): void {
    this.packs.add(pack)
    for (const [hash, [offset, size]] of Object.entries(index)) this.packed.set(hash, { pack, offset, size })
  }

  /** Packs are mostly read in order, so one read serves many objects. */
  private readPacked(hash: string, refresh = false): Buffer | undefined {
    if (refresh) this.listPacks()
    const place = this.packed.get(hash)
    if (!place) return undefined
    const { pack, offset, size } = place
    let { window } = this
    if (window?.pack !== pack || offset < window.offset || offset + size > window.offset + window.bytes.length) {
      const file = join(this.folder, 'packs', `${pack}.pack`)
      if (!existsSync(file)) return undefined
      const bytes = Buffer.allocUnsafe(Math.max(size, 128 * 1024))
      const fd = openSync(file, 'r')
      try {
        window = this.window = { pack, offset, bytes: bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, offset)) }
      } finally {
        closeSync(fd)
      }
    }
    return window.bytes.subarray(offset - window.offset, offset - window.offset + size)
  }

  private damage(hash: string, present: boolean): ConductorError {
    const what = present ? 'does not match its hash' : 'is missing'
    return new ConductorError('damaged', `The stored content ${hash} ${what}. Restore ${this.folder} from a copy.`)
  }
}

let chunk: Buffer | undefined

/** Hashes a file in chunks, and copies it too when `to` is given. */
export function copyHashing(from: string, to?: string, mode = 0o666): { hash: string; size: number } {
  const hash = createHash('sha256')
  chunk ??= Buffer.allocUnsafe(MiB)
  const input = openSync(from, 'r')
  let output: number | undefined
  try {
    if (to !== undefined) output = openSync(to, 'wx', mode)
    let size = 0
    for (let read = readSync(input, chunk); read > 0; read = readSync(input, chunk)) {
      hash.update(chunk.subarray(0, read))
      if (output !== undefined) writeFileSync(output, chunk.subarray(0, read))
      size += read
    }
    return { hash: hash.digest('hex'), size }
  } finally {
    closeSync(input)
    if (output !== undefined) closeSync(output)
  }
}
