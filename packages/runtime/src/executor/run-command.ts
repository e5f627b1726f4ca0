import type { CommandJob, JobResult } from '../core/job.ts'
import { prepareCopy } from './prepare-copy.ts'
import { JobFiles } from './process/logs.ts'
import { isConfined, type Resources } from './resources.ts'
import { runInCopy } from './run-in-copy.ts'
import type { JobContext } from './runner.ts'
import { refuseUnsandboxed, watchFiles } from './untrusted.ts'

/** If a copy gets another command at all, that usually comes within this time. */
const NEXT_COMMAND_MS = 2000

/** Runs a command in its copy. `ran` says how many commands each copy on this machine has seen. */
export async function runCommand(
  resources: Resources,
  ran: Map<string, number>,
  job: CommandJob,
  { folder: logFolder, signal }: JobContext,
): Promise<JobResult> {
  const refused = refuseUnsandboxed(resources, job)
  if (refused) return refused
  const folder = resources.folders.pathOf(job.copy)
  const confined = isConfined(resources, job)
  const files = new JobFiles(logFolder)
  const ready = ran.get(job.copy) === job.history.length ? resources.copies.find(folder) : undefined
  ran.delete(job.copy)

  const run = async (): Promise<Pick<JobResult, 'process' | 'touched'>> => {
    const copy =
      ready ?? (await prepareCopy(resources, { spec: job.spec, folder, onDisk: false, confined, signal }, logFolder))
    if (!('view' in copy)) return { process: copy }
    const setting = { kind: 'command', confined, signal } as const
    for (const earlier of ready ? [] : job.history)
      await runInCopy(resources, copy, earlier, { ...setting, files: new JobFiles(null) })
    const listTouched = await watchFiles(resources, job, copy)
    const process = await runInCopy(resources, copy, job.command, { ...setting, files })
    ran.set(job.copy, job.history.length + 1)
    const touched = await listTouched()
    resources.copies.lend(folder, job.spec, NEXT_COMMAND_MS)
    return { process, ...touched }
  }
  try {
    const ended = await run()
    const sandbox = resources.launcher.sandbox ? 'os' : 'none'
    return { ...ended, files: files.close(), sandbox, ...(confined && { confined }), worker: null }
  } finally {
    files.close()
  }
}
