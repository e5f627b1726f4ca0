import type { ZodType } from 'zod'
import type { Agent } from './adapter.ts'
import type { Anchor, JsonSchema, LaneAnswer, Severity } from './answer.ts'
import type { FailureCode } from './failure.ts'
import type { LaneResult, Shape } from './outcome.ts'
import type { Command, Duration, Tree, WorkspaceOptions } from './tree.ts'

/** A file, folder or glob in the workspace; a file that must have a given hash; or the changes since a git revision. */
export type Source = string | { readonly path: string; readonly sha256: string } | { readonly diff: string }

export interface Expect {
  readonly exitCode?: number
  /** A substring of stdout or stderr. */
  readonly prints?: string
}

/** How a negative case must fail: with an exit code other than 0, a text that it prints, or both. */
export type ExpectFailure = Expect & ({ readonly exitCode: number } | { readonly prints: string })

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
  /** The lane may change nothing. Its patch then has no files. */
  readonly optional?: boolean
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
