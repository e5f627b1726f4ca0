// A run's commits, its earlier run and its dismissals, in words. Nothing here is escaped yet.
import type { AfreshCause, ClaimHistory, Finding, RunState } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import type { Translator } from './translate.ts'
import { AFRESH_CAUSES, FINDING_STATES, FIXED_BY, REUSE, commaList, many, pair } from './words.ts'
import { count } from './format.ts'

const NAMED_LANES = 5

export const shortCommit = (commit: string): string => commit.slice(0, 12)

export function commitNotes({ commits }: RunState, t: Translator): string[] {
  if (!commits) return []
  const named = t(
    msg`Commit ${shortCommit(commits.head)}${commits.base ? msg`, against base ${shortCommit(commits.base)}` : ''}`,
  )
  return [commits.dirty ? t(msg`${named}, with uncommitted edits.`) : t(msg`${named}, with no uncommitted edits.`)]
}

export function sinceNotes({ since }: RunState, t: Translator): string[] {
  if (!since) return []
  const byStart = Map.groupBy(Object.keys(since.lanes), (lane) => since.lanes[lane])
  const counted = (['reused', 'narrowed'] as const).flatMap((start) => {
    const lanes = byStart.get(start)
    return lanes ? t(REUSE[start](lanes.length)) : []
  })
  const afresh = Object.entries(AFRESH_CAUSES).flatMap(([cause, why]) => {
    const lanes = byStart.get(cause as AfreshCause) ?? []
    const names = t(commaList([...lanes.slice(0, NAMED_LANES), ...(lanes.length > NAMED_LANES ? ['…'] : [])]))
    return lanes.length > 0 ? t(msg`Reviewed afresh (${names}): ${why}.`) : []
  })
  const from = since.commit ? msg`Since run ${since.run} (${shortCommit(since.commit)})` : msg`Since run ${since.run}`
  const changed =
    since.changed.length === 0 ? msg`no file to read has changed` : msg`${many(since.changed.length, 'file')} changed`
  return [t(msg`${pair(from, commaList([changed, ...counted]))}.`), ...afresh]
}

export function dismissalWarnings({ dismissals }: RunState, t: Translator): string[] {
  const own = new Set(
    dismissals.flatMap(({ addedByChange, ignored, fingerprint }) => (addedByChange && !ignored ? fingerprint : [])),
  )
  const notCounted = dismissals.flatMap(({ ignored, claim }) =>
    ignored ? t(msg`The change adds a dismissal of "${claim}". It was not recorded here, so it does not count.`) : [],
  )
  return [
    ...(own.size > 0
      ? [t(msg`This change dismisses ${count(own.size)} of its own findings. Read why before you merge it.`)]
      : []),
    ...notCounted,
  ]
}

/** A lane that is told of a dismissal may leave its finding out. The dismissal is shown all the same. */
export function unreportedDismissals({ dismissals, findings }: RunState, t: Translator): string[] {
  const reported = new Set(findings.map(({ fingerprint }) => fingerprint))
  return dismissals
    .filter(({ fingerprint, ignored }) => !ignored && !reported.has(fingerprint))
    .map((dismissal) =>
      [t(msg`Not reported in this run: "${dismissal.claim}".`), ...stateNotes({ dismissal }, t)].join(' '),
    )
}

export function stateNotes({ state, fixedBy, dismissal }: Partial<ClaimHistory>, t: Translator): string[] {
  if (!dismissal) return state === 'fixed' && fixedBy ? [t(FIXED_BY[fixedBy])] : []
  const said = t(pair(msg`Dismissed by ${dismissal.by} on ${dismissal.at.slice(0, 10)}`, dismissal.reason))
  return dismissal.addedByChange ? [said, t(msg`The change under review adds this dismissal itself.`)] : [said]
}

/** Its state, where an earlier run gives that a meaning, and the name to dismiss it by. */
export function stateFacts({ state, fingerprint }: Finding, { since }: RunState, t: Translator): string[] {
  const isShown = since && (state === 'new' || state === 'open')
  return [...(isShown ? [t(FINDING_STATES[state])] : []), t(pair(msg`Fingerprint`, fingerprint))]
}
