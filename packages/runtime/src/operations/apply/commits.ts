// Makes commits with the user's own `git commit`, so that they are signed and pass the hooks as any other would.
// It works in a worktree of its own with no branch checked out, so a refusal leaves nothing behind.
import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { records, tryGit } from '@conductor/adapter/internal/git'
import { joinText, msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../../core/errors.ts'
import { remove } from '../../core/files.ts'
import { tempRoot } from '../../core/temp.ts'
import type { Change } from '../../workspace/changes.ts'
import { findDependencyFolders } from '../../workspace/dependencies.ts'
import { git, GIT_MODES, gitLine, listCommit } from '../../workspace/git.ts'
import type { Store } from '../../workspace/store.ts'
import { type CommitMessage, formatMessage } from './commit-message.ts'

export interface PlannedCommit {
  /** Against the commit before it. */
  readonly changes: readonly Change[]
  readonly message: CommitMessage
}

export interface MadeCommits {
  /** The last of them. */
  readonly tip: string
  /** The files that a hook changed, as a formatter does. No check ran on that content. */
  readonly rewritten: readonly string[]
}

interface Worktree {
  readonly folder: string
  readonly workspace: string
  /** The workspace's path in the repository. */
  readonly prefix: string
  /** The folder of the user's hooks, if any of them runs on a commit. */
  readonly hooks: string | undefined
}

const COMMIT_HOOKS = ['pre-commit', 'prepare-commit-msg', 'commit-msg', 'post-commit']
const MOST_OUTPUT_LINES = 40

/** Makes each commit on the one before, or rejects. It moves no branch. */
export async function makeCommits(
  workspace: string,
  store: Store,
  parent: string,
  commits: readonly PlannedCommit[],
): Promise<MadeCommits> {
  const root = await gitLine(workspace, ['rev-parse', '--show-toplevel'])
  const prefix = await gitLine(workspace, ['rev-parse', '--show-prefix'])
  const hooks = await findCommitHooks(root)
  const scratch = mkdtempSync(join(tempRoot(), 'commit-'))
  const worktree = { folder: join(scratch, basename(root)), workspace, prefix, hooks }
  try {
    await git(root, ['worktree', 'add', '--quiet', '--detach', '--no-checkout', worktree.folder, parent])
    await git(worktree.folder, ['read-tree', parent])
    if (hooks) await linkDependencies(root, parent, worktree.folder)
    const rewritten: string[] = []
    for (const { changes, message } of commits) {
      const tree = await stage(worktree, store, changes, parent.length)
      await commit(worktree, formatMessage(message))
      rewritten.push(...records(await git(worktree.folder, ['diff-tree', '-r', '-z', '--name-only', tree, 'HEAD'])))
    }
    return { tip: await gitLine(worktree.folder, ['rev-parse', 'HEAD']), rewritten: [...new Set(rewritten)] }
  } finally {
    remove(scratch)
    await tryGit(root, ['worktree', 'remove', '--force', worktree.folder])
  }
}

/** They come from the user's own checkout, so a patch cannot replace the hook that judges it. */
async function findCommitHooks(root: string): Promise<string | undefined> {
  // The last value is the one that turns hooks off for all our calls.
  const configured = records(await git(root, ['config', '-z', '--type=path', '--get-all', 'core.hooksPath'])).at(-2)
  const folder = resolve(root, configured ?? join(await gitLine(root, ['rev-parse', '--git-common-dir']), 'hooks'))
  return COMMIT_HOOKS.some((name) => isExecutable(join(folder, name))) ? folder : undefined
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return true
  } catch {
    return false
  }
}

/** Hooks run the project's own tools. Each folder is a real one, since `node_modules/` would not ignore a link. */
async function linkDependencies(root: string, parent: string, folder: string): Promise<void> {
  for (const path of findDependencyFolders(root, new Set((await listCommit(root, parent)).keys()))) {
    if (existsSync(join(folder, path))) continue
    mkdirSync(join(folder, path), { recursive: true })
    for (const name of readdirSync(join(root, path))) symlinkSync(join(root, path, name), join(folder, path, name))
  }
}

/** Gives the tree that is staged. Files are checked out only for hooks to look at. */
async function stage(
  { folder, workspace, prefix, hooks }: Worktree,
  store: Store,
  changes: readonly Change[],
  idLength: number,
): Promise<string> {
  const env = { GIT_INDEX_FILE: `${folder}.index` }
  await git(folder, ['read-tree', 'HEAD'], { env })
  const lines: string[] = []
  for (const { path, after } of changes.toSorted((a, b) => Number(!!a.after) - Number(!!b.after))) {
    const filter = after?.mode === 'link' ? '--no-filters' : `--path=${path}`
    const id = after
      ? await gitLine(workspace, ['hash-object', '-w', '--stdin', filter], { input: store.read(after.hash) })
      : '0'.repeat(idLength)
    lines.push(`${after ? GIT_MODES[after.mode] : 0} ${id}\t${prefix}${path}\0`)
  }
  await git(folder, ['update-index', '-z', '--index-info'], { env, input: lines.join('') })
  const tree = await gitLine(folder, ['write-tree'], { env })
  await git(folder, ['read-tree', '--reset', ...(hooks ? ['-u'] : []), tree])
  return tree
}

async function commit({ folder, hooks }: Worktree, message: string): Promise<void> {
  const isKnown = (await tryGit(folder, ['var', 'GIT_COMMITTER_IDENT'])).exitCode === 0
  const settings = [
    ...(isKnown ? [] : ['user.name=Conductor', 'user.email=conductor@localhost']),
    ...(hooks ? [`core.hooksPath=${hooks}`] : []),
    'maintenance.auto=false',
  ]
  const flags = ['--quiet', '--allow-empty', '--cleanup=whitespace', '--file=-']
  const { problem } = await tryGit(folder, [...settings.flatMap((one) => ['-c', one]), 'commit', ...flags], {
    input: message,
    // A hook that asks git for `*.js` would otherwise find nothing to refuse.
    env: { GIT_LITERAL_PATHSPECS: '0' },
  })
  if (problem === undefined) return
  const output = problem.split('\n').slice(-MOST_OUTPUT_LINES)
  throw new ConductorError(
    'conflict',
    joinText(
      [
        msg`git refused the commit "${message.split('\n')[0]}", so nothing was applied. A hook or the signing failed:`,
        ...output.map((line) => `  ${line}`),
        msg`The patches are kept. Fix the cause and apply again, or apply without --branch and commit by hand.`,
      ],
      '\n',
    ),
  )
}
