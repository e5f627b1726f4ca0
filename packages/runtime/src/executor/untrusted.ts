// What a command that an agent wrote is held to, besides the sandbox.
import { msg, type Text } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import { type CommandJob, type JobResult, NO_PROCESS } from '../core/job.ts'
import { readTree } from '../workspace/tree.ts'
import type { Resources } from './resources.ts'
import { isBelowAny } from '../workspace/folder-stamp.ts'
import type { Copy } from './copies/copy.ts'
import { type FileStamp, stampFiles } from './file-stamps.ts'

const MOST_NAMED = 100

export const NO_SANDBOX = msg`There is no sandbox here, and a repro is an agent's code. Install bubblewrap, or allow it with --sandbox off.`

/** `problem` says how to get a sandbox on this system. */
export const refuseAgentCode = (problem: Text = msg`A worker has none.`): ConductorError =>
  new ConductorError(
    'unavailable',
    msg`This would run code that an agent wrote, and no sandbox works here. ${problem}\nTo run it unconfined all the same, add --sandbox off.`,
  )

/** The result of an untrusted command that may not run on this machine. */
export function refuseUnsandboxed({ launcher, sandbox }: Resources, job: CommandJob): JobResult | undefined {
  if (!job.untrusted || launcher.confiner || sandbox === 'off') return undefined
  return { process: { ...NO_PROCESS, spawnError: NO_SANDBOX }, files: {}, sandbox: 'none', worker: null }
}

/** Notes the files of an untrusted command's tree, and gives a function that lists those written to since. */
export async function watchFiles(
  { store }: Resources,
  job: CommandJob,
  copy: Copy,
): Promise<() => Promise<Pick<JobResult, 'touched'>>> {
  if (!job.untrusted) return async () => ({})
  const listDirty = async (): Promise<Map<string, FileStamp>> => {
    const isDirty = isBelowAny(await copy.findDirty())
    return stampFiles(copy.written, readTree(store, job.spec.tree).keys().filter(isDirty))
  }
  const before = await listDirty()
  return async () => {
    const after = await listDirty()
    const touched = [...new Set([...before.keys(), ...after.keys()])].filter(
      (path) => before.get(path)?.version !== after.get(path)?.version,
    )
    return { touched: touched.slice(0, MOST_NAMED) }
  }
}
