import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { documentOf } from '@conductor/documents'
import { untilAborted } from '../core/effects.ts'
import { readIfPresent, remove } from '../core/files.ts'
import { type AgentJob, type AgentResult, CANCELLED, CHECK_LOG, type CopySpec, type ProcessFacts } from '../core/job.ts'
import { inSlices } from '../core/slices.ts'
import { type Change, readChanges, writeChanges } from '../workspace/changes.ts'
import { type FileMap, readTree, sameEntry } from '../workspace/tree.ts'
import type { PrivateCopy } from './copies/copies.ts'
import { applyChanges, type Edits, takeEdits } from './copies/edit.ts'
import { prepareCopy } from './prepare-copy.ts'
import type { Surroundings } from './process/invocation.ts'
import type { Resources } from './resources.ts'
import type { JobContext } from './runner.ts'

/** How long a cancelled job may spend on saving its unfinished edits. They stay in its copy in any case. */
const CANCELLED_COLLECT_MS = 500

/** Where an agent works. */
export interface Place extends Pick<Surroundings, 'cwd' | 'copy' | 'mounts'> {
  /** What the job did to it. `sandboxed`: the sandbox kept every process of the job from writing where it must not. */
  leave(process: ProcessFacts, sandboxed: boolean): Promise<Pick<AgentResult, 'changes' | 'touched' | 'ignored'>>
}

/** Gives the place, or the facts of what kept the job from it: a setup command that failed, or a cancel. */
export async function enterPlace(
  resources: Resources,
  job: AgentJob,
  context: JobContext & { readonly onDisk: boolean },
): Promise<Place | ProcessFacts> {
  try {
    return await ('write' in job.place
      ? enterCopy(resources, job, job.place.write, context)
      : enterSnapshot(resources, job.place, context.signal))
  } catch (error) {
    if (context.signal.aborted) return CANCELLED
    throw error
  }
}

async function enterSnapshot(
  { snapshots, repositories }: Resources,
  { read, history }: { readonly read: string; readonly history?: string },
  signal: AbortSignal,
): Promise<Place> {
  const snapshot = snapshots.take(read)
  await untilAborted(snapshot.ready, signal)
  if (history) await untilAborted(repositories.addHistory(snapshot, history), signal)
  return {
    cwd: snapshot.path,
    mounts: repositories.hasHistory(snapshot) ? repositories.mounts() : [],
    async leave({ stopped }, sandboxed) {
      const touched = sandboxed || stopped === 'cancelled' ? [] : await inSlices(snapshots.findTouched(snapshot))
      snapshots.giveBack(snapshot)
      return { changes: null, touched: touched.slice(0, 100) }
    },
  }
}

async function enterCopy(
  resources: Resources,
  job: AgentJob,
  spec: CopySpec,
  { folder: logFolder, signal, onDisk }: JobContext & { readonly onDisk: boolean },
): Promise<Place | ProcessFacts> {
  const { store, copies } = resources
  const folder = resources.folders.pathOf(job.step)
  const request = { spec, folder, onDisk, signal }
  const files = readTree(store, spec.tree)
  const skip = [...(spec.linked?.paths ?? []), ...(spec.dependencies ?? [])]
  const take = (from: PrivateCopy, until?: AbortSignal): Promise<Edits> =>
    takeEdits(store, from, files, { skip, outer: spec.ignores ?? [], signal: until })

  // Marks the copy as complete, and names what its setup changed: that is not the lane's work.
  const readyFile = join(folder, 'work.ready')
  const ready = job.reuse ? readIfPresent(readyFile)?.toString() : undefined
  let found = ready ? (copies.find(folder) ?? (await copies.open({ ...request, existing: true }))) : undefined
  if (!found) {
    remove(readyFile)
    const made = await prepareCopy(resources, request, logFolder)
    if (!('view' in made)) return made
    const { changes, ignored } = spec.setup ? await take(made, signal) : { changes: [], ignored: [] }
    await applyChanges(store, made, files, documentTexts(readTree(store, job.sources), files), signal)
    if (job.carry?.changes) await applyChanges(store, made, files, readChanges(store, job.carry.changes), signal)
    writeFileSync(readyFile, JSON.stringify([...changes, ...ignored.map((path) => ({ path, after: null }))]))
    found = made
  }
  const copy = found
  if (job.checkLog) {
    const log = { path: CHECK_LOG, before: null, after: { mode: 'file', ...job.checkLog } } as const
    await applyChanges(store, copy, files, [log], signal)
  }

  const bySetup = new Map(
    (JSON.parse(String(readIfPresent(readyFile))) as Change[]).map(({ path, after }) => [path, after]),
  )
  return {
    cwd: copy.path,
    copy: copy.view,
    async leave({ stopped }) {
      const until = stopped === 'cancelled' ? AbortSignal.timeout(CANCELLED_COLLECT_MS) : undefined
      try {
        const edits = await take(copy, until)
        const own = edits.changes.filter(
          ({ path, after }) => !bySetup.has(path) || !sameEntry(bySetup.get(path), after),
        )
        const ignored = edits.ignored.filter((path) => !bySetup.has(path))
        const changes = own.length > 0 ? await writeChanges(store, own) : null
        // The patch alone is enough to make this copy again.
        if (!spec.setup && ignored.length === 0 && !until) copies.lend(folder, spec, 0)
        return { changes, touched: [], ...(ignored.length > 0 && { ignored }) }
      } catch (error) {
        if (until?.aborted) return { changes: job.carry?.changes ?? null, touched: [] }
        throw error
      }
    },
  }
}

/** The text of the documents among the sources. It lies in a folder that no patch takes. */
const documentTexts = (sources: FileMap, files: FileMap): Change[] =>
  [...sources].flatMap(([path, after]) =>
    documentOf(path) === path || files.has(path) ? [] : { path, before: null, after },
  )
