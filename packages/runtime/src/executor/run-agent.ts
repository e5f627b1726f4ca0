import { writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Adapter, Host, Task } from '@conductor/contract'
import { clipText, messageOf, msg, type Reply, type Text, verbatim } from '@conductor/contract/internal/text'
import { describeBlocked } from '@conductor/done/light'
import { errnoOf, isExhaustion } from '../core/errors.ts'
import { readIfPresent, remove } from '../core/files.ts'
import { type AgentJob, type AgentResult, EMPTY_RESULT } from '../core/job.ts'
import { inSlices } from '../core/slices.ts'
import { removeWork } from '../core/temp.ts'
import { listSome } from '../core/text.ts'
import { readTree } from '../workspace/tree.ts'
import { collectArtifacts, layArtifacts, makeArtifactFolders } from './artifacts.ts'
import { enterPlace } from './place.ts'
import { JobFiles } from './process/logs.ts'
import type { StrictView } from './process/sandbox.ts'
import { findNamedNeeds, findUnreachedHosts } from './sandbox/named-needs.ts'
import { readReply } from './reply.ts'
import type { Resources } from './resources.ts'
import type { JobContext } from './runner.ts'
import { supervise, type Supervision, type Supervisor } from './supervise.ts'
import { isSpawnOnly } from '@conductor/adapter/internal'

/** One attempt of an agent, on this machine. */
export async function runAgent(resources: Resources, given: AgentJob, context: JobContext): Promise<AgentResult> {
  const { store, launcher } = resources
  const { secrets } = launcher
  const { adapter, model } = resources.resolve(given.agent)
  const { job, scratch, artifacts } = await prepareFolders(resources, given)
  const sandbox = launcher.confiner ? 'os' : resources.confining.has(job.agent) ? 'harness' : 'none'
  const enforced = launcher.confiner?.enforced ?? ({ sandbox } as const)
  const place = await enterPlace(resources, job, { ...context, onDisk: !isSpawnOnly(adapter) })
  if (!('leave' in place)) return { ...EMPTY_RESULT, ...enforced, process: place, changes: job.carry?.changes ?? null }

  const task = describeTask(resources, job, { cwd: place.cwd, artifacts, model })
  const files = new JobFiles(context.folder)
  const own = { read: task.access === 'read' ? [place.cwd] : [], write: [scratch, artifacts] }
  const { cwd, copy, mounts } = place
  const jobFolder = resources.folders.pathOf(job.step)
  const refused = new Set<string>()
  const onRefused = (host: string): void => void refused.add(host)
  let view: StrictView | undefined
  const onView = (seen: StrictView): void => void (view = seen)
  const createHost = (supervisor: Supervisor): Host => ({
    spawn: (request) =>
      supervisor.launch(request, { kind: 'agent', cwd, copy, mounts, own, files, onRefused, onView, jobFolder }),
    signal: supervisor.signal,
    scratch,
    sandbox: launcher.confiner ? 'os' : 'none',
    progress({ action, conversation, answered }) {
      supervisor.alive()
      if (answered) supervisor.answered()
      if (action) context.progress({ action: clipText(secrets.redact(action), 200) })
      if (conversation) context.progress({ conversation })
    },
    conceal: (...values) => values.forEach((value) => secrets.add(value)),
  })

  try {
    files.write('prompt', secrets.redact(task.prompt))
    const supervision = await resources.runPromise(
      supervise(launcher, job, context.signal, (supervisor) => adapter.run(task, createHost(supervisor))),
    )
    const reply = readReply(replyOrFailure(adapter, supervision), secrets)
    if (reply.answer !== null) files.write('result', reply.answer)
    const process = supervision.facts
    const collect = async (): Promise<Partial<AgentResult>> => {
      const stored = await collectArtifacts(store, secrets, artifacts, join(context.folder, 'artifacts'))
      const kept = stored === 'too large' ? { failure: TOO_LARGE } : { artifacts: stored }
      return { ...kept, ...(await place.leave(process, sandbox === 'os' && process.command !== null)) }
    }
    const left = await collect().catch(failUnreadable)
    const hidden = process.exitCode === 0 ? [] : warnOfHidden(resources, process.stderr, view)
    const noticed = [...warnOfRefusals([...refused]), ...hidden, ...warnOfIgnored(left.ignored ?? [])]
    const warnings = [...reply.warnings, ...noticed.map(secrets.redactText)]
    return { ...EMPTY_RESULT, ...reply, ...left, ...enforced, warnings, files: files.close(), cwd: place.cwd, process }
  } finally {
    files.close()
  }
}

function warnOfRefusals(hosts: readonly string[]): Text[] {
  return describeBlocked(hosts.map((host) => ({ kind: 'host', name: clipText(host.replace(/:(?:80|443)$/, ''), 200) })))
}

/** The live workspace is hidden from an agent too, so its paths are looked for like any other. */
function warnOfHidden({ env, workspace }: Resources, stderr: string, view: StrictView | undefined): Text[] {
  if (!view) return []
  const closed = { ...view, hidden: [...view.hidden, ...(workspace === null ? [] : [workspace])] }
  const nothingElse = { workspace: null, withheld: new Set<string>(), isLeftOut: () => false }
  const paths = findNamedNeeds(stderr, null, { ...nothingElse, home: env.HOME ?? homedir(), view: closed })
  return [...warnOfRefusals(view.network ? [] : findUnreachedHosts(stderr)), ...describeBlocked(paths)]
}

function warnOfIgnored(paths: readonly string[]): Text[] {
  return paths.length > 0
    ? [msg`git ignores these new files, so they are not in the patch: ${clipText(listSome(paths), 1000)}`]
    : []
}

function describeTask(
  { store, workspace }: Resources,
  job: AgentJob,
  { cwd, artifacts, model }: { cwd: string; artifacts: string; model: string | undefined },
): Task {
  const { step: lane, role, attempt, schema, expectedArtifacts, brief, findings, criteria, appeal, followUp } = job
  const turn = followUp ?? { prompt: job.prompt }
  // Only the machine that runs the job knows this path, and a model cannot read a variable without a shell.
  const where = expectedArtifacts.length > 0 ? verbatim`\n\nThe artifacts folder is ${artifacts}` : ''
  let sources: string[] | undefined
  return {
    role,
    lane,
    attempt,
    schema,
    cwd,
    access: 'write' in job.place ? 'write' : 'read',
    artifacts,
    expectedArtifacts,
    ...turn,
    prompt: turn.prompt + where,
    ...(workspace !== null && { workspace }),
    ...(brief !== undefined && { brief }),
    ...(job.work && { work: job.work }),
    ...(model !== undefined && { model }),
    ...(findings && { findings }),
    ...(criteria && { criteria }),
    ...(appeal && { appeal }),
    ...(job.lang && { lang: job.lang }),
    ...(job.remainingUsd !== undefined && { remainingUsd: job.remainingUsd }),
    get sources() {
      return (sources ??= [...readTree(store, job.sources).keys()])
    },
  }
}

/** An agent can leave files that cannot be read. That fails its attempt; left to stop the run, it would be paid again. */
function failUnreadable(error: unknown): Partial<AgentResult> {
  if (!['EACCES', 'ENAMETOOLONG', 'ELOOP', 'ENOENT'].includes(errnoOf(error) ?? '')) throw error
  return { failure: { code: 'incomplete', message: msg`What it left could not be collected: ${messageOf(error)}` } }
}

const TOO_LARGE = {
  code: 'output_limit',
  message: msg`The artifacts are past the limit of 256 MiB or 10,000 files for an attempt.`,
} as const

/** What an adapter throws fails its attempt, unless the machine has run out of something. */
function replyOrFailure(adapter: Adapter, { value, errors, facts }: Supervision<Reply>): Reply | undefined {
  if (errors.length === 0) return value
  if (errors.some(isExhaustion)) throw errors.find(isExhaustion)
  const code = facts.command === null ? 'spawn_failed' : 'incomplete'
  return {
    status: 'failed',
    failure: { code, message: msg`The adapter ${adapter.name} threw: ${messageOf(errors[0])}` },
  }
}

/** Sets up the step's folders, and drops from the job whatever needs state that this machine does not have. */
async function prepareFolders(
  { folders, store }: Resources,
  job: AgentJob,
): Promise<{ job: AgentJob; scratch: string; artifacts: string }> {
  const { path: folder, fresh } = folders.take(job.step)
  const scratch = join(folder, 'scratch')
  const artifacts = join(folder, 'artifacts')
  // Names the attempt that last worked here. A first attempt writes none, which saves most steps a file.
  const lastFile = join(folder, 'attempt')
  const current = !fresh && Number(readIfPresent(lastFile) ?? 1) === job.attempt - 1
  const reuse = job.reuse && current
  if (!reuse) {
    if (!fresh) remove(join(folder, 'work.ready'))
    if (!fresh) removeWork(artifacts)
    if (!fresh || job.carry) await inSlices(layArtifacts(store, job.carry?.artifacts ?? [], artifacts))
    makeArtifactFolders(job.expectedArtifacts, artifacts)
  }
  if (job.attempt > 1) writeFileSync(lastFile, String(job.attempt))
  return { job: { ...job, reuse, followUp: current ? job.followUp : null }, scratch, artifacts }
}
