// The findings whose repro held, for the commands that take `--finding`.
import { firstLine, msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import { listSome } from '../core/text.ts'
import { mergeFindings } from '../ledger/findings.ts'
import type { Fold } from '../ledger/fold.ts'
import type { FindingProved, Stamped } from '../ledger/events.ts'

export type Reproduced = Stamped<FindingProved> & { readonly patch: NonNullable<FindingProved['patch']> }

/** What stands for a finding wherever an application names its lanes. */
export const findingLane = (id: string): string => `finding ${id}`

export const listReproduced = (fold: Fold): Reproduced[] =>
  [...fold.delegations.values()].flatMap(({ proofs }) =>
    [...proofs.values()].filter((one): one is Reproduced => !!one.patch),
  )

/** The proof of the finding with this id, or else of one that is merged with it. Throws if there is none that held. */
export function findReproduced(fold: Fold, name: string): Reproduced {
  const { run } = fold.first
  const all = listReproduced(fold)
  const findings = [...fold.delegations.values()].flatMap((record) => mergeFindings(fold, record))
  const id = findings.find(({ fingerprint }) => fingerprint === name)?.id ?? name
  const members = findings
    .map((finding) => [finding, ...finding.duplicates])
    .find((group) => group.some((member) => member.id === id))
  const found =
    all.find(({ finding }) => finding === id) ??
    all.find(({ finding }) => members?.some((member) => member.id === finding))
  if (found) return found

  const proof = members?.find((member) => member.id === id)?.proof
  const problem = !members
    ? msg`Run ${run} has no finding "${id}".`
    : proof
      ? msg`The finding ${id} was not reproduced: ${firstLine(proof.reason)}`
      : msg`The finding ${id} has no repro.`
  const offer =
    all.length > 0
      ? msg`These were reproduced: ${listSome(all.map(({ finding }) => finding))}`
      : msg`No finding was reproduced.`
  throw new ConductorError('usage', msg`${problem} ${offer}`)
}
