// A worker polls several queues, and all of them draw on one number of slots.
import { EventEmitter, once } from 'node:events'
import type { ActivitySlotInfo, CustomSlotSupplier } from '@temporalio/worker'

export class Slots {
  private readonly size: number
  private readonly changes = new EventEmitter().setMaxListeners(0)
  /** The queue of each job that has a slot or waits for one. */
  private readonly claims = new Set<{ readonly queue: string }>()
  private taken = 0

  constructor(size: number) {
    this.size = size
  }

  /**
   * Lets a queue be polled while a slot is free. An idle poll holds no slot against other queues, or one empty queue
   * would starve the rest. So a job may arrive to find the last slot gone, which `take` tells.
   */
  supplierFor(queue: string): CustomSlotSupplier<ActivitySlotInfo> {
    let permits = 0
    const elsewhere = (): number => [...this.claims].filter((claim) => claim.queue !== queue).length
    return {
      type: 'custom',
      reserveSlot: async (_context, signal) => {
        while (permits + elsewhere() >= this.size) await once(this.changes, 'change', { signal })
        permits++
        return {}
      },
      tryReserveSlot: () => null,
      markSlotUsed: () => {},
      releaseSlot: () => {
        permits--
        this.changes.emit('change')
      },
    }
  }

  /** Gives the function that frees the slot, or `undefined` if none was free before `signal` aborted. */
  async take(queue: string, signal: AbortSignal): Promise<(() => void) | undefined> {
    const claim = { queue }
    const withdraw = (): undefined => {
      this.claims.delete(claim)
      this.changes.emit('change')
    }
    this.claims.add(claim)
    while (this.taken >= this.size) {
      if (signal.aborted) return withdraw()
      await once(this.changes, 'change', { signal }).catch(() => {})
    }
    this.taken++
    return () => {
      this.taken--
      withdraw()
    }
  }
}
