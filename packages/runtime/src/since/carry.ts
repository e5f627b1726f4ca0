// Takes an earlier delegation's claims to this run's sources.
import type { CheckedAnchor } from '@conductor/contract'
import { clipText, english, msg, type Text } from '@conductor/contract/internal/text'
import { hashJson } from '../core/files.ts'
import type { CarriedClaim } from '../ledger/since-events.ts'
import { isContent } from './content.ts'
import { followAnchor, listHunks, type Sources } from './follow.ts'
import { toLineNumbers } from './lines.ts'
import type { EarlierClaim } from './memory.ts'
import type { SourceTrees } from '../ledger/events.ts'
import { differences } from '../workspace/changes.ts'
import type { Store } from '../workspace/store.ts'
import { type FileMap, readTree } from '../workspace/tree.ts'

export interface Carried {
  readonly findings: CarriedClaim[]
  /** Those whose files are still in the workspace, and are no longer among the sources. */
  readonly outOfScope: EarlierClaim[]
}

/** `content` names the new sources. The ids change with it, so that a lane that repeats a claim is heard anew. */
export function carryClaims(claims: readonly EarlierClaim[], sources: Sources, content: string): Carried {
  const isLeftOut = ({ path }: CheckedAnchor): boolean => !sources.now.head.has(path) && sources.now.exists(path)
  const isOutOfScope = ({ evidence }: EarlierClaim): boolean => evidence.length > 0 && evidence.every(isLeftOut)
  const living = claims.filter(({ lives }) => lives)
  const findings = new Map<string, CarriedClaim>()
  for (const earlier of living.filter((claim) => !isOutOfScope(claim))) {
    const { lives: _lives, nextSeverity, ...claim } = earlier
    const followed = claim.evidence.map((anchor) => ({ old: anchor, ...followAnchor(anchor, sources) }))
    const isSame = followed.length > 0 && followed.every((one) => one.isSame)
    const evidence = followed.flatMap(({ anchor }) => anchor ?? [])
    const gone = followed.flatMap(({ old, anchor }) => (anchor ? [] : describeGone(old)))
    // A change to its lines that nobody has judged yet still counts.
    const isUnjudged = claim.change === 'cited' && !claim.settled
    const id = hashJson([content, claim.fingerprint, claim.claim, nextSeverity, claim.openAt, evidence]).slice(0, 12)
    findings.set(id, {
      ...claim,
      id,
      evidence,
      reason: [claim.reason, ...gone.map(english)].join('\n\n'),
      severity: nextSeverity,
      resolution: isSame && claim.resolution === 'dismiss' ? 'dismiss' : null,
      change: isSame && !isUnjudged ? 'elsewhere' : 'cited',
      settled: false,
    })
  }
  return { findings: [...findings.values()], outOfScope: living.filter(isOutOfScope) }
}

const describeGone = ({ path, lineStart, side, quote }: CheckedAnchor): Text =>
  side === 'base'
    ? msg`It cited ${path}:${lineStart} as removed, and the change no longer touches that file: ${clipText(quote, 300)}`
    : msg`It cited ${path}:${lineStart}, which is gone: ${clipText(quote, 300)}`

/** The paths whose content differs, before the change or after it. */
export function listChanged(store: Store, before: SourceTrees, now: SourceTrees): string[] {
  const read = (tree: string | null): FileMap => (tree === null ? new Map() : readTree(store, tree))
  const changes = (['head', 'base'] as const).flatMap((side) => differences(read(before[side]), read(now[side])))
  return [...new Set(changes.map(({ path }) => path))].filter(isContent).toSorted()
}

const MOST_SPANS = 12

/** A changed file for a prompt, with the lines that are new in it. */
export function describeChange(path: string, { before, now, readLines }: Sources): string {
  const [old, current] = [before.head.get(path), now.head.get(path)]
  if (!current) return `${path} (deleted)`
  if (!old) return `${path} (new)`
  const lines = readLines(current)
  const spans = listHunks(readLines(old), lines).map(({ new: { start, end } }) => {
    const { lineStart, lineEnd } = toLineNumbers(lines, { start, end: Math.max(end, start + 1) })
    if (start === end) return start < lines.texts.length ? `a removal before ${lineStart}` : 'a removal at the end'
    return lineStart === lineEnd ? String(lineStart) : `${lineStart}-${lineEnd}`
  })
  return spans.length > 0 && spans.length <= MOST_SPANS ? `${path} (lines: ${spans.join(', ')})` : path
}
