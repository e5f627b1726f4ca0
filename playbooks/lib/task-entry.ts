// What each format's reader finds, and how that becomes a plan with names and an order.
import { msg, type Text, WordedError } from '@conductor/contract/internal/text'
import { numberedName, repeated } from './words.ts'

export interface PlannedTask {
  /** Unique in its file, and usable as a lane's name. */
  name: string
  brief: string
  /** The open tasks that come first. A name that the file does not hold is kept as it was written. */
  needs: string[]
  write?: string[]
  artifacts?: string[]
}

export interface TaskEntry {
  readonly name?: string | undefined
  /** What else a need may call it. Several tasks may share one, as the subtasks of one parent do. */
  readonly aliases?: readonly string[] | undefined
  readonly brief: string
  readonly needs?: readonly string[] | undefined
  /** Needs that count only if the file holds them, such as a link to an issue that was not exported. */
  readonly mentions?: readonly string[] | undefined
  readonly write?: readonly string[] | undefined
  readonly artifacts?: readonly string[] | undefined
  readonly isDone?: boolean | undefined
  /** Marked `[P]`: it runs beside its neighbours of the same `section` that are marked too. */
  readonly isParallel?: boolean | undefined
  readonly section?: number | undefined
}

export class TaskFileError extends WordedError {
  readonly fix: Text

  constructor(message: Text, fix: Text) {
    super(message)
    this.fix = fix
  }
}

const LONGEST_NAME = 120

/** The open tasks. Those with no name are numbered, after `tasksBefore` others. */
export function planTasks(entries: readonly TaskEntry[], tasksBefore: number): PlannedTask[] {
  const open = entries.filter(({ isDone }) => !isDone)
  if (entries.length === 0)
    throw new TaskFileError(msg`It holds no tasks.`, msg`Write each task as "- [ ] what to do".`)
  if (open.length === 0) throw new TaskFileError(msg`Every task in it is done.`, msg`Add a task, or untick one.`)

  const names = new Map(
    open.map((entry, at) => [entry, toLaneName(entry.name ?? '') || numberedName(tasksBefore + at, entry.brief)]),
  )
  const twice = repeated([...names.values()])
  if (twice) throw new TaskFileError(msg`Two tasks are named "${twice}".`, msg`Rename one.`)

  const called = indexByName(entries, names)
  const earlier = findPredecessors(entries)
  const listNames = (found: readonly TaskEntry[]): string[] => found.flatMap((entry) => names.get(entry) ?? [])
  const resolve = (need: string): string[] | undefined => {
    const exact = entries.filter(({ name }) => name === need)
    const found = exact.length > 0 ? exact : called.get(need.toLowerCase())
    return found && listNames(found)
  }

  return [...names].map(([entry, name]) => {
    const needs = [
      ...listNames(earlier.get(entry) ?? []),
      ...(entry.needs ?? []).flatMap((need) => resolve(need) ?? need),
      ...(entry.mentions ?? []).flatMap((need) => resolve(need) ?? []).filter((need) => need !== name),
    ]
    return {
      name,
      brief: entry.brief,
      needs: [...new Set(needs)],
      ...(entry.write?.length && { write: [...entry.write] }),
      ...(entry.artifacts?.length && { artifacts: [...entry.artifacts] }),
    }
  })
}

function toLaneName(name: string): string {
  const safe = name.trim().replace(/[/@\p{Cc}]|^_(?=_proto__$)/gu, '-')
  return safe.slice(0, LONGEST_NAME).toWellFormed()
}

function indexByName(entries: readonly TaskEntry[], names: ReadonlyMap<TaskEntry, string>): Map<string, TaskEntry[]> {
  const index = new Map<string, TaskEntry[]>()
  for (const entry of entries)
    for (const name of [entry.name, names.get(entry), ...(entry.aliases ?? [])])
      if (name) index.set(name.toLowerCase(), [...(index.get(name.toLowerCase()) ?? []), entry])
  return index
}

/** Where some tasks are marked as parallel, each task follows the task, or the run of parallel tasks, before it. */
function findPredecessors(entries: readonly TaskEntry[]): Map<TaskEntry, TaskEntry[]> {
  const predecessors = new Map<TaskEntry, TaskEntry[]>()
  if (!entries.some(({ isParallel }) => isParallel)) return predecessors
  let before: TaskEntry[] = []
  let stage: TaskEntry[] = []
  for (const [at, entry] of entries.entries()) {
    const last = entries[at - 1]
    const isSameStage = entry.isParallel && last?.isParallel && last.section === entry.section
    if (!isSameStage && stage.length > 0) [before, stage] = [stage, []]
    if (entry.isDone) continue
    predecessors.set(entry, before)
    stage.push(entry)
  }
  return predecessors
}
