import { existsSync, realpathSync } from 'node:fs'
import { constants } from 'node:os'
import { join } from 'node:path'
import { isWithin } from '../core/files.ts'
import { CANCELLED, type CommandJob, type CommandSpec, type CopySpec, type JobResult } from '../core/job.ts'
import { NO_PROCESS, type ProcessFacts } from '../core/job.ts'
import { makeCopy } from '../workspace/private-copy.ts'
import { JobFiles } from './process/logs.ts'
import { isConfined, type Resources } from './resources.ts'
import type { JobContext } from './runner.ts'
import { supervise } from './supervise.ts'
import { refuseUnsandboxed, watchFiles } from './untrusted.ts'

const CRASHES = ['SIGSEGV', 'SIGABRT', 'SIGFPE', 'SIGBUS', 'SIGILL'] as const

/** Runs a command in its copy. `ran` says how many commands each copy on this machine has seen. */
export async function runCommand(
  resources: Resources,
  ran: Map<string, number>,
  job: CommandJob,
  { folder, signal }: JobContext,
): Promise<JobResult> {
  const refused = refuseUnsandboxed(resources, job)
  if (refused) return refused
  const root = join(resources.folders.pathOf(job.copy), 'work')
  const files = new JobFiles(folder)
  const ready = ran.get(job.copy) === job.history.length
  const confined = isConfined(resources, job)
  const how = { kind: 'command', confined } as const
  ran.delete(job.copy)
  try {
    let process = ready ? undefined : await prepareCopy(resources, job.spec, root, confined, folder, signal)
    let watched = {}
    if (!process) {
      for (const earlier of ready ? [] : job.history)
        await runIn(resources, root, how, earlier, new JobFiles(null), signal)
      const listTouched = await watchFiles(resources, job, root)
      process = await runIn(resources, root, how, job.command, files, signal)
      watched = await listTouched()
      ran.set(job.copy, job.history.length + 1)
    }
    const sandbox = resources.launcher.sandbox ? 'os' : 'none'
    return { process, files: files.close(), sandbox, ...(confined && { confined }), ...watched, worker: null }
  } finally {
    files.close()
  }
}

/** Makes a private copy and runs its setup. Returns the facts of a setup that failed. */
export async function prepareCopy(
  resources: Resources,
  spec: CopySpec,
  root: string,
  confined: boolean,
  logFolder: string,
  signal: AbortSignal,
): Promise<ProcessFacts | undefined> {
  try {
    await makeCopy(resources.store, spec, root, signal)
  } catch (error) {
    if (signal.aborted) return CANCELLED
    throw error
  }
  if (!spec.setup) return undefined
  const files = new JobFiles(logFolder, 'setup-')
  const facts = await runIn(resources, root, { kind: 'setup', confined }, spec.setup, files, signal).finally(() =>
    files.close(),
  )
  if (facts.exitCode === 0 && !facts.stopped) return undefined
  if (facts.stopped === 'cancelled') return facts
  const why = facts.spawnError ?? facts.stopped ?? facts.signal ?? `exit code ${facts.exitCode}`
  return { ...facts, stopped: null, spawnError: `The workspace's setup command failed (${why}).` }
}

async function runIn(
  resources: Resources,
  root: string,
  how: { readonly kind: 'command' | 'setup'; readonly confined: boolean },
  command: CommandSpec,
  files: JobFiles,
  signal: AbortSignal,
): Promise<ProcessFacts> {
  const cwd = join(root, command.cwd ?? '')
  if (!existsSync(cwd) || !isWithin(root, realpathSync(cwd)))
    return { ...NO_PROCESS, spawnError: `The folder ${command.cwd} is not in the workspace.` }
  const request = { argv: command.argv, stdin: command.stdin ?? '' }
  const context = { ...how, cwd, own: { read: [], write: [root] }, files, quiet: true }
  const { facts, errors } = await resources.runPromise(
    supervise(resources.launcher, command, signal, ({ launch }) => launch(request, context)),
  )
  if (errors.length > 0) throw errors[0]
  // A program that crashes has failed by itself, which is what a test of a crash shows. A shell reports it so too.
  const crash = CRASHES.find((name) => name === facts.signal)
  return crash ? { ...facts, signal: null, exitCode: 128 + constants.signals[crash] } : facts
}
