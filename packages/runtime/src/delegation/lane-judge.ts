// How a lane's step judges its answers: by the gates, and then by whether their repros hold.
import * as Effect from 'effect/Effect'
import { type Failure, msg } from '@conductor/contract/internal/text'
import { type Delivery, judgeLane, type LaneJudgement, type Shortfall } from '../collect/judge.ts'
import type { LaneRules } from '../collect/lane-rules.ts'
import { attemptSync } from '../core/effects.ts'
import type { AgentResult } from '../core/job.ts'
import { History } from '../dispatch/history.ts'
import type { Step } from '../dispatch/step.ts'
import { readUnredactedResult } from '../dispatch/stored-result.ts'
import type { Prover } from '../proof/prover.ts'
import { Jobs } from '../services/jobs.ts'
import type { RunEffect, RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { RunContext } from '../services/run-context.ts'
import type { LaneFindings } from './lane-findings.ts'
import { askToRepairRepros } from './lane-repros.ts'
import type { IdentifiedClaim } from '../ledger/events.ts'
import { tellOfIgnored } from './ignored-files.ts'

const isForRepros = (rejection: Failure | undefined): boolean => rejection?.code === 'not_reproduced'

export function makeLaneJudge(
  { prove, runsRepros }: { readonly prove: Prover | undefined; readonly runsRepros: boolean },
  rules: LaneRules,
  findings: LaneFindings,
  ask: string,
): Pick<Step<Delivery, Shortfall>, 'judge' | 'fallBack'> {
  const history = Ledger.useSync(({ fold }) => new History(fold, { name: rules.step, ask }))
  const byGates = (result: AgentResult, attempt: number): RunEffect<LaneJudgement> =>
    Effect.flatMap(
      attemptSync(() => findings.before(attempt)),
      (earlier) => judgeLane(rules, result, String(attempt), earlier),
    )

  const byRepros = Effect.fnUntraced(function* (judged: LaneJudgement, attempt: number): RunGenerator<LaneJudgement> {
    const past = yield* history
    // An earlier run's answer has had its turn.
    const mayRepair = past.used('repair') < rules.baseline.limits.repairs && !past.latestAnswer?.started.reused
    const isOpen = judged.status === 'passed' || (judged.status === 'failed' && judged.repairable)
    if (!prove || !runsRepros || !mayRepair || !isOpen) return judged
    const given = yield* attemptSync(() => findings.all(judged.status === 'passed' ? judged.value.findings : []))
    // A lane that was told once, and has left its repros as they were, is not paid to hear it again.
    const wasTold = past.all.some(({ started, rejected }) => started.attempt < attempt && isForRepros(rejected))
    const reprosOf = (claims: readonly IdentifiedClaim[]): Set<string> =>
      new Set(claims.flatMap(({ repro }) => (repro ? JSON.stringify(repro) : [])))
    if (wasTold && reprosOf(given).isSubsetOf(reprosOf(findings.before(attempt).kept))) return judged

    const { actions } = yield* Jobs
    actions.set(rules.step, 'trying its repros')
    const proved = yield* prove(given)
    actions.delete(rules.step)
    return askToRepairRepros(judged, proved)
  })

  const byIgnoredFiles = Effect.fnUntraced(function* (
    judged: LaneJudgement,
    result: AgentResult,
  ): RunGenerator<LaneJudgement> {
    if (!rules.scope || !result.ignored) return judged
    const { store } = yield* RunContext
    const mayRepair = (yield* history).used('repair') === 0 && rules.baseline.limits.repairs > 0
    return yield* attemptSync(() => tellOfIgnored(store, judged, result, mayRepair))
  })

  const judge = Effect.fnUntraced(function* (result: AgentResult, attempt: number): RunGenerator<LaneJudgement> {
    const judged = yield* byRepros(yield* byIgnoredFiles(yield* byGates(result, attempt), result), attempt)
    if (judged.status !== 'passed') yield* attemptSync(() => findings.record())
    return judged
  })

  // An answer that was sent back only for its repros is sound, whatever became of the repair.
  const fallBack = Effect.gen(function* () {
    const record = (yield* history).all.findLast(({ rejected }) => isForRepros(rejected))
    if (!record) return undefined
    const { folder, notice } = yield* Ledger
    const { secrets } = yield* RunContext
    const { attempt } = record.started
    const judged = yield* byGates(yield* attemptSync(() => readUnredactedResult(folder, record, secrets)), attempt)
    if (judged.status !== 'passed') return undefined
    notice(msg`${rules.step} gave no usable answer when asked to repair its repros, so attempt ${attempt} stands.`)
    return { ...judged, attempt }
  })

  return { judge, ...(prove && { fallBack }) }
}
