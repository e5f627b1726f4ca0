// `check`: a run up to the point where someone would be paid, with a ledger that is thrown away.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { Budget, Confinement, PatchScope, Playbook } from '@conductor/contract'
import {
  distinct,
  type English,
  type Failure,
  isText,
  msg,
  type NegativeCaseState,
  readText,
  type TaskRow,
  toEnglish,
} from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import { combineRules } from '../collect/lane-rules.ts'
import { attempt, attemptSync, isRefusal, type RunError } from '../core/effects.ts'
import { ConductorError } from '../core/errors.ts'
import { resolveWorkspace } from '../core/paths.ts'
import { removeWork, tempRoot } from '../core/temp.ts'
import { runGateCases, startedEvent } from '../delegation/opening.ts'
import { prepare, type Prepared } from '../delegation/prepare.ts'
import { toArgv } from '../commands/spec.ts'
import { FORMAT } from '../ledger/events.ts'
import type { Fold } from '../ledger/fold.ts'
import { createRun } from '../ledger/open.ts'
import { commandText } from '../ledger/state.ts'
import { openContext } from '../playbook/context.ts'
import { describeThrown, IDLE_AFTER_MS } from '../playbook/program.ts'
import { assertTarget, parseInput, runBudget, type Target, withBudget } from '../playbook/target.ts'
import { Agents } from '../services/agents.ts'
import { Jobs } from '../services/jobs.ts'
import { ledgerLayer, preparationLayer, type RunEffect } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { RunContext } from '../services/run-context.ts'
import { DEFAULT_CONCURRENCY, Scheduler } from '../services/scheduler.ts'
import { holdJournal } from './conduct.ts'
import { resolveSettings, type RunOptions } from './options.ts'
import { runAsOwner } from './own.ts'
import { runWithExecutor } from './run-promise.ts'
import type { InputOf, Runnable } from './signatures.ts'
import { OPEN, planConfinement } from '../ledger/confinement.ts'

export interface PlannedLane {
  readonly name: string
  readonly brief: string
  readonly agent: string
  readonly patch: PatchScope | null
  readonly artifacts: readonly string[]
  readonly commands: readonly string[]
}

export interface PlannedDelegation {
  readonly key: string
  readonly goal: string
  readonly sources: readonly string[]
  /** How many files the lanes are told to read. */
  readonly files: number
  readonly lanes: readonly PlannedLane[]
  readonly reviewer: string | null
  readonly sameFamily: boolean | null
  readonly limits: {
    readonly timeoutMs: number
    readonly retries: number
    readonly repairs: number
    readonly concurrency: number
  }
  readonly caps: Pick<Budget, 'tokens' | 'usd'>
  readonly negativeCases: readonly English<NegativeCaseState>[]
  readonly unexercisedChecks: readonly string[]
  readonly caveats: readonly string[]
  readonly decisions: readonly string[]
}

export interface Plan {
  readonly name: string
  /** For a playbook, those that it starts before it needs any result. */
  readonly delegations: readonly PlannedDelegation[]
  /** The rows that a playbook has put in its table of tasks by then. */
  readonly tasks?: readonly English<TaskRow>[]
  /** A playbook's code goes on from here, and may delegate more. */
  readonly partial: boolean
  /** A playbook's caps over all its delegations. */
  readonly caps: Pick<Budget, 'tokens' | 'usd'>
  readonly sandbox: 'os' | 'none'
  readonly confinement: Confinement
  /** The first gate case that was not rejected. */
  readonly failure: English<Failure> | null
  /** What a run would refuse on this machine. */
  readonly warnings: readonly string[]
}

/** Validates, runs the gate cases and says what a run would do. It pays nobody, runs no `step`, and stores nothing. */
export async function plan<T extends Runnable>(given: T, options: RunOptions<InputOf<T>> = {}): Promise<Plan> {
  assertTarget(given)
  const target = withBudget(given, options.budget)
  const uuid = randomUUID()
  const home = join(tempRoot(), `plan-${uuid}`)
  const run = { workspace: resolveWorkspace(options), home, uuid, budget: runBudget(target), dryRun: true }
  const planned = dryRun(target, options).pipe(
    Effect.provide(preparationLayer(resolveSettings({ ...options, onEvent: undefined }, run))),
    Effect.ensuring(Effect.sync(() => removeWork(home))),
  )
  return runWithExecutor(planned, {})
}

const dryRun = Effect.fnUntraced(function* (target: Target, { input, signal }: RunOptions) {
  const { home, uuid, secrets, budget, allowHosts, allowRead } = yield* RunContext
  const { sandbox } = yield* Jobs
  const { name } = target
  const empty = { contract: null, portable: false, input: null, sources: {}, agents: {}, launch: null }
  const spec = { format: FORMAT, uuid, name, kind: 'playbook', ...empty } as const
  const journal = yield* holdJournal(attemptSync(() => createRun(home, spec, { lang: 'en', sandbox }, secrets)))

  const delegations: PlannedDelegation[] = []
  const failures: Failure[] = []
  const inspect = Effect.fnUntraced(function* (prepared: Prepared) {
    const { fold, append } = yield* Ledger
    const started = startedEvent(prepared)
    append(started)
    const failure = yield* runGateCases(prepared, started)
    if (failure) failures.push(failure)
    delegations.push(describeDelegation(fold, budget, prepared))
  })
  const partial = target.kind === 'conductor.playbook'
  const work = partial ? followPlaybook(target, input, inspect) : Effect.flatMap(prepare(target), inspect)
  yield* Effect.provide(runAsOwner({ work, idleAfterMs: IDLE_AFTER_MS }, journal.lock, signal), ledgerLayer(journal))
  const warnings = distinct((yield* Agents).missing)
  const confinement = sandbox === 'os' ? planConfinement({ allowHosts, allowRead }) : OPEN
  return toEnglish({
    name,
    delegations,
    ...(journal.fold.tasks.size > 0 && { tasks: [...journal.fold.tasks.values()] }),
    partial,
    caps: pickCaps(budget),
    sandbox,
    confinement,
    failure: failures[0] ?? null,
    warnings,
  })
}, Effect.scoped)

/** Runs the playbook's code until all that is left of it waits for a delegation, a step or a command. */
const followPlaybook = Effect.fnUntraced(function* (
  playbook: Playbook,
  given: unknown,
  inspect: (prepared: Prepared) => RunEffect<void>,
) {
  const scheduler = yield* Scheduler
  const input = yield* attempt(() => parseInput(playbook, given))
  yield* (yield* Agents).checkChosen
  const { context, drained } = yield* openContext(input, (prepared) =>
    Effect.andThen(inspect(prepared), scheduler.parked(Effect.never)),
  )
  scheduler.pause({ cause: 'dry-run' })
  yield* Effect.tryPromise({
    try: async () => playbook.run(context),
    catch: (error) =>
      isRefusal(error)
        ? (error as RunError)
        : new ConductorError('usage', msg`The playbook threw: ${describeThrown(error).message}`, { cause: error }),
  })
  yield* drained
}, Effect.scoped)

const REPROS = msg`the repros that it attaches, and the project's own checks`

const pickCaps = ({ tokens, usd }: Budget): Plan['caps'] => ({ ...(tokens && { tokens }), ...(usd && { usd }) })

function describeDelegation(fold: Fold, budget: Budget, prepared: Prepared): PlannedDelegation {
  const { contract, baseline, reviewer, sameFamily } = prepared
  const { key, limits, focus } = baseline
  const record = fold.delegations.get(key)
  const { timeoutMs, retries, repairs, caps } = limits
  const own = caps.concurrency ?? budget.concurrency ?? DEFAULT_CONCURRENCY
  const lanes = prepared.lanes.map(({ declared, step, agent, patch = null, artifacts }) => {
    const { accept, workCases } = combineRules(contract, declared, step, baseline)
    const commands = [...accept, ...workCases].flatMap((item) =>
      typeof item === 'object' && 'command' in item && item.command ? [item.command] : [],
    )
    const setup = contract.workspace?.setup
    const all = setup === undefined ? commands : [setup, ...commands]
    return {
      name: step,
      brief: [contract.lanes && readText(contract.lanes, declared.name), declared.brief].find(isText) ?? '',
      agent,
      patch,
      artifacts,
      commands: distinct([...all.map((one) => commandText(toArgv(one))), ...(prepared.runsRepros ? [REPROS] : [])]),
    }
  })
  return toEnglish({
    key,
    goal: readText(contract, 'goal'),
    sources: record?.started.sources ?? [],
    files: focus.size,
    lanes,
    reviewer,
    sameFamily,
    limits: { timeoutMs, retries, repairs, concurrency: Math.min(own, budget.concurrency ?? own) },
    caps: pickCaps(caps),
    negativeCases: [...(record?.cases.values() ?? [])],
    unexercisedChecks: record?.unexercised ?? [],
    caveats: prepared.caveats,
    decisions: Object.keys(contract.decisions ?? {}),
  })
}
