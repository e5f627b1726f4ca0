// All that passes through Temporal: ids and hashes. What they stand for is in the shared folder.
import { hash } from 'node:crypto'
import { z } from 'zod'

/** Coordinators and workers meet only if they agree on this. Raise it with any change that the other side would trip on. */
const VERSION = 1

export const ACTIVITY = 'conductor'

export const Hash = z.string().regex(/^[0-9a-f]{64}$/)

/** The name of one coordinator's time with a run, and of its store in the shared folder. */
const Session = { run: z.uuid(), session: z.uuid() }

export const Request = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('probe'), ...Session, ref: Hash }),
  z.object({ kind: z.literal('job'), ...Session, ref: Hash, id: z.string().regex(/^\w[\w.~-]*$/) }),
  /** `names`: hashes of the steps and copies that are over. `null`: the whole run is. */
  z.object({ kind: z.literal('release'), run: z.uuid(), names: z.array(Hash).nullable() }),
])
export type Request = z.infer<typeof Request>

export const Reply = z.discriminatedUnion('kind', [
  /** `ref` names the answer, and `fault` why there is none. `home` is the id of the worker's own queue. */
  z.object({ kind: z.enum(['answer', 'fault']), session: z.uuid(), ref: Hash, home: z.uuid() }),
  /** The worker could not even write down why. */
  z.object({ kind: z.literal('mute'), errno: z.string().regex(/^\w{1,32}$/) }),
  /** It did nothing: it had no free slot, or there was nothing to do. */
  z.object({ kind: z.literal('untouched') }),
])
export type Reply = z.infer<typeof Reply>

export const digest = (data: string): string => hash('sha256', data)

/** `claude:MODEL` is served by whoever has `claude`. */
export const adapterOf = (agent: string): string => agent.replace(/:.*/s, '')

/** The task queues of the pool that shares one folder. An agent of `null` stands for commands. */
export class Queues {
  private readonly prefix: string

  constructor(pool: string) {
    this.prefix = `conductor.v${VERSION}.${pool}`
  }

  jobs(agent: string | null): string {
    return agent === null ? `${this.prefix}.commands` : `${this.prefix}.agent.${encodeURIComponent(adapterOf(agent))}`
  }

  /** Polled even when every slot is taken, so that a busy pool is not mistaken for an empty one. */
  probes(agent: string | null): string {
    return this.jobs(agent).replace(this.prefix, `${this.prefix}.probe`)
  }

  /** One worker's own, for jobs that build on what it holds. */
  home(id: string): string {
    return `${this.prefix}.worker.${id}`
  }
}
