import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'
import { joinText, msg, parseWorded } from '@conductor/contract/internal/text'
import type { DocumentKind, Reading, Request } from './types.ts'

const MiB = 1024 * 1024
const POLL_MS = 20
const resolveThread = (name: string): string => createRequire(import.meta.url).resolve(name)

export interface DocumentLimits {
  /** Of the file. */
  readonly bytes: number
  /** What reading one may take, unpacking included. */
  readonly memoryBytes: number
  readonly ms: number
}

export const DOCUMENT_LIMITS: DocumentLimits = { bytes: 100 * MiB, memoryBytes: 1024 * MiB, ms: 300_000 }

/**
 * Reads documents one at a time, in a thread that it starts for the first. A small file can unpack to any size, and
 * only a thread can be stopped in the middle of that.
 */
export class DocumentReader {
  private readonly limits: DocumentLimits
  private thread: Worker | undefined

  constructor(limits: Partial<DocumentLimits> = {}) {
    this.limits = { ...DOCUMENT_LIMITS, ...limits }
  }

  /** `load` is not called for a file that is too large. It rejects only when aborted, or when the thread is broken. */
  async read(kind: DocumentKind, size: number, load: () => Uint8Array, signal?: AbortSignal): Promise<Reading> {
    signal?.throwIfAborted()
    const { bytes, memoryBytes, ms } = this.limits
    if (size === 0) return { problem: joinText([msg`The file is empty.`, msg`Save it again.`], ' ') }
    if (size > bytes)
      return {
        problem: joinText([msg`It is past the limit of ${bytes / MiB} MiB for a document.`, msg`Split it.`], ' '),
      }
    const request: Request = { kind, bytes: load() }
    const thread = (this.thread ??= new Worker(resolveThread('@conductor/documents/reader'), {
      execArgv: [],
      stdout: true,
    }))
    const { promise, resolve, reject } = Promise.withResolvers<Reading | 'memory' | 'time'>()
    const onError = (error: NodeJS.ErrnoException): void =>
      error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? resolve('memory') : reject(error)
    const ceiling = process.memoryUsage.rss() + memoryBytes
    const deadline = performance.now() + ms
    const watch = setInterval(() => {
      if (signal?.aborted) reject(signal.reason)
      else if (process.memoryUsage.rss() > ceiling) resolve('memory')
      else if (performance.now() > deadline) resolve('time')
    }, POLL_MS)
    const onMessage = (json: string): void => resolve(parseWorded<Reading>(json))
    thread.once('message', onMessage).once('error', onError).postMessage(request)
    try {
      const ending = await promise
      if (typeof ending === 'object') return ending
      await this.close()
      const limit = ending === 'memory' ? msg`${memoryBytes / MiB} MiB of memory` : msg`${ms / 1000} seconds`
      return {
        problem: joinText([msg`Unpacking and reading it takes more than the limit of ${limit}.`, msg`Split it.`], ' '),
      }
    } finally {
      clearInterval(watch)
      thread.off('message', onMessage).off('error', onError)
    }
  }

  async close(): Promise<void> {
    const { thread } = this
    this.thread = undefined
    await thread?.terminate()
  }
}
