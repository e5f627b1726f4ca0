// Tries the repros of one delegation: each once, several at a time, and not again on a resume.
import type { Repro } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import * as Semaphore from 'effect/Semaphore'
import type { Baseline } from '../collect/lane-rules.ts'
import { listChanges } from '../commands/tree-recipe.ts'
import type { FindingProved, IdentifiedClaim } from '../ledger/events.ts'
import { proofCopy, proofKey } from '../ledger/keys.ts'
import { Jobs } from '../services/jobs.ts'
import type { RunEffect, RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { RunContext } from '../services/run-context.ts'
import { DEFAULT_CONCURRENCY, Scheduler } from '../services/scheduler.ts'
import { Workspace } from '../services/workspace.ts'
import { reversed } from '../workspace/changes.ts'
import { refuted } from './judge-runs.ts'
import { runProjectChecks } from './project-checks.ts'
import { findBrokenRule, listBroughtAlong, normalizePaths } from './repro-rules.ts'
import { type Ground, type Tried, tryRepro, untried } from './trial.ts'
import { NO_SANDBOX } from '../executor/untrusted.ts'

/** What an agent wrote runs only in the sandbox, unless the user has turned that off. */
export const mayRunRepros: Effect.Effect<boolean, never, Jobs | RunContext> = Effect.gen(function* () {
  return (yield* Jobs).sandbox === 'os' || (yield* RunContext).sandbox === 'off'
})

export interface ProvedFinding extends Pick<FindingProved, 'repro' | 'proof'> {
  readonly finding: IdentifiedClaim
}

/** Tries the repros of these findings, and records what came of each. Findings with none are left out. */
export type Prover = (findings: readonly IdentifiedClaim[]) => RunEffect<ProvedFinding[]>

/** `since` is the revision of the contract's diff, if it has one. */
export const makeProver = Effect.fnUntraced(function* (
  baseline: Baseline,
  since: string | undefined,
): RunGenerator<Prover> {
  const { fold, append } = yield* Ledger
  const { budget, retryFailed } = yield* RunContext
  const { working } = yield* Scheduler
  const ground = yield* makeGround(baseline, since)
  const files = yield* (yield* Workspace).readTree(ground.copy.tree)
  const allowed = yield* mayRunRepros
  // A lane holds its own slot while it is judged, so its repros cannot share the lanes' slots.
  const slots = yield* Semaphore.make(
    baseline.limits.caps.concurrency ?? budget.concurrency ?? (yield* Jobs).concurrency ?? DEFAULT_CONCURRENCY,
  )
  const trials = new Map<string, RunEffect<Tried>>()

  const tryOnce = Effect.fnUntraced(function* (key: string, repro: Repro): RunGenerator<Tried> {
    let trial = trials.get(key)
    if (!trial) {
      const earlier = fold.proofsByKey.get(key)
      const status = earlier?.proof.status
      if (earlier && (status === 'reproduced' || (status === 'not_reproduced' && !retryFailed))) return earlier
      if (!allowed) return untried({ status: 'not_run', reason: NO_SANDBOX })
      trial = yield* Effect.cached(slots.withPermit(working(tryRepro(ground, key, repro))))
      trials.set(key, trial)
    }
    return yield* trial
  })

  const prove = Effect.fnUntraced(function* (finding: IdentifiedClaim, given: Repro): RunGenerator<ProvedFinding> {
    const repro = normalizePaths(given)
    const cited = finding.evidence.map(({ path }) => path)
    const broken = findBrokenRule(repro, { files, cited, linked: listBroughtAlong(ground.copy) })
    const { copy, timeoutMs } = ground
    const key = proofKey({ delegation: baseline.key, copy, diffBase: baseline.trees.base, timeoutMs, repro, broken })
    const { proof, patch } = broken ? untried(refuted(broken)) : yield* tryOnce(key, repro)
    const recorded = fold.delegations.get(baseline.key)?.proofs.get(finding.id)
    if (recorded?.key !== key)
      append({ type: 'finding.proved', delegation: baseline.key, finding: finding.id, key, repro, proof, patch })
    return { finding, repro, proof }
  })

  return (findings) =>
    Effect.all(
      findings.flatMap((finding) => (finding.repro ? [prove(finding, finding.repro)] : [])),
      { concurrency: 'unbounded' },
    )
})

const makeGround = Effect.fnUntraced(function* (baseline: Baseline, since: string | undefined): RunGenerator<Ground> {
  const { pin } = yield* Workspace
  const {
    key,
    base,
    limits: { timeoutMs },
  } = baseline
  const copy = yield* baseline.copy
  const undoDiff =
    since === undefined
      ? null
      : reversed(yield* pin((pins, signal) => listChanges(pins, copy.tree, { from: copy.tree, since }, signal)))
  const checks = yield* Effect.cached(runProjectChecks(proofCopy(key, 'project'), copy, timeoutMs))
  return { copy, base, timeoutMs, undoDiff, checks }
})
