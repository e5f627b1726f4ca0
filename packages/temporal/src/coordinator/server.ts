// The coordinator's requests to Temporal. Each rides out an absence of the server, for a while.
import { setMaxListeners } from 'node:events'
import { messageOf, msg, type Text, verbatim } from '@conductor/contract/internal/text'
import { ConductorError } from '@conductor/runtime/internal/executor'
import { ActivityExecutionFailedError, type ActivityOptions, ActivityNotFoundError, Client } from '@temporalio/client'
import { ActivityExecutionAlreadyStartedError, CancelledFailure, TimeoutFailure } from '@temporalio/client'
import { Effect, Schedule } from 'effect'
import { connect, isPassing, refusalOf, type Target } from '../connection.ts'
import { ACTIVITY, Reply, type Request } from '../protocol.ts'

const REQUEST_MS = 10_000
const RETRY_MS = 500
/** Jitter takes off a fifth at most, so a retry never comes sooner than `RETRY_MS`. */
const RETRY_SCHEDULE = Schedule.jittered(Schedule.spaced(RETRY_MS * 1.5))
/** Whoever cancels does not want to wait long. */
const HURRIED_MS = 3000

/** `unclaimed`: no worker took it in time. `silent`: its heartbeats stopped. `unknown`: the server has no such job. */
export type End = Reply | { readonly kind: 'unclaimed' | 'cancelled' | 'silent' | 'lost' | 'unknown' }

export type Timeouts = Pick<ActivityOptions, 'scheduleToStartTimeout' | 'startToCloseTimeout' | 'heartbeatTimeout'>

interface Manner {
  readonly patienceMs: number
  readonly notice: (message: Text) => void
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
        .cancel(verbatim`Its run no longer wants it.`)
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

  /** Repeats a request for as long as the server is absent, until patience runs out. */
  private persist<T>(request: () => Promise<T>, hurry: AbortSignal | undefined): Promise<T> {
    const { patienceMs } = this.manner
    let askedAt = 0
    let absentSince: number | undefined

    const ask = Effect.tryPromise({
      try: () => {
        askedAt = Date.now()
        return this.client.withAbortSignal(this.closing.signal, request)
      },
      catch: (error) => error,
    })
    const isAbsence = (error: unknown): boolean => !this.closing.signal.aborted && isPassing(error)
    const keepWaiting = (): boolean => {
      const now = Date.now()
      // A wait for a result that held for this long had reached the server, so this is a new absence.
      if (absentSince === undefined || now - askedAt > 3 * REQUEST_MS) absentSince = now
      // One failure says little: servers end old connections as a matter of course.
      if (now - absentSince >= RETRY_MS) this.noteAway(true)
      return now - absentSince < (hurry?.aborted ? Math.min(HURRIED_MS, patienceMs) : patienceMs)
    }
    const explain = (error: unknown): Error => {
      const refusal = refusalOf(error, this.target)
      if (!isAbsence(error)) return refusal
      const advice = msg`Then resume the run, which collects what was finished.`
      return new ConductorError('unavailable', msg`${messageOf(refusal)}\n${advice}`)
    }

    return ask.pipe(
      Effect.retry({ while: (error) => isAbsence(error) && keepWaiting(), schedule: RETRY_SCHEDULE }),
      Effect.tap(() => Effect.sync(() => this.noteAway(false))),
      Effect.mapError(explain),
      Effect.runPromise,
    )
  }

  /** Tells the user when the server goes away, and when it is back. */
  private noteAway(away: boolean): void {
    if (away === this.away) return
    this.away = away
    const news = away ? msg`does not answer. Jobs that were sent may still run.` : msg`answers again.`
    this.manner.notice(msg`The Temporal server at ${this.target.options.address} ${news}`)
  }
}
