// The start of a delegation: it is recorded, and its gates are shown to be able to fail.
import { type Failure, limits as stated, type NegativeCase } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import * as Semaphore from 'effect/Semaphore'
import { argvOf } from '../dispatch/command-sequence.ts'
import { gateCaseName, isGateCase, runGateCase } from '../collect/gate-cases.ts'
import { type LaneRules, rulesOf } from '../collect/lane-rules.ts'
import type { StepGroup } from '../dispatch/step.ts'
import { ConductorError } from '../core/errors.ts'
import type { CaseName, DelegationStarted } from '../ledger/events.ts'
import { DEFAULT_BATCH, falseFindingName } from '../review/batches.ts'
import { sourceLabel } from '../workspace/sources.ts'
import type { Prepared } from './prepare.ts'
import type { Session } from '../run/session.ts'
import { unmetCriterionName } from '../review/criteria.ts'

export function countLanes(session: Session, { lanes }: Prepared): void {
  if (session.lanes + lanes.length > stated.lanes)
    throw new ConductorError(
      'usage',
      'The run is past the limit of 10,000 lanes a run. Split the work over several runs.',
    )
  session.lanes += lanes.length
}

/** A contract's own concurrency holds within the run's. With neither, all contracts share the default. */
export function groupOf(session: Session, { key, limits }: Pick<Prepared, 'key' | 'limits'>): StepGroup {
  const own = limits.caps.concurrency === undefined ? undefined : Semaphore.makeUnsafe(limits.caps.concurrency)
  const shared = own && session.settings.budget.concurrency === undefined ? undefined : session.pool
  const inSlot: StepGroup['inSlot'] = (effect) => {
    const inner = shared ? shared.withPermit(effect) : effect
    return own ? own.withPermit(inner) : inner
  }
  return { key, limits, inSlot }
}

export function startedEvent(prepared: Prepared): DelegationStarted {
  const { key, contract, lanes, reviewer, sameFamily, trees, rubric, planted } = prepared
  const gates = (cases: readonly NegativeCase[], lane: string | null): CaseName[] =>
    cases.filter(isGateCase).map((item) => ({ name: gateCaseName(item), lane, kind: 'gate' }))
  const rules = lanes.map((lane) => rulesOf(contract, lane.declared, lane.step))
  const unmet = [contract.reject ?? [], ...lanes.map(({ reject }) => reject)]
    .flat()
    .filter((item) => item.kind === 'unmetCriterion')
  const plantedCriteria = unmet.flatMap(({ text }) => text ?? [])
  return {
    type: 'delegation.started',
    key,
    goal: contract.goal,
    reviewer,
    sameFamily,
    trees,
    listed: `${trees.focus.slice(0, 16)}${trees.base?.slice(0, 16) ?? ''}`,
    sources: contract.sources.map(sourceLabel),
    caveats: contract.caveats ?? [],
    failOn: contract.failOn ?? null,
    noEvidence: contract.evidence.kind === 'none' ? contract.evidence.reason : null,
    unexercisedChecks: [...new Set(rules.flatMap(withoutWorkCase))],
    lanes: lanes.map(({ step, agent }) => ({ name: step, agent })),
    cases: [
      ...gates(contract.reject ?? [], null),
      ...lanes.flatMap(({ reject, step }) => gates(reject, step)),
      ...planted.map((one): CaseName => ({ name: falseFindingName(one), lane: null, kind: 'reviewer' })),
      ...unmet.map((item): CaseName => ({ name: unmetCriterionName(item), lane: null, kind: 'reviewer' })),
      ...rules.flatMap(({ workCases, step }) =>
        workCases.map(({ name }): CaseName => ({ name, lane: step, kind: 'work' })),
      ),
    ],
    review: {
      rubric,
      batch: contract.review?.batch ?? DEFAULT_BATCH,
      planted,
      ...(plantedCriteria.length > 0 && { plantedCriteria }),
    },
  }
}

/** A work case exercises the command check that runs the same command. */
function withoutWorkCase({ accept, workCases }: LaneRules): string[] {
  const tried = new Set(workCases.map(({ command }) => JSON.stringify(argvOf(command))))
  return accept.flatMap((item) =>
    typeof item === 'string' || (item.kind === 'command' && tried.has(JSON.stringify(argvOf(item.command))))
      ? []
      : item.name,
  )
}

/** Runs every gate case, and gives the first failure. */
export function runGateCases(
  session: Session,
  prepared: Prepared,
  started: DelegationStarted,
): Effect.Effect<Failure | undefined> {
  const { key: delegation, contract, lanes } = prepared
  const [first] = lanes
  const own = first && { ...first.declared, accept: [], reject: [] }
  const sets = [
    ...(own
      ? [{ lane: null, cases: contract.reject ?? [], rules: () => rulesOf(contract, own, `${prepared.prefix}@cases`) }]
      : []),
    ...lanes.map((lane) => ({
      lane: lane.step,
      cases: lane.reject,
      rules: () => rulesOf(contract, lane.declared, lane.step),
    })),
  ]
  const run = async (): Promise<Failure | undefined> => {
    let failure: Failure | undefined
    const exercised = new Set<string>()
    for (const { lane, cases, rules } of sets) {
      for (const item of cases.filter(isGateCase)) {
        const result = await runGateCase(session, prepared, rules(), item)
        const judged = { name: gateCaseName(item), rejected: !result.failure, detail: result.detail }
        session.journal.append({ type: 'case.judged', delegation, lane, kind: 'gate', ...judged })
        for (const name of result.exercised) exercised.add(name)
        failure ??= result.failure
      }
    }
    const unexercised = started.unexercisedChecks.filter((name) => !exercised.has(name))
    if (exercised.size > 0) session.journal.append({ type: 'checks.exercised', delegation, unexercised })
    return failure
  }
  return session.activity.working(Effect.promise(run))
}
