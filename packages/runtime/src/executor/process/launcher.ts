import { randomUUID } from 'node:crypto'
import { constants } from 'node:os'
import type { Readable } from 'node:stream'
import { findProgram } from '@conductor/adapter'
import type { Exit, SpawnRequest } from '@conductor/contract'
import { execa } from 'execa'
import { isExhaustion, messageOf } from '../../core/errors.ts'
import { Secrets } from '../../core/secrets.ts'
import { within } from '../../core/timing.ts'
import type { RunnerSettings } from '../../core/job.ts'
import { allowedEnv, defined, MARKER } from '../../core/environment.ts'
import { Capture, type JobFiles } from './logs.ts'
import { type Confinement, sandboxArguments } from './sandbox.ts'
import { signalProcess, sweep } from './sweep.ts'
import { startWatchdog, type Watchdog } from './watchdog.ts'

const TERM_GRACE_MS = 2000
const PIPE_GRACE_MS = 2000
const RECENT_MS = 2000
const STDERR_TAIL = 4096

export interface LaunchContext {
  readonly cwd: string
  readonly own: Confinement['own']
  readonly files: JobFiles
  readonly signal: AbortSignal
  /** stdout is only logged. */
  readonly quiet?: boolean
  onOutput(): void
  onLogLimit(): void
}

export type Ended = Exit & { readonly swept: number }

/** Starts every process of a run: confined, logged, redacted, and with nothing left alive afterwards. */
export class Launcher {
  readonly secrets: Secrets
  /** bubblewrap's path, if it is in use. */
  readonly sandbox: string | undefined
  private readonly settings: RunnerSettings
  private readonly masked: readonly string[]
  private readonly env: Record<string, string>
  private readonly prefix: string
  private readonly leaders = new Set<number>()
  private watchdog: Watchdog | undefined
  private count = 0

  constructor(settings: RunnerSettings, sandbox: string | undefined, masked: readonly string[]) {
    this.settings = settings
    this.sandbox = sandbox
    this.masked = masked
    this.secrets = new Secrets(settings.env)
    this.env = allowedEnv(settings.env, settings.passEnv)
    this.prefix = `${settings.uuid}.${randomUUID().slice(0, 8)}.`
  }

  /** Rejects only when the machine runs out of something, or a line handler throws. */
  async launch(request: SpawnRequest, context: LaunchContext): Promise<Ended> {
    const marker = `${this.prefix}${++this.count}.`
    const env: Record<string, string> = { ...this.env, ...defined(request.env ?? {}), [MARKER]: marker }
    this.secrets.learn(request.env ?? {})
    const cwd = request.cwd ?? context.cwd
    const [name = '', ...args] = request.argv
    const program = findProgram(name, { cwd, path: env.PATH })
    if (context.signal.aborted) return unstarted('The job had already ended.')
    if (!program) return unstarted(`${name} was not found, or is not an executable file.`)

    const { workspace } = this.settings
    const mentions = (): string[] => [program, ...args, ...Object.values(env), ...(request.readable ?? []), cwd]
    const confined = { workspace, masked: this.masked, own: context.own, writable: request.writable ?? [], cwd }
    const argv = this.sandbox ? [...sandboxArguments({ ...confined, mentions: mentions() }), program, ...args] : args
    this.watchdog ??= startWatchdog(this.prefix)
    let subprocess: ReturnType<typeof startProcess>
    try {
      subprocess = startProcess(this.sandbox ?? program, argv, cwd, env)
    } catch (error) {
      return unstarted(messageOf(error))
    }
    const { pid, nodeChildProcess: child } = subprocess
    if (pid === undefined) {
      const failed = await subprocess
      if (isExhaustion(failed)) throw failed.cause
      return unstarted(failed.originalMessage ?? `${name} could not be started.`)
    }

    const startedAt = performance.now()
    this.leaders.add(pid)
    const forget = this.watchdog.watch(pid)
    const output = this.collect(subprocess, request, context, () => signalProcess(-pid, 'SIGKILL'))
    subprocess.stdin.on('error', () => {}).end(request.stdin ?? '')
    let escalation: NodeJS.Timeout | undefined
    const stop = (): void => {
      signalProcess(-pid, 'SIGTERM')
      escalation = setTimeout(() => signalProcess(-pid, 'SIGKILL'), TERM_GRACE_MS)
    }
    context.signal.addEventListener('abort', stop, { once: true })

    await new Promise((exited) => child.once('exit', exited))
    context.signal.removeEventListener('abort', stop)
    clearTimeout(escalation)
    const grouped = signalProcess(-pid, 'SIGKILL')
    const recent = performance.now() - startedAt < RECENT_MS
    const swept = await sweep(marker, { others: this.leaders, ...(recent && { after: pid }) })
    this.leaders.delete(pid)
    forget()
    subprocess.stdin.destroy()
    const exit = { exitCode: child.exitCode, signal: child.signalCode, ...(await output.end()) }
    return this.sandbox ? { ...unwrap(exit), swept: 0 } : { ...exit, swept: Math.max(swept, grouped ? 1 : 0) }
  }

  async close(): Promise<void> {
    if (!this.watchdog) return
    await sweep(this.prefix)
    this.watchdog.dismiss()
  }

  private collect(
    streams: { readonly stdout: Readable; readonly stderr: Readable },
    { onLine }: SpawnRequest,
    context: LaunchContext,
    kill: () => void,
  ): { end(): Promise<Pick<Exit, 'stdout' | 'stderr' | 'truncated'>> } {
    const capture = new Capture(onLine)
    let tail = Buffer.alloc(0)
    let fault: { error: unknown } | undefined
    const follow = (name: 'stdout' | 'stderr'): Promise<void> => {
      const redact = this.secrets.stream()
      const take = (chunk?: Buffer): void => {
        try {
          const bytes = redact(chunk)
          if (chunk) context.onOutput()
          if (!context.files.log(name, bytes)) context.onLogLimit()
          if (name === 'stderr') tail = Buffer.concat([tail, bytes.subarray(-STDERR_TAIL)]).subarray(-STDERR_TAIL)
          // The adapter reads what the harness wrote: a mask could break its protocol. Its reply is redacted in turn.
          else if (chunk && !context.quiet) capture.add(chunk)
          if (chunk) free(chunk)
        } catch (error) {
          fault ??= { error }
          kill()
        }
      }
      return new Promise((closed) => streams[name].on('data', take).once('close', () => closed(take())))
    }
    const closed = Promise.all([follow('stdout'), follow('stderr')])
    return {
      async end() {
        // A process that escaped the sweep may hold the pipes for ever.
        if (!(await within(PIPE_GRACE_MS, closed)))
          for (const stream of [streams.stdout, streams.stderr]) stream.destroy()
        await closed
        if (fault) throw fault.error
        return { stdout: capture.end(), truncated: capture.truncated, stderr: tail.toString() }
      },
    }
  }
}

// oxlint-disable-next-line typescript/explicit-function-return-type -- execa derives its type from the options
const startProcess = (file: string, args: readonly string[], cwd: string, env: Record<string, string>) =>
  execa(file, args, { cwd, env, extendEnv: false, detached: true, buffer: false, reject: false, cleanup: false })

/** Gives a large chunk's memory back now. The collector would let some 64 MiB of them pile up first. */
function free({ buffer, length }: Buffer): void {
  if (length >= 16 * 1024 && buffer.byteLength === length && buffer instanceof ArrayBuffer) buffer.transfer(0)
}

const unstarted = (spawnError: string): Ended => ({
  exitCode: null,
  signal: null,
  spawnError,
  stdout: '',
  truncated: false,
  stderr: '',
  swept: 0,
})

/** bubblewrap reports its own failure as exit code 1, and a signal as 128 plus its number. */
function unwrap(exit: Exit): Exit {
  if (exit.exitCode === 1 && exit.stderr.startsWith('bwrap: '))
    return { ...exit, exitCode: null, spawnError: exit.stderr.trim() }
  const signal = Object.entries(constants.signals).find(([, number]) => exit.exitCode === 128 + number)?.[0]
  return signal ? { ...exit, exitCode: null, signal } : exit
}
