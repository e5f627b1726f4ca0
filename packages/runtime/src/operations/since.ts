// What a new run is given before it starts: an earlier run to build on, and the team's dismissals.
import { mkdtempSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { ClaimRecord } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import { readIfPresent } from '../core/files.ts'
import { runFolder, runIds, runPath } from '../core/paths.ts'
import { inSlices } from '../core/slices.ts'
import { removeWork, tempRoot } from '../core/temp.ts'
import type { LedgerEvent } from '../ledger/events.ts'
import { type Loaded, loadRun } from '../ledger/load.ts'
import { readHolder } from '../ledger/lock.ts'
import { lockFolder } from '../ledger/read.ts'
import type { DismissalsRead, SinceOpened } from '../ledger/since-events.ts'
import { readSpec } from '../ledger/spec.ts'
import { reviewSeed } from '../review/batches.ts'
import { DISMISSALS_FILE } from '../since/content.ts'
import { parseDismissals, parseOpenFindings } from '../since/dismissals-file.ts'
import { type Memory, rememberRun, writeMemory } from '../since/memory.ts'
import { identifyDismissal, readOwnDismissals } from '../since/own-dismissals.ts'
import type { Exclusion } from '../workspace/exclusion.ts'
import { readCommits, readCommitted, tracksRuns } from '../workspace/commits.ts'
import { DIFF_FILE, BASE_FOLDER } from '../workspace/sources.ts'
import { Store } from '../workspace/store.ts'
import { addEntry, listTreeObjects, readTree, writeTree } from '../workspace/tree.ts'
import { copyObjects, unpack } from './audit/bundle.ts'
import type { RunOptions } from './options.ts'

interface NewRun {
  readonly name: string
  readonly workspace: string
  readonly store: Store
  readonly exclusion: Exclusion
}

/** The events that record them. A resume reads only these. */
export async function openStartingPoint(run: NewRun, options: RunOptions, signal: AbortSignal): Promise<LedgerEvent[]> {
  const dismissals = await readDismissals(run.workspace, options)
  const since = options.since === undefined ? [] : [await openEarlier(run, options.since, signal)]
  const hasEarlier = since.some(({ type }) => type === 'since.opened')
  const findings =
    hasEarlier || options.openFindings === undefined ? [] : readOpenFindings(options.openFindings, run.name)
  return [
    ...since,
    ...(findings.length > 0 ? [{ type: 'open-findings.read', findings } as const] : []),
    ...(dismissals.length > 0 ? [{ type: 'dismissals.read', dismissals } as const] : []),
  ]
}

function readOpenFindings(file: string, name: string): ClaimRecord[] {
  const text = readIfPresent(file)?.toString()
  if (text === undefined)
    throw new ConductorError(
      'usage',
      msg`There is no file ${resolve(file)} to read open findings from. Check its path.`,
    )
  return parseOpenFindings(text, file).flatMap(({ playbook, ...claim }) => (playbook === name ? claim : []))
}

async function readDismissals(workspace: string, options: RunOptions): Promise<DismissalsRead['dismissals']> {
  const { dismissalsFrom: revision, dismissals: more } = options
  const text =
    revision === undefined
      ? readIfPresent(join(workspace, DISMISSALS_FILE))?.toString()
      : await readCommitted(workspace, revision, DISMISSALS_FILE)
  if (text === null)
    throw new ConductorError(
      'usage',
      msg`There is no commit ${revision} to read dismissals from. In a shallow clone, fetch it.`,
    )
  const extra = more === undefined ? undefined : readIfPresent(more)?.toString()
  if (more !== undefined && extra === undefined)
    throw new ConductorError('usage', msg`There is no file ${resolve(more)} to read dismissals from. Check its path.`)
  const own = parseDismissals(text, revision === undefined ? DISMISSALS_FILE : `${DISMISSALS_FILE} in ${revision}`)
  const recorded = own.length > 0 && revision === undefined ? readOwnDismissals(workspace) : undefined
  return [
    ...parseDismissals(extra, more ?? '').map((one) => ({ ...one, inWorkspace: false })),
    ...own.map((one) => ({
      ...one,
      inWorkspace: revision === undefined,
      ...(recorded?.has(identifyDismissal(one)) === false && { unrecorded: true as const }),
    })),
  ]
}

async function openEarlier(run: NewRun, since: number | string, signal: AbortSignal): Promise<LedgerEvent> {
  const { workspace, store, name } = run
  if (typeof since === 'string' && since !== 'last') return openBundle(run, since, signal)
  if (await tracksRuns(workspace))
    throw new ConductorError(
      'usage',
      msg`git tracks files under .conductor/runs, so a branch may have written the earlier run. Untrack them: git rm -r --cached .conductor`,
    )
  const earlier = since === 'last' ? await findLast(run) : loadRun(runFolder(workspace, since))
  if (!earlier)
    return {
      type: 'notice',
      message: msg`There is no earlier run of ${name} on this branch, so everything was reviewed.`,
    }
  const id = earlier.fold.first.run
  if (readHolder(lockFolder(earlier.folder))?.purpose === 'run')
    throw new ConductorError('busy', msg`Run ${id} is still running. Wait for it with: conductor status ${id} --watch`)
  return adopt(earlier, store, run, signal)
}

/** The newest run of this name on this branch. One that cannot be read is an error, since it may hold open findings. */
async function findLast({ workspace, name }: NewRun): Promise<Loaded | undefined> {
  const branch = (await readCommits(workspace))?.branch
  for (const id of runIds(workspace).toReversed()) {
    const folder = join(workspace, runPath(id))
    if (readSpec(folder).spec.name !== name) continue
    const run = loadRun(folder)
    const theirs = run.fold.commits?.branch
    const holdsWork = run.fold.delegations.size > 0 || run.fold.since !== undefined
    if (holdsWork && (!branch || !theirs || branch === theirs)) return run
  }
  return undefined
}

async function openBundle(run: NewRun, bundle: string, signal: AbortSignal): Promise<SinceOpened> {
  if (!statSync(bundle, { throwIfNoEntry: false })?.isFile())
    throw new ConductorError(
      'not_found',
      msg`There is no bundle ${resolve(bundle)}. Give "last", a run's id, or a file from conductor export.`,
    )
  const stage = mkdtempSync(join(tempRoot(), 'bundle-'))
  try {
    await unpack(bundle, stage)
    return await adopt(loadRun(join(stage, 'run')), new Store(join(stage, 'store')), run, signal)
  } finally {
    removeWork(stage)
  }
}

/** Takes what is needed of the earlier run into this run's store. */
async function adopt(
  earlier: Loaded,
  from: Store,
  { store: to, exclusion }: NewRun,
  signal: AbortSignal,
): Promise<SinceOpened> {
  const { fold } = earlier
  const whole = rememberRun(earlier, from)
  const artifacts = listArtifacts(whole)
  if (from !== to) {
    const files = listTrees(whole).flatMap((tree) =>
      [...listTreeObjects(from, tree, () => false)].map(({ hash }) => hash),
    )
    await inSlices(copyObjects(from, to, new Set([...listTrees(whole), ...files, ...Object.keys(artifacts)])), signal)
    await to.flush()
  }
  const memory = exclusion.isActive ? await emptyExcluded(whole, to, exclusion) : whole
  const trees = listTrees(memory)
  return {
    type: 'since.opened',
    run: fold.first.run,
    head: fold.last.hash,
    commit: fold.commits?.head ?? null,
    seed: reviewSeed(fold),
    memory: await writeMemory(to, memory),
    trees,
    artifacts,
    standing: Object.fromEntries(
      [...memory].map(([key, { claims }]) => [key, claims.filter(({ lives }) => lives).length]),
    ),
  }
}

const listTrees = (memory: Memory): string[] => [
  ...new Set([...memory.values()].flatMap((one) => Object.values(one.trees).flatMap((tree) => tree ?? []))),
]

/** The earlier run's trees go into this run's bundle. An excluded file keeps its name there, so that it counts as changed. */
async function emptyExcluded(memory: Memory, store: Store, exclusion: Exclusion): Promise<Memory> {
  const isExcluded = (path: string): boolean => exclusion.has(path.replace(`${BASE_FOLDER}/`, ''))
  const empty = async (tree: string): Promise<string> => {
    const files = readTree(store, tree)
    const paths = [...files.keys()].filter(isExcluded)
    if (paths.length === 0) return tree
    const emptied = [...paths, ...(files.has(DIFF_FILE) ? [DIFF_FILE] : [])]
    return writeTree(store, new Map([...files, ...emptied.map((path) => [path, addEntry(store, '')] as const)]))
  }
  const kept = new Map(memory)
  for (const [key, one] of memory) {
    const { head, base, snapshot, focus } = one.trees
    const trees = {
      head: await empty(head),
      base: base && (await empty(base)),
      snapshot: await empty(snapshot),
      focus: await empty(focus),
    }
    kept.set(key, { ...one, trees })
  }
  return kept
}

function listArtifacts(memory: Memory): Record<string, number> {
  const lanes = [...memory.values()].flatMap((one) => Object.values(one.lanes))
  const artifacts = lanes.flatMap(({ work }) => work?.answers.flatMap(({ result }) => result.artifacts) ?? [])
  return Object.fromEntries(artifacts.map(({ sha256, bytes }) => [sha256, bytes]))
}
