// Findings that are still open on a pull request, for a run that has lost the earlier one. Only their claims and the
// hashes of their code are left.
import type { CheckedAnchor, CitedCode, ClaimRecord } from '@conductor/contract'
import type { CitableFile } from '../anchors/index.ts'
import { hashJson } from '../core/files.ts'
import type { CarriedClaim, Span } from '../ledger/since-events.ts'
import type { CheckAnchor } from '../workspace/evidence.ts'
import { findSpan, type Searched } from './find-span.ts'

/** How many lines to try, nearest first, for code that has changed. Not every line can be quoted. */
const MOST_TRIED = 20

interface Sources extends Searched {
  readonly check: CheckAnchor
  readonly quote: (file: CitableFile, lineStart: number, lineEnd: number) => string
}

export function carryOpenFindings(open: readonly ClaimRecord[], lane: string, sources: Sources): CarriedClaim[] {
  const { citable } = sources
  const isLeftOut = ({ path }: CitedCode): boolean => !citable.head.has(path) && citable.exists(path)
  const inScope = open.filter(({ cites }) => cites.length === 0 || !cites.every(isLeftOut))
  const carried = inScope.map(({ fingerprint, claim, severity, cites }): CarriedClaim => {
    const spans = cites.map((cited) => findSpan(cited, sources))
    const evidence = cites.flatMap(
      (cited, index) => citeFirst([spans[index] ?? listNearby(cited, sources)].flat(), sources) ?? [],
    )
    const isSame = spans.length > 0 && spans.every(Boolean)
    const places = cites.map(({ path, line }) => `${path}:${line}`).join(', ')
    return {
      id: hashJson([fingerprint, claim, evidence]).slice(0, 12),
      lane,
      claim,
      reason: `An earlier review of this pull request found it${places && ` at ${places}`}.${isSame ? '' : ' That code has changed since.'}`,
      severity,
      evidence,
      resolution: null,
      fingerprint,
      openAt: severity,
      change: isSame ? 'elsewhere' : 'cited',
      settled: false,
      reproduced: false,
    }
  })
  return [...new Map(carried.map((one) => [one.id, one])).values()]
}

function listNearby({ path, side, line }: CitedCode, { citable, readLines }: Sources): Span[] {
  return readLines(citable[side ?? 'head']?.get(path))
    .numbers.toSorted((a, b) => Math.abs(a - line) - Math.abs(b - line))
    .slice(0, MOST_TRIED)
    .map((number) => ({ path, lineStart: number, lineEnd: number, ...(side && { side }) }))
}

function citeFirst(spans: readonly Span[], { citable, check, quote }: Sources): CheckedAnchor | undefined {
  for (const span of spans) {
    const file = citable[span.side ?? 'head']?.get(span.path)
    const result = file && check({ ...span, quote: quote(file, span.lineStart, span.lineEnd) })
    if (result?.ok) return result.anchor
  }
  return undefined
}
