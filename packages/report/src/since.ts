// A run's commits, its earlier run and its dismissals, in words. Nothing here is escaped yet.
import type { AfreshCause, ClaimHistory, Finding, RunState } from '@conductor/contract'
import type { Messages } from './messages/index.ts'

const NAMED_LANES = 5

export const shortCommit = (commit: string): string => commit.slice(0, 12)

export function commitNotes({ commits }: RunState, m: Messages): string[] {
  if (!commits) return []
  const named = m.since.commits(shortCommit(commits.head), commits.base && shortCommit(commits.base))
  return [commits.dirty ? m.since.dirty(named) : m.since.clean(named)]
}

export function sinceNotes({ since }: RunState, m: Messages): string[] {
  if (!since) return []
  const byStart = Map.groupBy(Object.keys(since.lanes), (lane) => since.lanes[lane])
  const counted = (['reused', 'narrowed'] as const).flatMap((start) => {
    const lanes = byStart.get(start)
    return lanes ? m.since[start](lanes.length) : []
  })
  const afresh = Object.entries(m.since.cause).flatMap(([cause, why]) => {
    const lanes = byStart.get(cause as AfreshCause) ?? []
    const names = m.list([...lanes.slice(0, NAMED_LANES), ...(lanes.length > NAMED_LANES ? ['…'] : [])])
    return lanes.length > 0 ? m.since.afresh(names, why) : []
  })
  const from = m.since.from(since.run, since.commit && shortCommit(since.commit))
  return [m.since.sentence(m.pair(from, m.list([m.since.changed(since.changed.length), ...counted]))), ...afresh]
}

export function dismissalWarnings({ dismissals }: RunState, m: Messages): string[] {
  const own = new Set(
    dismissals.flatMap(({ addedByChange, ignored, fingerprint }) => (addedByChange && !ignored ? fingerprint : [])),
  )
  const notCounted = dismissals.flatMap(({ ignored, claim }) => (ignored ? m.since.ignoredDismissal(claim) : []))
  return [...(own.size > 0 ? [m.since.ownDismissals(own.size)] : []), ...notCounted]
}

/** A lane that is told of a dismissal may leave its finding out. The dismissal is shown all the same. */
export function unreportedDismissals({ dismissals, findings }: RunState, m: Messages): string[] {
  const reported = new Set(findings.map(({ fingerprint }) => fingerprint))
  return dismissals
    .filter(({ fingerprint, ignored }) => !ignored && !reported.has(fingerprint))
    .map((dismissal) => [m.since.unreported(dismissal.claim), ...stateNotes({ dismissal }, m)].join(' '))
}

export function stateNotes({ state, fixedBy, dismissal }: Partial<ClaimHistory>, m: Messages): string[] {
  if (!dismissal) return state === 'fixed' && fixedBy ? [m.since.fixedBy[fixedBy]] : []
  const said = m.pair(m.since.dismissedBy(dismissal.by, dismissal.at.slice(0, 10)), dismissal.reason)
  return dismissal.addedByChange ? [said, m.since.ownDismissal] : [said]
}

/** Its state, where an earlier run gives that a meaning, and the name to dismiss it by. */
export function stateFacts({ state, fingerprint }: Finding, { since }: RunState, m: Messages): string[] {
  const isShown = since && (state === 'new' || state === 'open')
  return [...(isShown ? [m.since.state[state]] : []), m.pair(m.since.fingerprint, fingerprint)]
}
