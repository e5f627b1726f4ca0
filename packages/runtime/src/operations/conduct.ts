// Starting and resuming. Whatever can be refused is refused before the ledger changes.
import { randomUUID } from 'node:crypto'
import type { Outcome } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import * as Cause from 'effect/Cause'
import * as Effect from 'effect/Effect'
import * as Exit from 'effect/Exit'
import type * as Scope from 'effect/Scope'
import { attempt, attemptSync, failWith, isRefusal, type RunError, whenAborted } from '../core/effects.ts'
import { refuseInsideLane } from '../core/environment.ts'
import { ConductorError, explain } from '../core/errors.ts'
import { resolveWorkspace } from '../core/paths.ts'
import { Secrets } from '../core/secrets.ts'
import { inSlices } from '../core/slices.ts'
import { listSome } from '../core/text.ts'
import { runOutcome } from '../delegation/outcome.ts'
import { prepare } from '../delegation/prepare.ts'
import type { Executor } from '../executor/executor.ts'
import { FORMAT } from '../ledger/events.ts'
import type { Journal } from '../ledger/journal.ts'
import { createRun, openJournal } from '../ledger/open.ts'
import { contractProgram, playbookProgram, type Program } from '../playbook/program.ts'
import { assertTarget, parseInput, runBudget, type Target, withBudget } from '../playbook/target.ts'
import { Agents } from '../services/agents.ts'
import { Jobs } from '../services/jobs.ts'
import { ledgerLayer, preparationLayer, type PreparationServices } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { RunContext } from '../services/run-context.ts'
import { Scheduler } from '../services/scheduler.ts'
import { Workspace } from '../services/workspace.ts'
import { assertReplayable } from './audit/replayable.ts'
import { decideEnding } from './ending.ts'
import { isHistory, recallOutcome } from './history.ts'
import { resolveSettings, type ResumeOptions, type RunOptions } from './options.ts'
import { runAsOwner } from './own.ts'
import { describeTarget, findTarget, restoreInput, storableInput } from './stored-target.ts'
import { openStartingPoint } from './since.ts'
import { Exclusion } from '../workspace/exclusion.ts'
import { pathInRepository } from '../workspace/repository.ts'

/** How long preparing may go on after the signal. If it ends in that time, the run exists and can be resumed. */
const PREPARE_GRACE_MS = 500

/** Hears of the run as soon as this process owns it. */
export type OnOwned = (journal: Journal, workspace: string) => void

type Conducting = Effect.fn.Return<Outcome, RunError, Executor>

export const startRun = Effect.fnUntraced(function* (
  given: Target,
  options: RunOptions,
  onOwned?: OnOwned,
): Conducting {
  const { target, workspace, input } = yield* attemptSync(() => {
    refuseInsideLane(msg`start a Conductor run`)
    assertTarget(given)
    return {
      target: withBudget(given, options.budget),
      workspace: resolveWorkspace(options),
      input: storableInput(options.input),
    }
  })
  const settings = resolveSettings(options, { workspace, uuid: randomUUID(), budget: runBudget(target) })
  const began = performance.now()
  const start = Effect.gen(function* () {
    const { store, events } = yield* RunContext
    const exclusion = new Exclusion(settings.exclude)
    const opening = attempt((signal) =>
      openStartingPoint({ name: target.name, workspace, store, exclusion }, options, signal),
    )
    for (const event of yield* unlessAborted(opening, options.signal)) events.record(event)
    const program = yield* unlessAborted(prepareProgram(target, input), options.signal)
    const spec = {
      format: FORMAT,
      uuid: settings.uuid,
      name: target.name,
      input,
      launch: options.launch ?? null,
      ...describeTarget(target),
      sources: Object.fromEntries((yield* Workspace).pinned),
      agents: Object.fromEntries((yield* Agents).capabilities),
    }
    const inRepository = pathInRepository(workspace)
    const first = {
      lang: settings.lang,
      sandbox: (yield* Jobs).sandbox,
      ...((yield* Jobs).sandbox === 'os' && { confined: true as const }),
      ...(inRepository && { pathInRepository: inRepository }),
      ...(settings.exclude.length > 0 && { exclude: settings.exclude }),
      preparedMs: Math.round(performance.now() - began),
    }
    const journal = yield* holdJournal(attemptSync(() => createRun(workspace, spec, first, settings.secrets)))
    return yield* conduct(journal, program, options.signal, onOwned)
  })
  return yield* start.pipe(Effect.scoped, Effect.provide(preparationLayer(settings)))
})

export const resumeRun = Effect.fnUntraced(function* (
  run: number,
  given: Target | undefined,
  options: ResumeOptions,
  onOwned?: OnOwned,
) {
  const workspace = yield* attemptSync(() => (refuseInsideLane(msg`resume a Conductor run`), resolveWorkspace(options)))
  const secrets = new Secrets(options.env ?? process.env)
  const opened = yield* Effect.acquireRelease(
    attempt(() => openJournal(workspace, run, 'run', secrets)),
    ({ journal }) => Effect.promise(() => journal.close()),
  )
  const { journal } = opened
  const spec = secrets.restoreDeep(opened.spec)
  const target = yield* attemptSync(() => withBudget(findTarget(run, spec, given), options.budget))
  if (journal.fold.stopped?.status === 'cancelled' && !options.retryFailed) {
    const message = msg`Run ${run} was cancelled. To go on with it all the same: conductor resume ${run} --retry-failed`
    return yield* Effect.fail(new ConductorError('usage', message))
  }
  if (isHistory(journal.fold, options)) {
    onOwned?.(journal, workspace)
    return yield* attempt(() => recallOutcome(journal))
  }

  const settings = resolveSettings(options, {
    workspace,
    uuid: spec.uuid,
    earlier: journal.fold,
    budget: runBudget(target),
  })
  const prepareResume = Effect.gen(function* () {
    const { pin, withStore } = yield* Workspace
    yield* withStore((store, signal) => inSlices(assertReplayable(journal, store), signal))
    const changed = yield* pin((pins, signal) => inSlices(pins.changedSince(), signal))
    return {
      changed,
      program: yield* prepareProgram(target, yield* attempt(() => restoreInput(target, spec, journal.fold))),
    }
  })
  const resume = Effect.gen(function* () {
    const { changed, program } = yield* unlessAborted(prepareResume, options.signal)
    journal.append({ type: 'run.resumed', format: FORMAT, launch: options.launch })
    const message = msg`The workspace has changed since it was pinned (${listSome(changed, 5)}). The run goes on with the pinned sources.`
    if (changed.length > 0) (yield* RunContext).events.record({ type: 'notice', message })
    return yield* conduct(journal, program, options.signal, onOwned)
  })
  return yield* Effect.provide(resume, preparationLayer(settings))
}, Effect.scoped)

/** Lets go of the run when the scope closes. */
export const holdJournal = (open: Effect.Effect<Journal, RunError>): Effect.Effect<Journal, RunError, Scope.Scope> =>
  Effect.acquireRelease(open, (journal) => Effect.promise(() => journal.close()))

const prepareProgram = (target: Target, input: unknown): Effect.Effect<Program, RunError, PreparationServices> =>
  target.kind === 'conductor.contract'
    ? Effect.map(prepare(target), contractProgram)
    : Effect.gen(function* () {
        const parsed = yield* attempt(() => parseInput(target, input))
        yield* (yield* Agents).checkChosen
        return playbookProgram(target, parsed)
      })

function unlessAborted<A, R>(
  effect: Effect.Effect<A, RunError, R>,
  signal: AbortSignal | undefined,
): Effect.Effect<A, RunError, R> {
  const gaveUp = Effect.fail(
    new ConductorError('interrupted', msg`It was interrupted before any work began. Nothing was changed.`),
  )
  return signal && !signal.aborted
    ? Effect.raceFirst(effect, Effect.andThen(whenAborted(signal), Effect.delay(gaveUp, PREPARE_GRACE_MS)))
    : effect
}

/** Owns the run until it stops. Interrupting this ends the jobs, and records the run as interrupted. */
function conduct(
  journal: Journal,
  program: Program,
  signal: AbortSignal | undefined,
  onOwned: OnOwned | undefined,
): Effect.Effect<Outcome, RunError, PreparationServices> {
  const { fold } = journal
  const { progress } = program
  const own = Effect.fnUntraced(function* (
    restore: <A, E, R>(effect: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>,
  ) {
    const { workspace, earlier } = yield* RunContext
    const { emit } = yield* Ledger
    onOwned?.(journal, workspace)
    emit({ type: 'started', name: fold.first.name, resumed: !!earlier })
    const exit = yield* Effect.exit(restore(runAsOwner(program, journal.lock, signal)))
    const how = Exit.isSuccess(exit) ? exit.value : 'interrupted'
    const ending = decideEnding(fold, how, (yield* Scheduler).currentPause(), progress)
    const close = Effect.gen(function* () {
      yield* (yield* Jobs).close({ finished: how === 'done' || how === 'cancelled' })
      yield* attempt(async () => {
        // From here on, whoever finds the run stopped may wait a moment for its lock, and need not be refused.
        journal.lock.repurpose('brief')
        journal.append(ending)
        await journal.writeReport()
        await journal.close()
      })
      emit({ type: 'stopped', status: ending.status })
    })
    // The first fault is the one to report.
    if (Exit.isFailure(exit) && !Cause.hasInterruptsOnly(exit.cause))
      return yield* Effect.andThen(Effect.exit(close), Effect.failCause(exit.cause))
    yield* close

    // A playbook that is refused before it has done anything is a mistake in its use, like an invalid contract.
    const untouched = fold.attempts.size + fold.steps.size + fold.commands.length + fold.decisions.size === 0
    // A plan of tasks runs the project's checks before it first asks for an agent.
    const isUnstartedPlan = fold.tasks.size > 0 && fold.attempts.size === 0
    if ((untouched || isUnstartedPlan) && isRefusal(progress.thrown?.error))
      return yield* failWith(progress.thrown?.error)
    return runOutcome(fold, progress.outputs, progress.returned.fields)
  })
  return Effect.uninterruptibleMask((restore) => Effect.provide(own(restore), ledgerLayer(journal))).pipe(
    Effect.mapError((error) => explain(error, fold.first.run) as RunError),
  )
}
