import type { ApplicationChanged } from '../../ledger/events.ts'
import type { WorkspaceOption } from '../../core/paths.ts'
import { overlay } from '../../workspace/changes.ts'
import { withLockedRun, carryOut, readApplied, type LockedRun, editedSince } from './application.ts'
import { assertNotCheckedOut, branchMoved, commitMove, readTip } from './branch.ts'
import { readUserFiles, findConflictingEdits } from './user-files.ts'

export interface Undone {
  /** `unchanged`: nothing of the run is applied. */
  readonly status: 'undone' | 'unchanged'
  readonly lanes: readonly string[]
  readonly files: readonly string[]
}

/** Reverses all that was applied from a run. Rejects with `conflict`, changing nothing, if a later edit would be lost. */
export const undo = (run: number, options: WorkspaceOption = {}): Promise<Undone> =>
  withLockedRun(run, options, async (locked) => {
    const standing = [...locked.journal.fold.applications.values()]
      .filter(({ status }) => status !== 'undone')
      .toReversed()
    const files = [...new Set(standing.flatMap((one) => readApplied(locked, one, false).map(({ path }) => path)))]
    await rehearse(locked, standing, files)
    for (const application of standing) await carryOut(locked, application, false)
    return {
      status: standing.length > 0 ? 'undone' : 'unchanged',
      lanes: standing.flatMap(({ lanes }) => lanes),
      files,
    }
  })

/** Goes through every reversal in memory, so that a refusal comes before the first of them. */
async function rehearse(
  locked: LockedRun,
  standing: readonly ApplicationChanged[],
  paths: readonly string[],
): Promise<void> {
  const { workspace } = locked
  let files = await readUserFiles(workspace, paths)
  const tips = new Map<string, string | null>()
  for (const application of standing) {
    const { branch, commit } = application
    if (branch !== null && commit) {
      const ends = commitMove(commit, false)
      if (!ends.includes(tips.has(branch) ? (tips.get(branch) ?? null) : await readTip(workspace, branch)))
        throw branchMoved(branch)
      await assertNotCheckedOut(workspace, branch)
      tips.set(branch, ends[1])
      continue
    }
    const changes = readApplied(locked, application, false)
    const edited = findConflictingEdits(files, changes)
    if (edited.length > 0) throw editedSince(edited)
    files = overlay(files, changes)
  }
}
