// The part of a delegation's record that comes from an earlier run, or from the team's dismissals.
import type { EventOf, Stamped } from './events.ts'
import type { CarriedClaim, FindingRetried, PlacedDismissal } from './since-events.ts'
import type { Dismissed } from './recognize.ts'

export interface CarriedRecord {
  carried?: EventOf<'findings.carried'>
  carriedById: ReadonlyMap<string, CarriedClaim>
  /** By finding. */
  readonly retried: Map<string, FindingRetried['outcome']>
  dismissals: readonly PlacedDismissal[]
  /** The carried claims that a person dismissed on a card. */
  rejected: readonly Dismissed[]
}

export const emptyCarried = (): CarriedRecord => ({
  carriedById: new Map(),
  retried: new Map(),
  dismissals: [],
  rejected: [],
})

export function applyToCarried(record: CarriedRecord, event: Stamped): void {
  if (event.type === 'findings.carried') {
    record.carried = event
    record.carriedById = new Map(event.findings.map((claim) => [claim.id, claim]))
    record.rejected = event.findings.flatMap(({ claim, severity, evidence: spans, resolution }) =>
      resolution === 'dismiss' ? { claim, severity, spans } : [],
    )
  } else if (event.type === 'finding.retried') record.retried.set(event.finding, event.outcome)
  else if (event.type === 'dismissals.placed') record.dismissals = event.dismissals
}
