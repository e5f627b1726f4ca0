// What a command that an agent wrote is held to, besides the sandbox.
import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { errnoOf } from '../core/errors.ts'
import { type CommandJob, type JobResult, NO_PROCESS } from '../core/job.ts'
import { inSlices, type Sliced } from '../core/slices.ts'
import { readTree } from '../workspace/tree.ts'
import type { Resources } from './resources.ts'
import { isBelowAny } from '../workspace/folder-stamp.ts'
import type { Copy } from './copies/copy.ts'

const MOST_NAMED = 100

export const NO_SANDBOX =
  "There is no sandbox here, and a repro is an agent's code. Install bubblewrap, or allow it with --sandbox off."

/** The result of an untrusted command that may not run on this machine. */
export function refuseUnsandboxed({ launcher, sandbox }: Resources, job: CommandJob): JobResult | undefined {
  if (!job.untrusted || launcher.sandbox || sandbox === 'off') return undefined
  return { process: { ...NO_PROCESS, spawnError: NO_SANDBOX }, files: {}, sandbox: 'none', worker: null }
}

/**
 * Notes the files of an untrusted command's tree, and gives a function that lists those written to since. It goes by
 * the time of the last change, which no process can set, so a file that was put back as it was still shows.
 */
export async function watchFiles(
  { store }: Resources,
  job: CommandJob,
  copy: Copy,
): Promise<() => Promise<Pick<JobResult, 'touched'>>> {
  if (!job.untrusted) return async () => ({})
  const listDirty = async (): Promise<Map<string, string>> => {
    const isDirty = isBelowAny(await copy.findDirty())
    return inSlices(stampAll(copy.written, readTree(store, job.spec.tree).keys().filter(isDirty)))
  }
  const before = await listDirty()
  return async () => {
    const after = await listDirty()
    const touched = [...new Set([...before.keys(), ...after.keys()])].filter(
      (path) => before.get(path) !== after.get(path),
    )
    return { touched: touched.slice(0, MOST_NAMED) }
  }
}

function* stampAll(root: string, paths: Iterable<string>): Sliced<Map<string, string>> {
  const stamps = new Map<string, string>()
  for (const path of paths) {
    try {
      const { ino, size, ctimeNs } = lstatSync(join(root, path), { bigint: true })
      stamps.set(path, `${ino} ${size} ${ctimeNs}`)
    } catch (error) {
      stamps.set(path, errnoOf(error) ?? 'unreadable')
    }
    yield
  }
  return stamps
}
