import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as Effect from 'effect/Effect'
import { whenAborted } from '../core/effects.ts'
import { readIfPresent, remove } from '../core/files.ts'
import { type AgentJob, type AgentResult, CANCELLED, type CopySpec, type ProcessFacts } from '../core/job.ts'
import { inSlices } from '../core/slices.ts'
import { type Change, readChanges, writeChanges } from '../workspace/changes.ts'
import { replayChanges, takeChanges } from '../workspace/private-copy.ts'
import { readTree, sameEntry } from '../workspace/tree.ts'
import { isConfined, type Resources } from './resources.ts'
import { prepareCopy } from './run-command.ts'
import type { JobContext } from './runner.ts'

/** How long a cancelled job may spend on saving its unfinished edits. They stay in its copy in any case. */
const CANCELLED_COLLECT_MS = 500

/** Where an agent works. */
export interface Place {
  readonly cwd: string
  /** What the job did to it. `confined`: the sandbox kept every process of the job from writing where it must not. */
  leave(process: ProcessFacts, confined: boolean): Promise<Pick<AgentResult, 'changes' | 'touched'>>
}

/** Gives the place, or the facts of what kept the job from it: a setup command that failed, or a cancel. */
export async function enterPlace(
  resources: Resources,
  job: AgentJob,
  context: JobContext,
): Promise<Place | ProcessFacts> {
  try {
    return await ('write' in job.place
      ? enterCopy(resources, job, job.place.write, context)
      : enterSnapshot(resources, job.place.read, context.signal))
  } catch (error) {
    if (context.signal.aborted) return CANCELLED
    throw error
  }
}

async function enterSnapshot({ snapshots }: Resources, tree: string, signal: AbortSignal): Promise<Place> {
  const snapshot = snapshots.take(tree)
  await Effect.runPromise(
    Effect.raceFirst(
      whenAborted(signal),
      Effect.promise(() => snapshot.ready),
    ),
  )
  signal.throwIfAborted()
  return {
    cwd: snapshot.path,
    async leave({ stopped }, confined) {
      const touched = confined || stopped === 'cancelled' ? [] : await inSlices(snapshots.findTouched(snapshot))
      snapshots.giveBack(snapshot)
      return { changes: null, touched: touched.slice(0, 100) }
    },
  }
}

async function enterCopy(
  resources: Resources,
  job: AgentJob,
  spec: CopySpec,
  { folder, signal }: JobContext,
): Promise<Place | ProcessFacts> {
  const { store } = resources
  const cwd = join(resources.folders.pathOf(job.step), 'work')
  const options = { skip: spec.linked?.paths ?? [], outer: spec.ignores ?? [] }
  const take = (until?: AbortSignal): Promise<Change[]> =>
    inSlices(takeChanges(store, readTree(store, spec.tree), cwd, options), until)
  // Marks the copy as complete, and names what its setup changed: that is not the lane's work.
  const readyFile = `${cwd}.ready`
  let bySetup = job.reuse ? readIfPresent(readyFile)?.toString() : undefined
  if (!bySetup) {
    remove(readyFile)
    const failed = await prepareCopy(resources, spec, cwd, isConfined(resources, job), folder, signal)
    if (failed) return failed
    bySetup = JSON.stringify(spec.setup ? await take(signal) : [])
    if (job.carry?.changes) await inSlices(replayChanges(store, readChanges(store, job.carry.changes), cwd), signal)
    writeFileSync(readyFile, bySetup)
  }
  const given = new Map((JSON.parse(bySetup) as Change[]).map(({ path, after }) => [path, after]))
  return {
    cwd,
    async leave({ stopped }) {
      const until = stopped === 'cancelled' ? AbortSignal.timeout(CANCELLED_COLLECT_MS) : undefined
      try {
        const own = (await take(until)).filter(
          ({ path, after }) => !given.has(path) || !sameEntry(given.get(path), after),
        )
        return { changes: own.length > 0 ? await writeChanges(store, own) : null, touched: [] }
      } catch (error) {
        if (until?.aborted) return { changes: job.carry?.changes ?? null, touched: [] }
        throw error
      }
    },
  }
}
