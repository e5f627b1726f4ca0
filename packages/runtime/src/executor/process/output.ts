import type { Exit } from '@conductor/contract'
import type { Secrets } from '../../core/secrets.ts'
import { Capture, type JobFiles } from './logs.ts'
import type { OnOutput } from './spawner.ts'
import type { StreamName } from './spawner-protocol.ts'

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

export interface Output {
  readonly take: OnOutput
  /** Throws what a handler threw. */
  end(): Pick<Exit, 'stdout' | 'stderr' | 'truncated'>
}

/** Logs and captures a process's output. */
export function followOutput(setup: OutputSetup): Output {
  const capture = new Capture(setup.onLine)
  const redactors = { stdout: setup.secrets.stream(), stderr: setup.secrets.stream() }
  let tail = Buffer.alloc(0)
  let fault: { error: unknown } | undefined
  const take = (name: StreamName, chunk?: Buffer): void => {
    try {
      const bytes = redactors[name](chunk)
      if (chunk) setup.onOutput()
      if (!setup.files.log(name, bytes)) setup.onLogLimit()
      if (name === 'stderr')
        tail = Buffer.concat([tail, bytes.subarray(-STDERR_TAIL_BYTES)]).subarray(-STDERR_TAIL_BYTES)
      // The adapter reads what the harness wrote: a mask could break its protocol. Its reply is redacted in turn.
      else if (chunk && !setup.quiet) capture.add(chunk)
    } catch (error) {
      fault ??= { error }
      setup.kill()
    }
  }
  return {
    take,
    end() {
      for (const name of ['stdout', 'stderr'] as const) take(name)
      if (fault) throw fault.error
      return { stdout: capture.end(), truncated: capture.truncated, stderr: tail.toString() }
    },
  }
}
