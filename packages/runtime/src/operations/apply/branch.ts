// Commits to a branch with git's plumbing and an index of its own. The user's index, files and hooks play no part.
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { ConductorError } from '../../core/errors.ts'
import { remove } from '../../core/files.ts'
import type { ApplicationChanged } from '../../ledger/events.ts'
import type { Change } from '../../workspace/changes.ts'
import { tryGit } from '@conductor/adapter/internal/git'
import { listCommit, git, GIT_MODES, gitLine } from '../../workspace/git.ts'
import type { Store } from '../../workspace/store.ts'
import { tempRoot } from '../../core/temp.ts'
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
    throw new ConductorError('usage', `"${branch}" is not a valid branch name. Choose another.`)
  const parent = (await readTip(workspace, branch)) ?? (await commitAt(workspace, 'HEAD'))
  if (!parent) throw new ConductorError('usage', '--branch needs a git repository with a commit. Apply without it.')
  await assertNotCheckedOut(workspace, branch)
  return parent
}

export async function assertNotCheckedOut(workspace: string, branch: string): Promise<void> {
  if (
    (await gitLine(workspace, ['worktree', 'list', '--porcelain'])).split('\n').includes(`branch refs/heads/${branch}`)
  )
    throw new ConductorError(
      'conflict',
      `The branch ${branch} is checked out, and its files would fall behind it. Switch to another.`,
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

/** Makes the commit, but moves no branch. */
export async function commitChanges(
  workspace: string,
  store: Store,
  parent: string,
  changes: readonly Change[],
  message: string,
): Promise<string> {
  const folder = mkdtempSync(join(tempRoot(), 'index-'))
  try {
    const env = { GIT_INDEX_FILE: join(folder, 'index') }
    const prefix = await gitLine(workspace, ['rev-parse', '--show-prefix'])
    const lines: string[] = []
    for (const { path, after } of changes.toSorted((a, b) => Number(!!a.after) - Number(!!b.after))) {
      const filter = after?.mode === 'link' ? '--no-filters' : `--path=${path}`
      const id =
        after && (await gitLine(workspace, ['hash-object', '-w', '--stdin', filter], { input: store.read(after.hash) }))
      lines.push(`${after ? GIT_MODES[after.mode] : 0} ${id ?? '0'.repeat(parent.length)}\t${prefix}${path}\0`)
    }
    await git(workspace, ['read-tree', parent], { env })
    await git(workspace, ['update-index', '-z', '--index-info'], { env, input: lines.join('') })
    const known = (await tryGit(workspace, ['var', 'GIT_COMMITTER_IDENT'])).exitCode === 0
    const author = known ? [] : ['-c', 'user.name=Conductor', '-c', 'user.email=conductor@localhost']
    const tree = await gitLine(workspace, ['write-tree'], { env })
    return await gitLine(workspace, [...author, 'commit-tree', tree, '-p', parent], {
      input: message,
    })
  } finally {
    remove(folder)
  }
}

type Commit = NonNullable<ApplicationChanged['commit']>

export const commitMove = ({ id, previous }: Commit, forwards: boolean): [from: string | null, to: string | null] =>
  forwards ? [previous, id] : [id, previous]

export const branchMoved = (branch: string): ConductorError =>
  new ConductorError(
    'conflict',
    `The branch ${branch} has moved since, so nothing was changed. Use git revert, or another branch.`,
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
  await assertNotCheckedOut(workspace, branch)
  const ref = `refs/heads/${branch}`
  await git(
    workspace,
    to === null ? ['update-ref', '-d', ref, from ?? ''] : ['update-ref', '-m', 'conductor', ref, to, from ?? ''],
  )
}
