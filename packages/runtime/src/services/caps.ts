import type { Budget } from '@conductor/contract'
import { type Failure, msg } from '@conductor/contract/internal/text'
import type { Spend, Tally, Unit } from '../ledger/spend.ts'

export const UNITS: readonly Unit[] = ['tokens', 'usd']

/** What an attempt is expected to spend until one has reported. After that, it is as much as the dearest so far. */
const FIRST_ESTIMATE: Readonly<Record<Unit, number>> = { tokens: 200_000, usd: 1 }

/** One budget, with what has been spent under it. */
export interface Account {
  readonly caps: Budget
  readonly tally: Tally
  /** Attempts under it that are running now. */
  readonly running: number
}

export type Headroom =
  | { readonly kind: 'exceeded'; readonly failure: Failure }
  /** What is left is reserved for the attempts that are running. One of them has to end first. */
  | { readonly kind: 'reserved' }
  | { readonly kind: 'free'; readonly remainingUsd: number | undefined }

/** Whether one more attempt fits under every cap. An attempt whose spend is lost counts as the dearest so far. */
export function findHeadroom(
  accounts: readonly Account[],
  { dearest, total }: Pick<Spend, 'dearest' | 'total'>,
): Headroom {
  let isReserved = false
  let remainingUsd: number | undefined
  for (const { caps, tally, running } of accounts) {
    for (const unit of UNITS) {
      const cap = caps[unit]
      if (cap === undefined) continue
      const lost = Math.max(0, tally.started - tally[unit].attempts - running)
      const spent = rounded(tally[unit].sum + lost * dearest[unit])
      if (spent >= cap) {
        const guess = lost > 0 ? msg`, counting ${lost} of unknown spend as the dearest attempt` : ''
        const message = msg`The cap of ${cap} ${unit} is reached: ${spent} spent${guess}. Raise it and resume the run.`
        return { kind: 'exceeded', failure: { code: 'budget_exceeded', message } }
      }
      const expected = total[unit].attempts > 0 ? dearest[unit] : FIRST_ESTIMATE[unit]
      const left = rounded(cap - spent - running * expected)
      isReserved ||= running > 0 && left < expected
      if (unit === 'usd') remainingUsd = Math.min(left, remainingUsd ?? left)
    }
  }
  return isReserved ? { kind: 'reserved' } : { kind: 'free', remainingUsd }
}

const rounded = (amount: number): number => Number(amount.toFixed(9))
