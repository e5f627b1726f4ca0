// Which workers hold a step's or a copy's folders: later jobs try the last of them first, and all are told when to clean up.
import { randomUUID } from 'node:crypto'
import { digest, type Queues } from '../protocol.ts'
import { CLAIM_MS } from './pool.ts'
import type { Server } from './server.ts'

const BATCH_MS = 10_000

export class Homes {
  private readonly server: Server
  private readonly queues: Queues
  private readonly run: string
  private readonly holders = new Map<string, string[]>()
  /** For each worker that had a job, the names that it is still to be told of. */
  private readonly released = new Map<string, string[]>()
  private timer: NodeJS.Timeout | undefined

  constructor(server: Server, queues: Queues, run: string) {
    this.server = server
    this.queues = queues
    this.run = run
  }

  of(name: string): string | undefined {
    return this.holders.get(name)?.at(-1)
  }

  note(name: string | undefined, home: string): void {
    if (name !== undefined) this.holders.set(name, [...(this.holders.get(name) ?? []), home])
    if (!this.released.has(home)) this.released.set(home, [])
  }

  release(name: string): void {
    for (const home of new Set(this.holders.get(name))) this.released.get(home)?.push(digest(name))
    this.holders.delete(name)
    this.timer ??= setTimeout(() => void this.tell(false), BATCH_MS).unref()
  }

  /** A worker that misses this cleans up by itself, later. */
  async tell(finished: boolean): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    const { server, queues, run } = this
    const timeouts = { scheduleToStartTimeout: 12 * CLAIM_MS, startToCloseTimeout: 600_000 }
    const messages = [...this.released].map(async ([home, names]) => {
      if (!finished && names.length === 0) return
      const request = { kind: 'release', run, names: finished ? null : names.splice(0) } as const
      await server.start(`${run}.release.${randomUUID()}`, queues.home(home), request, timeouts, AbortSignal.abort())
    })
    await Promise.allSettled(messages)
  }
}
