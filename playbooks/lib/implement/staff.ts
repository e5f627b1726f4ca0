// Who works on a task: the run's agent, and then each fallback.
import type { Contract, Delegated, DelegateOptions, FailureCode, Shape } from '@conductor/contract'
import { verbatim } from '@conductor/contract/internal/text'
import type { Shop } from './gates.ts'

/** Another round with the same agent would end in the same way. */
const OUT_OF_SERVICE = new Set<FailureCode>(['quota', 'auth', 'spawn_failed', 'rate_limited', 'provider_error'])

export const isOutOfService = (code: FailureCode): boolean => OUT_OF_SERVICE.has(code)

export class Staff {
  private readonly shop: Shop
  private readonly task: string
  private readonly onBlocked: () => void
  private readonly calls = new Map<string, number>()
  /** 0 is the run's own agent. */
  private index = 0
  /** The latest to write the task's code or tests. */
  agent: string | null = null

  constructor(shop: Shop, task: string, onBlocked: () => void) {
    this.shop = shop
    this.task = task
    this.onBlocked = onBlocked
  }

  get hasNext(): boolean {
    return this.index < this.shop.fallbacks.length
  }

  /** Gives the task to the next agent. Says whether there was one. */
  moveOn(): boolean {
    if (!this.hasNext) return false
    this.index++
    return true
  }

  /** A failure is the task's to deal with, and never the run's. The last agent's spent quota pauses the run. */
  async ask<S extends Shape>(contract: Contract<S>, round: number, options: DelegateOptions): Promise<Delegated<S>> {
    const { fallbacks, delegate } = this.shop
    const part = contract.name
    for (let index = this.index; ; index++) {
      const count = (this.calls.get(part) ?? 0) + 1
      this.calls.set(part, count)
      const hasNext = index < fallbacks.length
      const outcome = await delegate(contract, {
        key: `${this.task}/${part}-${count}`,
        work: { task: this.task, part, round },
        draft: true,
        fallback: fallbacks[index - 1],
        onQuota: hasNext ? 'fail' : 'pause',
        onBlocked: this.onBlocked,
        ...options,
      })
      if (!options.delivered) {
        const [lane] = Object.values<{ agent: string }>(
          outcome.status === 'failed' ? outcome.partial.lanes : outcome.lanes,
        )
        this.agent = lane?.agent ?? null
        this.index = index
      }
      if (outcome.status !== 'failed') return outcome
      outcome.waive(verbatim`The task ${this.task} has its own row, which says what became of it.`)
      if (!hasNext || !isOutOfService(outcome.failure.code)) return outcome
    }
  }
}
