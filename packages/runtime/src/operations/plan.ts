// `check`: a run up to the point where someone would be paid, with a ledger that is thrown away.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { Budget, Failure, NegativeCaseState, PatchScope, Playbook, PlaybookContext } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { argvOf } from '../dispatch/command-sequence.ts'
import { rulesOf } from '../collect/lane-rules.ts'
import { openLocalRunner } from '../executor/local-runner.ts'
import { ConductorError, explain } from '../core/errors.ts'
import { FORMAT } from '../ledger/events.ts'
import { createRun } from '../ledger/open.ts'
import { workspaceOf } from '../core/paths.ts'
import { commandText } from '../ledger/state.ts'
import type { RunOptions } from './options.ts'
import { removeWork, tempRoot } from '../core/temp.ts'
import { openBench } from '../run/bench.ts'
import { drive } from '../run/drive.ts'
import { runGateCases, startedEvent } from '../delegation/opening.ts'
import { isRefusal, openContext } from '../playbook/context.ts'
import { prepare, type Prepared } from '../delegation/prepare.ts'
import { assertTarget, failureOf, parseInput, withBudget } from '../playbook/program.ts'
import { DEFAULT_CONCURRENCY, Session } from '../run/session.ts'
import type { InputOf, Runnable } from './signatures.ts'

export interface PlannedLane {
  readonly name: string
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
  readonly negativeCases: readonly NegativeCaseState[]
  readonly unexercisedChecks: readonly string[]
  readonly caveats: readonly string[]
  readonly decisions: readonly string[]
}

export interface Plan {
  readonly name: string
  /** For a playbook, those that it starts before it needs any result. */
  readonly delegations: readonly PlannedDelegation[]
  /** A playbook's code goes on from here, and may delegate more. */
  readonly partial: boolean
  /** A playbook's caps over all its delegations. */
  readonly caps: Pick<Budget, 'tokens' | 'usd'>
  readonly sandbox: 'os' | 'none'
  /** The first gate case that was not rejected. */
  readonly failure: Failure | null
  /** What a run would refuse on this machine. */
  readonly warnings: readonly string[]
}

/** Validates, runs the gate cases and says what a run would do. It pays nobody, runs no `step`, and stores nothing. */
export async function plan<T extends Runnable>(given: T, options: RunOptions<InputOf<T>> = {}): Promise<Plan> {
  assertTarget(given)
  const target = withBudget(given, options.budget)
  const uuid = randomUUID()
  const home = join(tempRoot(), `plan-${uuid}`)
  const budget = (target.kind === 'conductor.playbook' && target.budget) || {}
  const cleanUp: (() => unknown)[] = [() => removeWork(home)]
  try {
    const bench = await openBench({ workspace: workspaceOf(options), home, uuid }, options, openLocalRunner)
    cleanUp.unshift(() => bench.close({ finished: true }))
    const missing = (bench.agents.missing = new Set<string>())
    const empty = { contract: null, portable: false, input: null, sources: {}, agents: {}, launch: null }
    const spec = { format: FORMAT, uuid, name: target.name, kind: 'playbook', ...empty } as const
    const journal = createRun(home, spec, { lang: 'en', sandbox: bench.runner.sandbox }, bench.secrets)
    cleanUp.unshift(() => journal.close())
    const session = new Session(bench, journal, { budget, retryFailed: false, onEvent: undefined })

    const delegations: PlannedDelegation[] = []
    let failure: Failure | null = null
    const inspect = Effect.fnUntraced(function* (prepared: Prepared) {
      const started = startedEvent(prepared)
      journal.append(started)
      const found = yield* runGateCases(session, prepared, started)
      failure ??= found ?? null
      delegations.push(describe(session, prepared))
    })
    const work =
      target.kind === 'conductor.contract'
        ? inspect(await prepare(bench, target))
        : follow(session, target, await parseInput(target, options.input), inspect)
    await Effect.runPromise(drive(session, work, { signal: options.signal, restore: (effect) => effect }))
    const partial = target.kind === 'conductor.playbook'
    return {
      name: target.name,
      delegations,
      partial,
      caps: capsOf(budget),
      sandbox: bench.runner.sandbox,
      failure,
      warnings: [...missing],
    }
  } catch (error) {
    throw explain(error)
  } finally {
    for (const step of cleanUp) await step()
  }
}

const follow = Effect.fnUntraced(function* (
  session: Session,
  playbook: Playbook,
  input: unknown,
  inspect: (prepared: Prepared) => Effect.Effect<void>,
) {
  const parked = session.activity.parking(Effect.never)
  const { context, drained } = yield* openContext(session, input, (_, prepared) =>
    Effect.andThen(inspect(prepared), parked),
  )
  // On hold, steps do not run. A command is not run either: the code stops there.
  session.hold = { pause: null }
  const stop = (): Promise<never> => context.step(randomUUID(), () => {}) as Promise<never>
  const tree: PlaybookContext<unknown>['tree'] = {
    ...context.tree,
    exec: stop,
    with: () => tree,
    workspace: () => tree,
  }
  yield* Effect.promise(async () => {
    try {
      await playbook.run({ ...context, tree })
    } catch (error) {
      throw isRefusal(error)
        ? error
        : new ConductorError('usage', `The playbook threw: ${failureOf(error).message}`, { cause: error })
    }
  })
  yield* drained
}, Effect.scoped)

const capsOf = ({ tokens, usd }: Budget): Plan['caps'] => ({ ...(tokens && { tokens }), ...(usd && { usd }) })

function describe({ fold, settings }: Session, prepared: Prepared): PlannedDelegation {
  const { key, contract, reviewer, sameFamily, limits, focus } = prepared
  const record = fold.delegations.get(key)
  const { timeoutMs, retries, repairs, caps } = limits
  const own = caps.concurrency ?? settings.budget.concurrency ?? DEFAULT_CONCURRENCY
  const lanes = prepared.lanes.map(({ declared, step, agent, patch = null, artifacts }) => {
    const { accept, workCases } = rulesOf(contract, declared, step)
    const commands = [...accept, ...workCases].flatMap((item) =>
      typeof item === 'object' && 'command' in item ? [item.command] : [],
    )
    const setup = contract.workspace?.setup
    const all = setup === undefined ? commands : [setup, ...commands]
    return { name: step, agent, patch, artifacts, commands: [...new Set(all.map((one) => commandText(argvOf(one))))] }
  })
  return {
    key,
    goal: contract.goal,
    sources: record?.started.sources ?? [],
    files: focus.size,
    lanes,
    reviewer,
    sameFamily,
    limits: { timeoutMs, retries, repairs, concurrency: Math.min(own, settings.budget.concurrency ?? own) },
    caps: capsOf(caps),
    negativeCases: [...(record?.cases.values() ?? [])],
    unexercisedChecks: record?.unexercised ?? [],
    caveats: contract.caveats ?? [],
    decisions: Object.keys(contract.decisions ?? {}),
  }
}
