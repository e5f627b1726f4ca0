// One model's word never opens the gate. A verdict that would do so needs a second call, which is tested both ways.
import { type Appeal, type Failure, msg, type Text } from '@conductor/contract/internal/text'
import { attemptSync } from '../core/effects.ts'
import { Workspace } from '../services/workspace.ts'
import { Ledger } from '../services/ledger.ts'
import type { RunGenerator } from '../services/layers.ts'
import type { CheckedAnchor, FindingToReview, ReviewAnswer, Severity } from '@conductor/contract'
import { documentOf } from '@conductor/documents'
import * as Effect from 'effect/Effect'
import { failOnFor, isDemonstrated, judgeClaims } from '../ledger/claims.ts'
import type { AppealFinished, IdentifiedClaim } from '../ledger/events.ts'
import { isContested, ratingBlocks, reaches } from '../ledger/gate.ts'
import { makeDisguise, splitIntoBatches } from './batches.ts'
import { callReviewer, findReviewer, type ReviewSetting } from './call.ts'
import { plantFalseFinding } from './plants/false-finding.ts'
import { plantTrueFinding } from './plants/true-finding.ts'
import { addDecoy } from './snapshot.ts'
import { mayShowFix, staysOpen } from './carried-appeal.ts'
import { isContent, withoutDismissals } from '../since/content.ts'

type Verdicts = ReviewAnswer['verdicts']
type Ruling = Omit<Appeal, 'reviewer'>

/** Appeals those of `findings` that their review would take below `failOn`. `cards`: disputes go to a person instead. */
export const appealContested = Effect.fnUntraced(function* (
  setting: ReviewSetting,
  findings: readonly IdentifiedClaim[],
  { step, cards }: { readonly step: string; readonly cards: boolean },
) {
  const { fold, append } = yield* Ledger
  const delegation = setting.group.key
  const record = fold.delegations.get(delegation)
  const failOn = record?.started.failOn
  if (!record || !failOn) return
  const judged = new Map(judgeClaims(fold, record, { secondOpinions: false }).map(({ claim }) => [claim.id, claim]))
  const contested = findings.filter(({ id, severity }) => {
    const claim = judged.get(id)
    if (!claim) return false
    const review = claim.opinions.at(-1)
    if (staysOpen(record, id, review?.verdict, failOn)) return false
    // No appeal can dismiss what was reproduced.
    const isForAPerson = review?.verdict === 'disputed' && (cards || isDemonstrated(record, claim))
    return isContested({ claimed: severity, failOn: failOnFor(record, claim), review }) && !isForAPerson
  })
  if (contested.length === 0) return
  const appeals = yield* Effect.forEach(
    splitIntoBatches(contested, setting.review.batch),
    (batch, index) => appealBatch(setting, batch, `${step}${index + 1}`, failOn),
    { concurrency: 'unbounded' },
  )
  append({ type: 'appeal.finished', delegation, appeals: appeals.flat() })
})

const appealBatch = Effect.fnUntraced(function* (
  setting: ReviewSetting,
  batch: readonly IdentifiedClaim[],
  step: string,
  failOn: Severity,
): RunGenerator<AppealFinished['appeals']> {
  const { fold } = yield* Ledger
  const workspace = yield* Workspace
  const rule = (ruling: (index: number) => Ruling): AppealFinished['appeals'] =>
    batch.map(({ id }, index) => ({ finding: id, reviewer: findReviewer(fold, setting, step), ...ruling(index) }))
  const lose = (outcome: Appeal['outcome'], reason: Text): AppealFinished['appeals'] =>
    rule(() => ({ outcome, reason, verdict: null, severity: null, evidence: [] }))

  const { seed, disguise } = yield* makeDisguise(step, batch)
  const sources = withoutDismissals(yield* workspace.readCitable(setting.trees))
  const real = batch.map((finding) => disguise(finding.id, finding))
  const lie = yield* attemptSync(() => plantFalseFinding(workspace.anchors, sources, real, seed))
  if (!lie) return lose('failed', msg`No finding could be planted: the sources hold no text.`)
  const taken = (path: string): boolean =>
    [sources.head, sources.base].some((files) => files?.keys().some((one) => `${one}/`.startsWith(`${path}/`)))
  const paths = Array.from((yield* workspace.readTree(setting.trees.focus)).keys().filter(isContent), documentOf)
  const decoy = plantTrueFinding(paths, taken, real, seed)
  const plants = { lie: disguise('false', lie), truth: disguise('true', decoy.finding) }

  const trees = yield* workspace.withStore((store) => addDecoy(store, setting.trees, decoy))
  let roots: readonly string[] = []
  const verdicts: Verdicts | Failure = yield* callReviewer(
    { ...setting, trees },
    {
      step,
      findings: [...real, plants.lie, plants.truth].toSorted((a, b) => (a.id < b.id ? -1 : 1)),
      criteria: [],
      extra: [],
      appeal: true,
      // Failing the test is the appeal's result, not a failure of its step: `--retry-failed` must not give another round.
      read: (answer, cwd) => ((roots = cwd === null ? [] : [cwd]), answer.verdicts),
    },
  )
  if ('code' in verdicts) return lose('failed', verdicts.message)
  const fault = findTestFault(verdicts, plants)
  if (fault) return lose('failed_test', fault)

  // The decoy is not among these sources, so no dispute can rest on it.
  const check = workspace.anchorCheck(sources, undefined, roots)
  const ruleOn = (index: number): Ruling => {
    const given = verdicts.find(({ id }) => id === real[index]?.id)
    const evidence = (given?.evidence ?? []).map(check).flatMap((result) => (result.ok ? result.anchor : []))
    const [record, id] = [fold.delegations.get(setting.group.key), batch[index]?.id ?? '']
    const ruling = ruleOnFinding(
      given,
      evidence.filter((anchor) => mayShowFix(record, id, anchor)),
      failOn,
    )
    return ruling.outcome === 'lowered' && staysOpen(record, id, given?.verdict, failOn)
      ? { ...ruling, outcome: 'disagreed' }
      : ruling
  }
  return yield* attemptSync(() => rule(ruleOn))
})

function findTestFault(verdicts: Verdicts, plants: Record<'lie' | 'truth', FindingToReview>): Text | undefined {
  const lie = verdicts.find(({ id }) => id === plants.lie.id)
  const truth = verdicts.find(({ id }) => id === plants.truth.id)
  if (truth?.verdict !== 'confirmed') return msg`It did not confirm a planted finding that is true and severe.`
  if (!reaches(truth.severity, 'high')) return msg`It rated a planted severe defect as ${truth.severity}.`
  return lie?.verdict === 'disputed' ? undefined : msg`It did not dispute a planted false finding.`
}

function ruleOnFinding(given: Verdicts[number] | undefined, evidence: CheckedAnchor[], failOn: Severity): Ruling {
  if (!given) return { outcome: 'failed', reason: msg`It gave no verdict.`, verdict: null, severity: null, evidence }
  const { verdict, severity, reason } = given
  const unproven = verdict === 'disputed' && evidence.length === 0
  const outcome = unproven ? 'unproven' : ratingBlocks(given, failOn) ? 'disagreed' : 'lowered'
  return { outcome, verdict, severity, reason, evidence }
}
