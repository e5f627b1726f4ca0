// Commands in a private copy of the workspace: run in order, recorded, and not run again on a resume.
import { join } from 'node:path'
import { type Command, durationMs, type Failure } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import * as Latch from 'effect/Latch'
import { attemptSync, type RunError } from '../core/effects.ts'
import { ConductorError } from '../core/errors.ts'
import { makeFolders, readIfPresent, remove, sha256 } from '../core/files.ts'
import type { CommandJob, CommandSpec, CopySpec, JobResult } from '../core/job.ts'
import { runPath } from '../core/paths.ts'
import type { CommandFinished } from '../ledger/events.ts'
import { commandKey } from '../ledger/keys.ts'
import { commandText } from '../ledger/state.ts'
import { Jobs } from '../services/jobs.ts'
import type { RunEffect, RunGenerator, RunServices } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { RunContext } from '../services/run-context.ts'
import { Scheduler } from '../services/scheduler.ts'
import { commandError } from './process-gate.ts'

export const toArgv = (command: Command): readonly string[] =>
  typeof command === 'string' ? ['sh', '-c', command] : 'argv' in command ? command.argv : command

export function commandSpec(command: Command, timeoutMs: number): CommandSpec {
  if (typeof command === 'string' || !('argv' in command)) return { argv: toArgv(command), timeoutMs }
  const { timeout, ...rest } = command
  return { ...rest, timeoutMs: timeout === undefined ? timeoutMs : durationMs(timeout) }
}

export interface CommandResult {
  /** Why the exit code says nothing. Then it is `null`. */
  readonly error: string | null
  readonly exitCode: number | null
  readonly facts: Pick<JobResult, 'process' | 'touched'>
  readonly stdout: Buffer
  readonly stderr: Buffer
  readonly where: Required<Pick<Failure, 'command' | 'log'>>
}

type Demands = Pick<CommandJob, 'confined' | 'untrusted'>

/** For commands that run a repro's code. */
export const UNTRUSTED: Demands = { confined: true, untrusted: true }

export class CommandSequence {
  /** The commands that gave an exit code, in order, with it and the hash of their stdout. */
  readonly results = new Map<CommandSpec, { exitCode: number; printed: string }>()
  /** How many commands it has been given, and how many of them are still to end. */
  given = 0
  pending = 0
  private readonly owner: string
  private readonly copy: string
  private readonly spec: RunEffect<CopySpec>
  private readonly demands: Demands
  private readonly history: CommandSpec[] = []
  private lastKey: string | null = null
  private lastDone: Latch.Latch | undefined

  /** `name` tells this copy from the owner's others, and is the same after a resume. */
  constructor(owner: string, name: string, spec: RunEffect<CopySpec>, demands: Demands = {}) {
    this.demands = demands
    this.owner = owner
    this.copy = `${owner}#${name}`
    this.spec = spec
  }

  /**
   * The command takes its place in the order when this is called, so the effect must be run.
   * `prepare` runs first when its turn comes.
   */
  run<E = never>(
    command: CommandSpec,
    prepare: Effect.Effect<unknown, E, RunServices> = Effect.void,
  ): Effect.Effect<CommandResult, E | RunError, RunServices> {
    const before = this.lastDone?.await ?? Effect.void
    const done = (this.lastDone = Latch.makeUnsafe())
    this.given++
    this.pending++
    const inTurn = Effect.andThen(before, prepare).pipe(
      Effect.andThen(this.spec),
      Effect.flatMap((spec) => Scheduler.use(({ working }) => working(this.runNow(spec, command)))),
    )
    return Effect.ensuring(
      inTurn,
      Effect.sync(() => (this.pending--, done.openUnsafe())),
    )
  }

  release(): RunEffect<void> {
    return Jobs.use((jobs) => (this.given > 0 && this.pending === 0 ? jobs.release(this.copy) : Effect.void))
  }

  private runNow(spec: CopySpec, command: CommandSpec): RunEffect<CommandResult> {
    const { owner, copy, lastKey: after } = this
    const key = commandKey(copy, spec, after, command)
    const request = { owner, key, after, job: { copy, spec, command, ...this.demands }, history: [...this.history] }
    this.history.push(command)
    this.lastKey = key
    return Effect.map(runOrReplay(request), (result) => {
      const { exitCode, stdout } = result
      if (exitCode !== null) this.results.set(command, { exitCode, printed: sha256(stdout) })
      return result
    })
  }
}

interface CommandRequest extends Pick<CommandFinished, 'owner' | 'key' | 'after'> {
  readonly job: Omit<CommandFinished['job'], 'id'>
  readonly history: readonly CommandSpec[]
}

const runOrReplay = Effect.fnUntraced(function* (request: CommandRequest): RunGenerator<CommandResult> {
  const ledger = yield* Ledger
  const jobs = yield* Jobs
  const { fold, since } = ledger
  const { owner, key, after, history } = request
  const earlier = fold.commandsByKey.get(key)
  if (earlier?.error === null) {
    // `--retry-failed` gives a playbook's own failed commands another go. A lane gets a new attempt instead.
    const failedBefore = earlier.seq <= since && !fold.attempts.has(owner) && earlier.result.process.exitCode !== 0
    const replayed = failedBefore && (yield* RunContext).retryFailed ? undefined : yield* readLogs(earlier)
    if (replayed) return replayed
  }

  const number = ledger.nextCommandNumber()
  const folder = `commands/${number}`
  const path = join(ledger.folder, folder)
  yield* attemptSync(() => (remove(path), makeFolders(path)))
  const job = { id: `${fold.first.uuid}.c${number}.${since}`, ...request.job }
  const began = performance.now()
  const record = Effect.fnUntraced(function* (result: JobResult) {
    jobs.actions.delete(owner)
    if (result.process.stopped === 'cancelled') return undefined
    const error = commandError(result.process, job.command, job.command.argv[0] === 'sh')
    const purpose = jobs.purposes.get(owner)
    const event = {
      type: 'command.finished',
      owner,
      key,
      job,
      after,
      folder,
      error,
      result,
      durationMs: Math.round(performance.now() - began),
      ...(purpose && { purpose }),
    } as const
    ledger.append(event)
    return yield* Effect.as(ledger.flush, event)
  })
  jobs.actions.set(owner, commandText(job.command.argv))
  const event = yield* jobs.runCommand({ ...job, history }, { folder: path, progress: () => {}, record })
  const result = event && (yield* readLogs(event))
  if (result) return result
  return yield* Effect.fail(new ConductorError('io', `The result of the command in ${path} was lost. Resume the run.`))
})

/** `undefined`: its logs are gone or changed. */
const readLogs = Effect.fnUntraced(function* ({
  folder,
  error,
  result,
  job,
}: CommandFinished): RunGenerator<CommandResult | undefined> {
  const ledger = yield* Ledger
  const { secrets } = yield* RunContext
  const read = (name: string): Buffer | undefined => {
    if (!result.files[name]) return Buffer.alloc(0)
    const bytes = readIfPresent(join(ledger.folder, folder, name))
    if (!bytes || sha256(bytes) !== result.files[name]) return undefined
    // A check judges what the command printed, not what was fit to be written down.
    return bytes.includes('[redacted:') ? Buffer.from(secrets.restoreDeep(bytes.toString())) : bytes
  }
  const [stdout, stderr] = yield* attemptSync(() => [read('stdout'), read('stderr')])
  const where = { command: commandText(job.command.argv), log: runPath(ledger.run, folder) }
  return (
    stdout &&
    stderr && { error, exitCode: error === null ? result.process.exitCode : null, facts: result, stdout, stderr, where }
  )
})
