import { randomUUID } from 'node:crypto'
import { constants } from 'node:os'
import { findProgram } from '@conductor/adapter'
import type { Exit, SpawnRequest } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { execa } from 'execa'
import { whenAborted } from '../../core/effects.ts'
import { allowedEnv, defined, MARKER } from '../../core/environment.ts'
import { isExhaustion, messageOf } from '../../core/errors.ts'
import { Secrets } from '../../core/secrets.ts'
import type { RunnerSettings } from '../runner.ts'
import { followOutput, type OutputContext } from './output.ts'
import { openHostFilter } from './host-filter.ts'
import { inSandbox, type Invocation, type Surroundings, withoutSandbox } from './invocation.ts'
import { signalProcess, sweep } from './sweep.ts'
import { startWatchdog, type Watchdog } from './watchdog.ts'

const TERM_GRACE_MS = 2000
/** Within this time, pids cannot have gone all the way round. */
const RECENT_MS = 2000

export interface LaunchContext extends OutputContext, Surroundings {
  readonly signal: AbortSignal
  /** Hears of each host that a confined agent was kept from. */
  readonly onRefused?: (host: string) => void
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
    const caches = context.copy?.caches.env
    const env: Record<string, string> = { ...this.env, ...caches, ...defined(request.env ?? {}), [MARKER]: marker }
    this.secrets.learn(request.env ?? {})
    if (context.signal.aborted) return unstarted('The job had already ended.')
    const asked = { argv: request.argv, env, cwd: request.cwd ?? context.cwd }
    // A program in a copy can be looked for only in the sandbox, where the copy is mounted.
    const isInCopy = this.sandbox && context.copy && (context.kind !== 'agent' || request.argv[0]?.startsWith('.'))
    const plain = isInCopy ? asked : withProgramFound(this.sandbox ? asked : withoutSandbox(context, asked))
    if (!plain) return unstarted(notFound(request.argv))
    if (!this.sandbox) return this.run(plain, marker, request, context)

    const { workspace, allowRead = [], allowHosts = [] } = this.settings
    const sandbox = { program: this.sandbox, masked: this.masked, workspace, allowRead }
    const hosts = [...(request.hosts ?? []), ...allowHosts]
    const filter = context.confined && context.kind === 'agent' ? await openHostFilter(hosts, env) : undefined
    try {
      const ended = await this.run(inSandbox(sandbox, context, plain, request, filter), marker, request, context)
      return { ...unwrap(ended, request.argv), swept: 0 }
    } finally {
      for (const host of filter?.refused ?? []) context.onRefused?.(host)
      await filter?.close()
    }
  }

  private async run(
    { argv: [file = '', ...args], env, cwd }: Invocation,
    marker: string,
    request: SpawnRequest,
    context: LaunchContext,
  ): Promise<Ended> {
    const watchdog = (this.watchdog ??= startWatchdog(this.prefix))
    let subprocess: ReturnType<typeof startProcess>
    try {
      subprocess = startProcess(file, args, cwd, env)
    } catch (error) {
      return unstarted(messageOf(error))
    }
    const { pid, nodeChildProcess: child } = subprocess
    if (pid === undefined) {
      const failed = await subprocess
      if (isExhaustion(failed)) throw failed.cause
      return unstarted(failed.originalMessage ?? `${file} could not be started.`)
    }

    const exited = new Promise((resolve) => child.once('exit', resolve))
    const kill = (): void => void signalProcess(-pid, 'SIGKILL')
    const output = followOutput(subprocess, { ...context, secrets: this.secrets, onLine: request.onLine, kill })
    const stdin = subprocess.stdin.on('error', () => {})
    const talk = (): void => {
      if (!request.onStart) return void stdin.end(request.stdin ?? '')
      stdin.write(request.stdin ?? '')
      request.onStart({ write: (text) => void stdin.write(text), end: () => void stdin.end() })
    }
    const lifetime = Effect.andThen(
      Effect.sync(talk),
      Effect.raceFirst(
        Effect.promise(() => exited),
        terminateOnAbort(pid, context.signal),
      ),
    )

    let swept = 0
    const { leaders } = this
    const startedAt = performance.now()
    const killLeftovers = async (forget: () => void): Promise<void> => {
      const grouped = signalProcess(-pid, 'SIGKILL')
      const recent = performance.now() - startedAt < RECENT_MS
      swept = Math.max(await sweep(marker, { others: leaders, ...(recent && { after: pid }) }), grouped ? 1 : 0)
      leaders.delete(pid)
      forget()
      stdin.destroy()
    }
    const watched = Effect.acquireUseRelease(
      Effect.sync(() => (leaders.add(pid), watchdog.watch(pid))),
      () => lifetime,
      (forget) => Effect.promise(() => killLeftovers(forget)),
    )
    const printed = await Effect.runPromise(Effect.andThen(watched, output))
    return { exitCode: child.exitCode, signal: child.signalCode, ...printed, swept }
  }

  async close(): Promise<void> {
    if (!this.watchdog) return
    await sweep(this.prefix)
    this.watchdog.dismiss()
  }
}

function withProgramFound({ argv: [name = '', ...args], env, cwd }: Invocation): Invocation | undefined {
  const program = findProgram(name, { cwd, path: env.PATH })
  return program ? { argv: [program, ...args], env, cwd } : undefined
}

const notFound = ([name]: readonly string[]): string => `${name} was not found, or is not an executable file.`

/** On abort, asks the process group to end, and kills it if it does not. */
const terminateOnAbort = Effect.fnUntraced(function* (pid: number, signal: AbortSignal) {
  yield* whenAborted(signal)
  signalProcess(-pid, 'SIGTERM')
  yield* Effect.sleep(TERM_GRACE_MS)
  signalProcess(-pid, 'SIGKILL')
  return yield* Effect.never
})

// oxlint-disable-next-line typescript/explicit-function-return-type -- execa derives its type from the options
const startProcess = (file: string, args: readonly string[], cwd: string, env: Record<string, string>) =>
  execa(file, args, { cwd, env, extendEnv: false, detached: true, buffer: false, reject: false, cleanup: false })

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
function unwrap(exit: Exit, argv: readonly string[]): Exit {
  if (exit.exitCode === 1 && exit.stderr.startsWith('bwrap: '))
    return {
      ...exit,
      exitCode: null,
      spawnError: exit.stderr.startsWith('bwrap: execvp ') ? notFound(argv) : exit.stderr.trim(),
    }
  const signal = Object.entries(constants.signals).find(([, number]) => exit.exitCode === 128 + number)?.[0]
  return signal ? { ...exit, exitCode: null, signal } : exit
}
