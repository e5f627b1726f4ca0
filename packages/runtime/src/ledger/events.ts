// The ledger's events, as docs/reference/ledger.md describes them. Fields may be added; none may change its meaning.
import type {
  ApplicationState,
  Artifact,
  CheckedAnchor,
  DecisionResponse,
  Language,
  Opinion,
  Patch,
  Repro,
  RunState,
  RunStatus,
  SandboxLevel,
} from '@conductor/contract'
import type {
  Appeal,
  AttemptState,
  Capabilities,
  CommandPurpose,
  CriterionState,
  DecisionState,
  DelegationState,
  Failure,
  Finding,
  FindingProof,
  LaneState,
  NegativeCaseState,
  Text,
  Worded,
} from '@conductor/contract/internal/text'
import type { AgentResult, CommandJob, JobResult } from '../core/job.ts'
import type { IdentifiedClaim, Proof, SourceTrees } from './anchored.ts'
import type { PlaybookEvent } from './playbook-events.ts'
import type { SinceEvent } from './since-events.ts'

export const FORMAT = 3

export type { IdentifiedClaim, Proof, SourceTrees }

/** A finding from an attempt that was not accepted. */
export interface KeptClaim extends IdentifiedClaim {
  readonly attempt: number
}

export type Card = Pick<DecisionState, 'id' | 'kind' | 'question' | 'detail' | 'options' | 'freeText' | 'risk'> & {
  readonly proofs: readonly Proof[]
  readonly digest: string
  readonly default: DecisionState['default']
}

export type CaseName = Pick<NegativeCaseState, 'name' | 'lane' | 'kind'>

export interface RecordedVerdict extends Omit<Opinion, 'reviewer'> {
  readonly finding: string
  readonly duplicateOf: string | null
}

export interface DelegationStarted extends Omit<DelegationState, 'status' | 'failure' | 'waived'> {
  readonly type: 'delegation.started'
  /** `terms` are hashes of what is asked, apart from the content. A later run compares them with its own. */
  readonly lanes: readonly { readonly name: string; readonly agent: string; readonly terms?: string }[]
  readonly reviewTerms?: string
  readonly cases: readonly CaseName[]
  readonly trees: SourceTrees & { readonly snapshot: string; readonly focus: string }
  /** The id of its `sources.listed`. */
  readonly listed?: string
  /** What a second opinion needs. */
  readonly review: {
    readonly rubric: string
    readonly batch: number
    readonly planted: readonly IdentifiedClaim[]
    /** The texts of the contract's own unmet criteria. */
    readonly plantedCriteria?: readonly string[]
  }
}

export interface AttemptStarted extends Pick<AttemptState, 'step' | 'attempt' | 'role' | 'agent' | 'reason'> {
  readonly type: 'attempt.started'
  readonly delegation: string
  /** The hash of what was asked. Only an attempt with the same one can stand in for it. */
  readonly ask: string
  /** For a review: the hash by which a later run knows the same call. */
  readonly question?: string
  readonly reused?: true
}

export interface AttemptFinished {
  readonly type: 'attempt.finished'
  readonly step: string
  readonly attempt: number
  readonly status: 'answered' | 'failed' | 'cut'
  readonly failure: Failure | null
  /** A long `answer` is left out here, and read from the file `result`. */
  readonly result: AgentResult
}

export interface LaneSettled extends Pick<LaneState, 'failure' | 'summary' | 'output' | 'checks' | 'dropped'> {
  readonly type: 'lane.settled'
  readonly delegation: string
  readonly lane: string
  readonly status: 'passed' | 'failed' | 'blocked' | 'cancelled'
  readonly findings: readonly IdentifiedClaim[]
  /** The anchors inside `output`, and those that show what was read. */
  readonly anchors: readonly CheckedAnchor[]
  readonly artifacts: readonly Artifact[]
  readonly patch: Patch | null
  /** For a passed patch: what `apply` needs to run its commands again. */
  readonly gates?: PatchGates
}

export interface PatchGates {
  readonly copy: CommandJob['spec']
  /** The patches that the lane started from. */
  readonly base: readonly string[]
  readonly commands: readonly ExpectedCommand[]
  /** They run a repro's code. */
  readonly untrusted?: true
}

export interface ExpectedCommand {
  readonly name: Text
  readonly command: CommandJob['command']
  readonly expect: { readonly exitCode?: number; readonly prints?: string }
  readonly mustFail: boolean
  /** For a command that a function check ran: the hash of the stdout that the function saw. */
  readonly printed?: string
}

export interface CommandFinished {
  readonly type: 'command.finished'
  readonly owner: string
  /** The hash of the copy, its history and the command. */
  readonly key: string
  readonly job: Omit<CommandJob, 'history'>
  /** The key of the command that ran in the same copy before it. */
  readonly after: string | null
  readonly purpose?: CommandPurpose
  readonly durationMs?: number
  /** Relative to the run's folder. */
  readonly folder: string
  readonly error: Text | null
  readonly result: JobResult
}

export interface ReviewFinished {
  readonly type: 'review.finished'
  readonly delegation: string
  readonly reviewer: string
  readonly round: number
  readonly failure: Failure | null
  /** Empty when the review failed. */
  readonly verdicts: readonly RecordedVerdict[]
}

export interface AppealFinished {
  readonly type: 'appeal.finished'
  readonly delegation: string
  readonly appeals: readonly (Appeal & { readonly finding: string })[]
}

/** What a lane's attempts that were not accepted have shown all the same. It replaces the lane's earlier one. */
export interface FindingsKept {
  readonly type: 'findings.kept'
  readonly delegation: string
  readonly lane: string
  readonly findings: readonly KeptClaim[]
  /** Their other sound anchors, which show what was read. */
  readonly anchors: readonly CheckedAnchor[]
}

/** What came of a finding's repro. It replaces the finding's earlier one. */
export interface FindingProved {
  readonly type: 'finding.proved'
  readonly delegation: string
  readonly finding: string
  /** The hash of the repro and of what it ran on. It is a part of the names of the copies that it ran in. */
  readonly key: string
  readonly repro: Repro
  readonly proof: FindingProof
  /** For a reproduced finding: its files and its fix as one patch, and what `apply` runs again. */
  readonly patch: { readonly id: string; readonly gates: PatchGates } | null
}

export interface ApplicationChanged extends Omit<ApplicationState, 'at'> {
  readonly type: 'application.changed'
  /** Counts from 1. */
  readonly application: number
  /** The patch of each of `lanes`. */
  readonly patches: readonly string[]
  /** The hash of the list of changes to the user's files, or to the branch. */
  readonly changes: string
  /** Folders that had to be made, and the permissions and owners of files that were removed or replaced. */
  readonly folders: readonly string[]
  readonly permissions: Readonly<Record<string, number>>
  readonly owners?: Readonly<Record<string, { readonly uid: number; readonly gid: number }>>
  /** With a branch: its new commit, and the one it had before. */
  readonly commit: { readonly id: string; readonly previous: string | null } | null
}

/** What a run's findings come to. */
export interface RunVerdict {
  /** The keys of the delegations in which a claim stands at or above `failOn`. */
  readonly flagged: readonly string[]
  readonly findings: readonly Finding[]
}

export type LedgerEvent =
  | {
      readonly type: 'run.started'
      readonly format: number
      readonly uuid: string
      readonly run: number
      readonly name: string
      readonly lang: Language
      readonly sandbox: SandboxLevel
      /** The workspace's path from the top of its checkout, where that is not empty. */
      readonly pathInRepository?: string
      readonly exclude?: readonly string[]
      /** The time before this event: pinning the sources, and probing the agents. */
      readonly preparedMs?: number
      /** The run began in a sandbox that limits reading and the network. */
      readonly confined?: true
      /** The hash of spec.json. */
      readonly spec: string
    }
  | { readonly type: 'run.resumed'; readonly format?: number; readonly launch?: unknown }
  | {
      readonly type: 'run.stopped'
      readonly status: Exclude<RunStatus, 'running'>
      readonly failure: Failure | null
      readonly pause: Worded<NonNullable<RunState['pause']>, 'reason'> | null
      /** The code ran to its end, so what it did not ask for again is no longer part of the run. */
      readonly complete: boolean
      /** A process that did not own the run stopped it, perhaps long after its owner died. */
      readonly unowned?: true
    }
  | ({ readonly type: 'run.judged' } & RunVerdict)
  | { readonly type: 'notice'; readonly message: Text }
  | { readonly type: 'agent.probed'; readonly agent: string; readonly capabilities: Capabilities }
  | { readonly type: 'pinned'; readonly what: string; readonly tree: string }
  | DelegationStarted
  | { readonly type: 'checks.exercised'; readonly delegation: string; readonly unexercised: readonly Text[] }
  | ({ readonly type: 'case.judged' } & NegativeCaseState)
  | AttemptStarted
  | { readonly type: 'attempt.conversation'; readonly step: string; readonly attempt: number; readonly id: string }
  | AttemptFinished
  | { readonly type: 'attempt.rejected'; readonly step: string; readonly attempt: number; readonly failure: Failure }
  | { readonly type: 'attempts.reset'; readonly step: string }
  | CommandFinished
  | LaneSettled
  | FindingsKept
  | SinceEvent
  | FindingProved
  /** The paths of the files that lanes are told to read. `id` is named by the delegations that have these. */
  | { readonly type: 'sources.listed'; readonly id: string; readonly paths: readonly string[] }
  /** The ids of the findings that are reviewed together. Format 1 has none. */
  | { readonly type: 'review.planned'; readonly delegation: string; readonly findings?: readonly string[] }
  | ReviewFinished
  | AppealFinished
  | ({ readonly type: 'criterion.judged' } & CriterionState)
  | ({ readonly type: 'delegation.finished' } & Pick<DelegationState, 'key' | 'status' | 'failure'>)
  | { readonly type: 'delegation.waived'; readonly key: string; readonly reason: string }
  | { readonly type: 'decision.opened'; readonly card: Card }
  | ({ readonly type: 'decision.responded'; readonly id: string } & Omit<DecisionResponse, 'at'>)
  | { readonly type: 'decision.rechecked'; readonly id: string; readonly summary: Text }
  | PlaybookEvent
  | ApplicationChanged
  /** A file in the run's folder, such as report.md. A later event for the same path replaces this one. */
  | { readonly type: 'file.written'; readonly path: string; readonly sha256: string }

export type Stamped<E extends LedgerEvent = LedgerEvent> = E & {
  readonly seq: number
  readonly at: string
  readonly hash: string
}

export type EventOf<T extends LedgerEvent['type']> = Stamped<Extract<LedgerEvent, { readonly type: T }>>
