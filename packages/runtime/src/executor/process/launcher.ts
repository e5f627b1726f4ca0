import { randomUUID } from 'node:crypto'
import { constants } from 'node:os'
import { findProgram } from '@conductor/adapter'
import type { Exit, SpawnRequest } from '@conductor/contract'
import { english, messageOf, msg, type Text, toEnglish } from '@conductor/contract/internal/text'
import { allowedEnv, defined, MARKER } from '../../core/environment.ts'
import { ConductorError, isExhaustion } from '../../core/errors.ts'
import { Secrets } from '../../core/secrets.ts'
import type { RunnerSettings } from '../runner.ts'
import { followOutput, type OutputContext } from './output.ts'
import type { Confiner, NetworkWatch } from '../sandbox/confiner.ts'
import { type Invocation, type Surroundings, withoutSandbox } from './invocation.ts'
import { signalProcess, sweep } from './sweep.ts'
import { type Child, Spawner } from './spawner.ts'

const TERM_GRACE_MS = 2000
const PIPE_GRACE_MS = 2000
/** Within this time, pids cannot have gone all the way round. */
const RECENT_MS = 2000

export interface LaunchContext extends OutputContext, Surroundings, NetworkWatch {
  readonly signal: AbortSignal
}

export type Ended = Exit & { readonly swept: number }

/** Starts every process of a run: confined, logged, redacted, and with nothing left alive afterwards. */
export class Launcher {
  readonly secrets: Secrets
  /** bubblewrap's path, if it is in use. */
  readonly sandbox: string | undefined
  /** `undefined`: there is no sandbox. */
  readonly confiner: Confiner | undefined
  private readonly settings: RunnerSettings
  private readonly env: Record<string, string>
  private readonly prefix: string
  private readonly leaders = new Set<number>()
  private spawner: Spawner | undefined
  private count = 0
  private first: { readonly pid: number; readonly startedAt: number } | undefined

  constructor(settings: RunnerSettings, confiner: Confiner | undefined) {
    this.settings = settings
    this.confiner = confiner
    this.sandbox = confiner?.bubblewrap
    this.secrets = new Secrets(settings.env)
    this.env = allowedEnv(settings.env, settings.passEnv)
    this.prefix = `${settings.uuid}.${randomUUID().slice(0, 8)}.`
  }

  /** Rejects only when the machine runs out of something, or a line handler throws. */
  async launch(request: SpawnRequest, context: LaunchContext): Promise<Ended> {
    const marker = `${this.prefix}${++this.count}.`
    const caches = context.copy?.caches.env
    const env: Record<string, string> = {
      ...this.env,
      ...context.copy?.variables,
      ...caches,
      ...defined(request.env ?? {}),
      [MARKER]: marker,
    }
    this.secrets.learn(request.env ?? {})
    if (context.signal.aborted) return unstarted(msg`The job had already ended.`)
    const asked = { argv: request.argv, env, cwd: request.cwd ?? context.cwd }
    // A program in a copy can be looked for only in the sandbox, where the copy is mounted.
    const isInCopy = this.sandbox && context.copy && (context.kind !== 'agent' || request.argv[0]?.startsWith('.'))
    const plain = isInCopy
      ? asked
      : withProgramFound(this.sandbox ? asked : withoutSandbox(context, asked, this.settings.workspace))
    if (!plain) return unstarted(notFound(request.argv))
    if (!this.confiner) return this.run(plain, marker, request, context)

    const ended = await this.confiner.run(plain, request, context, (confined) =>
      this.run(confined, marker, request, context),
    )
    return this.sandbox ? { ...unwrap(ended, request.argv), swept: 0 } : ended
  }

  /** The spawner takes a moment to start, so whoever knows that it will be needed may ask for it early. */
  warmUp(): Spawner {
    if (!this.spawner || this.spawner.isLost) this.spawner = new Spawner(this.prefix)
    return this.spawner
  }

  async close(): Promise<void> {
    const { first } = this
    const hint = first && performance.now() - first.startedAt < RECENT_MS ? { after: first.pid } : {}
    if (this.count > 0) await sweep(this.prefix, hint)
    this.spawner?.dismiss()
  }

  private async run(
    invocation: Invocation,
    marker: string,
    request: SpawnRequest,
    context: LaunchContext,
  ): Promise<Ended> {
    const { stdin = '', onStart, onLine } = request
    const startedAt = performance.now()
    let started: Child | undefined
    const kill = (): boolean => started !== undefined && signalProcess(-started.pid, 'SIGKILL')
    const output = followOutput({ ...context, secrets: this.secrets, onLine, kill })
    try {
      started = await this.warmUp().start(invocation, onStart ? undefined : stdin, output.take)
    } catch (error) {
      if (isExhaustion(error) || error instanceof ConductorError) throw error
      return unstarted(messageOf(error))
    }

    const child = started
    const { leaders } = this
    this.first ??= { pid: child.pid, startedAt }
    const talk = (): void => {
      if (!onStart) return
      child.write(stdin)
      onStart({ write: (text) => child.write(text), end: () => child.write(null) })
    }
    leaders.add(child.pid)
    let exit: Awaited<Child['exited']>
    let swept: number
    try {
      talk()
      exit = await awaitExit(child, context.signal)
    } finally {
      const grouped = kill()
      const recent = performance.now() - startedAt < RECENT_MS
      swept = Math.max(await sweep(marker, { others: leaders, ...(recent && { after: child.pid }) }), grouped ? 1 : 0)
      leaders.delete(child.pid)
    }
    await drain(child)
    return { ...exit, ...output.end(), swept }
  }
}

/** On abort, asks the process group to end, and kills it if it does not. */
async function awaitExit({ pid, exited }: Child, signal: AbortSignal): Child['exited'] {
  let grace: NodeJS.Timeout | undefined
  const terminate = (): void => {
    signalProcess(-pid, 'SIGTERM')
    grace = setTimeout(() => signalProcess(-pid, 'SIGKILL'), TERM_GRACE_MS)
  }
  if (signal.aborted) terminate()
  else signal.addEventListener('abort', terminate)
  try {
    return await exited
  } finally {
    signal.removeEventListener('abort', terminate)
    clearTimeout(grace)
  }
}

/** Waits for the last of the output. A process that escaped the sweep may hold the pipes for ever. */
function drain(child: Child): Promise<void> {
  const grace = setTimeout(() => child.abandon(), PIPE_GRACE_MS)
  return child.closed.finally(() => clearTimeout(grace))
}

function withProgramFound({ argv: [name = '', ...args], env, cwd }: Invocation): Invocation | undefined {
  const program = findProgram(name, { cwd, path: env.PATH })
  return program ? { argv: [program, ...args], env, cwd } : undefined
}

const notFound = ([name]: readonly string[]): Text => msg`${name} was not found, or is not an executable file.`

const unstarted = (spawnError: Text): Ended =>
  toEnglish({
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
      spawnError: exit.stderr.startsWith('bwrap: execvp ') ? english(notFound(argv)) : exit.stderr.trim(),
    }
  const signal = Object.entries(constants.signals).find(([, number]) => exit.exitCode === 128 + number)?.[0]
  return signal ? { ...exit, exitCode: null, signal } : exit
}
