import { randomUUID } from 'node:crypto'
import { mkdtempSync } from 'node:fs'
import { hostname, tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Adapter } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import { agentResolver, ConductorError, type JobRunner, Store } from '@conductor/runtime/internal/executor'
import { WorkerName } from '../answers.ts'
import { connect, targetOf } from '../connection.ts'
import type { WorkerOptions } from '../options.ts'
import { adapterOf } from '../protocol.ts'
import { ENROL_MS, remove, SharedFolder } from '../shared-folder.ts'
import { answer } from './requests.ts'
import { type Machine, openRunner, Runs } from './runs.ts'
import { startPoller } from './thread.ts'
import { createNotifier } from '../options.ts'

export interface WorkerHandle {
  readonly name: string
  readonly concurrency: number
  readonly sandbox: 'os' | 'none'
  /** Settles when it has stopped and cleaned up. It rejects if the server turned it away for good. */
  readonly stopped: Promise<void>
  /** Takes no more jobs, and lets the running ones finish. */
  stop(): Promise<void>
}

/** Resolves once the worker takes jobs. Whatever is wrong with its agents, sandbox, store or server is said before. */
export async function startWorker(options: WorkerOptions): Promise<WorkerHandle> {
  const { concurrency = 4, name = `${hostname()}:${process.pid}` } = options
  const notice = createNotifier(options)
  const { env = process.env, passEnv = [], sandbox = 'auto', allowHosts, allowRead } = options
  const agents = new Map(Object.entries(options.agents ?? {}))
  checkOptions(name, concurrency, [...agents.keys()])
  const target = targetOf(options.address, env)
  const shared = new SharedFolder(options.store)
  await (await connect(target)).close()

  const folder = mkdtempSync(join(tmpdir(), 'conductor-worker-'))
  const machine: Machine = {
    resolve: onlyOf(agents),
    sandbox,
    allowHosts,
    allowRead,
    env,
    passEnv,
    masked: [shared.root, folder],
  }
  const runs = new Runs(machine, folder)
  const home = randomUUID()
  let prober: JobRunner | undefined
  let enrolling: NodeJS.Timeout | undefined
  const leave = (): void => {
    clearInterval(enrolling)
    shared.enrol(home, null)
  }
  const cleanUp = async (): Promise<void> => {
    leave()
    await runs.close()
    await prober?.close({ finished: true })
    remove(folder)
  }
  try {
    prober = await openRunner(machine, new Store(folder))
    for (const agent of agents.keys()) await checkAgent(prober, agent)
    const { queues } = shared
    const served = [null, ...agents.keys()]
    const polled = {
      jobs: served.map((agent) => queues.jobs(agent)),
      probes: served.map((agent) => queues.probes(agent)),
      home: queues.home(home),
    }
    const desk = { name, home, shared, runs, prober, folder, notice }
    const setup = { target, name, concurrency, ...polled }
    const poller = await startPoller(setup, (request, signal) => answer(desk, request, signal), notice)
    const enrol = (): void => shared.enrol(home, { slots: concurrency, agents: [...agents.keys()] })
    enrol()
    enrolling = setInterval(enrol, ENROL_MS)
    const stopped = poller.ended.finally(cleanUp)
    const stop = (): Promise<void> => {
      leave()
      poller.stop()
      return stopped
    }
    return { name, concurrency, sandbox: prober.sandbox, stopped, stop }
  } catch (error) {
    await cleanUp()
    throw error
  }
}

function checkOptions(name: string, concurrency: number, agents: readonly string[]): void {
  const refuse = (message: Text): never => {
    throw new ConductorError('usage', message)
  }
  if (!Number.isInteger(concurrency) || concurrency < 1 || concurrency > 1000)
    refuse(msg`A worker's concurrency must be a whole number from 1 to 1000.`)
  if (!WorkerName.safeParse(name).success) refuse(msg`A worker's name must be one line of 1 to 200 characters.`)
  const long = agents.find((agent) => adapterOf(agent) !== agent)
  if (long) refuse(msg`A worker takes an agent with all its models. Name it ${adapterOf(long)}, not ${long}.`)
}

async function checkAgent(prober: JobRunner, agent: string): Promise<void> {
  const { installed, problem = msg`Install it, or leave it out.` } = await prober.probe(agent, { anonymous: false })
  if (!installed) throw new ConductorError('unavailable', msg`The agent ${agent} cannot be used. ${problem}`)
}

/** Unlike a local run, a worker does not take any path for a program. */
function onlyOf(agents: ReadonlyMap<string, Adapter>): Machine['resolve'] {
  const resolve = agentResolver(agents, '.')
  return (agent) => {
    if (agents.has(adapterOf(agent)) && !agent.endsWith(':')) return resolve(agent)
    throw new ConductorError('usage', msg`It was not started with the agent ${agent}.`)
  }
}
