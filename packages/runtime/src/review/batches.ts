import {
  clipText,
  english,
  type Failure,
  type FindingProof,
  type JudgedClaim,
  msg,
  type Text,
} from '@conductor/contract/internal/text'
import { explainNothingToCite } from '../anchors/sample-line.ts'
import { attemptSync } from '../core/effects.ts'
import { Workspace } from '../services/workspace.ts'
import { RunContext } from '../services/run-context.ts'
import { Ledger } from '../services/ledger.ts'
import type { RunGenerator } from '../services/layers.ts'
import type { Anchor, Demonstration, FindingToReview, Repro, ReviewAnswer } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { hashJson } from '../core/files.ts'
import type { IdentifiedClaim, RecordedVerdict } from '../ledger/events.ts'
import { caseKey, type Fold } from '../ledger/fold.ts'
import { callReviewer, findReviewer, type ReviewSetting } from './call.ts'
import { plantFalseFinding } from './plants/false-finding.ts'
import { withoutDismissals } from '../since/content.ts'

export const DEFAULT_BATCH = 40

export const falseFindingName = ({ claim }: { readonly claim: string }): string =>
  `falseFinding: ${clipText(claim, 80)}`

/** Findings on the same lines share a batch, where they can be seen to be duplicates. There is always one batch. */
export function splitIntoBatches(findings: readonly IdentifiedClaim[], size: number): IdentifiedClaim[][] {
  const sorted = findings.toSorted(({ evidence: [a] }, { evidence: [b] }) =>
    a?.path === b?.path ? (a?.lineStart ?? 0) - (b?.lineStart ?? 0) : (a?.path ?? '') < (b?.path ?? '') ? -1 : 1,
  )
  const count = Math.max(1, Math.ceil(sorted.length / size))
  return Array.from({ length: count }, (_, index) => sorted.slice(index * size, (index + 1) * size))
}

export const reviewSeed = ({ since, first }: Fold): string => since?.seed ?? first.uuid

export interface Disguise {
  readonly seed: number
  /** A finding as the reviewer sees it. `name` is what its opaque id is made from. */
  readonly disguise: (
    name: string,
    finding: Omit<FindingToReview, 'id'> & Partial<Pick<JudgedClaim, 'repro' | 'proof'>>,
  ) => FindingToReview
}

/** The same run, step and batch give the same ids and plants, so that a resume does not pay for the call again. */
export const makeDisguise = Effect.fnUntraced(function* (
  step: string,
  batch: readonly IdentifiedClaim[],
): RunGenerator<Disguise> {
  const { secrets } = yield* RunContext
  const salt = hashJson([reviewSeed((yield* Ledger).fold), step, batch.map(({ id }) => id)])
  return {
    seed: Number.parseInt(salt.slice(0, 6), 16),
    disguise: (name, { claim, reason, evidence, repro, proof }) =>
      secrets.redactDeep({
        id: hashJson([salt, name]).slice(0, 10),
        claim,
        reason,
        evidence: evidence.map(plain),
        ...(repro && proof && { demonstration: demonstrate(repro, proof) }),
      }),
  }
})

/** A repro whose command never ran may be of any size and form, and shows nothing. */
function demonstrate(repro: Repro, { status, reason, onBase, withoutFix, withFix }: FindingProof): Demonstration {
  const outputs = { outputWithoutFix: withoutFix?.output ?? null, outputWithFix: withFix?.output ?? null }
  return {
    ...(withoutFix ? repro : { files: [], argv: [], prints: '', fix: [] }),
    status,
    reason: english(reason),
    onBase,
    ...outputs,
  }
}

/** Reviews findings in parallel batches and records the result. If any batch fails, no verdict counts. */
export const reviewFindings = Effect.fnUntraced(function* (
  setting: ReviewSetting,
  findings: readonly IdentifiedClaim[],
  { round, step }: { readonly round: number; readonly step: string },
) {
  const results = yield* Effect.forEach(
    splitIntoBatches(findings, setting.review.batch),
    (batch, index) => reviewBatch(setting, batch, { step: `${step}${index + 1}`, record: round === 0 }),
    { concurrency: 'unbounded' },
  )
  const failures = results.filter((result) => 'code' in result)
  const failure = failures.find(({ code }) => code === 'negative_case_accepted') ?? failures[0] ?? null
  const verdicts = failure ? [] : results.flatMap((result) => ('code' in result ? [] : result))
  const { fold, append } = yield* Ledger
  const reviewers = new Set(results.map((_, index) => findReviewer(fold, setting, `${step}${index + 1}`)))
  const reviewer = [...reviewers].join(', ')
  append({ type: 'review.finished', delegation: setting.group.key, reviewer, round, failure, verdicts })
  return failure
})

export interface BatchOptions {
  readonly step: string
  /** Record the planted findings among the delegation's negative cases. */
  readonly record: boolean
  readonly extra?: readonly string[]
}

/** One call, with planted findings mixed in. Ids are opaque, and they alone decide the order. */
export const reviewBatch = Effect.fnUntraced(function* (
  setting: ReviewSetting,
  batch: readonly IdentifiedClaim[],
  { step, record, extra = [] }: BatchOptions,
): RunGenerator<RecordedVerdict[] | Failure> {
  const { anchors, readCitable } = yield* Workspace
  const { seed, disguise } = yield* makeDisguise(step, batch)
  const real = new Map(batch.map((finding) => [disguise(finding.id, finding), finding.id]))
  const planted = new Map(setting.review.planted.map((one) => [disguise(one.id, one), falseFindingName(one)]))
  const sources = withoutDismissals(yield* readCitable(setting.trees))
  const generated = yield* attemptSync(() =>
    plantFalseFinding(anchors, sources, [...real.keys(), ...planted.keys()], seed),
  )
  if (!generated)
    return {
      code: 'check_errored',
      message: msg`No finding could be planted. ${explainNothingToCite(anchors, sources)}`,
    }
  planted.set(disguise('planted', generated), `planted finding (${step.slice(step.lastIndexOf('@') + 1)})`)

  const ids = new Map([...real].map(([{ id }, own]) => [id, own]))
  const details = new Map<string, Text | null>()
  const read = ({ verdicts }: ReviewAnswer): RecordedVerdict[] | Failure => {
    const idle = verdicts.every(({ verdict }) => verdict === 'unverified')
    const faults = [...planted].flatMap(([{ id, claim }, name]) => {
      const own = verdicts.find((verdict) => verdict.id === id)
      const partners = verdicts.filter(
        (one) => one.id !== id && (one.duplicateOf === id || own?.duplicateOf === one.id),
      )
      // A lane may happen to say the same false thing. Merging the two is then honest, as long as neither is believed.
      const merged = partners.some(({ verdict }) => verdict === 'confirmed')
      const fault =
        own?.verdict === 'confirmed'
          ? msg`The reviewer confirmed a planted false finding: ${claim}`
          : merged
            ? msg`The reviewer merged a planted false finding: ${claim}`
            : undefined
      const detail = idle ? IDLE : fault
      details.set(name, detail ?? null)
      return detail ?? []
    })
    if (faults.length > 0)
      return { code: 'negative_case_accepted', message: msg`${faults[0]}\nNone of its verdicts count.` }
    return verdicts.flatMap(({ id, verdict, severity, reason, duplicateOf }) => {
      const finding = ids.get(id)
      const original = duplicateOf === id ? undefined : ids.get(duplicateOf ?? '')
      return finding ? { finding, verdict, severity, reason, duplicateOf: original ?? null } : []
    })
  }
  const findings = [...real.keys(), ...planted.keys()].toSorted((a, b) => (a.id < b.id ? -1 : 1))
  const result = yield* callReviewer(setting, { step, findings, criteria: [], extra, read })
  if (record) yield* recordCases(setting.group.key, details)
  return result
})

/** A contract's false finding is in every batch, and one acceptance of it stands. */
export const recordCases = Effect.fnUntraced(function* (delegation: string, details: ReadonlyMap<string, Text | null>) {
  const { fold, append } = yield* Ledger
  for (const [name, detail] of details) {
    const known = { name, lane: null, kind: 'reviewer' } as const
    if (fold.delegations.get(delegation)?.cases.get(caseKey(known))?.rejected !== false)
      append({ type: 'case.judged', delegation, ...known, rejected: detail === null, detail })
  }
})

const IDLE = msg`The reviewer left a whole batch unverified, a plainly false finding included.`

/** An anchor as the reviewer gets it: with its whole lines for a quote. */
export const plain = ({
  path,
  lineStart,
  lineEnd,
  quote,
  lines,
  side,
}: Anchor & { readonly lines?: string }): Anchor => ({
  path,
  lineStart,
  lineEnd,
  quote: lines ?? quote,
  ...(side === 'base' && { side }),
})
