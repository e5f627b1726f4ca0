import type { Acceptance, Contract, EvidenceRule, FunctionCheck, JsonSchema, NegativeCase } from '@conductor/contract'
import type { PatchScope, PlantedFailure, WorkCase } from '@conductor/contract'
import type { ResolvedLane } from '@conductor/contract/internal'
import type { ZodType } from 'zod'
import type { Citable } from '../anchors/index.ts'
import type { CopySpec } from '../core/job.ts'
import type { Limits } from '../dispatch/budget.ts'
import type * as Effect from 'effect/Effect'
import type { RunError } from '../core/effects.ts'
import type { PinnedSources } from '../workspace/sources.ts'
import type { FileMap } from '../workspace/tree.ts'

/** What the answers of one delegation are judged against. */
export interface Baseline {
  readonly key: string
  readonly limits: Limits
  readonly trees: PinnedSources
  readonly citable: Citable
  /** The files that lanes are told to read. */
  readonly focus: FileMap
  /** The paths of `focus`, and of the files that a diff deletes. */
  readonly toRead: ReadonlySet<string>
  /** The hashes of the patches that the work starts from. */
  readonly base: readonly string[]
  /** How to make a private copy. It pins the whole workspace on first use. */
  readonly copy: Effect.Effect<CopySpec, RunError>
}

/** All that one lane's answer is held to: the contract's rules and the lane's own. */
export interface LaneRules {
  /** As the contract names it. */
  readonly name: string
  /** As the ledger names it. */
  readonly step: string
  readonly brief: string
  readonly baseline: Baseline
  readonly evidence: EvidenceRule
  readonly workspace: Contract['workspace']
  readonly findings: boolean
  /** The answer must quote something that was read. */
  readonly coverage: boolean
  /** A finding may carry a repro. */
  readonly reproduce: boolean
  readonly output: { readonly zod: ZodType; readonly json: JsonSchema } | undefined
  readonly artifacts: readonly string[]
  readonly scope: PatchScope | undefined
  readonly accept: readonly Acceptance[]
  readonly workCases: readonly (WorkCase | PlantedFailure)[]
}

export const isWorkCase = (item: NegativeCase): item is WorkCase | PlantedFailure =>
  item.kind === 'command' || item.kind === 'withoutPatch' || item.kind === 'plantedFailure'

/** A check that declares a second parameter, its context, is given the tree as it was when the work began. */
export const mayUseTree = ({ test }: Pick<FunctionCheck<never>, 'test'>): boolean => test.length > 1

export const asksForCoverage = ({ evidence }: Contract): boolean =>
  evidence.kind === 'quote' && evidence.coverage === true

export const asksForRepros = ({ evidence }: Contract): boolean =>
  evidence.kind === 'quote' && evidence.reproduce === true

export function combineRules(contract: Contract, lane: ResolvedLane, step: string, baseline: Baseline): LaneRules {
  const { output, findings = false } = contract.deliver
  return {
    name: lane.name,
    step,
    brief: lane.brief,
    baseline,
    evidence: contract.evidence,
    workspace: contract.workspace,
    findings,
    coverage: asksForCoverage(contract),
    reproduce: asksForRepros(contract),
    output: output && { zod: output, json: contract.outputSchema ?? {} },
    artifacts: lane.artifacts,
    scope: lane.patch,
    accept: [...contract.accept, ...lane.accept] as readonly Acceptance[],
    workCases: [...(contract.reject ?? []), ...lane.reject]
      .filter(isWorkCase)
      .filter(({ kind }) => kind !== 'withoutPatch' || lane.patch),
  }
}
