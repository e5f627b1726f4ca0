// Which inline comment is about which finding, and what has to change in it. Pure.
import type { ClaimRecord, RunState } from '@conductor/contract'
import { renderPullClosing } from '@conductor/report/internal'
import type { RecordedFinding } from '@conductor/runtime'
import { saysTheSame } from '@conductor/runtime/internal/ledger'
import type { Thread } from './conversation.ts'
import { makeVersion, type Version, withMarker } from './marker.ts'

/** By the finding's id. A finding that stands again after its thread was closed has none, and so is announced anew. */
export function matchThreads(
  findings: readonly RecordedFinding[],
  threads: readonly Thread[],
  isStanding: (finding: RecordedFinding) => boolean,
): Map<string, Thread> {
  const matched = new Map<string, Thread>()
  const free = new Set(threads.toReversed())
  for (const isMatch of [hasFingerprint, isRewording]) {
    for (const one of findings.filter(({ finding }) => !matched.has(finding.id))) {
      const thread = free
        .values()
        .find((candidate) => !(isStanding(one) && candidate.marker.closing) && isMatch(one, candidate))
      if (!thread) continue
      matched.set(one.finding.id, thread)
      free.delete(thread)
    }
  }
  return matched
}

const hasFingerprint = ({ finding }: RecordedFinding, { marker }: Thread): boolean =>
  marker.fingerprint === finding.fingerprint

/** A run that had no earlier one to start from gives its findings new fingerprints. */
function isRewording({ finding, claims }: RecordedFinding, { marker }: Thread): boolean {
  const code = finding.evidence.map(({ lines, quote }) => lines ?? quote).join('\n')
  const sharesCode = (a: ClaimRecord, b: ClaimRecord): boolean =>
    a.cites.some((one) => b.cites.some((other) => one.path === other.path && one.code === other.code))
  const posted = marker.versions.at(-1)?.claims ?? []
  return claims.some((claim) =>
    posted.some((old) => sharesCode(claim, old) && saysTheSame(claim.claim, old.claim, code)),
  )
}

/** The thread's comment as it should be now: a reply must dismiss today's code, and a closed finding must say so. */
export function updateThread(
  thread: Thread,
  { finding, claims }: RecordedFinding,
  state: RunState,
  isStanding: boolean,
): string {
  const { marker, rest, commands } = thread
  const isClosed = !isStanding && (finding.state === 'fixed' || finding.state === 'dismissed')
  const closing = isClosed ? (marker.closing ?? `${renderPullClosing(finding, state)}\n\n`) : marker.closing
  const current = makeVersion(claims, Math.max(0, ...commands.map(({ id }) => id)))
  const isCurrent = !isStanding || marker.versions.at(-1)?.key === current.key
  if (isCurrent && closing === marker.closing) return thread.body
  const answered = (version: Version): boolean => commands.some((command) => command.version === version)
  const versions = isCurrent ? marker.versions : [...marker.versions.filter(answered), current]
  return withMarker({ ...marker, closing, versions }, (marker.closing ? '' : (closing ?? '')) + rest)
}
