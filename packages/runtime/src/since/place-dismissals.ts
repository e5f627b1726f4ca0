// Finds the code of each dismissal in a delegation's sources. One whose code has changed no longer holds.
import type { DismissalsRead, PlacedDismissal } from '../ledger/since-events.ts'
import { findSpan, type Searched } from './find-span.ts'
import { identifyDismissal } from './own-dismissals.ts'
import { parseDismissals } from './dismissals-file.ts'
import { ConductorError } from '../core/errors.ts'
import { DISMISSALS_FILE } from './content.ts'

interface Sources extends Searched {
  /** The dismissals file as it was before the change. `undefined`: the sources are no change. */
  readonly before: string | null | undefined
}

export function placeDismissals(dismissals: DismissalsRead['dismissals'], sources: Sources): PlacedDismissal[] {
  const accepted = sources.before === undefined ? undefined : listAccepted(sources.before)
  return dismissals.flatMap(({ inWorkspace, unrecorded, ...dismissal }) => {
    const { cites, ...rest } = dismissal
    const spans = cites.flatMap((cited) => findSpan(cited, sources) ?? [])
    const addedByChange = inWorkspace && accepted !== undefined && !accepted.has(identifyDismissal(dismissal))
    const ignored = addedByChange && unrecorded
    return spans.length === cites.length ? { ...rest, spans, addedByChange, ...(ignored && { ignored }) } : []
  })
}

function listAccepted(text: string | null): Set<string> {
  try {
    return new Set(parseDismissals(text ?? undefined, DISMISSALS_FILE).map(identifyDismissal))
  } catch (error) {
    if (error instanceof ConductorError && error.code === 'usage') return new Set()
    throw error
  }
}
