import type { Readable } from 'node:stream'
import type { Exit } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import * as Option from 'effect/Option'
import type { Secrets } from '../../core/secrets.ts'
import { Capture, type JobFiles } from './logs.ts'

const PIPE_GRACE_MS = 2000
const STDERR_TAIL_BYTES = 4096

export interface OutputContext {
  readonly files: JobFiles
  /** stdout is only logged. */
  readonly quiet?: boolean
  onOutput(): void
  onLogLimit(): void
}

export interface OutputSetup extends OutputContext {
  readonly secrets: Secrets
  readonly onLine: ((line: string) => void) | undefined
  readonly kill: () => void
}

/** Starts to log and capture a process's output. The effect waits for its end, and fails with what a handler threw. */
export function followOutput(
  streams: { readonly stdout: Readable; readonly stderr: Readable },
  setup: OutputSetup,
): Effect.Effect<Pick<Exit, 'stdout' | 'stderr' | 'truncated'>, unknown> {
  const capture = new Capture(setup.onLine)
  let tail = Buffer.alloc(0)
  let fault: { error: unknown } | undefined
  const follow = (name: 'stdout' | 'stderr'): Promise<void> => {
    const redact = setup.secrets.stream()
    const take = (chunk?: Buffer): void => {
      try {
        const bytes = redact(chunk)
        if (chunk) setup.onOutput()
        if (!setup.files.log(name, bytes)) setup.onLogLimit()
        if (name === 'stderr')
          tail = Buffer.concat([tail, bytes.subarray(-STDERR_TAIL_BYTES)]).subarray(-STDERR_TAIL_BYTES)
        // The adapter reads what the harness wrote: a mask could break its protocol. Its reply is redacted in turn.
        else if (chunk && !setup.quiet) capture.add(chunk)
        if (chunk) releaseMemory(chunk)
      } catch (error) {
        fault ??= { error }
        setup.kill()
      }
    }
    return new Promise((closed) => streams[name].on('data', take).once('close', () => closed(take())))
  }
  const both = Promise.all([follow('stdout'), follow('stderr')])
  const closed = Effect.promise(() => both)

  return Effect.gen(function* () {
    // A process that escaped the sweep may hold the pipes for ever.
    if (Option.isNone(yield* Effect.timeoutOption(closed, PIPE_GRACE_MS))) {
      yield* Effect.yieldNow
      for (const stream of [streams.stdout, streams.stderr]) stream.destroy()
      yield* closed
    }
    if (fault) return yield* Effect.fail(fault.error)
    return { stdout: capture.end(), truncated: capture.truncated, stderr: tail.toString() }
  })
}

/** Gives a large chunk's memory back now. The collector would let some 64 MiB of them pile up first. */
function releaseMemory({ buffer, length }: Buffer): void {
  if (length >= 16 * 1024 && buffer.byteLength === length && buffer instanceof ArrayBuffer) buffer.transfer(0)
}
