import type { ApplicationChanged } from '../../ledger/events.ts'
import type { WorkspaceOption } from '../../core/paths.ts'
import { overlay, reversed, writeChanges } from '../../workspace/changes.ts'
import { mergeIntoFiles } from '../../workspace/merge.ts'
import { withLockedRun, carryOut, readApplied, type LockedRun, editedSince } from './application.ts'
import { assertMovable, branchMoved, commitMove, readTip } from './branch.ts'
import { readUserFiles, findConflictingEdits } from './user-files.ts'

export interface Undone {
  /** `unchanged`: nothing of the run is applied. */
  readonly status: 'undone' | 'unchanged'
  readonly lanes: readonly string[]
  readonly files: readonly string[]
}

/** Reverses all that was applied from a run, keeping the edits made since. Rejects with `conflict` if it cannot. */
export const undo = (run: number, options: WorkspaceOption = {}): Promise<Undone> =>
  withLockedRun(run, options, async (locked) => {
    const standing = [...locked.journal.fold.applications.values()]
      .filter(({ status }) => status !== 'undone')
      .toReversed()
    const files = [...new Set(standing.flatMap((one) => readApplied(locked, one, false).map(({ path }) => path)))]
    for (const application of await rehearse(locked, standing, files)) await carryOut(locked, application, false)
    return {
      status: standing.length > 0 ? 'undone' : 'unchanged',
      lanes: standing.flatMap(({ lanes }) => lanes),
      files,
    }
  })

/**
 * Goes through every reversal in memory, so that a refusal comes before the first of them. Gives each application as
 * it would read had it come after the user's edits, which is what can be reversed exactly, and again after a crash.
 */
async function rehearse(
  locked: LockedRun,
  standing: readonly ApplicationChanged[],
  paths: readonly string[],
): Promise<ApplicationChanged[]> {
  const { workspace, store } = locked
  const rebased: ApplicationChanged[] = []
  let files = await readUserFiles(workspace, paths, store)
  const tips = new Map<string, string | null>()
  for (const application of standing) {
    const { branch, commit } = application
    if (branch !== null && commit) {
      const ends = commitMove(commit, false)
      if (!ends.includes(tips.has(branch) ? (tips.get(branch) ?? null) : await readTip(workspace, branch)))
        throw branchMoved(branch)
      await assertMovable(workspace, branch)
      tips.set(branch, ends[1])
      rebased.push(application)
      continue
    }
    const merge = await mergeIntoFiles(store, files, [
      await writeChanges(store, readApplied(locked, application, false)),
    ])
    if (merge.kind === 'conflict') throw editedSince(merge.files)
    const edited = findConflictingEdits(files, merge.changes)
    if (edited.length > 0) throw editedSince(edited)
    rebased.push({ ...application, changes: await writeChanges(store, reversed(merge.changes)) })
    files = overlay(files, merge.changes)
  }
  return rebased
}
