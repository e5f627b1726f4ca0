import { type Anchor, ContractError } from '@conductor/contract'
import { anchorCheck } from '../workspace/evidence.ts'
import type { Proof, SourceTrees } from '../ledger/events.ts'
import { citableOf } from '../workspace/sources.ts'
import type { Session } from '../run/session.ts'

/** Checks an anchor that a playbook's own code gives: against its delegations' sources, or else the file itself. */
export function looseAnchors({ bench, fold }: Session): (anchor: Anchor) => Proof | string {
  const { store, pins, workspace } = bench
  const known = new Map(
    [...fold.delegations.values()].map(
      ({
        started: {
          trees: { head, base },
        },
      }) => [head + base, { head, base }],
    ),
  )
  const checks = [...known.values()]
    .toReversed()
    .map((sources) => ({ sources, citable: citableOf(store, sources, workspace) }))
  const own = (path: string): SourceTrees | undefined => {
    try {
      const head = pins.source(path)
      return head === undefined ? undefined : { head, base: null }
    } catch (error) {
      if (error instanceof ContractError) return undefined
      throw error
    }
  }
  return (anchor) => {
    let message = `There is no file ${anchor.path} in the workspace.`
    const attempt = (sources: SourceTrees, citable = citableOf(store, sources, workspace)): Proof | undefined => {
      const result = anchorCheck(bench, citable, undefined)(anchor)
      if (!result.ok) message = result.message
      return result.ok ? { anchor: result.anchor, sources } : undefined
    }
    for (const { sources, citable } of checks) {
      const proof = attempt(sources, citable)
      if (proof) return proof
    }
    const sources = own(anchor.path)
    return (sources && attempt(sources)) ?? message
  }
}
