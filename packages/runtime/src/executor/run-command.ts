import { stringifyWorded, withMessages } from '@conductor/contract/internal/text'
import { type CommandJob, type JobResult, OUTPUTS_FILE, TESTS_FILE } from '../core/job.ts'
import { TOO_MANY_OUTPUTS, watchOutputs } from './outputs.ts'
import { prepareCopy } from './prepare-copy.ts'
import { JobFiles } from './process/logs.ts'
import type { Resources } from './resources.ts'
import { runInCopy } from './run-in-copy.ts'
import type { JobContext } from './runner.ts'
import { refuseUnsandboxed, watchFiles } from './untrusted.ts'
import { watchNeeds } from './watch-needs.ts'
import { watchTests } from './watch-tests.ts'

/** If a copy gets another command at all, that usually comes within this time. */
const NEXT_COMMAND_MS = 2000

/** Runs a command in its copy, unless its result is kept. `ran` says how many commands each idle copy has seen. */
export async function runCommand(
  resources: Resources,
  ran: Map<string, number>,
  job: CommandJob,
  context: JobContext,
): Promise<JobResult> {
  const known = await resources.results.find(job)
  const early = refuseUnsandboxed(resources, job) ?? known?.take(context.folder)
  if (early) return early
  const files = new JobFiles(context.folder)
  try {
    const ended = await runInItsCopy(resources, ran, job, files, context)
    const enforced = resources.launcher.confiner?.enforced ?? ({ sandbox: 'none' } as const)
    const result = { ...ended, ...enforced, files: files.close(), worker: null }
    known?.keep(context.folder, result)
    return result
  } finally {
    files.close()
  }
}

async function runInItsCopy(
  resources: Resources,
  ran: Map<string, number>,
  job: CommandJob,
  files: JobFiles,
  context: JobContext,
): Promise<Pick<JobResult, 'process' | 'touched' | 'blocked'>> {
  const { folder: logFolder, signal } = context
  const { copies, launcher } = resources
  const { spec, command, history } = job
  const folder = resources.folders.pathOf(job.copy)
  const ready = ran.get(job.copy) === history.length ? copies.find(folder) : undefined
  ran.delete(job.copy)
  const copy = ready ?? (await prepareCopy(resources, { spec, folder, onDisk: false, signal }, logFolder))
  if (!('view' in copy)) return { process: copy }

  const setting = { kind: 'command', signal } as const
  for (const earlier of ready ? [] : history) {
    const replay = await watchTests(resources, copy, earlier)
    await runInCopy(resources, copy, replay.command, { ...setting, files: new JobFiles(null) })
  }
  const listTouched = await watchFiles(resources, job, copy)
  const readOutputs = await watchOutputs(copy.written, command.outputs ?? [])
  const watched = await watchTests(resources, copy, command)
  const needs = watchNeeds(resources, job, copy, context)
  const process = await runInCopy(resources, copy, watched.command, { ...setting, ...needs.setting, files })
  const tests = await watched.read(process.exitCode, logFolder)
  if (tests) files.write(TESTS_FILE, stringifyWorded(launcher.secrets.redactDeep(withMessages<object>(tests))))
  const [touched, outputs] = [await listTouched(), await readOutputs()]
  if (outputs && Object.keys(outputs).length > 0)
    files.write(OUTPUTS_FILE, JSON.stringify(launcher.secrets.redactDeep(outputs)))
  const blocked = launcher.secrets.redactDeep(await needs.find(process, tests))
  const noted = { ...touched, ...(blocked.length > 0 && { blocked }) }
  ran.set(job.copy, history.length + 1)
  copies.lend(folder, spec, NEXT_COMMAND_MS)
  return { process: outputs ? process : { ...process, spawnError: TOO_MANY_OUTPUTS }, ...noted }
}
