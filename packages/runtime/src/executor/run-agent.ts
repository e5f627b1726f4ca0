import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Adapter, Host, Reply, Task } from '@conductor/contract'
import { errnoOf, isExhaustion, messageOf } from '../core/errors.ts'
import { readIfPresent, remove } from '../core/files.ts'
import { clip } from '../core/text.ts'
import { within } from '../core/timing.ts'
import { removeWork } from '../core/temp.ts'
import { readTree } from '../workspace/tree.ts'
import { collectArtifacts, layArtifacts, makeArtifactFolders } from './artifacts.ts'
import { type AgentJob, type AgentResult, EMPTY_RESULT, type JobContext } from '../core/job.ts'
import type { Machine } from './machine.ts'
import { enterPlace } from './place.ts'
import { JobFiles } from './process/logs.ts'
import { readReply } from './reply.ts'
import { Watch } from './supervise.ts'

/** How long an adapter may take to return once it has been told to stop. */
const RETURN_MS = 6000

/** One attempt of an agent, on this machine. */
export async function runAgent(machine: Machine, given: AgentJob, context: JobContext): Promise<AgentResult> {
  const { store, launcher } = machine
  const { secrets } = launcher
  const { adapter, model } = machine.resolve(given.agent)
  const { job, scratch, artifacts } = prepareFolders(machine, given)
  const sandbox = launcher.sandbox ? 'os' : machine.confining.has(job.agent) ? 'harness' : 'none'
  const place = await enterPlace(machine, job, context)
  if (!('leave' in place)) return { ...EMPTY_RESULT, process: place, sandbox }

  const { step: lane, role, attempt, schema, expectedArtifacts, brief, findings, criteria, appeal, followUp } = job
  const access = 'write' in job.place ? 'write' : 'read'
  let sources: string[] | undefined
  const task: Task = {
    role,
    lane,
    attempt,
    schema,
    cwd: place.cwd,
    access,
    artifacts,
    expectedArtifacts,
    ...(followUp ?? { prompt: job.prompt }),
    ...(brief !== undefined && { brief }),
    ...(model !== undefined && { model }),
    ...(findings && { findings }),
    ...(criteria && { criteria }),
    ...(appeal && { appeal }),
    get sources() {
      return (sources ??= [...readTree(store, job.sources).keys()])
    },
  }
  const files = new JobFiles(context.folder)
  const watch = new Watch(job, context.signal)
  const own = { read: access === 'read' ? [place.cwd] : [], write: [scratch, artifacts] }
  if (access === 'write') own.write.push(place.cwd)
  const host: Host = {
    spawn: (request) => watch.launch(launcher, request, { cwd: place.cwd, own, files }),
    signal: watch.signal,
    scratch,
    sandbox: launcher.sandbox ? 'os' : 'none',
    progress({ action, conversation, answered }) {
      watch.alive()
      if (answered) watch.answered()
      if (action) context.progress({ action: clip(secrets.redact(action), 200) })
      if (conversation) context.progress({ conversation })
    },
    conceal: (...values) => values.forEach((value) => secrets.add(value)),
  }

  try {
    files.write('prompt', secrets.redact(task.prompt))
    const reply = readReply(await ask(adapter, task, host, watch), secrets)
    if (reply.answer !== null) files.writeOrLink('result', reply.answer)
    const process = watch.facts
    const left = collect(() => {
      const stored = collectArtifacts(store, secrets, artifacts, join(context.folder, 'artifacts'))
      const kept = stored === 'too large' ? { failure: TOO_LARGE } : { artifacts: stored }
      return { ...kept, ...place.leave(sandbox === 'os' && process.command !== null) }
    })
    return {
      ...EMPTY_RESULT,
      ...reply,
      ...left,
      files: files.close(),
      cwd: place.cwd,
      process,
      sandbox,
      worker: null,
    }
  } finally {
    files.close()
    await watch.finish().catch(() => {})
  }
}

/** An agent can leave files that cannot be read. That fails its attempt; left to stop the run, it would be paid again. */
function collect(take: () => Partial<AgentResult>): Partial<AgentResult> {
  try {
    return take()
  } catch (error) {
    if (!['EACCES', 'ENAMETOOLONG', 'ELOOP', 'ENOENT'].includes(errnoOf(error) ?? '')) throw error
    return { failure: { code: 'incomplete', message: `What it left could not be collected: ${messageOf(error)}` } }
  }
}

const TOO_LARGE = {
  code: 'output_limit',
  message: 'The artifacts are past the limit of 256 MiB or 10,000 files for an attempt.',
} as const

async function ask(adapter: Adapter, task: Task, host: Host, watch: Watch): Promise<Reply | undefined> {
  try {
    const replied = Promise.resolve().then(() => adapter.run(task, host))
    const reply = await new Promise<Reply | undefined>((resolve, reject) => {
      replied.then(resolve, reject)
      const giveUp = (): void => void within(RETURN_MS, replied).then((late) => resolve(late?.value), reject)
      if (watch.signal.aborted) giveUp()
      else watch.signal.addEventListener('abort', giveUp, { once: true })
    })
    await watch.finish()
    return reply
  } catch (error) {
    await watch.finish().catch((fault: unknown) => {
      if (isExhaustion(fault)) throw fault
    })
    if (isExhaustion(error)) throw error
    const code = watch.facts.command === null ? 'spawn_failed' : 'incomplete'
    return { status: 'failed', failure: { code, message: `The adapter ${adapter.name} threw: ${messageOf(error)}` } }
  }
}

/** Sets up the step's folders, and drops from the job whatever needs state that this machine does not have. */
function prepareFolders(machine: Machine, job: AgentJob): { job: AgentJob; scratch: string; artifacts: string } {
  const { path: folder, fresh } = machine.folders.take(job.step)
  const scratch = join(folder, 'scratch')
  const artifacts = join(folder, 'artifacts')
  // Names the attempt that last worked here. A first attempt writes none, which saves most steps a file.
  const lastFile = join(folder, 'attempt')
  const current = !fresh && Number(readIfPresent(lastFile) ?? 1) === job.attempt - 1
  const reuse = job.reuse && current
  if (!reuse) {
    if (!fresh) remove(join(folder, 'work.ready'))
    if (!fresh) removeWork(artifacts)
    if (!fresh || job.carry) layArtifacts(machine.store, job.carry?.artifacts ?? [], artifacts)
    makeArtifactFolders(job.expectedArtifacts, artifacts)
  }
  if (job.attempt > 1) writeFileSync(lastFile, String(job.attempt))
  return { job: { ...job, reuse, followUp: current ? job.followUp : null }, scratch, artifacts }
}
