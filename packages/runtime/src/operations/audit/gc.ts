import { inSlices, type Sliced } from '../../core/slices.ts'
import { lstatSync, renameSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { appliedPatches } from '../apply/select.ts'
import { refuseInsideLane } from '../../core/environment.ts'
import { ConductorError, explain } from '../../core/errors.ts'
import { ifPresent, namesIn, readIfPresent, remove, replaceFile } from '../../core/files.ts'
import type { Fold } from '../../ledger/fold.ts'
import { readHolder, isLock, tryLock } from '../../ledger/lock.ts'
import { lastIdFile } from '../../ledger/open.ts'
import {
  resultsFolder,
  runFolder,
  runIds,
  runPath,
  runsFolder,
  storeFolder,
  type WorkspaceOption,
  resolveWorkspace,
} from '../../core/paths.ts'
import { lockFolder } from '../../ledger/read.ts'
import { projectState } from '../../ledger/state.ts'
import { walk } from '../../workspace/walk.ts'
import { Store } from '../../workspace/store.ts'
import { whileUnused } from '../../workspace/store-users.ts'
import { removeJobsRoot } from '../../core/temp.ts'
import { loadContents } from '../../workspace/run-contents.ts'
import { removeKeptCheckouts } from '../../workspace/kept-checkout.ts'

export interface GcOptions extends WorkspaceOption {
  /** Removes runs whose last event is at least this old. */
  readonly olderThanMs?: number | undefined
  /** Removes the oldest runs until the rest, with their pinned content, fit in this. */
  readonly maxBytes?: number | undefined
  /** Removes these runs, even where their ledger cannot be read. */
  readonly runs?: readonly number[] | undefined
  readonly dryRun?: boolean | undefined
}

const REASONS = {
  unreadable: 'it cannot be read',
  in_use: 'it is in use',
  unfinished: 'it is unfinished',
  applying: 'an apply or undo was cut off',
  unapplied: 'it has an unapplied patch',
} as const

type KeptCode = keyof typeof REASONS

export interface Collected {
  readonly removed: readonly number[]
  /** Runs that were due, but must stay. */
  readonly kept: readonly { readonly run: number; readonly code: KeptCode; readonly reason: string }[]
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
    readonly needed: KeptCode | undefined
  }
}

/** Removes old runs, and the content that only they used. Never an unfinished run, nor one with an unapplied patch. */
export async function gc(options: GcOptions): Promise<Collected> {
  refuseInsideLane('remove runs')
  const { olderThanMs = Infinity, maxBytes = Infinity, dryRun = false, runs: named = [] } = options
  const workspace = resolveWorkspace(options)
  for (const run of named) runFolder(workspace, run)
  const store = new Store(storeFolder(workspace))
  const surveyAll = (): Surveyed[] => runIds(workspace).map((run) => survey(workspace, run, store))
  try {
    const runs = surveyAll()
    if (runs.length === 0) return { removed: [], kept: [], freedBytes: 0, swept: true }
    const before = (await measureFolder(runsFolder(workspace))) + (await measureFolder(store.folder))
    const users = new Map<string, number>()
    let total = await measureFolder(runsFolder(workspace))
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
    const kept: Collected['kept'][number][] = []
    for (const one of runs) {
      const { run, folder, facts } = one
      const isNamed = named.includes(run)
      if (facts && !isNamed && total <= maxBytes && Date.now() - facts.at < olderThanMs) continue
      const size = await measureFolder(folder)
      const needed = facts || isNamed ? facts?.needed : 'unreadable'
      const code = needed ?? (dryRun ? undefined : await discard(workspace, one, store))
      if (code) {
        kept.push({ run, code, reason: REASONS[code] })
        continue
      }
      removed.push(run)
      total -= size
      count(one, -1)
    }
    if (dryRun) return { removed, kept, freedBytes: estimate - total, swept: false }

    removeKeptCheckouts(workspace)
    remove(resultsFolder(workspace))
    let readable = false
    const unused = whileUnused(store, () => {
      for (const name of namesIn(runsFolder(workspace)))
        if (/^\.(new|gone)-/.test(name)) remove(join(runsFolder(workspace), name))
      const left = surveyAll()
      readable = left.every(({ facts }) => facts)
      if (readable) store.sweep(new Set(left.flatMap(({ objects }) => [...objects.keys()])))
    })
    const freedBytes = Math.max(
      0,
      before - (await measureFolder(runsFolder(workspace))) - (await measureFolder(store.folder)),
    )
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
    return { run, folder, facts, objects: contents.objects(store, { linked: true, onError: skipDamage }) }
  } catch (error) {
    if (error instanceof ConductorError) return { run, folder, objects: new Map() }
    throw error
  }
}

function whyNeeded(fold: Fold): KeptCode | undefined {
  const { status, delegations, lanes, applications, decisions, pause } = projectState(fold, false)
  const open =
    pause !== null ||
    delegations.some((one) => one.status === 'running') ||
    decisions.some(({ answer }) => answer === null)
  const isWaiting = status === 'waiting' && !fold.stopped?.complete
  if (isWaiting || status === 'interrupted' || status === 'paused' || (open && status !== 'cancelled'))
    return 'unfinished'
  if (applications.some((one) => one.status.endsWith('ing'))) return 'applying'
  const applied = appliedPatches(fold, () => true)
  return lanes.some((lane) => lane.status === 'passed' && lane.patch && applied.get(lane.name) !== lane.patch.id)
    ? 'unapplied'
    : undefined
}

/** Returns why not, if it could not. The rename makes the run vanish at once. */
async function discard(
  workspace: string,
  { run, folder, facts }: Surveyed,
  store: Store,
): Promise<KeptCode | undefined> {
  const lock = readHolder(lockFolder(folder)) ?? tryLock(lockFolder(folder), 'work')
  if (!isLock(lock)) return 'in_use'
  if (survey(workspace, run, store).facts?.head !== facts?.head) {
    lock.release()
    return 'in_use'
  }
  if (run > (Number(readIfPresent(lastIdFile(workspace))) || 0))
    replaceFile(lastIdFile(workspace), `${run}\n`, { durable: true })
  const gone = join(runsFolder(workspace), `.gone-${run}`)
  renameSync(folder, gone)
  await rm(gone, { recursive: true, force: true })
  if (facts) removeJobsRoot(facts.uuid)
  return undefined
}

/** A list of files that is damaged names nothing that its run could still use. */
function skipDamage(error: unknown): void {
  if (!(error instanceof ConductorError && error.code === 'damaged')) throw error
}

const measureFolder = (folder: string): Promise<number> => inSlices(sumSizes(folder))

function* sumSizes(folder: string): Sliced<number> {
  let total = 0
  for (const path of yield* walk(folder)) {
    total += ifPresent(() => lstatSync(join(folder, path)).size) ?? 0
    yield
  }
  return total
}
