// The one way to run commands on a tree: in a private copy, in order, recorded, and not again on a resume.
import { AsyncLocalStorage } from 'node:async_hooks'
import { join } from 'node:path'
import type { CommandResult } from '@conductor/contract'
import { msg, readText, toEnglish } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import * as Latch from 'effect/Latch'
import { attemptSync, type RunError } from '../core/effects.ts'
import { ConductorError } from '../core/errors.ts'
import { makeFolders, remove } from '../core/files.ts'
import type { CommandJob, CommandSpec, CopySpec, JobResult } from '../core/job.ts'
import { runPath } from '../core/paths.ts'
import type { CommandFinished } from '../ledger/events.ts'
import { commandKey } from '../ledger/keys.ts'
import { commandText } from '../ledger/state.ts'
import { Jobs } from '../services/jobs.ts'
import type { RunEffect, RunGenerator, RunServices } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { RunContext } from '../services/run-context.ts'
import { Scheduler, type Wrapper } from '../services/scheduler.ts'
import { Workspace } from '../services/workspace.ts'
import type { Edit } from '../workspace/changes.ts'
import { editTree } from '../workspace/tree-edits.ts'
import { judgeEnding, readCommandResult } from './result.ts'

export interface SequenceOptions extends Pick<CommandJob, 'untrusted'> {
  readonly owner: string
  /** Tells this copy from the owner's others, and is the same after a resume. */
  readonly name: string
  /** Each command runs in it. Left out where the caller holds a slot, and runs one command at a time. */
  readonly slot?: Wrapper | undefined
}

/** For commands that run a repro's code. */
export const UNTRUSTED = { untrusted: true } as const

/** Set while a check's own code runs. Its lane holds a slot already, and to wait for a second could be for ever. */
export const heldSlot = new AsyncLocalStorage<Wrapper>()

export class CommandSequence {
  /** The commands that have ended, in order. */
  readonly results = new Map<CommandSpec, CommandResult>()
  /** How many of its commands are still to end. */
  pending = 0
  private readonly options: SequenceOptions
  private readonly copy: string
  private readonly spec: RunEffect<CopySpec>
  private readonly history: CommandSpec[] = []
  private lastKey: string | null = null
  private lastDone: Latch.Latch | undefined

  constructor(options: SequenceOptions, spec: RunEffect<CopySpec>) {
    this.options = options
    this.copy = `${options.owner}#${options.name}`
    this.spec = spec
  }

  get isUsed(): boolean {
    return this.lastDone !== undefined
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
    const inSlot: Wrapper = heldSlot.getStore() ?? this.options.slot ?? ((effect) => effect)
    this.pending++
    const inTurn = Effect.andThen(before, prepare).pipe(
      Effect.andThen(this.spec),
      Effect.flatMap((spec) => inSlot(Scheduler.use(({ working }) => working(this.runNow(spec, command))))),
    )
    return Effect.ensuring(
      inTurn,
      Effect.sync(() => (this.pending--, done.openUnsafe())),
    )
  }

  /** Gives the copy back, unless a command is still to end. A later command would make it again. */
  release(): RunEffect<void> {
    return Jobs.use((jobs) => (this.isUsed && this.pending === 0 ? jobs.release(this.copy) : Effect.void))
  }

  private runNow(spec: CopySpec, command: CommandSpec): RunEffect<CommandResult> {
    const { copy, lastKey: after } = this
    const { owner, untrusted } = this.options
    const key = commandKey(copy, spec, after, command)
    const job = { copy, spec, command, ...(untrusted && { untrusted }) }
    const request = { owner, key, after, job, history: [...this.history] }
    this.history.push(command)
    this.lastKey = key
    return Effect.map(runOrReplay(request), (result) => (this.results.set(command, result), result))
  }
}

/** Runs the commands in order, in a fresh copy with these edits, and gives the copy back. */
export const runInFreshCopy = Effect.fnUntraced(function* (
  options: SequenceOptions,
  copy: CopySpec,
  edits: readonly Edit[],
  commands: readonly CommandSpec[],
): RunGenerator<CommandResult[]> {
  const tree = yield* (yield* Workspace).withStore((store) => editTree(store, copy.tree, edits))
  const sequence = new CommandSequence(options, Effect.succeed({ ...copy, tree }))
  const results = yield* Effect.forEach(commands, (command) => sequence.run(command))
  return yield* Effect.as(sequence.release(), results)
})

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
    const replayed = failedBefore && (yield* RunContext).retryFailed ? undefined : yield* readRecorded(earlier)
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
    const ending = judgeEnding(result.process, job.command)
    const purpose = jobs.purposes.get(owner)
    const event = {
      type: 'command.finished',
      owner,
      key,
      job,
      after,
      folder,
      error: ending.kind === 'exited' ? null : readText(ending, 'reason'),
      result,
      durationMs: Math.round(performance.now() - began),
      ...(purpose && { purpose }),
    } as const
    ledger.append(event)
    return yield* Effect.as(ledger.flush, event)
  })
  const { label } = job.command
  jobs.actions.set(owner, label ?? commandText(job.command.argv))
  if (label)
    ledger.emit(toEnglish({ type: 'progress', step: owner, action: readText(job.command, 'label') ?? label } as const))
  const event = yield* jobs.runCommand({ ...job, history }, { folder: path, progress: () => {}, record })
  const result = event && (yield* readRecorded(event))
  if (result) return result
  return yield* Effect.fail(
    new ConductorError('io', msg`The result of the command in ${path} was lost. Resume the run.`),
  )
})

const readRecorded = Effect.fnUntraced(function* ({ folder, result, durationMs, job: { command } }: CommandFinished) {
  const ledger = yield* Ledger
  const { secrets } = yield* RunContext
  const where = { folder: join(ledger.folder, folder), log: runPath(ledger.run, folder) }
  return yield* attemptSync(() => readCommandResult({ command, result, durationMs, ...where }, secrets))
})
