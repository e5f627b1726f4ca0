import { existsSync, lstatSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { msg, toEnglish } from '@conductor/contract/internal/text'
import { refuseInsideLane } from '../../core/environment.ts'
import { ConductorError, explain, unlessDiskFull } from '../../core/errors.ts'
import { namesIn, remove } from '../../core/files.ts'
import {
  HOME,
  resolveWorkspace,
  resultsFolder,
  runFolder,
  runIds,
  runPath,
  storeFolder,
  type WorkspaceOption,
} from '../../core/paths.ts'
import { readSpec } from '../../ledger/spec.ts'
import { removeKeptCheckouts } from '../../workspace/kept-checkout.ts'
import { Store } from '../../workspace/store.ts'
import { discardRun, measureContent, measureFolder, sweepStore } from './free-space.ts'
import { isRunOfDone, type KeptCode, REASONS, survey, type Surveyed } from './survey.ts'

/** Runs of `done` are cleared several at a time, since freeing their content means reading every other run. */
const DONE_RUNS = { most: 15, kept: 10 }
/** The share of a pack that may be unused before routine clearing writes it anew. */
const ROUTINE_SLACK = 0.5

export interface GcOptions extends WorkspaceOption {
  /** Removes runs whose last event is at least this old. */
  readonly olderThanMs?: number | undefined
  /** Removes the oldest runs until `.conductor` fits in this. */
  readonly maxBytes?: number | undefined
  /** Removes these runs, even where their ledger cannot be read. */
  readonly runs?: readonly number[] | undefined
  /** Instead, removes only the old and the interrupted runs of `conductor done`, as that command does before each run. */
  readonly routine?: boolean | undefined
  readonly dryRun?: boolean | undefined
}

export interface Collected {
  readonly removed: readonly number[]
  /** Runs that were due, but must stay. */
  readonly kept: readonly { readonly run: number; readonly code: KeptCode; readonly reason: string }[]
  readonly freedBytes: number
  /** False when pinned content had to stay, because a run is using the store or a ledger cannot be read. */
  readonly swept: boolean
}

const NOTHING: Collected = { removed: [], kept: [], freedBytes: 0, swept: true }

/** Removes old runs, and the content that only they used. Never paid work that is unfinished, nor an unapplied patch or fix. */
export async function gc(options: GcOptions): Promise<Collected> {
  refuseInsideLane(msg`remove runs`)
  const workspace = resolveWorkspace(options)
  for (const run of options.runs ?? []) runFolder(workspace, run)
  if (!existsSync(storeFolder(workspace)) && runIds(workspace).length === 0) return NOTHING
  try {
    return await (options.routine ? clearRunsOfDone(workspace, options) : collect(workspace, options))
  } catch (error) {
    throw explain(error)
  }
}

async function collect(workspace: string, options: GcOptions): Promise<Collected> {
  const { olderThanMs = Infinity, maxBytes = Infinity, dryRun = false, runs: named = [] } = options
  const home = join(workspace, HOME)
  const store = new Store(storeFolder(workspace))
  const runs = runIds(workspace).map((run) => survey(workspace, run, store))
  const before = await measureFolder(home)
  if (!dryRun) {
    remove(maxBytes < before ? dirname(resultsFolder(workspace)) : resultsFolder(workspace))
    unlessDiskFull(() => removeKeptCheckouts(workspace))
  }

  // An estimate of the size once the store is swept. It errs low, so each sweep is followed by a real measure.
  const users = new Map<string, number>()
  let total = 0
  const count = ({ objects }: Surveyed, change: 1 | -1): void => {
    for (const [hash, size] of objects) {
      const now = (users.get(hash) ?? 0) + change
      users.set(hash, now)
      if (now === (change > 0 ? 1 : 0)) total += change * size
    }
  }
  const sizes = new Map<Surveyed, number>()
  for (const one of runs) {
    sizes.set(one, await measureContent(one.folder))
    total += sizes.get(one) ?? 0
    count(one, 1)
  }
  const estimate = total

  const removed: number[] = []
  const kept: Collected['kept'][number][] = []
  const undecided = new Set(runs)
  for (;;) {
    for (const one of undecided) {
      const { run, facts } = one
      const isNamed = named.includes(run)
      if (facts && !isNamed && total <= maxBytes && Date.now() - facts.at < olderThanMs) continue
      undecided.delete(one)
      const needed = facts || isNamed ? facts?.needed : 'unreadable'
      const code = needed ?? (dryRun || (await discardRun(workspace, one)) ? undefined : 'in_use')
      if (code) {
        kept.push(toEnglish({ run, code, reason: REASONS[code] }))
        continue
      }
      removed.push(run)
      total -= sizes.get(one) ?? 0
      count(one, -1)
    }
    if (dryRun) return { removed, kept, freedBytes: estimate - total, swept: false }
    const swept = sweepStore(workspace, store.folder, 0)
    const size = await measureFolder(home)
    if (!swept || size <= maxBytes || undecided.size === 0)
      return { removed, kept, freedBytes: Math.max(0, before - size), swept }
    total = size
    for (const one of undecided) sizes.set(one, await measureFolder(one.folder))
  }
}

async function clearRunsOfDone(workspace: string, { dryRun }: GcOptions): Promise<Collected> {
  const runs = runIds(workspace)
    .filter((run) => isReadableRunOfDone(workspace, run))
    .map((run) => survey(workspace, run))
  const old = new Set(runs.length >= DONE_RUNS.most ? runs.slice(0, -DONE_RUNS.kept) : [])
  const due = runs.filter((one) => one.facts && (one.facts.isAbandoned || old.has(one)))
  if (due.length === 0 || dryRun) return { ...NOTHING, removed: due.map(({ run }) => run) }

  const before = await measureFolder(join(workspace, HOME))
  const removed: number[] = []
  for (const one of due) if (await discardRun(workspace, one)) removed.push(one.run)
  if (removed.length === 0) return NOTHING
  const since = Math.max(0, ...[...old].map(({ facts }) => facts?.at ?? 0))
  for (const path of namesIn(resultsFolder(workspace)).map((name) => join(resultsFolder(workspace), name)))
    if ((lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? since) < since) remove(path)
  const swept = sweepStore(workspace, storeFolder(workspace), ROUTINE_SLACK)
  return { removed, kept: [], freedBytes: Math.max(0, before - (await measureFolder(join(workspace, HOME)))), swept }
}

function isReadableRunOfDone(workspace: string, run: number): boolean {
  try {
    return isRunOfDone(readSpec(join(workspace, runPath(run))).spec)
  } catch (error) {
    if (error instanceof ConductorError) return false
    throw error
  }
}
