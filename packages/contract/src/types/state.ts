import type { Capabilities } from './adapter.ts'
import type { CheckedAnchor, Claim, Language, Severity, Verdict } from './answer.ts'
import type { Failure, Usage } from './failure.ts'
import type { ChosenPatch, Patch } from './patch.ts'
import type { FindingProof } from './proof.ts'
import type { ClaimHistory, RunHistory } from './since.ts'
import type { CommandState } from './command.ts'
import type { TaskState, Work } from './task.ts'

export type RunStatus = 'running' | 'passed' | 'flagged' | 'failed' | 'waiting' | 'paused' | 'cancelled' | 'interrupted'
export type LaneStatus = 'pending' | 'running' | 'passed' | 'failed' | 'blocked' | 'cancelled'

/** `os`: bubblewrap or Seatbelt. `harness`: each harness's own sandbox. `none`: only a comparison of hashes afterwards. */
export type SandboxLevel = 'os' | 'harness' | 'none'

/** What the sandbox kept jobs from, beyond writing. */
export interface Confinement {
  /** `listed`: jobs reached only `allowHosts`, and agents their provider. `none`: only commands ran, and reached nothing. */
  readonly network: 'open' | 'listed' | 'none'
  /** `listed`: the live workspace was hidden, and so was the home folder but for toolchains, logins and `allowRead`. */
  readonly reads: 'open' | 'listed'
}

/** Everything known about a run: the fold of its ledger, as plain data. `--json` prints it. Times are ISO 8601. */
export interface RunState extends RunHistory {
  readonly run: number
  readonly uuid: string
  readonly name: string
  readonly status: RunStatus
  readonly failure: Failure | null
  /** The ledger's last hash. */
  readonly head: string
  readonly sandbox: SandboxLevel
  readonly confinement: Confinement
  /** Where the workspace is a folder inside a checkout: its path from the top. Anchors start at the workspace. */
  readonly pathInRepository?: string
  readonly lang: Language
  readonly startedAt: string
  readonly updatedAt: string
  /** Time spent running, without the time between a stop and a resume. */
  readonly elapsedMs: number
  /** Set while the run is paused. `until`: when a spent quota resets, if the provider said. */
  readonly pause: { readonly reason: string; readonly until: string | null } | null
  /** What a playbook returned. */
  readonly result: {
    readonly summary: string | null
    readonly output: unknown
    readonly artifacts: readonly Artifact[]
    readonly patches?: readonly ChosenPatch[]
    /** The playbook has not returned: this is what it had so far. */
    readonly partial?: true
  } | null
  /** Set where the playbook keeps a table of tasks. */
  readonly tasks?: readonly TaskState[]
  readonly delegations: readonly DelegationState[]
  readonly lanes: readonly LaneState[]
  /** All whose anchors were sound in any attempt, and the playbook's own. Duplicates are merged; most severe first. */
  readonly findings: readonly Finding[]
  /** `null`: unknown, because the run is of format 1. */
  readonly coverage: Coverage | null
  readonly criteria: readonly CriterionState[]
  readonly reviews: readonly ReviewState[]
  readonly negativeCases: readonly NegativeCaseState[]
  readonly decisions: readonly DecisionState[]
  /** Of lanes, reviews and rechecks, in the order they started. */
  readonly attempts: readonly AttemptState[]
  readonly commands: readonly CommandState[]
  readonly steps: readonly { readonly name: string; readonly status: 'started' | 'done' | 'failed' }[]
  readonly applications: readonly ApplicationState[]
  readonly agents: Readonly<Record<string, Capabilities>>
  /** A field is `null` when any attempt's share of it is unknown. */
  readonly usage: Usage
  /** The sum of what is known: a lower bound. */
  readonly knownUsage: { readonly tokens: number; readonly usd: number; readonly unknownAttempts: number }
  /** Things the reader should know, such as that the workspace has changed since it was pinned. */
  readonly notices: readonly string[]
}

/** The sources and changed files, by whether any lane quoted them. A quote shows that a file was opened, and no more. */
export interface Coverage {
  readonly quoted: readonly string[]
  readonly unquoted: readonly string[]
}

export interface DelegationState {
  readonly key: string
  readonly goal: string
  readonly status: 'running' | 'passed' | 'flagged' | 'failed'
  readonly failure: Failure | null
  /** The reason given to `outcome.waive()`. */
  readonly waived: string | null
  /** As the contract names them. */
  readonly sources: readonly string[]
  readonly caveats: readonly string[]
  readonly failOn: Severity | null
  /** A finding with no repro, or one that did not hold, does not count against `failOn`. */
  readonly failOnReproduced?: true
  /** `null`: the contract has no review. */
  readonly reviewer: string | null
  /** Whether the reviewer shares a model family with a lane. `null`: unknown, or no review. */
  readonly sameFamily: boolean | null
  /** The contract's checks that no negative case has shown to be able to fail. */
  readonly unexercisedChecks: readonly string[]
  /** The reason given to `evidence.none()`. */
  readonly noEvidence: string | null
  readonly work?: Work
  /** Its patches cannot be applied. */
  readonly draft?: true
}

export interface Artifact {
  readonly name: string
  /** Relative to the workspace. */
  readonly path: string
  readonly sha256: string
  readonly bytes: number
}

export interface LaneState {
  /** `<key>/<lane>` inside a playbook. */
  readonly name: string
  /** The key of its delegation. */
  readonly delegation: string
  readonly agent: string
  readonly status: LaneStatus
  readonly failure: Failure | null
  readonly attempts: number
  /** `null` unless the lane passed. */
  readonly summary: string | null
  readonly output: unknown
  readonly artifacts: readonly Artifact[]
  /** Kept for failed lanes too, but only a passed lane's can be applied. */
  readonly patch: Patch | null
  readonly checks: readonly { readonly name: string; readonly passed: boolean; readonly message: string | null }[]
  /** Findings left out under `onInvalid: 'drop'`. */
  readonly dropped: readonly { readonly claim: string; readonly reason: string }[]
  readonly usage: Usage
}

export interface Opinion {
  readonly reviewer: string
  readonly verdict: Verdict
  readonly severity: Severity
  readonly reason: string
}

/** The second call that a finding gets when only a verdict would put it below `failOn`. */
export interface Appeal extends Pick<Opinion, 'reviewer'> {
  /**
   * `lowered`: it passed its test and agreed, so the finding is below the gate. With any other outcome, the finding
   * stands at its claimed severity. `disagreed`: it put the finding at or above `failOn`. `unproven`: it disputed the
   * finding without a sound anchor. `failed_test`: it misjudged a planted finding. `failed`: it gave no usable answer.
   */
  readonly outcome: 'lowered' | 'disagreed' | 'unproven' | 'failed_test' | 'failed'
  /** What it said of this finding. `null` when it failed, or failed its test. */
  readonly verdict: Verdict | null
  readonly severity: Severity | null
  /** Its reason for that verdict, or else what went wrong. */
  readonly reason: string
  /** The sound anchors that it gave. */
  readonly evidence: readonly CheckedAnchor[]
}

/** One lane's claim, and all that was made of it. */
export interface JudgedClaim extends Claim<CheckedAnchor>, ClaimHistory {
  readonly id: string
  readonly lane: string
  /** What the latest reviewer said. A disputed claim may still be `blocking`. */
  readonly verdict: Verdict
  /** The lane's own. `severity` is the one at which it stands: the reviewer's, unless that needed an appeal and lost it. */
  readonly claimedSeverity: Severity
  /** Oldest first. Empty when no sound review judged it. */
  readonly opinions: readonly Opinion[]
  /** What a person decided about a disputed finding. */
  readonly resolution: 'keep' | 'dismiss' | null
  /** It stands at or above its contract's `failOn`, and so flags the run. */
  readonly blocking: boolean
  readonly appeal: Appeal | null
  /** What came of its `repro`. `null`: it has none. */
  readonly proof: FindingProof | null
  /** Set when it comes from an attempt that was not accepted. `laneFailed`: no later one was accepted either. */
  readonly keptFrom: { readonly attempt: number; readonly laneFailed: boolean } | null
}

/** A claim with those that the reviewer found to be its duplicates. The one that weighs most leads. */
export interface Finding extends JudgedClaim {
  /** Names it from run to run. Unlike `id`, it survives moved lines, a renamed file and rewording. */
  readonly fingerprint: string
  readonly delegation: string
  /** Every lane that reported it. */
  readonly lanes: readonly string[]
  /** The other claims, each whole. The finding's `evidence` has their anchors too. */
  readonly duplicates: readonly JudgedClaim[]
}

export interface CriterionState {
  readonly delegation: string
  /** `null`: judged over everything that was delivered. */
  readonly lane: string | null
  readonly text: string
  readonly reviewer: string
  /** `null`: the reviewer could not tell. */
  readonly met: boolean | null
  readonly reason: string
}

export interface ReviewState {
  readonly delegation: string
  readonly reviewer: string
  /** 0 is the run's own review. Later ones are second opinions. */
  readonly round: number
  readonly failure: Failure | null
}

export interface NegativeCaseState {
  readonly name: string
  readonly delegation: string
  readonly lane: string | null
  readonly kind: 'gate' | 'reviewer' | 'work'
  /** `null`: not run. */
  readonly rejected: boolean | null
  readonly detail: string | null
}

export interface DecisionState {
  readonly id: string
  readonly kind: 'declared' | 'question' | 'dispute' | 'step'
  readonly question: string
  /** Background for the person who decides. It may hold agents' text. */
  readonly detail: string | null
  readonly evidence: readonly CheckedAnchor[]
  /** The card's own options, then `hold`, `pause` and, while rounds are left, `recheck`. */
  readonly options: readonly { readonly id: string; readonly label: string }[]
  /** It also takes an answer in the person's own words: the option `answer`, with a note. */
  readonly freeText: boolean
  readonly risk: 'high' | null
  readonly default: { readonly option: string; readonly at: string } | null
  /** Identifies the card as shown. An answer holds only for this digest. */
  readonly digest: string
  /** The option chosen. `hold`, `pause` and `recheck` leave it `null`. */
  readonly answer: string | null
  /** Every response, in order. `via` is `cli`, `terminal`, `sdk`, `chat`, `mcp` or `default`. */
  readonly responses: readonly DecisionResponse[]
  /** What the agent found each time it looked again. */
  readonly rechecks: readonly string[]
}

export interface DecisionResponse {
  readonly option: string
  readonly note: string | null
  readonly by: string
  readonly via: string
  readonly at: string
}

export interface AttemptState {
  readonly step: string
  readonly attempt: number
  readonly role: 'lane' | 'review'
  readonly agent: string
  /** Why it was dispatched. `answer`: a person answered the lane's questions. */
  readonly reason: 'first' | 'retry' | 'repair' | 'answer'
  readonly startedAt: string
  readonly endedAt: string | null
  /** `answered` says only that an answer came and was not refused. `cut`: interrupted, lost, or out of quota. */
  readonly status: 'running' | 'answered' | 'failed' | 'cut'
  readonly failure: Failure | null
  readonly usage: Usage
  /** `null`: this machine. */
  readonly worker: string | null
  readonly warnings: readonly string[]
  /** Its answer is an earlier run's, so no agent was started. */
  readonly reused?: true
  /** The attempt's folder, relative to the workspace. */
  readonly log: string
}

export interface ApplicationState {
  readonly lanes: readonly string[]
  readonly branch: string | null
  readonly status: 'applying' | 'applied' | 'undoing' | 'undone'
  readonly at: string
}
