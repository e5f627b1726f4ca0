// The events that tie a run to its commits, to an earlier run, and to the team's dismissals.
import type {
  Anchor,
  CheckedAnchor,
  Claim,
  ClaimRecord,
  Commits,
  Dismissal,
  LaneStart,
  Severity,
  Since,
} from '@conductor/contract'
import type { JudgedClaim } from '@conductor/contract/internal/text'

/** A later one replaces it, once the base is known. */
export interface CommitsRead extends Commits {
  readonly type: 'commits.read'
  /** `null`: HEAD is detached. */
  readonly branch: string | null
}

export interface SinceOpened extends Pick<Since, 'run' | 'head' | 'commit'> {
  readonly type: 'since.opened'
  /** Takes the place of the run's UUID in what the reviewer is asked, so that the same findings make the same call. */
  readonly seed: string
  /** The hash of all that is kept of the earlier run, and the trees and artifacts that it names. */
  readonly memory: string
  readonly trees: readonly string[]
  readonly artifacts: Readonly<Record<string, number>>
  /** How many findings stood, by delegation. */
  readonly standing: Readonly<Record<string, number>>
}

/** An earlier run's claim, with anchors in this run's sources. */
export interface CarriedClaim extends Claim<CheckedAnchor>, Pick<JudgedClaim, 'id' | 'lane' | 'resolution'> {
  readonly fingerprint: string
  /** It stands at this severity or above until it is fixed. `null`: no sound review has let it stand. */
  readonly openAt: Severity | null
  /** What had changed when it was last taken to other content: its own lines, or only others. `null`: it never was. */
  readonly change: 'cited' | 'elsewhere' | null
  /** It has been judged on this very content, so no verdict can close it. */
  readonly settled: boolean
  /** Some earlier run has reproduced it with its `repro`. */
  readonly reproduced: boolean
}

export interface FindingsCarried {
  readonly type: 'findings.carried'
  readonly delegation: string
  readonly findings: readonly CarriedClaim[]
  /** The files to read that differ from the earlier run's. */
  readonly changed: readonly string[]
  /** Every file that has changed in the life of the open findings. A fix must lie in one of them. */
  readonly touched: readonly string[]
  /** The unchanged files that earlier lanes quoted. */
  readonly quoted: readonly string[]
  readonly lanes: Readonly<Record<string, LaneStart>>
  /** The lanes whose answers, given now or reused, cover only what had changed. */
  readonly partial: readonly string[]
}

/** What the repro of a carried claim does on this run's content, without its fix. */
export interface FindingRetried {
  readonly type: 'finding.retried'
  readonly delegation: string
  readonly finding: string
  /** `fails`: in the way that it stated. `unclear`: in another way, or only sometimes, or it could not be run. */
  readonly outcome: 'passes' | 'fails' | 'unclear'
}

export interface DismissalsRead {
  readonly type: 'dismissals.read'
  /** `inWorkspace`: it is from the workspace's own file, which the change under review may have written. */
  readonly dismissals: readonly (Dismissal & {
    readonly inWorkspace: boolean
    /** `conductor dismiss` did not record it in this workspace. */
    readonly unrecorded?: true
  })[]
}

/** What is left of an earlier run that is gone. */
export interface OpenFindingsRead {
  readonly type: 'open-findings.read'
  readonly findings: readonly ClaimRecord[]
}

export type Span = Omit<Anchor, 'quote'>

/** A dismissal whose code is unchanged, with where that code is now. */
export interface PlacedDismissal extends Omit<Dismissal, 'cites'> {
  readonly spans: readonly Span[]
  readonly addedByChange: boolean
  /** The change adds it, and it was recorded elsewhere, so it does not count. */
  readonly ignored?: true
}

export interface DismissalsPlaced {
  readonly type: 'dismissals.placed'
  readonly delegation: string
  readonly dismissals: readonly PlacedDismissal[]
}

export type SinceEvent =
  | CommitsRead
  | SinceOpened
  | FindingsCarried
  | FindingRetried
  | DismissalsRead
  | OpenFindingsRead
  | DismissalsPlaced
