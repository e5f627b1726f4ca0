// Anchors and claims as events hold them.
import type { CheckedAnchor, Claim } from '@conductor/contract'

/** The trees that anchors are checked against. */
export interface SourceTrees {
  readonly head: string
  /** The changed files of a diff, as they were. */
  readonly base: string | null
}

/** An anchor outside any lane's answer, with what it was checked against. */
export interface Proof {
  readonly anchor: CheckedAnchor
  readonly sources: SourceTrees
}

export interface IdentifiedClaim extends Claim<CheckedAnchor> {
  readonly id: string
}
