// The repros of an earlier run's findings, on this run's content.
import * as Effect from 'effect/Effect'
import { retryRepro } from '../proof/retry.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { Scheduler } from '../services/scheduler.ts'
import type { Delegation } from './lane.ts'

/** One that now passes has its finding fixed. The others are proved again, since their fixes may no longer apply. */
export const retryCarriedRepros = Effect.fnUntraced(function* (delegation: Delegation): RunGenerator<void> {
  const { start, baseline, group, prove, runsRepros } = delegation
  const { append } = yield* Ledger
  const { working } = yield* Scheduler
  if (!prove) return
  yield* Effect.forEach(
    start.carried?.findings ?? [],
    Effect.fnUntraced(function* (claim) {
      const { id: finding, repro, reproduced } = claim
      const outcome = repro && reproduced && runsRepros && (yield* group.inSlot(working(retryRepro(baseline, repro))))
      if (outcome) append({ type: 'finding.retried', delegation: baseline.key, finding, outcome })
      if (outcome !== 'passes') yield* prove([claim])
    }),
    { concurrency: 'unbounded', discard: true },
  )
})
