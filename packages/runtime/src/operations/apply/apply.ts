import { msg, toEnglish } from '@conductor/contract/internal/text'
import { listSome } from '../../core/text.ts'
import { diffText } from '../../workspace/diff-text.ts'
import type { ApplicationChanged } from '../../ledger/events.ts'
import type { JobOptions } from '../options.ts'
import { overlay, readChanges, writeChanges } from '../../workspace/changes.ts'
import { listPatchedPaths, mergeIntoFiles, requireMerged } from '../../workspace/merge.ts'
import type { FileMap } from '../../workspace/tree.ts'
import { withLockedRun, carryOut, type LockedRun } from './application.ts'
import { filesAt, parentFor, readTip } from './branch.ts'
import { checkCombinedPatches } from './combined-patches.ts'
import { describeLanes } from './commit-message.ts'
import { makeCommits, type PlannedCommit } from './commits.ts'
import { explainConflict } from './lane-conflict.ts'
import { type Applicable, listPatches, selectLanes } from './select.ts'
import { readUserFiles, readLayout } from './user-files.ts'

export interface ApplyOptions extends JobOptions {
  /** Defaults to every passed lane with a patch. The lanes that they build on come with them. */
  readonly lanes?: readonly string[] | undefined
  /** Reproduced findings, by id. Each brings its repro's files and its fix, and is named as the lane `finding ID`. */
  readonly findings?: readonly string[] | undefined
  /** Commits to this branch, and leaves the files alone. */
  readonly branch?: string | undefined
  /** Is shown what would change, and must say yes. Without it, the call itself is the yes. */
  readonly confirm?: ((preview: ApplyPreview) => boolean | Promise<boolean>) | undefined
}

export interface ApplyPreview {
  readonly lanes: readonly string[]
  readonly diff: string
  /** What the playbook wants the person to see, and what the checks on the sum of several patches could not settle. */
  readonly warnings: readonly string[]
}

export interface Applied {
  /** `unchanged`: they were all applied before. */
  readonly status: 'applied' | 'unchanged' | 'declined'
  readonly lanes: readonly string[]
  readonly files: readonly string[]
  readonly branch: string | null
}

/** Applies passed lanes' patches, all or nothing, keeping the edits made since. Rejects with `conflict` if it cannot. */
export const apply = (run: number, options: ApplyOptions = {}): Promise<Applied> =>
  withLockedRun(run, options, async (locked) => {
    const { workspace, journal, store } = locked
    const { lanes: names = [], branch = null, confirm = (): boolean => true } = options
    const finished = await finishCutOff(locked)
    const { chosen, present } = selectLanes(journal.fold, names, branch, options.findings)
    const lanes = chosen.map(({ lane }) => lane)
    if (chosen.length === 0)
      return finished ?? { status: 'unchanged', lanes: present.map(({ lane }) => lane), files: [], branch }

    const there = new Set(listPatches(present))
    const patches = listPatches(chosen).filter((patch) => !there.has(patch))
    const paths = listPatchedPaths(store, patches)
    const parent = branch === null ? null : await parentFor(workspace, branch)
    const previous = branch === null ? null : await readTip(workspace, branch)
    const before =
      parent === null ? await readUserFiles(workspace, paths, store) : await filesAt(workspace, store, parent, paths)
    const merge = await mergeIntoFiles(store, before, patches)
    if (merge.kind === 'conflict')
      throw await explainConflict(store, { run, branch, chosen, present, before, found: merge })
    const all = [...present, ...chosen]
    const unsettled = all.length > 1 ? await checkCombinedPatches(workspace, journal, all, options) : []
    for (const warning of unsettled) journal.notice(warning)
    const warnings = [...chosen.flatMap(({ returned }) => returned?.warnings ?? []), ...unsettled]

    const { changes } = merge
    const result = { lanes, files: changes.map(({ path }) => path), branch }
    if (!(await confirm({ lanes, warnings: toEnglish(warnings), diff: (await diffText(store, changes)).toString() })))
      return { status: 'declined', ...result }
    const commits = chosen.some(({ returned }) => returned)
      ? await planEachCommit(locked, before, chosen, there)
      : [{ changes, message: describeLanes(journal.fold, lanes) }]
    const application: ApplicationChanged = {
      type: 'application.changed',
      application: journal.fold.applications.size + 1,
      status: 'applying',
      lanes,
      patches: chosen.map(({ patch }) => patch),
      branch,
      ...(parent === null ? readLayout(workspace, changes) : { folders: [], permissions: {} }),
      changes: await writeChanges(store, changes),
      commit: parent === null ? null : { id: await commitAll(locked, parent, commits), previous },
    }
    await carryOut(locked, application, true)
    return { status: 'applied', ...result }
  })

/** One commit for each patch that a playbook has returned. `there` has the patches that are applied already. */
async function planEachCommit(
  { store, journal }: LockedRun,
  before: FileMap,
  chosen: readonly Applicable[],
  there: ReadonlySet<string>,
): Promise<PlannedCommit[]> {
  const commits: PlannedCommit[] = []
  const taken = new Set(there)
  let files = before
  for (const one of chosen) {
    const patches = listPatches([one]).filter((patch) => !taken.has(patch) && taken.add(patch))
    const changes = requireMerged(await mergeIntoFiles(store, files, patches))
    const [subject, ...rest] = one.returned?.message?.split('\n') ?? []
    const text = subject === undefined ? describeLanes(journal.fold, [one.lane]) : { subject, body: rest.join('\n') }
    if (changes.length > 0) commits.push({ changes, message: { ...text, trailers: one.returned?.trailers ?? [] } })
    files = overlay(files, changes)
  }
  return commits
}

/** Gives the last commit. The branch moves to it afterwards, in one step. */
async function commitAll(locked: LockedRun, parent: string, commits: readonly PlannedCommit[]): Promise<string> {
  const { tip, rewritten } = await makeCommits(locked.workspace, locked.store, parent, commits)
  if (rewritten.length > 0)
    locked.journal.notice(msg`A commit hook changed these files after they were checked: ${listSome(rewritten)}`)
  return tip
}

/** An apply or undo that was killed already had its yes, so it is finished first. */
async function finishCutOff(locked: LockedRun): Promise<Applied | undefined> {
  const cut = [...locked.journal.fold.applications.values()].find(
    ({ status }) => status === 'applying' || status === 'undoing',
  )
  if (cut) await carryOut(locked, cut, cut.status === 'applying')
  if (cut?.status !== 'applying') return undefined
  return {
    status: 'applied',
    lanes: cut.lanes,
    files: readChanges(locked.store, cut.changes).map(({ path }) => path),
    branch: cut.branch,
  }
}
