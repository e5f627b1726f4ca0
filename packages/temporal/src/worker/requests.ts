// What a worker does with a request: it fetches the job, runs it as a local run would, and stores all that came of it.
import { existsSync, mkdtempSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { english, msg, type Text, WordedError } from '@conductor/contract/internal/text'
import {
  type AgentResult,
  ConductorError,
  type JobContext,
  type JobResult,
  type JobRunner,
  type Store,
} from '@conductor/runtime/internal/executor'
import type { Delivery, Fault, Probed } from '../answers.ts'
import type { Reply, Request } from '../protocol.ts'
import { remove, type SharedFolder } from '../shared-folder.ts'
import { addFile, onceVisible, type Order, putJson, readJson, Transfer, withoutAdvice } from '../transfer.ts'
import type { Run, Runs } from './runs.ts'

const PROGRESS_MS = 1000

export interface Desk {
  readonly name: string
  readonly home: string
  readonly shared: SharedFolder
  readonly runs: Runs
  /** For probes, which belong to no run. */
  readonly prober: JobRunner
  /** This worker's private folder. */
  readonly folder: string
  readonly notice: (message: Text) => void
}

type JobRequest = Extract<Request, { kind: 'job' }>

/** Never rejects: an error's text would pass through Temporal. */
export async function answer(desk: Desk, request: Request, signal: AbortSignal): Promise<Reply> {
  const { name: worker, home, notice } = desk
  try {
    if (request.kind === 'release') {
      await desk.runs.release(request.run, request.names)
      return { kind: 'untouched' }
    }
    const { run, session } = request
    const store = desk.shared.store(run, session)
    try {
      const asked = await onceVisible(() => readJson(store, request.ref))
      const given = await (request.kind === 'probe'
        ? probe(desk, asked as string | null)
        : desk.runs.use(run, (open) => work(desk, open, request, asked as Order, store, signal)))
      return { kind: 'answer', session, home, ref: await putJson(stillWanted(store), given) }
    } catch (error) {
      const message = withoutAdvice(error)
      notice(msg`A request failed: ${message}`)
      const code = !(error instanceof ConductorError) ? 'io' : error.code === 'damaged' ? 'damaged' : 'unavailable'
      return {
        kind: 'fault',
        session,
        home,
        ref: await putJson(stillWanted(store), { worker, code, message: english(message) } satisfies Fault),
      }
    }
  } catch (error) {
    return { kind: 'mute', errno: /^E[A-Z]+$/.exec(String((error as NodeJS.ErrnoException).code))?.[0] ?? 'unknown' }
  }
}

async function probe({ prober }: Desk, agent: string | null): Promise<Probed> {
  const capabilities = agent === null ? null : await prober.probe(agent, { anonymous: false })
  return { capabilities, sandbox: prober.sandbox }
}

async function work(
  desk: Desk,
  run: Run,
  request: JobRequest,
  order: Order,
  shared: Store,
  cancelled: AbortSignal,
): Promise<Delivery> {
  const { name: worker, notice } = desk
  await onceVisible(() => desk.shared.markBegun(request.run, request.id, `on ${worker}`))
  const runner = await run.runner
  if (order.confined && runner.sandbox !== 'os')
    throw new ConductorError('unavailable', msg`The run requires the sandbox, and this worker has none.`)
  const what = 'agent' in order ? msg`${order.agent.step}, attempt ${order.agent.attempt}` : msg`a command`
  const label = msg`Run ${request.run.slice(0, 8)}: ${what}`
  const folder = mkdtempSync(join(desk.folder, 'job-'))
  const progress = progressOf(desk, request)
  try {
    notice(msg`${label} started.`)
    await onceVisible(() => run.cache.fetch.inputs(shared, order))
    if ('agent' in order) await run.ready(order.agent.agent)
    const name = 'agent' in order ? order.agent.step : order.command.copy
    const result = await run.alone(name, (superseded): Promise<JobResult | AgentResult> => {
      const context = { folder, signal: AbortSignal.any([cancelled, superseded]), progress: progress.show }
      return 'agent' in order ? runner.run(order.agent, context) : runner.exec(order.command, context)
    })
    notice(msg`${label} ${result.process.stopped === 'cancelled' ? msg`was cancelled` : msg`ended`}.`)
    stillWanted(shared)
    if ('changes' in result) await new Transfer(shared).work(run.cache.store, result)
    const logs: Delivery['logs'] = []
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      if (entry.isFile()) logs.push({ name: entry.name, ...(await addFile(shared, join(folder, entry.name))) })
    const base = 'agent' in order && 'write' in order.agent.place ? order.agent.place.write.tree : null
    return { result: { ...result, worker }, logs, base }
  } finally {
    progress.end()
    remove(folder)
  }
}

/** A late result must not bring back the folder of a run that is over. */
function stillWanted(store: Store): Store {
  if (existsSync(store.folder)) return store
  throw Object.assign(new WordedError(msg`Its run has left the shared store.`), { code: 'ENOENT' })
}

/** A conversation's id is not passed on: it is of use only with this worker's folders, and comes with the result. */
function progressOf({ shared, name }: Desk, { run, id }: JobRequest): { show: JobContext['progress']; end(): void } {
  let latest: string | undefined
  const timer = setInterval(() => {
    if (latest !== undefined) shared.showProgress(run, id, `${name}: ${latest}`)
    latest = undefined
  }, PROGRESS_MS)
  return { show: ({ action }) => void (latest = action ?? latest), end: () => clearInterval(timer) }
}
