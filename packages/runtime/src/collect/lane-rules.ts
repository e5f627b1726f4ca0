import type { Acceptance, Contract, JsonSchema, NegativeCase, PatchScope } from '@conductor/contract'
import type { ResolvedLane, WorkCase } from '@conductor/contract'
import type { ZodType } from 'zod'

/** All that one lane's answer is held to: the contract's rules and the lane's own. */
export interface LaneRules {
  /** As the contract names it. */
  readonly name: string
  /** As the ledger names it. */
  readonly step: string
  readonly brief: string
  readonly findings: boolean
  /** The answer must quote something that was read. */
  readonly coverage: boolean
  readonly output: { readonly zod: ZodType; readonly json: JsonSchema } | undefined
  readonly artifacts: readonly string[]
  readonly scope: PatchScope | undefined
  readonly accept: readonly Acceptance[]
  readonly workCases: readonly WorkCase[]
}

export const isWorkCase = (item: NegativeCase): item is WorkCase =>
  item.kind === 'command' || item.kind === 'withoutPatch'

export const asksForCoverage = ({ evidence }: Contract): boolean =>
  evidence.kind === 'quote' && evidence.coverage === true

export function rulesOf(contract: Contract, lane: ResolvedLane, step: string): LaneRules {
  const { output, findings = false } = contract.deliver
  return {
    name: lane.name,
    step,
    brief: lane.brief,
    findings,
    coverage: asksForCoverage(contract),
    output: output && { zod: output, json: contract.outputSchema ?? {} },
    artifacts: lane.artifacts,
    scope: lane.patch,
    accept: [...contract.accept, ...lane.accept] as readonly Acceptance[],
    workCases: [...(contract.reject ?? []), ...lane.reject]
      .filter(isWorkCase)
      .filter(({ kind }) => kind === 'command' || lane.patch),
  }
}
