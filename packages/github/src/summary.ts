// The body of the summary comment, within GitHub's limit. Pure.
import type { RunState } from '@conductor/contract'
import { type PullSummaryOptions, type PullThread, renderPullSummary } from '@conductor/report/internal'
import type { RecordedFinding } from '@conductor/runtime'
import type { Command } from './conversation.ts'
import { makeVersion, withMarker } from './marker.ts'

/** GitHub counts characters, and a character is at least one of JavaScript's. */
export const MAX_BODY = 65_536

export interface SummaryParts {
  readonly state: RunState
  readonly head: string
  /** The weightiest first. */
  readonly standing: readonly RecordedFinding[]
  /** The address of each finding's inline comment, by its id. */
  readonly urls: ReadonlyMap<string, string>
  /** The commands that count, and of those the ones that rest on the summary's own marker. */
  readonly accepted: readonly Command[]
  readonly byKey: readonly Command[]
  readonly obstacle: PullSummaryOptions['obstacle']
}

export function writeSummary({ state, head, standing, urls, accepted, byKey, obstacle }: SummaryParts): string {
  const dismissers = new Map(accepted.map(({ version, by }) => [version?.key, by]))
  const entries = standing.map(({ finding: { id }, claims }) => ({
    id,
    version: claims.length > 0 ? makeVersion(claims) : undefined,
  }))
  const threads = new Map<string, PullThread>(
    entries.map(({ id, version }) => [
      id,
      { url: urls.get(id), key: version?.key, dismissedBy: version && dismissers.get(version.key) },
    ]),
  )
  const write = (most: number): string => {
    const offered = entries.slice(0, most).flatMap(({ id, version }) => (version && !urls.has(id) ? version : []))
    // What someone has dismissed stays as they saw it, whatever this run found.
    const all = [...offered, ...byKey.flatMap(({ version }) => version ?? [])]
    const versions = [...new Map(all.map((version) => [version.key, version])).values()]
    return withMarker(
      { kind: 'summary', name: state.name, head, versions },
      renderPullSummary(state, { threads, most, obstacle }),
    )
  }

  let most = Math.min(state.findings.length, MOST_LISTED)
  let body = write(most)
  while (body.length > MAX_BODY && most > 0) {
    most = Math.floor(most * Math.min(0.9, MAX_BODY / body.length))
    body = write(most)
  }
  return body
}

/** More than would fit even at one short line each. */
const MOST_LISTED = 1000
