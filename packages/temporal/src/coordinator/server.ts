// The coordinator's requests to Temporal. Each rides out an absence of the server, for a while.
import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { ConductorError } from '@conductor/runtime/executor'
import { ActivityExecutionFailedError, type ActivityOptions, ActivityNotFoundError, Client } from '@temporalio/client'
import { ActivityExecutionAlreadyStartedError, CancelledFailure, TimeoutFailure } from '@temporalio/client'
import { connect, isPassing, refusalOf, type Target } from '../connection.ts'
import { ACTIVITY, Reply, type Request } from '../protocol.ts'

const REQUEST_MS = 10_000
const RETRY_MS = 500
/** Whoever cancels does not want to wait long. */
const HURRIED_MS = 3000

/** `unclaimed`: no worker took it in time. `silent`: its heartbeats stopped. `unknown`: the server has no such job. */
export type End = Reply | { readonly kind: 'unclaimed' | 'cancelled' | 'silent' | 'lost' | 'unknown' }

export type Timeouts = Pick<ActivityOptions, 'scheduleToStartTimeout' | 'startToCloseTimeout' | 'heartbeatTimeout'>

interface Manner {
  readonly patienceMs: number
  readonly notice: (message: string) => void
}

export class Server {
  private readonly client: Client
  private readonly target: Target
  private readonly manner: Manner
  private readonly closing = new AbortController()
  private away = false

  static async open(target: Target, manner: Manner): Promise<Server> {
    return new Server(new Client({ connection: await connect(target), namespace: target.namespace }), target, manner)
  }

  private constructor(client: Client, target: Target, manner: Manner) {
    this.client = client
    this.target = target
    this.manner = manner
    setMaxListeners(0, this.closing.signal)
  }

  /** An id runs once at most, however often it is started. Temporal never retries it. */
  async start(id: string, taskQueue: string, request: Request, timeouts: Timeouts, hurry?: AbortSignal): Promise<void> {
    const once = { retry: { maximumAttempts: 1 }, idReusePolicy: 'REJECT_DUPLICATE' } as const
    const start = (): Promise<unknown> =>
      this.client.activity.start(ACTIVITY, { id, taskQueue, args: [request], ...timeouts, ...once }).catch((error) => {
        if (!(error instanceof ActivityExecutionAlreadyStartedError)) throw error
      })
    await this.persist(() => this.briefly(start), hurry)
  }

  end(id: string, hurry?: AbortSignal): Promise<End> {
    return this.persist(async (): Promise<End> => {
      try {
        return Reply.safeParse(await this.client.activity.getHandle(id).result()).data ?? { kind: 'lost' }
      } catch (error) {
        if (error instanceof ActivityNotFoundError) return { kind: 'unknown' }
        if (!(error instanceof ActivityExecutionFailedError)) throw error
        const { cause } = error
        if (cause instanceof TimeoutFailure && cause.timeoutType === 'SCHEDULE_TO_START') return { kind: 'unclaimed' }
        if (cause instanceof TimeoutFailure && cause.timeoutType === 'HEARTBEAT') return { kind: 'silent' }
        return { kind: cause instanceof CancelledFailure ? 'cancelled' : 'lost' }
      }
    }, hurry)
  }

  /** A job that has ended already is left as it is. */
  async cancel(id: string): Promise<void> {
    const cancel = (): Promise<void> =>
      this.client.activity
        .getHandle(id)
        .cancel('Its run no longer wants it.')
        .catch(async (error: unknown) => {
          if (isPassing(error) || (await this.isUnasked(id))) throw error
        })
    await this.persist(() => this.briefly(cancel), AbortSignal.abort())
  }

  /** The worker that took a job. `undefined`: none has, or the server does not say. */
  async workerOf(id: string): Promise<string | undefined> {
    const described = this.briefly(() => this.client.activity.getHandle(id).describe())
    return (await described.catch(() => undefined))?.lastWorkerIdentity
  }

  async close(): Promise<void> {
    this.closing.abort()
    await this.client.connection.close()
  }

  private async isUnasked(id: string): Promise<boolean> {
    try {
      const { status, runState } = await this.client.activity.getHandle(id).describe()
      return status === 'RUNNING' && runState !== 'CANCEL_REQUESTED'
    } catch (error) {
      if (error instanceof ActivityNotFoundError) return false
      throw error
    }
  }

  private briefly<T>(request: () => Promise<T>): Promise<T> {
    return this.client.withDeadline(Date.now() + REQUEST_MS, request)
  }

  private async persist<T>(request: () => Promise<T>, hurry: AbortSignal | undefined): Promise<T> {
    const { patienceMs, notice } = this.manner
    const { address } = this.target.options
    for (let since: number | undefined; ; await sleep(RETRY_MS * (1 + Math.random()))) {
      const asked = Date.now()
      try {
        const answer = await this.client.withAbortSignal(this.closing.signal, request)
        if (this.away) notice(`The Temporal server at ${address} answers again.`)
        this.away = false
        return answer
      } catch (error) {
        if (this.closing.signal.aborted || !isPassing(error)) throw refusalOf(error, this.target)
        // A wait for a result that held for this long had reached the server, so this is a new absence.
        if (since === undefined || Date.now() - asked > 3 * REQUEST_MS) since = Date.now()
        // One failure says little: servers end old connections as a matter of course.
        const away = Date.now() - since >= RETRY_MS
        if (away && !this.away)
          notice(`The Temporal server at ${address} does not answer. Jobs that were sent may still run.`)
        this.away ||= away
        if (Date.now() - since < (hurry?.aborted ? Math.min(HURRIED_MS, patienceMs) : patienceMs)) continue
        const { message } = refusalOf(error, this.target)
        throw new ConductorError('unavailable', `${message}\nThen resume the run, which collects what was finished.`)
      }
    }
  }
}
