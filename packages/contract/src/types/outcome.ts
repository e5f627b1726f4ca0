import type { CheckedAnchor, Claim } from './answer.ts'
import type { Failure, Usage } from './failure.ts'
import type { Patch } from './patch.ts'
import type { Artifact, Finding } from './state.ts'

/** What the type checker knows about a contract. */
export interface Shape {
  readonly lane: string
  readonly output: unknown
  readonly answers: unknown
  /** The contract delivers a patch. */
  readonly patch: boolean
}

/** A lane's own answer with its anchors checked, before review. */
export interface LaneResult<Output = unknown> {
  readonly summary: string
  readonly output: Output
  readonly findings: readonly Claim<CheckedAnchor>[]
}

export interface PassedLane<S extends Shape = Shape> extends LaneResult<S['output']> {
  readonly status: 'passed'
  readonly artifacts: readonly Artifact[]
  readonly patch: S['patch'] extends true ? Patch : Patch | undefined
  readonly agent: string
  readonly attempts: number
  readonly usage: Usage
}

export type PartialLane<S extends Shape = Shape> =
  | PassedLane<S>
  | {
      readonly status: 'failed'
      readonly failure: Failure
      readonly agent: string
      readonly attempts: number
      readonly usage: Usage
    }
  | {
      readonly status: 'pending' | 'running' | 'blocked' | 'cancelled'
      readonly agent: string
      readonly attempts: number
      readonly usage: Usage
    }

/** What there is of a run that did not pass. The findings are all that had sound anchors, those of failed lanes too. */
export interface PartialResult<S extends Shape = Shape> {
  readonly lanes: Readonly<Record<S['lane'], PartialLane<S>>>
  readonly findings: readonly Finding[]
}

interface Common {
  readonly run: number
  readonly usage: Usage
}

export interface Passed<S extends Shape = Shape> extends Common {
  readonly status: 'passed' | 'flagged'
  readonly lanes: Readonly<Record<S['lane'], PassedLane<S>>>
  readonly findings: readonly Finding[]
  readonly answers: S['answers']
}

export interface Failed<S extends Shape = Shape> extends Common {
  readonly status: 'failed'
  readonly failure: Failure
  readonly partial: PartialResult<S>
}

export interface Unfinished<S extends Shape = Shape> extends Common {
  readonly status: 'waiting' | 'paused' | 'cancelled' | 'interrupted'
  readonly partial: PartialResult<S>
}

/** Fields that do not apply are absent from the type, and reading one at run time throws. */
export type Outcome<S extends Shape = Shape> = Passed<S> | Failed<S> | Unfinished<S>

/** The outcome of `delegate`, which stays pending through questions and pauses. */
export type Delegated<S extends Shape = Shape> = (Passed<S> | Failed<S>) & {
  /** Keeps this delegation's failure from failing the run. The report shows the reason. */
  waive(reason: string): void
}

/** The outcome of a whole playbook: a passed one also has what `run` returned. */
export type PlaybookOutcome<Output = unknown> =
  | (Passed<PlaybookShape> & { readonly summary: string | undefined; readonly output: Output })
  | Failed<PlaybookShape>
  | Unfinished<PlaybookShape>

export interface PlaybookShape extends Shape {
  readonly answers: Readonly<Record<string, string>>
}
