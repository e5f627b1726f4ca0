import type { ZodType } from 'zod'
import type { Agent } from './adapter.ts'
import type { Anchor, JsonSchema, LaneAnswer, Severity } from './answer.ts'
import type { FailureCode } from './failure.ts'
import type { LaneResult, Shape } from './outcome.ts'
import type { Patch } from './state.ts'
import type { TestOptions, TestRun } from './test-run.ts'

export type Duration = `${number}${'ms' | 's' | 'm' | 'h' | 'd'}`

/** A file, folder or glob in the workspace; a file that must have a given hash; or the changes since a git revision. */
export type Source = string | { readonly path: string; readonly sha256: string } | { readonly diff: string }

/** A string runs in `sh -c`. The other forms run with no shell. */
export type Command =
  | string
  | readonly string[]
  | {
      readonly argv: readonly string[]
      readonly stdin?: string
      readonly cwd?: string
      readonly timeout?: Duration
      /** Variables to add. They are recorded in the ledger, so pass a secret with `passEnv`. */
      readonly env?: Readonly<Record<string, string>>
      /** Files, folders and globs. The text of those that the command writes comes back with its result. */
      readonly outputs?: readonly string[]
      /** Takes an earlier run's result where the tree, the command and all that is installed are the same. */
      readonly reuse?: boolean
      /** Is shown while it runs, in place of the command. */
      readonly label?: string
      /** Each test's result comes back with the command's. */
      readonly tests?: TestOptions
    }

export interface Expect {
  readonly exitCode?: number
  /** A substring of stdout or stderr. */
  readonly prints?: string
}

/** How a negative case must fail: with an exit code other than 0, a text that it prints, or both. */
export type ExpectFailure = Expect & ({ readonly exitCode: number } | { readonly prints: string })

/** A private copy of the pinned workspace. Commands run in it sandboxed and recorded, and share it in order. */
export interface Tree {
  read(path: string): Promise<string>
  /** However the command ends, that is its result. */
  run(command: Command): Promise<CommandResult>
  /** Like `run`, but rejects when the command cannot start, is killed or times out. */
  exec(command: Command): Promise<{ readonly exitCode: number; readonly stdout: string; readonly stderr: string }>
  /** Like `run`, but gives each test's result. With no command, it runs the project's first test check. */
  test(command?: Command): Promise<TestRun>
  /** Gives its copy back. A later command would make it again, by running the earlier ones. */
  release(): Promise<void>
  /** A fresh copy with these patches applied. If they conflict, its methods reject. */
  with(...patches: readonly Patch[]): Tree
  /** Like `with`, but a conflict is a result. */
  merge(...patches: readonly Patch[]): Promise<MergeResult>
  /**
   * A fresh copy that is also given what git ignores, as by a contract's `.workspace()`. With `checkout`, it is like the
   * user's own: it has their ignored files, variables, branches and index. A revision there puts HEAD at its merge base.
   */
  workspace(options: WorkspaceOptions & { readonly checkout?: boolean | string }): Tree
  /** The hash of its files, as they are before any command. So too for `list` and `changes`. */
  id(): Promise<string>
  list(): Promise<string[]>
  /** What has changed since the merge base with a git revision. With none: what its own patches and edits changed. */
  changes(since?: string): Promise<TreeChange[]>
  /** A fresh copy with these paths as they were before `changes(since)`. */
  revert(paths: readonly string[], since?: string): Tree
  /** A fresh copy with these files written. `null` removes one. */
  edit(files: Readonly<Record<string, string | null>>): Tree
}

export interface TreeChange {
  readonly path: string
  readonly change: 'added' | 'modified' | 'deleted'
  /** `null`: the file is absent, a link, not text or larger than 8 MiB. */
  readonly before: string | null
  readonly after: string | null
}

export type MergeResult =
  | { readonly kind: 'merged'; readonly tree: Tree }
  /** `patches` are those of the given ones that change one of the `files`. */
  | { readonly kind: 'conflict'; readonly patches: readonly Patch[]; readonly files: readonly string[] }

export type CommandEnding =
  | { readonly kind: 'exited'; readonly exitCode: number }
  /** `reason` is a sentence. */
  | { readonly kind: 'timed-out' | 'killed' | 'not-started'; readonly reason: string }

export type CommandResult = CommandEnding & {
  /** As a person would type it. */
  readonly command: string
  readonly stdout: string
  readonly stderr: string
  /** The text of the files that `outputs` names, by path. */
  readonly outputs: Readonly<Record<string, string>>
  /** `null`: the command did not ask for `tests`. */
  readonly tests: TestRun | null
  /** For a repro's command: some of the tree's files that it changed or removed. */
  readonly touched: readonly string[]
  /** It did not run: this is the result that an earlier run kept. */
  readonly reused: boolean
  /** How long it took when it ran, with the making of its copy. */
  readonly durationMs: number
  /** The folder of its logs. */
  readonly log: string
}

export interface CheckContext {
  /** The lane's name in the contract. */
  readonly lane: string
  /** The pinned workspace with the lane's patch applied. */
  readonly tree: Tree
  /** The text of one of the lane's artifacts. */
  readonly artifact: (name: string) => Promise<string>
}

export interface FunctionCheck<Output = unknown> {
  readonly kind: 'function'
  readonly name: string
  readonly test: (result: LaneResult<Output>, context: CheckContext) => boolean | string | Promise<boolean | string>
}

export interface CommandCheck {
  readonly kind: 'command'
  readonly name: string
  readonly command: Command
  readonly expect?: Expect
}

/** What the gates that test a lane's tests have in common. */
export interface TestGate {
  readonly name: string
  /** Runs the tests. Left out, the project's own test commands are found. */
  readonly command?: Command
  /** Globs of test files, besides the usual names. */
  readonly tests?: readonly string[]
}

export interface TestsIntact extends TestGate {
  readonly kind: 'testsIntact'
  /** Lets the patch change what a test expects, and delete the tests of what it removes. */
  readonly allowChangedExpectations?: boolean
}

export interface HunksTested extends TestGate {
  readonly kind: 'hunksTested'
  /** The time for all hunks together. Default 5m. */
  readonly within?: Duration
}

export interface PlantedFailure extends TestGate {
  readonly kind: 'plantedFailure'
}

/** A machine check, or prose for the reviewer to judge. */
export type Acceptance<Output = unknown> = string | FunctionCheck<Output> | CommandCheck | TestsIntact | HunksTested

export const builtInGateCases = [
  'missingPath',
  'lineOutOfRange',
  'wrongQuote',
  'nonZeroExit',
  'timeout',
  'missingResult',
  'malformedResult',
  'missingArtifact',
] as const

export type GateCase =
  | { readonly kind: (typeof builtInGateCases)[number] }
  | {
      readonly kind: 'result'
      readonly name: string
      /** A lane's answer, or the raw text of one. `status`, `summary` and `findings` may be left out. */
      readonly result: string | Partial<LaneAnswer> | Readonly<Record<string, unknown>>
      readonly expect: FailureCode
    }

export interface FalseFinding {
  readonly kind: 'falseFinding'
  readonly claim: string
  readonly reason?: string
  readonly evidence: readonly Anchor[]
}

export interface UnmetCriterion {
  readonly kind: 'unmetCriterion'
  /** Left out, Conductor writes one that is false of what was delivered. */
  readonly text?: string
}

export type WorkCase = { readonly name: string; readonly command: Command; readonly expect: ExpectFailure } & (
  | { readonly kind: 'command' }
  | { readonly kind: 'withoutPatch'; readonly keep: readonly string[] }
)

export type NegativeCase = GateCase | FalseFinding | UnmetCriterion | WorkCase | PlantedFailure

export type EvidenceRule =
  | {
      readonly kind: 'quote'
      readonly drift?: number
      readonly onInvalid?: 'fail' | 'drop'
      readonly coverage?: boolean
      readonly reproduce?: boolean
    }
  | { readonly kind: 'none'; readonly reason: string }

/** Paths, folders or globs. `protect` wins over `write`. */
export interface PatchScope {
  readonly write: readonly string[]
  readonly protect?: readonly string[]
}

export interface Lane<Output = unknown> {
  readonly brief: string
  readonly agent?: Agent
  /** Replaces the contract's scope. */
  readonly patch?: PatchScope
  /** Replaces the contract's list. */
  readonly artifacts?: readonly string[]
  /** Added to the contract's. */
  readonly accept?: readonly Acceptance<Output>[]
  readonly reject?: readonly NegativeCase[]
}

export interface Deliverables {
  readonly findings?: boolean
  readonly output?: ZodType
  readonly artifacts?: readonly string[]
  readonly patch?: PatchScope
}

export interface ReviewOptions {
  /** Defaults to the lanes' agent. */
  readonly agent?: Agent
  readonly family?: 'different' | 'any'
  readonly disputes?: 'decide' | 'report'
  /** Findings in one call. Default 40. */
  readonly batch?: number
  /** Replaces the built-in severity rubric. */
  readonly rubric?: string | Readonly<Record<Severity, string>>
}

export interface Budget {
  /** For each attempt and each command. Default 10m. */
  readonly timeout?: Duration
  /** The longest silence of an agent. No default. */
  readonly idle?: Duration
  /** For transient provider faults only. Default 2. */
  readonly retries?: number
  /** Default 1. */
  readonly repairs?: number
  /** Default 4. */
  readonly concurrency?: number
  readonly tokens?: number
  readonly usd?: number
}

export interface DecisionCard<Option extends string = string> {
  readonly question: string
  readonly options: Readonly<Record<Option, string>>
  /** Anchors are checked against the pinned sources. Strings are shown as background. */
  readonly evidence?: readonly (Anchor | string)[]
  readonly risk?: 'high'
  readonly default?: { readonly option: NoInfer<Option>; readonly after: Duration }
}

export interface WorkspaceOptions {
  /** Runs in each private workspace first. */
  readonly setup?: Command
  /**
   * Ignored files and folders that are pinned with the run, and that each workspace gets too. Without it, workspaces get
   * the live dependency folders, such as node_modules and .venv. `[]` gives them none.
   */
  readonly link?: readonly string[]
}

/** What a builder collects. The JSON form has the same fields. */
export interface ContractFields {
  readonly name: string
  readonly goal: string
  readonly sources: readonly Source[]
  readonly lanes?: Readonly<Record<string, string | Lane<never>>>
  readonly deliver: Deliverables
  readonly evidence: EvidenceRule
  readonly accept: readonly Acceptance<never>[]
  readonly reject?: readonly NegativeCase[]
  readonly review?: ReviewOptions
  readonly budget?: Budget
  readonly decisions?: Readonly<Record<string, DecisionCard>>
  readonly constraints?: readonly string[]
  readonly caveats?: readonly string[]
  readonly onFailure?: 'continue' | 'stop'
  readonly failOn?: Severity
  readonly failOnReproduced?: boolean | undefined
  readonly workspace?: WorkspaceOptions
}

/** A valid, immutable contract. */
export interface Contract<S extends Shape = Shape> extends ContractFields {
  readonly kind: 'conductor.contract'
  /** The JSON Schema of `deliver.output`. */
  readonly outputSchema?: JsonSchema
  /** Carries types only; absent at run time. */
  readonly '~shape'?: S
}
