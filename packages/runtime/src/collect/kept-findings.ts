// Findings only accumulate. What had sound anchors in any attempt is kept, whatever became of that attempt.
import { extractAnswer } from '@conductor/adapter'
import { type CheckedAnchor, limits } from '@conductor/contract'
import type { IdentifiedClaim, KeptClaim } from '../ledger/events.ts'
import { anchorShape, claimShape } from './answer-schema.ts'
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
export function salvageAnswer(text: string, attempt: number, owner: string, check: CheckAnchor): Salvage {
  const extracted = extractAnswer(text, (value) => Array.isArray((value as Fields).findings))
  const fields = (extracted.ok ? extracted.value : {}) as Fields
  const given = items(fields.findings)
  const { sound } = sortClaims(
    given.flatMap((item) => claimShape.safeParse(item).data ?? []),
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

/** Each finding once, as it was first given, so that it keeps its id however many attempts follow. */
export function accumulate(salvages: readonly Pick<Salvage, 'attempt' | 'findings'>[]): KeptClaim[] {
  const kept: KeptClaim[] = []
  for (const { attempt, findings } of salvages) {
    const known = new Set(kept.map(contentKey))
    for (const finding of findings) if (!known.has(contentKey(finding))) kept.push({ ...finding, attempt })
  }
  return kept
}

/** `carried` and then `given`, each once. One that `kept` has already takes its id from there. */
export function combineFindings(
  kept: readonly KeptClaim[],
  carried: readonly IdentifiedClaim[],
  given: readonly IdentifiedClaim[],
): IdentifiedClaim[] {
  if (kept.length === 0) return [...given]
  const first = new Map(kept.toReversed().map(({ attempt: _attempt, ...claim }) => [contentKey(claim), claim]))
  const all = [...carried, ...given].map((claim) => first.get(contentKey(claim)) ?? claim)
  return [...new Map(all.map((claim) => [claim.id, claim])).values()]
}
