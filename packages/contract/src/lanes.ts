import type { Agent } from './types/adapter.ts'
import type { Acceptance, ContractFields, Lane, NegativeCase, PatchScope } from './types/spec.ts'

/** A lane with the contract's scope filled in. `accept` and `reject` are still only its own. */
export interface ResolvedLane {
  readonly name: string
  readonly brief: string
  readonly agent: Agent | undefined
  readonly patch: PatchScope | undefined
  readonly artifacts: readonly string[]
  readonly accept: readonly Acceptance<never>[]
  readonly reject: readonly NegativeCase[]
}

/** The lanes of a contract, in order. One with none has the lane `main`. */
export function lanesOf(contract: Pick<ContractFields, 'lanes' | 'deliver'>): ResolvedLane[] {
  return Object.entries(contract.lanes ?? { main: '' }).map(([name, given]) => {
    const lane: Lane<never> = typeof given === 'string' ? { brief: given } : given
    return {
      name,
      brief: lane.brief,
      agent: lane.agent,
      patch: lane.patch ?? contract.deliver.patch,
      artifacts: lane.artifacts ?? contract.deliver.artifacts ?? [],
      accept: lane.accept ?? [],
      reject: lane.reject ?? [],
    }
  })
}
