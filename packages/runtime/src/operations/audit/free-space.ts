// Removing a run, and the content that no run uses. Both must work on a disk that takes no more bytes.
import { lstatSync, renameSync, type Stats } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { unlessDiskFull } from '../../core/errors.ts'
import { ifPresent, namesIn, readIfPresent, remove, replaceFile } from '../../core/files.ts'
import { runIds, runsFolder } from '../../core/paths.ts'
import { inSlices, type Sliced } from '../../core/slices.ts'
import { removeJobsRoot } from '../../core/temp.ts'
import { isLock, readHolder, tryLock } from '../../ledger/lock.ts'
import { lastIdFile } from '../../ledger/open.ts'
import { lockFolder } from '../../ledger/read.ts'
import { whileUnused } from '../../workspace/store-users.ts'
import { Store } from '../../workspace/store.ts'
import { survey, type Surveyed } from './survey.ts'

/** Says whether it could: the run may be in use. The rename makes it vanish at once. */
export async function discardRun(workspace: string, { run, folder, facts }: Surveyed): Promise<boolean> {
  // Where the lock cannot be written, nobody else can take it either.
  const lock = readHolder(lockFolder(folder)) ?? unlessDiskFull(() => tryLock(lockFolder(folder), 'work'))
  if (lock && !isLock(lock)) return false
  if (survey(workspace, run).facts?.head !== facts?.head) {
    lock?.release()
    return false
  }
  const recordId = (): true => {
    if (run > (Number(readIfPresent(lastIdFile(workspace))) || 0))
      replaceFile(lastIdFile(workspace), `${run}\n`, { durable: true })
    return true
  }
  const isRecorded = unlessDiskFull(recordId)
  const gone = join(runsFolder(workspace), `.gone-${run}`)
  const isRenamed = unlessDiskFull(() => (renameSync(folder, gone), true))
  await rm(isRenamed ? gone : folder, { recursive: true, force: true })
  if (!isRecorded) unlessDiskFull(recordId)
  if (facts) unlessDiskFull(() => removeJobsRoot(facts.uuid))
  return true
}

/** Says whether it could: a run may be using the store, or a ledger be unreadable. See `Store.sweep` for `slack`. */
export function sweepStore(workspace: string, folder: string, slack: number): boolean {
  const store = new Store(folder)
  let isReadable = false
  const isUnused = whileUnused(store, () => {
    for (const name of namesIn(runsFolder(workspace)))
      if (/^\.(new|gone)-/.test(name)) remove(join(runsFolder(workspace), name))
    const left = runIds(workspace).map((run) => survey(workspace, run, store))
    isReadable = left.every(({ facts }) => facts)
    if (isReadable) store.sweep(new Set(left.flatMap(({ objects }) => [...objects.keys()])), slack)
  })
  return isUnused && isReadable
}

/** What a folder takes of the disk, which for many small files is far more than their content. */
export const measureFolder = (folder: string): Promise<number> =>
  inSlices(sumSizes(folder, ({ size, blocks }) => Math.max(size, blocks * 512)))

export const measureContent = (folder: string): Promise<number> =>
  inSlices(sumSizes(folder, (stat) => (stat.isFile() ? stat.size : 0)))

function* sumSizes(path: string, measure: (stat: Stats) => number): Sliced<number> {
  const stat = ifPresent(() => lstatSync(path))
  let total = stat ? measure(stat) : 0
  yield
  if (stat?.isDirectory()) for (const name of namesIn(path)) total += yield* sumSizes(join(path, name), measure)
  return total
}
