// The workers as one coordinator sees them: who is there, and how a job gets to one of them and back.
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { msg, type Text } from '@conductor/contract/internal/text'
import { ConductorError, type JobContext, type Store } from '@conductor/runtime/internal/executor'
import { Probed, WorkerName } from '../answers.ts'
import { adapterOf } from '../protocol.ts'
import type { SharedFolder } from '../shared-folder.ts'
import { putJson, readJson } from '../transfer.ts'
import { receive, type Spoken } from './collect.ts'
import type { End, Server } from './server.ts'

/** A worker that is there takes a message sooner than this. */
export const CLAIM_MS = 5000
const TICK_MS = 1000
const LOOK_MS = 3000

export interface PoolSetup {
  readonly server: Server
  readonly shared: SharedFolder
  readonly run: string
  readonly lostAfterMs: number
  readonly patienceMs: number
  readonly notice: (message: Text) => void
  /** The command that starts a worker for this pool, less its agents. */
  readonly hint: string
}

export interface Sending {
  readonly id: string
  /** `null`: a command. */
  readonly agent: string | null
  readonly ref: string
  /** The worker to ask first. */
  readonly home: string | undefined
  /** A bound for a worker that lives but hangs. The job's own deadlines are kept by the worker. */
  readonly longestMs: number
}

export type Ending = Spoken | { readonly kind: 'cancelled' | 'lost'; readonly worker: string | null }

/** A job that a worker did not touch is offered again, under the next of its ids. */
const offerId = (id: string, offer: number): string => `${id}~${offer}`

export class Pool {
  readonly session: string = randomUUID()
  /** This session's part of the shared folder. */
  readonly store: Store
  private readonly setup: PoolSetup
  private readonly looks = new Map<string, Promise<boolean>>()
  private readonly missed = new Set<string>()

  constructor(setup: PoolSetup) {
    this.setup = setup
    this.store = setup.shared.store(setup.run, this.session)
  }

  readonly storeOf = (session: string): Store =>
    session === this.session ? this.store : this.setup.shared.store(this.setup.run, session)

  /** `undefined`: no worker takes that agent. */
  async probe(agent: string | null, tries = 5): Promise<Probed | undefined> {
    const { server, shared, run } = this.setup
    const id = `${run}.probe.${randomUUID()}`
    const request = { kind: 'probe', run, session: this.session, ref: await putJson(this.store, agent) } as const
    const timeouts = { scheduleToStartTimeout: CLAIM_MS, startToCloseTimeout: 120_000, heartbeatTimeout: 2 * CLAIM_MS }
    await server.start(id, shared.queues.probes(agent), request, timeouts)
    const end = await server.end(id)
    if (end.kind === 'silent' && tries > 1) return this.probe(agent, tries - 1)
    return isSpoken(end) ? receive(end, this.storeOf, (from, ref) => Probed.parse(readJson(from, ref))) : undefined
  }

  noWorker(agent: string | null): Text {
    const [what, flag] = agent === null ? ['commands', ''] : [msg`the agent ${agent}`, ` --agent ${adapterOf(agent)}`]
    return msg`No worker takes ${what}. Start one that has the same shared folder: ${this.setup.hint}${flag}`
  }

  async send(sending: Sending, context: JobContext): Promise<Ending> {
    const { server, shared, run, lostAfterMs } = this.setup
    const { agent, ref, longestMs } = sending
    for (let offer = 1; !context.signal.aborted; offer++) {
      const id = offerId(sending.id, offer)
      const home = offer === 1 ? sending.home : undefined
      const queue = home === undefined ? shared.queues.jobs(agent) : shared.queues.home(home)
      const timeouts = {
        startToCloseTimeout: longestMs,
        heartbeatTimeout: lostAfterMs,
        ...(home !== undefined && { scheduleToStartTimeout: CLAIM_MS }),
      }
      shared.markSent(run, id, agent)
      await server.start(id, queue, { kind: 'job', run, session: this.session, ref, id }, timeouts, context.signal)
      const end = await this.follow(id, context, agent)
      // A copy of the workspace has the same run, so another's job may have had this id.
      const foreign = 'session' in end && end.session !== this.session
      if (!foreign && !isUntaken(end)) return this.ending(id, end)
    }
    return { kind: 'cancelled', worker: null }
  }

  /** Waits for a job that an earlier coordinator sent. `null`: no worker got it, or the server has forgotten it. */
  async rejoin(job: string, context: JobContext): Promise<Ending | null> {
    for (let offer = 1; ; offer++) {
      const id = offerId(job, offer)
      const end = await this.follow(id, context, this.setup.shared.sentFor(this.setup.run, id))
      if (end.kind === 'unknown') return null
      if (!isUntaken(end)) return this.ending(id, end)
    }
  }

  private async ending(id: string, end: End): Promise<Ending> {
    if (isSpoken(end)) return end
    const worker = WorkerName.safeParse(await this.setup.server.workerOf(id)).data ?? null
    return { kind: end.kind === 'cancelled' ? 'cancelled' : 'lost', worker }
  }

  /** Waits for one offer's end, and meanwhile passes on its progress and a cancellation. */
  private async follow(id: string, context: JobContext, agent: string | null): Promise<End> {
    const { server, shared, run } = this.setup
    const over = new AbortController()
    let shown: string | undefined
    let forsaken = false
    const timer = setInterval(() => {
      const action = shared.progressOf(run, id)
      if (action && action !== shown) context.progress({ action: (shown = action) })
    }, TICK_MS)
    try {
      const end = await new Promise<End>((resolve, reject) => {
        const cancel = (): void => void server.cancel(id).catch(reject)
        if (context.signal.aborted) cancel()
        else context.signal.addEventListener('abort', cancel, { once: true, signal: over.signal })
        server.end(id, context.signal).then(resolve, reject)
        void this.isForsaken(id, agent, context, over.signal).then((yes) => (forsaken = yes) && cancel())
      })
      const begun = shared.progressOf(run, id) !== undefined
      shared.markEnded(run, id)
      // The last polls of a machine that lost its power still take jobs. Those were no attempts, and cost nothing.
      if (end.kind === 'silent' && !begun) return { kind: 'unclaimed' }
      if (!forsaken || end.kind !== 'cancelled') return end
      throw new ConductorError('unavailable', msg`${this.noWorker(agent)}\nThen resume the run.`)
    } finally {
      clearInterval(timer)
      over.abort()
    }
  }

  /** A queue may be long, and that is fine. One that nobody serves is said at once, and given up in the end. */
  private async isForsaken(id: string, agent: string | null, context: JobContext, over: AbortSignal): Promise<boolean> {
    const { server, shared, run, patienceMs } = this.setup
    for (let since: number | undefined; ;) {
      await sleep(LOOK_MS, undefined, { signal: over }).catch(() => {})
      if (over.aborted || shared.progressOf(run, id) !== undefined) return false
      context.progress({ action: 'waiting for a worker' })
      since = (await this.isServed(agent)) ? undefined : (since ?? Date.now())
      if (since !== undefined && Date.now() - since >= patienceMs)
        return (await server.workerOf(id)) === undefined && !over.aborted
    }
  }

  /** All the jobs that wait in one queue share a probe. */
  private isServed(agent: string | null): Promise<boolean> {
    const queue = this.setup.shared.queues.jobs(agent)
    const look = async (): Promise<boolean> => {
      // A probe that fails shows nothing, and must not end a job.
      const served = await this.probe(agent).then(Boolean, () => true)
      if (served) this.missed.delete(queue)
      else if (!this.missed.has(queue)) this.setup.notice(this.noWorker(agent))
      if (!served) this.missed.add(queue)
      setTimeout(() => this.looks.delete(queue), LOOK_MS).unref()
      return served
    }
    if (!this.looks.has(queue)) this.looks.set(queue, look())
    return this.looks.get(queue) as Promise<boolean>
  }
}

const isSpoken = (end: End): end is Spoken => end.kind === 'answer' || end.kind === 'fault' || end.kind === 'mute'

const isUntaken = ({ kind }: End): boolean => kind === 'unclaimed' || kind === 'untouched'
