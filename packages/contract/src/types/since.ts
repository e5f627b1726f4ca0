import type { Severity } from './answer.ts'

/** `open`: an earlier run had it too. `fixed` and `dismissed` ones do not flag the run. */
export type FindingState = 'new' | 'open' | 'fixed' | 'dismissed'

/** Where the workspace stood when the run began. */
export interface Commits {
  readonly head: string
  /** The merge base of a `{ diff }` source. `null`: the run has none. */
  readonly base: string | null
  /** It had edits or new files that were not committed. */
  readonly dirty: boolean
}

/** Lines that a finding cites, in a form that can be found again after they have moved. */
export interface CitedCode {
  readonly path: string
  readonly side?: 'base'
  readonly line: number
  /** How many lines, not counting blank ones. */
  readonly lines: number
  /** The hash of those lines, without their layout. */
  readonly code: string
  /** The hash of their neighbours, which tells them from a copy in the same file. */
  readonly context: string
}

/** What it takes to know one claim again in a later run. */
export interface ClaimRecord {
  readonly fingerprint: string
  readonly claim: string
  readonly severity: Severity
  readonly cites: readonly CitedCode[]
}

/** An entry of conductor.dismissals.json. */
export interface Dismissal extends ClaimRecord {
  readonly reason: string
  readonly by: string
  readonly at: string
}

export interface AppliedDismissal extends Pick<Dismissal, 'reason' | 'by' | 'at'> {
  /** The change under review brings this dismissal with it, so nobody else has accepted it yet. */
  readonly addedByChange: boolean
}

/** Why a lane did all its work again, although the run has an earlier one. */
export type AfreshCause =
  | 'new_lane'
  | 'contract_changed'
  | 'agent_changed'
  | 'review_changed'
  | 'unsound'
  | 'whole_deliverable'
  | 'old_format'

/** `reused`: its earlier answer stands, and cost nothing. `narrowed`: it was pointed at what has changed. */
export type LaneStart = 'reused' | 'narrowed' | AfreshCause

/** What a run took over from the one that `since` names. */
export interface Since {
  readonly run: number
  /** That run's ledger digest, and its head commit. */
  readonly head: string
  readonly commit: string | null
  /** The files to read that differ from that run's. */
  readonly changed: readonly string[]
  /** By lane. */
  readonly lanes: Readonly<Record<string, LaneStart>>
}

export interface RunHistory {
  /** `null`: the workspace is in no git repository, or the run is of format 1. */
  readonly commits: Commits | null
  readonly since: Since | null
  /** The dismissals whose code is among the sources and unchanged, whether or not a lane has reported them. */
  readonly dismissals: readonly (AppliedDismissal &
    Pick<Dismissal, 'fingerprint' | 'claim'> & {
      /** The change adds it, and it was not recorded in the run's workspace, so it does not count. */
      readonly ignored?: true
    })[]
}

export interface ClaimHistory {
  readonly state: FindingState
  /** What showed that it is fixed: its repro passes, or the reviewer found it no longer true. */
  readonly fixedBy: 'repro' | 'review' | null
  readonly dismissal: AppliedDismissal | null
}
