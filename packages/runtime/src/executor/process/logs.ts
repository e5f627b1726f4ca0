import { createHash, type Hash } from 'node:crypto'
import { closeSync, openSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { limits } from '@conductor/contract'

/** The files of one job. Each is made on its first byte, and hashed as it is written. */
export class JobFiles {
  private readonly folder: string | null
  private readonly prefix: string
  private readonly open = new Map<string, { fd: number; hash: Hash }>()
  private logged = 0
  private closed = false

  /** With no folder, everything is discarded. */
  constructor(folder: string | null, prefix = '') {
    this.folder = folder
    this.prefix = prefix
  }

  /** Returns false once the job's logs are past their limit. */
  log(name: 'stdout' | 'stderr', bytes: Buffer): boolean {
    const room = limits.logBytes - this.logged
    this.logged += bytes.length
    if (room > 0) this.write(this.prefix + name, bytes.subarray(0, room))
    return this.logged <= limits.logBytes
  }

  write(name: string, data: Buffer | string): void {
    if (data.length === 0 || this.closed || this.folder === null) return
    let file = this.open.get(name)
    if (!file) this.open.set(name, (file = { fd: openSync(join(this.folder, name), 'w'), hash: createHash('sha256') }))
    writeFileSync(file.fd, data)
    file.hash.update(data)
  }

  /** The hash of each file. */
  close(): Record<string, string> {
    this.closed = true
    const files = [...this.open]
    this.open.clear()
    for (const [, { fd }] of files) closeSync(fd)
    return Object.fromEntries(files.map(([name, { hash }]) => [name, hash.digest('hex')]))
  }
}

/** Keeps what an adapter needs of stdout, whole or line by line, in bounded memory. */
export class Capture {
  truncated = false
  private readonly onLine: ((line: string) => void) | undefined
  private chunks: Buffer[] = []
  private size = 0

  constructor(onLine?: (line: string) => void) {
    this.onLine = onLine
  }

  add(bytes: Buffer): void {
    if (!this.onLine) return this.keep(bytes, limits.answerBytes)
    let start = 0
    for (let end = bytes.indexOf(0x0a); end >= 0; end = bytes.indexOf(0x0a, start)) {
      this.keep(bytes.subarray(start, end), LONGEST_LINE)
      this.endLine()
      start = end + 1
    }
    this.keep(bytes.subarray(start), LONGEST_LINE)
  }

  end(): string {
    if (!this.onLine) return Buffer.concat(this.chunks).toString()
    if (this.size > 0) this.endLine()
    return ''
  }

  private keep(bytes: Buffer, most: number): void {
    if (this.size < most && bytes.length > 0) this.chunks.push(Buffer.from(bytes.subarray(0, most - this.size)))
    this.size += bytes.length
    this.truncated ||= this.size > most
  }

  private endLine(): void {
    const { chunks, size } = this
    this.chunks = []
    this.size = 0
    if (size <= LONGEST_LINE) this.onLine?.(Buffer.concat(chunks).toString())
  }
}

/** An event may hold a whole answer, escaped. */
const LONGEST_LINE = 2 * limits.answerBytes
