// An application is recorded before it starts and after it ends, so one that was killed midway can be finished.
import { msg } from '@conductor/contract/internal/text'
import { inSlices } from '../../core/slices.ts'
import { join } from 'node:path'
import { refuseInsideLane } from '../../core/environment.ts'
import { ConductorError } from '../../core/errors.ts'
import type { ApplicationChanged } from '../../ledger/events.ts'
import type { Journal } from '../../ledger/journal.ts'
import { isLock, takeLock } from '../../ledger/lock.ts'
import { amend, openJournal } from '../../ledger/open.ts'
import { HOME, storeFolder, resolveWorkspace } from '../../core/paths.ts'
import type { JobOptions } from '../options.ts'
import { Secrets } from '../../core/secrets.ts'
import { type Change, conflict, readChanges, reversed } from '../../workspace/changes.ts'
import { Store } from '../../workspace/store.ts'
import { useStore } from '../../workspace/store-users.ts'
import { commitMove, moveBranch } from './branch.ts'
import { readUserFiles, findConflictingEdits, writeFiles } from './user-files.ts'

export interface LockedRun {
  readonly workspace: string
  readonly journal: Journal
  readonly store: Store
}

/** Holds the run, and the right to change the workspace, which only one process has at a time. */
export async function withLockedRun<T>(
  run: number,
  options: Pick<JobOptions, 'cwd' | 'env'>,
  work: (locked: LockedRun) => Promise<T>,
): Promise<T> {
  refuseInsideLane(msg`change the user's files`)
  const workspace = resolveWorkspace(options)
  const { journal } = await openJournal(workspace, run, 'work', new Secrets(options.env ?? process.env))
  return amend(journal, async () => {
    const lock = await takeLock(join(workspace, HOME, 'applying'), 'work')
    if (!isLock(lock))
      throw new ConductorError('busy', msg`Process ${lock.pid} is applying patches here. Wait for it to end.`)
    const store = new Store(storeFolder(workspace))
    let leave: (() => void) | undefined
    try {
      leave = await useStore(store)
      return await work({ workspace, journal, store })
    } finally {
      leave?.()
      lock.release()
    }
  })
}

export const readApplied = ({ store }: LockedRun, { changes }: ApplicationChanged, forwards: boolean): Change[] =>
  forwards ? readChanges(store, changes) : reversed(readChanges(store, changes))

export const editedSince = (paths: readonly string[]): ConductorError =>
  conflict(
    msg`Nothing was changed, because that would destroy later edits to`,
    paths,
    msg`Put them back as they were, or go on by hand.`,
  )

/** Carries an application out, or reverses it, from wherever it stands. */
export async function carryOut(locked: LockedRun, application: ApplicationChanged, forwards: boolean): Promise<void> {
  const { workspace, journal, store } = locked
  const {
    application: number,
    lanes,
    patches,
    branch,
    changes: list,
    folders,
    permissions,
    owners,
    commit,
  } = application
  const record = (status: ApplicationChanged['status']): Promise<void> => {
    journal.append({
      type: 'application.changed',
      application: number,
      status,
      lanes,
      patches,
      branch,
      changes: list,
      folders,
      permissions,
      ...(owners && { owners }),
      commit,
    })
    return journal.flush()
  }
  const changes = readApplied(locked, application, forwards)
  const edited =
    branch === null
      ? findConflictingEdits(
          await readUserFiles(
            workspace,
            changes.map(({ path }) => path),
          ),
          changes,
        )
      : []
  if (edited.length > 0) throw editedSince(edited)

  await record(forwards ? 'applying' : 'undoing')
  try {
    if (branch !== null && commit) await moveBranch(workspace, branch, commitMove(commit, forwards))
    else await inSlices(writeFiles(workspace, store, changes, application))
  } catch (error) {
    // All or nothing. If even going back fails, the ledger still says that it is under way.
    if (branch === null) await inSlices(writeFiles(workspace, store, reversed(changes), application))
    await record(forwards ? 'undone' : 'applied')
    throw error
  }
  await record(forwards ? 'applied' : 'undone')
}
