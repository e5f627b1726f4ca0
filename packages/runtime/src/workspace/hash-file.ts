import { createHash } from 'node:crypto'
import { closeSync, openSync, readSync, writeFileSync } from 'node:fs'
import type { Sliced } from '../core/slices.ts'

export interface StoredObject {
  readonly hash: string
  readonly size: number
}

/** Shared by all callers, since none of them pauses between reading a chunk and using it. */
let chunk: Buffer | undefined

/** Hashes a file in chunks, and copies it too when `to` is given. */
export function* hashFile(
  from: string,
  { to, mode = 0o666 }: { to?: string; mode?: number } = {},
): Sliced<StoredObject> {
  const hash = createHash('sha256')
  chunk ??= Buffer.allocUnsafe(1024 * 1024)
  const input = openSync(from, 'r')
  let output: number | undefined
  try {
    if (to !== undefined) output = openSync(to, 'wx', mode)
    let size = 0
    for (let read = readSync(input, chunk); read > 0; read = readSync(input, chunk)) {
      hash.update(chunk.subarray(0, read))
      if (output !== undefined) writeFileSync(output, chunk.subarray(0, read))
      size += read
      yield
    }
    return { hash: hash.digest('hex'), size }
  } finally {
    closeSync(input)
    if (output !== undefined) closeSync(output)
  }
}
