import { closeSync, constants, openSync, readdirSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { StringDecoder } from 'node:string_decoder'

const POLL_MS = 100

/** Passes on each whole line of the session log under `root` as it is written. The result reads the rest, and stops. */
export function followLog(root: string, onLine: (line: string) => void): () => void {
  const buffer = Buffer.allocUnsafe(1 << 16)
  const decoder = new StringDecoder()
  let file: number | undefined
  let unfinished = ''

  function read(): number {
    try {
      file ??= openLog(root)
      return file === undefined ? 0 : readSync(file, buffer)
    } catch {
      // Not there yet. A log that never becomes readable shows no completed turn, which fails the attempt.
      return 0
    }
  }

  function drain(): void {
    for (let size = read(); size > 0; size = read()) {
      const [first = '', ...rest] = decoder.write(buffer.subarray(0, size)).split('\n')
      unfinished += first
      for (const next of rest) {
        onLine(unfinished)
        unfinished = next
      }
    }
  }

  const timer = setInterval(drain, POLL_MS)
  return () => {
    clearInterval(timer)
    drain()
    if (file !== undefined) closeSync(file)
  }
}

function openLog(root: string): number | undefined {
  const log = readdirSync(root, { recursive: true, encoding: 'utf8' }).find((path) => path.endsWith('/session.jsonl'))
  if (log === undefined) return undefined
  return openSync(join(root, log), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
}
