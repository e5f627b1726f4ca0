// A run's commits, and what it took over from an earlier run, as `RunState` shows them.
import type { Commits, RunHistory, Since } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import type { Fold } from './fold.ts'

export function projectCommits({ commits }: Fold): Commits | null {
  return commits ? { head: commits.head, base: commits.base, dirty: commits.dirty } : null
}

export function projectSince({ since, delegations }: Fold): Since | null {
  if (!since) return null
  const carried = [...delegations.values()].flatMap((record) => record.carried ?? [])
  return {
    run: since.run,
    head: since.head,
    commit: since.commit,
    changed: [...new Set(carried.flatMap(({ changed }) => changed))].toSorted(),
    lanes: Object.fromEntries(carried.flatMap(({ lanes }) => Object.entries(lanes))),
  }
}

export function projectDismissals({ delegations }: Fold): NonNullable<RunHistory['dismissals']> {
  const all = [...delegations.values()].flatMap(({ dismissals }) => dismissals)
  const shown = all.map(({ spans: _spans, severity: _severity, ...dismissal }) => dismissal)
  return [
    ...new Map(shown.map((one) => [JSON.stringify([one.fingerprint, one.claim, one.addedByChange]), one])).values(),
  ]
}

/** Notices for the earlier findings whose delegation this run did not come to. */
export function listUncarried({ since, delegations, stopped }: Fold): Text[] {
  if (!since || !stopped) return []
  return Object.entries(since.standing)
    .filter(([key, count]) => count > 0 && !delegations.has(key))
    .map(
      ([key, count]) =>
        msg`This run has no delegation "${key}", so its open findings (${count}) in run ${since.run} were not looked at.`,
    )
}
