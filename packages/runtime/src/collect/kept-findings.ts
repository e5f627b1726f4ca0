// Findings only accumulate. What had sound anchors in any attempt is kept, whatever became of that attempt.
import { extractAnswer } from '@conductor/adapter/internal'
import { type CheckedAnchor, limits } from '@conductor/contract'
import type { IdentifiedClaim, KeptClaim } from '../ledger/events.ts'
import { anchorShape, type AnswerExtras, findingShape } from './answer-schema.ts'
import { type CheckAnchor, sortClaims } from '../workspace/evidence.ts'

/** What is sound in one answer. */
export interface Salvage {
  readonly attempt: number
  readonly findings: readonly IdentifiedClaim[]
  readonly read: readonly CheckedAnchor[]
  /** How many of its findings were not sound. */
  readonly unsound: number
}

type Fields = { readonly findings?: unknown; readonly read?: unknown }

const items = (value: unknown): unknown[] => (Array.isArray(value) ? value.slice(0, limits.findings) : [])

/** Reads an answer finding by finding, so that one fault in it loses none of the others. */
export function salvageAnswer(
  text: string,
  attempt: number,
  owner: string,
  check: CheckAnchor,
  extras: AnswerExtras,
): Salvage {
  const extracted = extractAnswer(text, (value) => Array.isArray((value as Fields).findings))
  const fields = (extracted.ok ? extracted.value : {}) as Fields
  const given = items(fields.findings)
  const { sound } = sortClaims(
    given.flatMap((item) => findingShape(extras).safeParse(item).data ?? []),
    owner,
    check,
  )
  const read = items(fields.read)
    .flatMap((item) => anchorShape.safeParse(item).data ?? [])
    .map(check)
    .flatMap((result) => (result.ok ? result.anchor : []))
  return { attempt, findings: sound, read, unsound: given.length - sound.length }
}

/** Corrected line numbers do not make a finding another one. */
const contentKey = ({ claim, reason, severity, evidence }: IdentifiedClaim): string =>
  JSON.stringify([
    claim,
    reason,
    severity,
    evidence.map(({ path, side, lineStart, quote }) => [path, side, lineStart, quote]),
  ])

/** The keys by which a later answer gives this finding again. One that mends its repro may also word its reason anew. */
function keysOf(finding: IdentifiedClaim): string[] {
  const {
    claim,
    severity,
    evidence: [at],
    repro,
  } = finding
  return [contentKey(finding), ...(repro ? [JSON.stringify([claim, severity, at?.path, at?.lineStart])] : [])]
}

/** Finds the one of `kept` that a finding gives again. */
function indexFindings<T extends IdentifiedClaim>(kept: readonly T[]): (finding: IdentifiedClaim) => T | undefined {
  const first = new Map(kept.toReversed().flatMap((claim) => keysOf(claim).map((key) => [key, claim] as const)))
  return (finding) =>
    keysOf(finding)
      .map((key) => first.get(key))
      .find(Boolean)
}

/** Each finding once, as it was first given, so that it keeps its id however many attempts follow. Its repro is the latest. */
export function accumulate(salvages: readonly Pick<Salvage, 'attempt' | 'findings'>[]): KeptClaim[] {
  const kept = new Map<string, KeptClaim>()
  for (const { attempt, findings } of salvages) {
    const findEarlier = indexFindings([...kept.values()])
    for (const finding of findings) {
      const earlier = findEarlier(finding)
      if (!earlier) kept.set(finding.id, { ...finding, attempt })
      else if (finding.repro) kept.set(earlier.id, { ...earlier, repro: finding.repro })
    }
  }
  return [...kept.values()]
}

/** `carried` and then `given`, each once. One that `kept` has already takes its id from there. */
export function combineFindings(
  kept: readonly KeptClaim[],
  carried: readonly IdentifiedClaim[],
  given: readonly IdentifiedClaim[],
): IdentifiedClaim[] {
  if (kept.length === 0) return [...given]
  const findEarlier = indexFindings(kept.map(({ attempt: _attempt, ...claim }) => claim))
  const all = [
    ...carried.map((claim) => findEarlier(claim) ?? claim),
    ...given.map((claim) => ({ ...(findEarlier(claim) ?? claim), ...(claim.repro && { repro: claim.repro }) })),
  ]
  return [...new Map(all.map((claim) => [claim.id, claim])).values()]
}
