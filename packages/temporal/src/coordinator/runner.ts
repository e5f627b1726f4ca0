import { randomUUID } from 'node:crypto'
import { durationMs } from '@conductor/contract'
import {
  type Capabilities,
  type English,
  messageOf,
  msg,
  toEnglish,
  WordedError,
} from '@conductor/contract/internal/text'
import {
  type AgentJob,
  type AgentResult,
  type CommandJob,
  ConductorError,
  EMPTY_RESULT,
  type JobContext,
  type JobResult,
  type JobRunner,
  type OpenRunner,
  type RunnerSettings,
} from '@conductor/runtime/internal/executor'
import { targetOf } from '../connection.ts'
import type { Env, PoolOptions, TemporalOptions } from '../options.ts'
import { adapterOf } from '../protocol.ts'
import { SharedFolder } from '../shared-folder.ts'
import { type Order, putJson, Transfer } from '../transfer.ts'
import { type Arrival, collectAgent, collectCommand, receive } from './collect.ts'
import { Homes } from './homes.ts'
import { type Ending, Pool, type PoolSetup } from './pool.ts'
import { Server } from './server.ts'
import { createNotifier } from '../options.ts'

const MOST_LOST = 5
/** For making copies and moving files, beyond the deadlines of a job's processes. */
const SLACK_MS = 3_600_000

/** The `executor` that runs a run's agents and commands on a pool of workers. */
export function temporal(options: TemporalOptions): OpenRunner {
  return async (settings) => {
    const setup = await openPool(settings.uuid, options, settings.env)
    try {
      return new RemoteRunner(setup, settings)
    } catch (error) {
      await setup.server.close()
      throw error
    }
  }
}

/** Ends the jobs that a killed coordinator left on the workers, and says how many there were. `run` is the run's UUID. */
export async function cancelJobs(
  run: string,
  options: PoolOptions & { readonly env?: Env | undefined },
): Promise<number> {
  if (!/^[\da-f-]{36}$/.test(run)) throw new ConductorError('usage', msg`"${run}" is not a run's UUID.`)
  const ids = new SharedFolder(options.store).stillOut(run)
  if (ids.length === 0) return 0
  const { server, shared } = await openPool(run, options, options.env ?? process.env)
  try {
    await Promise.all(ids.map((id) => server.cancel(id).then(() => server.end(id, AbortSignal.abort()))))
    for (const id of ids) shared.markEnded(run, id)
    return ids.length
  } finally {
    await server.close()
  }
}

async function openPool(run: string, options: TemporalOptions, env: Env): Promise<PoolSetup> {
  const { address, store, lostAfter = '30s', patience = '5m' } = options
  const notice = createNotifier(options)
  const target = targetOf(address, env)
  const [lostAfterMs, patienceMs] = [spanOf('lostAfter', lostAfter, 3000), spanOf('patience', patience, 0)]
  const shared = new SharedFolder(store)
  const server = await Server.open(target, { patienceMs, notice })
  const hint = `conductor worker --temporal ${address} --store ${store}`
  return { server, shared, run, lostAfterMs, patienceMs, notice, hint }
}

function spanOf(name: string, duration: string, leastMs: number): number {
  try {
    if (durationMs(duration) >= leastMs) return durationMs(duration)
    throw new WordedError(msg`${duration} is too short. Give ${leastMs / 1000}s or more.`)
  } catch (error) {
    throw new ConductorError('usage', msg`${`temporal.${name}`}: ${messageOf(error)}`)
  }
}

class RemoteRunner implements JobRunner {
  readonly concurrency: number | undefined
  private readonly setup: PoolSetup
  private readonly settings: RunnerSettings
  private readonly pool: Pool
  private readonly homes: Homes
  private readonly upload: Transfer
  private readonly sandboxes = new Set<JobRunner['sandbox']>()
  /** What workers call each copy. No name is used twice, so a stale copy is never taken for a current one. */
  private readonly copies = new Map<string, string>()

  constructor(setup: PoolSetup, settings: RunnerSettings) {
    const { server, shared, run } = setup
    this.setup = setup
    this.settings = settings
    this.pool = new Pool(setup)
    this.homes = new Homes(server, shared.queues, run)
    this.upload = new Transfer(this.pool.store)
    const slots = shared.workers().reduce((sum, worker) => sum + worker.slots, 0)
    this.concurrency = slots > 4 ? slots : undefined
    // An earlier owner's commands are sent afresh, so nobody waits for these.
    for (const id of shared.stillOut(run).filter((one) => shared.sentFor(run, one) === null))
      server
        .cancel(id)
        .then(() => shared.markEnded(run, id))
        .catch(() => {})
  }

  /** By the workers that were probed so far. Each result says what its own job had. */
  get sandbox(): JobRunner['sandbox'] {
    return this.sandboxes.has('os') && !this.sandboxes.has('none') ? 'os' : 'none'
  }

  async probe(agent: string, { anonymous }: { readonly anonymous: boolean }): Promise<English<Capabilities>> {
    if (anonymous)
      throw new ConductorError(
        'usage',
        msg`The agent ${agent} is a value that exists only in this process, and agents travel to workers by name. Put it under \`agents\` in the config, here and on the workers, and start them with --agent and that name.`,
      )
    // With no agent named, a run tries each harness in turn, and need not wait for those that the pool lacks.
    const workers = this.setup.shared.workers()
    const lacking = workers.length > 0 && !workers.some(({ agents }) => agents.includes(adapterOf(agent)))
    const probed = lacking ? undefined : await this.pool.probe(agent)
    if (probed?.capabilities) {
      this.sandboxes.add(probed.sandbox)
      return probed.capabilities
    }
    const unknown = { version: null, family: null, continues: false, reportsTokens: false, reportsCost: false }
    return toEnglish({ installed: false, ...unknown, problem: this.pool.noWorker(agent) })
  }

  async run(job: AgentJob, context: JobContext): Promise<AgentResult> {
    const { id, agent, step, place } = job
    const copy = 'write' in place ? place.write : undefined
    const home = job.followUp || job.reuse ? this.homes.of(step) : undefined
    const longestMs = job.timeoutMs + (copy?.setup?.timeoutMs ?? 0) + SLACK_MS
    const ending = await this.pool.send({ id, agent, home, longestMs, ref: await this.post({ agent: job }) }, context)
    return this.resultOf(ending, step, context, (arrival) => collectAgent(arrival, copy?.tree ?? null))
  }

  async exec(job: CommandJob, context: JobContext): Promise<JobResult> {
    const commands = [job.spec.setup ?? [], job.history, job.command].flat()
    const longestMs = commands.reduce((sum, { timeoutMs }) => sum + timeoutMs, SLACK_MS)
    if (job.history.length === 0) this.release(job.copy)
    for (let round = 1; ; round++) {
      const copy = this.copies.get(job.copy) ?? randomUUID()
      this.copies.set(job.copy, copy)
      const ref = await this.post({ command: { ...job, copy } })
      const sending = { id: `${job.id}.${round}`, agent: null, ref, home: this.homes.of(copy), longestMs }
      const result = await this.resultOf(await this.pool.send(sending, context), copy, context, collectCommand)
      const { process, files, sandbox, confined, widened, blocked, touched, worker } = result
      const noted = { ...(widened && { widened }), ...(blocked && { blocked }), ...(touched && { touched }) }
      if (process.stopped !== 'lost' || round === MOST_LOST)
        return { process, files, sandbox, ...(confined && { confined }), ...noted, worker }
      this.release(job.copy)
    }
  }

  async recover(id: string, context: JobContext): Promise<AgentResult | null> {
    const ending = await this.pool.rejoin(id, context)
    try {
      return ending && (await this.resultOf(ending, undefined, context, collectAgent))
    } catch (error) {
      if (!(error instanceof ConductorError)) throw error
      // Temporal would give the same answer to every resume.
      this.setup.notice(msg`An earlier attempt counts as lost. ${error.message.replace(/\n[^\n]*$/, '')}`)
      return stopped('lost', null)
    }
  }

  release(name: string): void {
    this.homes.release(this.copies.get(name) ?? name)
    this.copies.delete(name)
  }

  async close({ finished }: { readonly finished: boolean }): Promise<void> {
    const { server, shared, run } = this.setup
    try {
      for (const name of this.copies.keys()) this.release(name)
      await this.homes.tell(finished)
      if (finished && shared.stillOut(run).length === 0) shared.removeRun(run)
    } catch (error) {
      this.setup.notice(msg`The run's files stay in ${shared.root}: ${messageOf(error)}`)
    } finally {
      await server.close()
    }
  }

  /** Puts a job, and all that it names, in the shared store. */
  private async post(job: { agent: AgentJob } | { command: CommandJob }): Promise<string> {
    const { sandbox } = this.settings
    const isUntrusted = 'command' in job && job.command.untrusted === true
    const order: Order = { ...job, confined: sandbox !== 'off' && (sandbox !== 'auto' || isUntrusted) }
    await this.upload.inputs(this.settings.store, order)
    return putJson(this.pool.store, order)
  }

  private async resultOf<R extends JobResult>(
    ending: Ending,
    name: string | undefined,
    { folder, signal }: JobContext,
    collect: (arrival: Arrival) => Promise<R>,
  ): Promise<R | AgentResult> {
    if ('home' in ending) this.homes.note(name, ending.home)
    const { store } = this.settings
    const result =
      'worker' in ending
        ? stopped(ending.kind, ending.worker)
        : await receive(ending, this.pool.storeOf, (from, ref) => collect({ from, ref, store, folder }))
    // Someone else cancelled it, as in Temporal's own UI. The run still needs it done.
    const taken = result.process.stopped === 'cancelled' && !signal.aborted
    return taken ? { ...result, process: { ...result.process, stopped: 'lost' } } : result
  }
}

const stopped = (why: 'cancelled' | 'lost', worker: string | null): AgentResult => ({
  ...EMPTY_RESULT,
  process: { ...EMPTY_RESULT.process, stopped: why },
  worker,
})
