// The one way to stdout. It remembers a failed write, so that a cut result never comes with exit code 0.
import { fstatSync, writeFileSync } from 'node:fs'

const { stdout } = process
const isFile = fstatSync(stdout.fd).isFile()

/** A reader that has left, such as `head`, wanted no more. */
const READER_LEFT = new Set(['EPIPE', 'ECONNRESET', 'ERR_STREAM_DESTROYED'])

let failure: Error | undefined

// No failure ends the process here: a run that is being paid for goes on.
function remember(error: NodeJS.ErrnoException | null | undefined): void {
  if (error && !stdout.isTTY && !READER_LEFT.has(error.code ?? '')) failure ??= error
}

stdout.on('error', remember)

export function writeStdout(text: string | Uint8Array): void {
  if (failure) return
  try {
    // Node's stream ignores it when a file takes only a part of what it is given.
    if (isFile) writeFileSync(stdout.fd, text)
    else stdout.write(text, remember)
  } catch (error) {
    remember(error as Error)
  }
}

/** Why some of the output is missing, if it is. */
export const stdoutFailure = (): Error | undefined => failure
