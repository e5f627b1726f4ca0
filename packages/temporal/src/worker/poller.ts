// A worker's side of Temporal. It has a thread of its own, because laying out a large copy keeps the main thread busy
// for longer than a heartbeat may take, and the job would be given up as lost.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads'
import { english, messageOf, verbatim } from '@conductor/contract/internal/text'
import { Context } from '@temporalio/activity'
import { DefaultLogger, NativeConnection, Runtime, Worker, type WorkerOptions } from '@temporalio/worker'
import { ACTIVITY, type Reply, Request } from '../protocol.ts'
import { Slots } from './slots.ts'
import type { FromPoller, PollerSetup, ToPoller } from './thread.ts'

/** A cancellation arrives with the answer to a heartbeat, so this is also how long one takes. */
const HEARTBEAT_MS = 1000
/** How long a job that builds on this worker's folders waits for a slot here, before it starts afresh elsewhere. */
const HOME_WAIT_MS = 30_000
/** The longest timer that Node has: running jobs are always let finish. */
const GRACE_MS = 2 ** 31 - 1

const setup = workerData as PollerSetup
const port = parentPort as MessagePort
const post = (message: FromPoller): void => port.postMessage(message)
const slots = new Slots(setup.concurrency)
const replies = new Map<number, (reply: Reply) => void>()
let count = 0

async function activity(given: unknown): Promise<Reply> {
  const request = Request.parse(given)
  const context = Context.current()
  const { cancellationSignal: cancelled, info } = context
  const beating = setInterval(() => context.heartbeat(), HEARTBEAT_MS)
  let free: (() => void) | undefined
  try {
    if (request.kind === 'job') {
      const wait = info.taskQueue === setup.home ? AbortSignal.timeout(HOME_WAIT_MS) : AbortSignal.abort()
      free = await slots.take(info.taskQueue, AbortSignal.any([wait, cancelled]))
      if (!free || cancelled.aborted) return { kind: 'untouched' }
    }
    const n = ++count
    post({ type: 'request', n, request })
    cancelled.addEventListener('abort', () => post({ type: 'cancel', n }), { once: true })
    return await new Promise<Reply>((resolve) => replies.set(n, resolve)).finally(() => replies.delete(n))
  } finally {
    clearInterval(beating)
    free?.()
  }
}

async function serve(): Promise<void> {
  Runtime.install({
    shutdownSignals: [],
    logger: new DefaultLogger('WARN', ({ message }) => {
      if (!message.startsWith(verbatim`No workflows registered`)) post({ type: 'log', message })
    }),
    telemetryOptions: { logging: { filter: { core: 'WARN', other: 'ERROR' }, forward: {} } },
  })
  const connection = await NativeConnection.connect(setup.target.options)
  const create = (taskQueue: string, more: Partial<WorkerOptions>): Promise<Worker> =>
    Worker.create({
      connection,
      taskQueue,
      namespace: setup.target.namespace,
      identity: setup.name,
      activities: { [ACTIVITY]: activity },
      maxHeartbeatThrottleInterval: HEARTBEAT_MS,
      shutdownGraceTime: GRACE_MS,
      ...more,
    })
  const unused = { type: 'fixed-size', numSlots: 2 } as const
  const withSlots = (queue: string): Partial<WorkerOptions> => ({
    activityTaskPollerBehavior: { type: 'simple-maximum', maximum: Math.min(setup.concurrency, 2) },
    tuner: {
      activityTaskSlotSupplier: slots.supplierFor(queue),
      workflowTaskSlotSupplier: unused,
      localActivityTaskSlotSupplier: unused,
      nexusTaskSlotSupplier: unused,
    },
  })
  const always = { activityTaskPollerBehavior: { type: 'simple-maximum', maximum: 2 } } as const
  const workers = await Promise.all([
    ...setup.jobs.map((queue) => create(queue, withSlots(queue))),
    ...[...setup.probes, setup.home].map((queue) => create(queue, always)),
  ])
  const running = Promise.all(workers.map((worker) => worker.run()))
  port.on('message', (message: ToPoller) => {
    if (message.type === 'reply') replies.get(message.n)?.(message.reply)
    else for (const worker of workers) if (worker.getState() === 'RUNNING') worker.shutdown()
  })
  post({ type: 'ready' })
  await running
  await connection.close()
}

serve().then(
  () => post({ type: 'ended', error: null }),
  (error: unknown) => post({ type: 'ended', error: english(messageOf(error)) }),
)
