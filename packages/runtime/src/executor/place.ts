import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readIfPresent, remove } from '../core/files.ts'
import { type Change, readChanges, takeChanges, writeChanges } from '../workspace/changes.ts'
import { replayChanges } from '../workspace/private-copy.ts'
import { readTree, sameEntry } from '../workspace/tree.ts'
import type { AgentJob, AgentResult, CopySpec, JobContext, ProcessFacts } from '../core/job.ts'
import type { Machine } from './machine.ts'
import { prepareCopy } from './run-command.ts'

/** Where an agent works. */
export interface Place {
  readonly cwd: string
  /** What the job did to it. `confined`: the sandbox kept every process of the job from writing where it must not. */
  leave(confined: boolean): Pick<AgentResult, 'changes' | 'touched'>
}

/** Gives the place, or the facts of a setup command that failed. */
export async function enterPlace(machine: Machine, job: AgentJob, context: JobContext): Promise<Place | ProcessFacts> {
  if ('write' in job.place) return enterCopy(machine, job, job.place.write, context)
  const { snapshots } = machine
  const snapshot = snapshots.take(job.place.read)
  return {
    cwd: snapshot.path,
    leave(confined) {
      const touched = confined ? [] : snapshots.touched(snapshot).slice(0, 100)
      snapshots.giveBack(snapshot)
      return { changes: null, touched }
    },
  }
}

async function enterCopy(
  machine: Machine,
  job: AgentJob,
  spec: CopySpec,
  { folder, signal }: JobContext,
): Promise<Place | ProcessFacts> {
  const { store } = machine
  const cwd = join(machine.folders.pathOf(job.step), 'work')
  const take = (): Change[] =>
    takeChanges(store, readTree(store, spec.tree), cwd, { skip: spec.linked?.paths ?? [], outer: spec.ignores ?? [] })
  // Marks the copy as complete, and names what its setup changed: that is not the lane's work.
  const readyFile = `${cwd}.ready`
  let bySetup = job.reuse ? readIfPresent(readyFile)?.toString() : undefined
  if (!bySetup) {
    remove(readyFile)
    const failed = await prepareCopy(machine, spec, cwd, folder, signal)
    if (failed) return failed
    bySetup = JSON.stringify(spec.setup ? take() : [])
    if (job.carry?.changes) replayChanges(store, readChanges(store, job.carry.changes), cwd)
    writeFileSync(readyFile, bySetup)
  }
  const given = new Map((JSON.parse(bySetup) as Change[]).map(({ path, after }) => [path, after]))
  return {
    cwd,
    leave() {
      const own = take().filter(({ path, after }) => !given.has(path) || !sameEntry(given.get(path), after))
      return { changes: own.length > 0 ? writeChanges(store, own) : null, touched: [] }
    },
  }
}
