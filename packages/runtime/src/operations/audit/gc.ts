import { lstatSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { appliedPatches } from '../apply/select.ts'
import { refuseInsideLane } from '../../core/environment.ts'
import { ConductorError, explain } from '../../core/errors.ts'
import { ifPresent, namesIn, readIfPresent, remove, replaceFile } from '../../core/files.ts'
import type { Fold } from '../../ledger/fold.ts'
import { holderOf, isLock, tryLock } from '../../ledger/lock.ts'
import { lastIdFile } from '../../ledger/open.ts'
import { runIds, runPath, runsFolder, storeFolder, type WorkspaceOption, workspaceOf } from '../../core/paths.ts'
import { lockFolder } from '../../ledger/read.ts'
import { stateOf } from '../../ledger/state.ts'
import { walk } from '../../workspace/list-files.ts'
import { Store } from '../../workspace/store.ts'
import { whileUnused } from '../../workspace/store-users.ts'
import { removeWork, tempRoot } from '../../core/temp.ts'
import { loadContents } from '../../workspace/run-contents.ts'

export interface GcOptions extends WorkspaceOption {
  /** Removes runs whose last event is at least this old. */
  readonly olderThanMs?: number | undefined
  /** Removes the oldest runs until the rest, with their pinned content, fit in this. */
  readonly maxBytes?: number | undefined
  readonly dryRun?: boolean | undefined
}

export interface Collected {
  readonly removed: readonly number[]
  /** Runs that were due, but must stay. */
  readonly kept: readonly { readonly run: number; readonly reason: string }[]
  readonly freedBytes: number
  /** False when pinned content had to stay, because a run is using the store or a ledger cannot be read. */
  readonly swept: boolean
}

interface Surveyed {
  readonly run: number
  readonly folder: string
  readonly objects: ReadonlyMap<string, number>
  /** `undefined`: it cannot be read. */
  readonly facts?: {
    readonly uuid: string
    readonly head: string
    readonly at: number
    readonly needed: string | undefined
  }
}

/** Removes old runs, and the content that only they used. Never an unfinished run, nor one with an unapplied patch. */
export async function gc(options: GcOptions): Promise<Collected> {
  refuseInsideLane('remove runs')
  const { olderThanMs = Infinity, maxBytes = Infinity, dryRun = false } = options
  const workspace = workspaceOf(options)
  const store = new Store(storeFolder(workspace))
  const surveyAll = (): Surveyed[] => runIds(workspace).map((run) => survey(workspace, run, store))
  try {
    const runs = surveyAll()
    if (runs.length === 0) return { removed: [], kept: [], freedBytes: 0, swept: true }
    const before = sizeOf(runsFolder(workspace)) + sizeOf(store.folder)
    const users = new Map<string, number>()
    let total = sizeOf(runsFolder(workspace))
    const count = ({ objects }: Surveyed, change: 1 | -1): void => {
      for (const [hash, size] of objects) {
        const now = (users.get(hash) ?? 0) + change
        users.set(hash, now)
        if (now === (change > 0 ? 1 : 0)) total += change * size
      }
    }
    for (const run of runs) count(run, 1)
    const estimate = total

    const removed: number[] = []
    const kept: { run: number; reason: string }[] = []
    for (const one of runs) {
      const { run, folder, facts } = one
      if (facts && total <= maxBytes && Date.now() - facts.at < olderThanMs) continue
      const size = sizeOf(folder)
      const reason = facts
        ? (facts.needed ?? (dryRun ? undefined : discard(workspace, one, store)))
        : 'it cannot be read'
      if (reason) {
        kept.push({ run, reason })
        continue
      }
      removed.push(run)
      total -= size
      count(one, -1)
    }
    if (dryRun) return { removed, kept, freedBytes: estimate - total, swept: false }

    let readable = false
    const unused = whileUnused(store, () => {
      for (const name of namesIn(runsFolder(workspace)))
        if (/^\.(new|gone)-/.test(name)) remove(join(runsFolder(workspace), name))
      const left = surveyAll()
      readable = left.every(({ facts }) => facts)
      if (readable) store.sweep(new Set(left.flatMap(({ objects }) => [...objects.keys()])))
    })
    const freedBytes = Math.max(0, before - sizeOf(runsFolder(workspace)) - sizeOf(store.folder))
    return { removed, kept, freedBytes, swept: unused && readable }
  } catch (error) {
    throw explain(error)
  }
}

function survey(workspace: string, run: number, store: Store): Surveyed {
  const folder = join(workspace, runPath(run))
  try {
    const { fold, contents } = loadContents(folder)
    const facts = { uuid: fold.first.uuid, head: fold.last.hash, at: Date.parse(fold.last.at), needed: whyNeeded(fold) }
    return { run, folder, facts, objects: contents.objects(store, { linked: true }) }
  } catch (error) {
    if (error instanceof ConductorError) return { run, folder, objects: new Map() }
    throw error
  }
}

function whyNeeded(fold: Fold): string | undefined {
  const { status, delegations, lanes, applications, decisions, pause } = stateOf(fold, false)
  const open =
    pause !== null ||
    delegations.some((one) => one.status === 'running') ||
    decisions.some(({ answer }) => answer === null)
  if (['interrupted', 'waiting', 'paused'].includes(status) || (open && status !== 'cancelled'))
    return 'it is unfinished'
  if (applications.some((one) => one.status.endsWith('ing'))) return 'an apply or undo was cut off'
  const applied = appliedPatches(fold, () => true)
  return lanes.some((lane) => lane.status === 'passed' && lane.patch && applied.get(lane.name) !== lane.patch.id)
    ? 'it has an unapplied patch'
    : undefined
}

/** Returns why not, if it could not. The rename makes the run vanish at once. */
function discard(workspace: string, { run, folder, facts }: Surveyed, store: Store): string | undefined {
  const lock = holderOf(lockFolder(folder)) ?? tryLock(lockFolder(folder), 'work')
  if (!isLock(lock)) return 'it is in use'
  if (!facts || survey(workspace, run, store).facts?.head !== facts.head) {
    lock.release()
    return 'it is in use'
  }
  if (run > (Number(readIfPresent(lastIdFile(workspace))) || 0))
    replaceFile(lastIdFile(workspace), `${run}\n`, { durable: true })
  const gone = join(runsFolder(workspace), `.gone-${run}`)
  renameSync(folder, gone)
  remove(gone)
  if (/^[\w-]+$/.test(facts.uuid)) removeWork(join(tempRoot(), facts.uuid))
  return undefined
}

const sizeOf = (folder: string): number =>
  walk(folder).reduce((sum, path) => sum + (ifPresent(() => lstatSync(join(folder, path)).size) ?? 0), 0)
