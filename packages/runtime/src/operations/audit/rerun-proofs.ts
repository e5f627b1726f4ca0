// Which commands `verify --rerun` runs again, and whether each proof still holds by them.
import type { CommandResult } from '@conductor/contract'
import { msg, type Worded } from '@conductor/contract/internal/text'
import type { CommandFinished } from '../../ledger/events.ts'
import { listClaims } from '../../ledger/claims.ts'
import type { Fold } from '../../ledger/fold.ts'
import { PROOF_OWNER, proofCopy } from '../../ledger/keys.ts'
import { excerpt, judgeWithFix, judgeWithoutFix } from '../../proof/judge-runs.ts'
import { STAGES } from '../../proof/trial.ts'
import type { Reproduced } from '../reproduced.ts'
import type { Repeated } from './rerun.ts'

export interface ProofRerun {
  readonly finding: string
  readonly claim: string
  readonly command: string | null
  /** Why it does not hold now. `null`: it failed as stated, and passed with the fix. */
  readonly problem: string | null
  /** What it printed this time. `null`: it was not run. */
  readonly withoutFix: string | null
  readonly withFix: string | null
}

const ranIn = ({ job }: CommandFinished, key: string, stage: string): boolean =>
  job.copy.startsWith(`${PROOF_OWNER}#${proofCopy(key, stage)}`)

/** Of a proof's rounds, one is enough to see it again. A repro that did not hold proves nothing, and is left out. */
export function chooseCommands(fold: Fold, proofs: readonly Reproduced[], onlyProofs: boolean): CommandFinished[] {
  const stages = [STAGES.withoutFix(1), STAGES.withFix(1), ...(onlyProofs ? [] : [STAGES.project, STAGES.base])]
  return [...fold.commandsByKey.values()].filter((event) =>
    event.owner === PROOF_OWNER
      ? proofs.some(({ key }) => stages.some((stage) => ranIn(event, key, stage)))
      : !onlyProofs,
  )
}

export function judgeProofsAgain(
  fold: Fold,
  proofs: readonly Reproduced[],
  repeated: readonly Repeated[],
): Worded<ProofRerun, 'problem'>[] {
  const claims = new Map([...fold.delegations.values()].flatMap(listClaims).map(({ id, claim }) => [id, claim]))
  return proofs.map(({ finding, key, repro }) => {
    const [without, fixed] = [STAGES.withoutFix(1), STAGES.withFix(1)].map((stage) =>
      repeated.find(({ event }) => ranIn(event, key, stage)),
    )
    const show = (ran: CommandResult | undefined): string | null => (ran ? excerpt(ran, repro.prints) : null)
    const problem =
      without?.result && fixed?.result
        ? (judgeWithoutFix(repro, without.result) ?? judgeWithFix(fixed.result))?.reason
        : (without?.rerun.error ?? msg`The ledger has no record of its runs.`)
    return {
      finding,
      claim: claims.get(finding) ?? '',
      command: without?.rerun.command ?? null,
      problem: problem ?? null,
      withoutFix: show(without?.result),
      withFix: show(fixed?.result),
    }
  })
}
