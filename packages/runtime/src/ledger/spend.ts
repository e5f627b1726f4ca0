import type { Usage } from '@conductor/contract'

export type Unit = 'tokens' | 'usd'

export interface Tally {
  started: number
  /** For each unit: the sum over the attempts that reported it, and how many did. */
  readonly tokens: { sum: number; attempts: number }
  readonly usd: { sum: number; attempts: number }
}

const emptyTally = (): Tally => ({ started: 0, tokens: { sum: 0, attempts: 0 }, usd: { sum: 0, attempts: 0 } })

/** Running totals of what attempts have cost, for the run and for each delegation. */
export class Spend {
  readonly total = emptyTally()
  readonly dearest: Record<Unit, number> = { tokens: 0, usd: 0 }
  private readonly byDelegation = new Map<string, Tally>()

  of(delegation: string): Tally {
    let tally = this.byDelegation.get(delegation)
    if (!tally) this.byDelegation.set(delegation, (tally = emptyTally()))
    return tally
  }

  start(delegation: string): void {
    this.total.started++
    this.of(delegation).started++
  }

  finish(delegation: string, { inputTokens, outputTokens, usd }: Usage): void {
    const amounts = { tokens: inputTokens === null || outputTokens === null ? null : inputTokens + outputTokens, usd }
    for (const unit of ['tokens', 'usd'] as const) {
      const amount = amounts[unit]
      if (amount === null) continue
      this.dearest[unit] = Math.max(this.dearest[unit], amount)
      for (const tally of [this.total, this.of(delegation)]) {
        tally[unit].sum += amount
        tally[unit].attempts++
      }
    }
  }
}

/** A field is unknown when any share of it is. */
export function sumUsage(usages: readonly Usage[]): Usage {
  const sum = (field: keyof Usage): number | null => {
    let total = 0
    for (const usage of usages) {
      const share = usage[field]
      if (share === null) return null
      total += share
    }
    return Number(total.toFixed(9))
  }
  return { inputTokens: sum('inputTokens'), outputTokens: sum('outputTokens'), usd: sum('usd') }
}
