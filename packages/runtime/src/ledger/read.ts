import { join } from 'node:path'
import type { RunState } from '@conductor/contract'
import { messageOf, msg, type Text, toEnglish } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import { readIfPresent } from '../core/files.ts'
import { loadRun } from './load.ts'
import { readHolder } from './lock.ts'
import { runFolder, runIds, runPath, type WorkspaceOption, resolveWorkspace } from '../core/paths.ts'
import { readSpec, type RunSpec } from './spec.ts'
import { projectState } from './state.ts'

export const lockFolder = (folder: string): string => join(folder, 'lock')

export function readState(folder: string): RunState {
  const owned = (): boolean => (readHolder(lockFolder(folder))?.purpose ?? 'work') !== 'work'
  // Asked before and after, since an owner may stop or start while the ledger is read.
  const before = owned()
  const { fold } = loadRun(folder)
  return projectState(fold, before || (!fold.stopped && owned()))
}

/** The state of a run, from any process. */
export async function openRun(run: number, options: WorkspaceOption = {}): Promise<RunState> {
  return readState(runFolder(resolveWorkspace(options), run))
}

export interface RunList {
  /** Oldest first. */
  readonly runs: readonly RunState[]
  readonly unreadable: readonly { readonly run: number; readonly message: string }[]
}

export async function listRuns(options: WorkspaceOption = {}): Promise<RunList> {
  const workspace = resolveWorkspace(options)
  const runs: RunState[] = []
  const unreadable: { run: number; message: Text }[] = []
  for (const run of runIds(workspace)) {
    try {
      runs.push(readState(join(workspace, runPath(run))))
    } catch (error) {
      if (!(error instanceof ConductorError)) throw error
      unreadable.push({ run, message: messageOf(error) })
    }
  }
  return { runs, unreadable: toEnglish(unreadable) }
}

/** The id of the newest run. */
export function latestRun(options: WorkspaceOption = {}): number {
  const workspace = resolveWorkspace(options)
  const run = runIds(workspace).at(-1)
  if (run !== undefined) return run
  throw new ConductorError('not_found', msg`There are no runs in ${workspace}. Start one: conductor run <playbook>`)
}

/** What the run was started with, and the `launch` data of its latest resume. */
export function specOf(run: number, options: WorkspaceOption = {}): RunSpec {
  const { spec, fold } = loadRun(runFolder(resolveWorkspace(options), run))
  return { ...spec, launch: fold.launch ?? spec.launch }
}

/** What each running step last did, from the heartbeat. */
export function lastActions(run: number, options: WorkspaceOption = {}): Readonly<Record<string, string>> {
  const bytes = readIfPresent(join(runFolder(resolveWorkspace(options), run), 'heartbeat.json'))
  try {
    return (JSON.parse(String(bytes)) as { actions?: Record<string, string> }).actions ?? {}
  } catch {
    return {}
  }
}

const SAMPLES = 5
const SEARCHED = 200

/** The median running time of the latest finished runs of this name. `null`: there are none. */
export function usualDurationMs(name: string, options: WorkspaceOption = {}): number | null {
  const workspace = resolveWorkspace(options)
  const times: number[] = []
  for (const run of runIds(workspace).slice(-SEARCHED).toReversed()) {
    const folder = join(workspace, runPath(run))
    try {
      if (readSpec(folder).spec.name !== name) continue
      const { stopped, time } = loadRun(folder).fold
      if (stopped?.status === 'passed' || stopped?.status === 'flagged') times.push(time.elapsedMs)
    } catch (error) {
      if (!(error instanceof ConductorError)) throw error
    }
    if (times.length === SAMPLES) break
  }
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? null
}
