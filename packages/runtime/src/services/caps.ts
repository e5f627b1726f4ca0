import type { Budget, Failure } from '@conductor/contract'
import type { Spend, Tally, Unit } from '../ledger/spend.ts'

export const UNITS: readonly Unit[] = ['tokens', 'usd']

/** One budget, with what has been spent under it. */
export interface Account {
  readonly caps: Budget
  readonly tally: Tally
  /** Attempts under it that are running now. */
  readonly running: number
}

/** Why nothing more may be dispatched. An attempt whose spend is lost counts as the dearest so far. */
export function findExceededCap(accounts: readonly Account[], dearest: Spend['dearest']): Failure | undefined {
  for (const { caps, tally, running } of accounts) {
    for (const unit of UNITS) {
      const cap = caps[unit]
      if (cap === undefined) continue
      const lost = Math.max(0, tally.started - tally[unit].attempts - running)
      const spent = Number((tally[unit].sum + lost * dearest[unit]).toFixed(9))
      if (spent < cap) continue
      const guess = lost > 0 ? `, counting ${lost} of unknown spend as the dearest attempt` : ''
      const message = `The cap of ${cap} ${unit} is reached: ${spent} spent${guess}. Raise it and resume the run.`
      return { code: 'budget_exceeded', message }
    }
  }
  return undefined
}
