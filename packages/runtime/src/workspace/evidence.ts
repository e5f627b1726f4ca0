import type { Anchor, CheckedAnchor, Claim, EvidenceRule } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import { documentKind, placeOf } from '@conductor/documents'
import { findingId, repeatedFindingId } from '../ledger/keys.ts'
import type { IdentifiedClaim } from '../ledger/events.ts'
import type { Secrets } from '../core/secrets.ts'
import type { AnchorChecker, AnchorReason, AnchorResult, Citable } from '../anchors/index.ts'

export const DEFAULT_DRIFT = 10

export interface Rejected {
  readonly reason: AnchorReason
  readonly message: Text
}

export type CheckAnchor = (anchor: Anchor) => AnchorResult

export function anchorCheck(
  { anchors, secrets }: { anchors: AnchorChecker; secrets: Secrets },
  sources: Citable,
  rule: EvidenceRule | undefined,
  roots: readonly string[] = [],
): CheckAnchor {
  const drift = (rule?.kind === 'quote' ? rule.drift : undefined) ?? DEFAULT_DRIFT
  const options = { drift, roots, redact: secrets.redact }
  return (given) => {
    const result = anchors.check({ ...given, path: secrets.restoreDeep(given.path) }, sources, options)
    if (!result.ok) return result
    const { anchor } = result
    const file = (anchor.side === 'base' ? sources.base : sources.head)?.get(anchor.path)
    const cited = (file && anchors.lines(file, anchor.lineStart, anchor.lineEnd)?.join('\n')) ?? ''
    const quote = secrets.redact(anchor.quote)
    const lines = around(secrets.redact(cited.normalize()).trim(), quote)
    const kind = documentKind(anchor.path)
    const place = kind && file && placeOf(kind, anchors.lines(file, 1, anchor.lineStart) ?? [])
    return { ok: true, anchor: { ...anchor, ...(lines !== quote && { lines }), ...place } }
  }
}

/** The most characters kept on each side of a quote. Only generated files have longer lines. */
const LONGEST_CONTEXT = 2000

function around(lines: string, quote: string): string {
  const at = Math.max(0, lines.indexOf(quote))
  const start = Math.max(0, at - LONGEST_CONTEXT)
  const end = at + quote.length + LONGEST_CONTEXT
  return `${start > 0 ? '…' : ''}${lines.slice(start, end).toWellFormed()}${end < lines.length ? '…' : ''}`
}

export interface SortedClaims {
  readonly sound: readonly IdentifiedClaim[]
  readonly unsound: readonly {
    readonly claim: string
    readonly index: number
    readonly rejected: readonly Rejected[]
  }[]
}

/** A finding is sound only if all its anchors are. Its id comes from its owner and content, so a resume keeps it. */
export function sortClaims(claims: readonly Claim[], owner: string, check: CheckAnchor): SortedClaims {
  const sound = new Map<string, IdentifiedClaim>()
  const unsound: SortedClaims['unsound'][number][] = []
  for (const [index, { claim, reason, severity, evidence: given, repro }] of claims.entries()) {
    const evidence: CheckedAnchor[] = []
    const rejected: Rejected[] = []
    for (const result of given.map(check)) {
      if (result.ok) evidence.push(result.anchor)
      else rejected.push(result)
    }
    if (rejected.length > 0) {
      unsound.push({ claim, index, rejected })
      continue
    }
    let id = findingId(owner, { claim, reason, severity, evidence })
    // A lane may say the same thing twice. It is for the reviewer to merge them.
    if (sound.has(id)) id = repeatedFindingId(id, index)
    sound.set(id, { id, claim, reason, severity, evidence, ...(repro && { repro }) })
  }
  return { sound: [...sound.values()], unsound }
}

export const listRejections = (unsound: SortedClaims['unsound']): Rejected[] =>
  unsound.flatMap(({ index, rejected }) =>
    rejected.map(({ reason, message }) => ({ reason, message: msg`Finding ${index + 1}: ${message}` })),
  )
