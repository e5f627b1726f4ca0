// Reads and moves a branch. The user's index and files play no part.
import { msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../../core/errors.ts'
import type { ApplicationChanged } from '../../ledger/events.ts'
import { tryGit } from '@conductor/adapter/internal/git'
import { listCommit, git, gitLine } from '../../workspace/git.ts'
import type { Store } from '../../workspace/store.ts'
import { type Entry, addEntry, type FileMap } from '../../workspace/tree.ts'

const commitAt = async (workspace: string, name: string): Promise<string | null> =>
  (await tryGit(workspace, ['rev-parse', '--verify', '--quiet', `${name}^{commit}`])).stdout.toString().trim() || null

export const readTip = (workspace: string, branch: string): Promise<string | null> =>
  commitAt(workspace, `refs/heads/${branch}`)

/** The commit to build on: the branch's own, or HEAD for a new branch. */
export async function parentFor(workspace: string, branch: string): Promise<string> {
  if (
    branch.startsWith('-') ||
    branch === 'HEAD' ||
    (await tryGit(workspace, ['check-ref-format', `refs/heads/${branch}`])).exitCode !== 0
  )
    throw new ConductorError('usage', msg`"${branch}" is not a valid branch name. Choose another.`)
  const parent = (await readTip(workspace, branch)) ?? (await commitAt(workspace, 'HEAD'))
  if (!parent) throw new ConductorError('usage', msg`--branch needs a git repository with a commit. Apply without it.`)
  await assertMovable(workspace, branch)
  return parent
}

/** Refuses what git would: a branch that any worktree has checked out, or is rebasing or bisecting. */
export async function assertMovable(workspace: string, branch: string): Promise<void> {
  if (
    (await gitLine(workspace, ['worktree', 'list', '--porcelain'])).split('\n').includes(`branch refs/heads/${branch}`)
  )
    throw new ConductorError(
      'conflict',
      msg`The branch ${branch} is checked out, and its files would fall behind it. Switch to another.`,
    )
  const ref = `refs/heads/${branch}`
  const target = (await tryGit(workspace, ['symbolic-ref', '--quiet', '--short', ref])).stdout.toString().trim()
  if (target) throw new ConductorError('conflict', msg`The branch ${branch} only points at ${target}. Name that one.`)
  if ((await readTip(workspace, branch)) === null) return
  // Moving it to where it is changes nothing, and has git's own answer.
  const { problem } = await tryGit(workspace, ['branch', '--force', '--no-track', branch, ref])
  if (problem)
    throw new ConductorError(
      'conflict',
      msg`git will not move the branch ${branch}, so nothing was changed.\n  ${problem}\nFinish any rebase or bisect of it, or use another branch.`,
    )
}

/** These files of a commit, as a checkout would write them. */
export async function filesAt(
  workspace: string,
  store: Store,
  commit: string,
  paths: readonly string[],
): Promise<FileMap> {
  const wanted = new Set(paths)
  const files = new Map<string, Entry>()
  for (const [path, { id, mode, submodule }] of await listCommit(workspace, commit)) {
    // The others are listed only so that a clash of a file with a folder is seen.
    if (!wanted.has(path) || submodule) files.set(path, { mode, hash: id, size: 0 })
    else {
      const bytes = await git(
        workspace,
        mode === 'link' ? ['cat-file', 'blob', id] : ['cat-file', '--filters', `${commit}:./${path}`],
      )
      files.set(path, { ...addEntry(store, bytes), mode })
    }
  }
  await store.flush()
  return files
}

type Commit = NonNullable<ApplicationChanged['commit']>

export const commitMove = ({ id, previous }: Commit, forwards: boolean): [from: string | null, to: string | null] =>
  forwards ? [previous, id] : [id, previous]

export const branchMoved = (branch: string): ConductorError =>
  new ConductorError(
    'conflict',
    msg`The branch ${branch} has moved since, so nothing was changed. Use git revert, or another branch.`,
  )

/** Moves the branch only if it is where it is expected. Safe to repeat. */
export async function moveBranch(
  workspace: string,
  branch: string,
  [from, to]: [string | null, string | null],
): Promise<void> {
  const tip = await readTip(workspace, branch)
  if (tip === to) return
  if (tip !== from) throw branchMoved(branch)
  await assertMovable(workspace, branch)
  const ref = `refs/heads/${branch}`
  await git(
    workspace,
    to === null ? ['update-ref', '-d', ref, from ?? ''] : ['update-ref', '-m', 'conductor', ref, to, from ?? ''],
  )
}
