// The start of a delegation: it is recorded, and its gates are shown to be able to fail.
import { distinct, english, type Failure, readText, type Text } from '@conductor/contract/internal/text'
import { Scheduler } from '../services/scheduler.ts'
import { Ledger } from '../services/ledger.ts'
import type { RunGenerator } from '../services/layers.ts'
import { type NegativeCase } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { toArgv } from '../commands/spec.ts'
import { gateCaseName, isGateCase, runGateCase } from '../collect/gate-cases.ts'
import { type LaneRules, combineRules } from '../collect/lane-rules.ts'
import type { CaseName, DelegationStarted } from '../ledger/events.ts'
import { DEFAULT_BATCH, falseFindingName } from '../review/batches.ts'
import { sourceLabel } from '../workspace/sources.ts'
import type { Prepared } from './prepare.ts'
import { unmetCriterionName } from '../review/criteria.ts'
import { termsKey } from '../ledger/keys.ts'

export function startedEvent(prepared: Prepared): DelegationStarted {
  const { contract, baseline, lanes, reviewer, sameFamily, rubric, planted } = prepared
  const { key, trees } = baseline
  const gates = (cases: readonly NegativeCase[], lane: string | null): CaseName[] =>
    cases.filter(isGateCase).map((item) => ({ name: gateCaseName(item), lane, kind: 'gate' }))
  const rules = lanes.map((lane) => combineRules(contract, lane.declared, lane.step, baseline))
  const unmet = [contract.reject ?? [], ...lanes.map(({ reject }) => reject)]
    .flat()
    .filter((item) => item.kind === 'unmetCriterion')
  const plantedCriteria = unmet.flatMap(({ text }) => text ?? [])
  const prose = (accept: readonly unknown[]): unknown[] => accept.filter((item) => typeof item === 'string')
  const { context, schema, lang, briefing } = prepared
  const shared = termsKey([
    contract.goal,
    contract.constraints,
    context,
    schema,
    prose(contract.accept),
    rubric,
    lang,
    briefing.instructions,
  ])
  return {
    type: 'delegation.started',
    key,
    goal: readText(contract, 'goal'),
    reviewer,
    sameFamily,
    trees,
    listed: `${trees.focus.slice(0, 16)}${trees.base?.slice(0, 16) ?? ''}`,
    sources: contract.sources.map(sourceLabel).map(english),
    caveats: prepared.caveats,
    failOn: contract.failOn ?? null,
    ...(contract.failOnReproduced && { failOnReproduced: true }),
    ...(prepared.options.work && { work: prepared.options.work }),
    ...(prepared.options.draft && { draft: true }),
    noEvidence: contract.evidence.kind === 'none' ? readText(contract.evidence, 'reason') : null,
    unexercisedChecks: distinct(rules.flatMap(withoutWorkCase)),
    lanes: lanes.map(({ step, agent, brief, artifacts, accept }) => ({
      name: step,
      agent,
      terms: termsKey([shared, brief, artifacts, prose(accept)]),
    })),
    reviewTerms: termsKey([contract.failOn, contract.failOnReproduced, contract.review?.disputes]),
    cases: [
      ...gates(contract.reject ?? [], null),
      ...lanes.flatMap(({ reject, step }) => gates(reject, step)),
      ...planted.map((one): CaseName => ({ name: falseFindingName(one), lane: null, kind: 'reviewer' })),
      ...unmet.map((item): CaseName => ({ name: unmetCriterionName(item), lane: null, kind: 'reviewer' })),
      ...rules.flatMap(({ workCases, step }) =>
        workCases.map((one): CaseName => ({ name: readText(one, 'name'), lane: step, kind: 'work' })),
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
function withoutWorkCase({ accept, workCases }: LaneRules): Text[] {
  const tried = new Set(workCases.map(({ command }) => command && JSON.stringify(toArgv(command))))
  return accept.flatMap((item) =>
    typeof item === 'string' || (item.kind === 'command' && tried.has(JSON.stringify(toArgv(item.command))))
      ? []
      : readText(item, 'name'),
  )
}

/** Runs every gate case, and gives the first failure. */
export const runGateCases = Effect.fnUntraced(
  function* (
    { contract, baseline, lanes, prefix }: Prepared,
    started: DelegationStarted,
  ): RunGenerator<Failure | undefined> {
    const { append } = yield* Ledger
    const delegation = baseline.key
    // The contract's own cases face only the contract's own rules.
    const bare = lanes.slice(0, 1).map(({ declared }) => ({ ...declared, accept: [], reject: [] }))
    const sets = [
      ...bare.map((declared) => ({ lane: null, step: `${prefix}@cases`, declared, cases: contract.reject ?? [] })),
      ...lanes.map(({ step, declared, reject }) => ({ lane: step, step, declared, cases: reject })),
    ]
    let failure: Failure | undefined
    const exercised = new Set<string>()
    for (const { lane, step, declared, cases } of sets) {
      for (const item of cases.filter(isGateCase)) {
        const result = yield* runGateCase(combineRules(contract, declared, step, baseline), item)
        const judged = { name: gateCaseName(item), rejected: !result.failure, detail: result.detail }
        append({ type: 'case.judged', delegation, lane, kind: 'gate', ...judged })
        for (const name of result.exercised) exercised.add(english(name))
        failure ??= result.failure
      }
    }
    const unexercised = started.unexercisedChecks.filter((name) => !exercised.has(english(name)))
    if (exercised.size > 0) append({ type: 'checks.exercised', delegation, unexercised })
    return failure
  },
  (effect) => Scheduler.use(({ working }) => working(effect)),
)
