import type { ApplicationChanged } from '../../ledger/events.ts'
import type { WorkspaceOption } from '../../core/paths.ts'
import { overlay } from '../../workspace/changes.ts'
import { atDesk, carryOut, changesOf, type Desk, editedSince } from './application.ts'
import { assertNotCheckedOut, branchMoved, endsOf, tipOf } from './branch.ts'
import { currentFiles, strangers } from './user-files.ts'

export interface Undone {
  /** `unchanged`: nothing of the run is applied. */
  readonly status: 'undone' | 'unchanged'
  readonly lanes: readonly string[]
  readonly files: readonly string[]
}

/** Reverses all that was applied from a run. Rejects with `conflict`, changing nothing, if a later edit would be lost. */
export const undo = (run: number, options: WorkspaceOption = {}): Promise<Undone> =>
  atDesk(run, options, async (desk) => {
    const standing = [...desk.journal.fold.applications.values()]
      .filter(({ status }) => status !== 'undone')
      .toReversed()
    const files = [...new Set(standing.flatMap((one) => changesOf(desk, one, false).map(({ path }) => path)))]
    rehearse(desk, standing, files)
    for (const application of standing) await carryOut(desk, application, false)
    return {
      status: standing.length > 0 ? 'undone' : 'unchanged',
      lanes: standing.flatMap(({ lanes }) => lanes),
      files,
    }
  })

/** Goes through every reversal in memory, so that a refusal comes before the first of them. */
function rehearse(desk: Desk, standing: readonly ApplicationChanged[], paths: readonly string[]): void {
  const { workspace } = desk
  let files = currentFiles(workspace, paths)
  const tips = new Map<string, string | null>()
  for (const application of standing) {
    const { branch, commit } = application
    if (branch !== null && commit) {
      const ends = endsOf(commit, false)
      if (!ends.includes(tips.has(branch) ? (tips.get(branch) ?? null) : tipOf(workspace, branch)))
        throw branchMoved(branch)
      assertNotCheckedOut(workspace, branch)
      tips.set(branch, ends[1])
      continue
    }
    const changes = changesOf(desk, application, false)
    const edited = strangers(files, changes)
    if (edited.length > 0) throw editedSince(edited)
    files = overlay(files, changes)
  }
}
