// A repository for a copy that is like the user's own: the same branches, tags and index, and nothing committed on top.
import { copyFileSync, existsSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { tryGit } from '@conductor/adapter/internal/git'
import { namesIn, readIfPresent } from '../../core/files.ts'

const LFS_CONFIG = '[filter "lfs"]\n\tclean = git-lfs clean -- %f\n'

export interface CheckoutState {
  /** As the file packed-refs has them. */
  readonly refs: string
  /** As the file HEAD has it. */
  readonly head: string
  /** The path of the index, if it stands alone and so can be copied. */
  readonly index: string | undefined
  readonly exclude: string
  /** The user's index holds pointers to the files of Git LFS. */
  readonly usesLfs: boolean
}

export async function readCheckoutState(workspace: string): Promise<CheckoutState> {
  const paths = ['HEAD', 'index', 'info/exclude'].flatMap((name) => ['--git-path', name])
  const [refs, places, lfs] = await Promise.all([
    tryGit(workspace, ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/heads', 'refs/tags', 'refs/remotes']),
    tryGit(workspace, ['rev-parse', ...paths, '--symbolic-full-name', 'HEAD']),
    tryGit(workspace, ['config', '--get', 'filter.lfs.clean']),
  ])
  const [head = '', index = '', exclude = '', branch = ''] = places.stdout.toString().split('\n')
  const read = (path: string): string => readIfPresent(resolve(workspace, path))?.toString() ?? ''
  const isSplit = namesIn(dirname(resolve(workspace, index))).some((name) => name.startsWith('sharedindex.'))
  return {
    refs: refs.stdout.toString(),
    head: branch.startsWith('refs/') ? `ref: ${branch}\n` : read(head),
    index: !isSplit && existsSync(resolve(workspace, index)) ? resolve(workspace, index) : undefined,
    exclude: read(exclude),
    usesLfs: lfs.exitCode === 0,
  }
}

/** Fills a repository that borrows the user's objects. With `detachedAt`, it stands at that commit with nothing staged. */
export async function writeCheckoutState(
  gitDir: string,
  state: CheckoutState,
  detachedAt: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  writeFileSync(join(gitDir, 'packed-refs'), state.refs)
  writeFileSync(join(gitDir, 'HEAD'), detachedAt ? `${detachedAt}\n` : state.head)
  writeFileSync(join(gitDir, 'info/exclude'), state.exclude, { flag: 'a' })
  if (state.usesLfs) writeFileSync(join(gitDir, 'config'), LFS_CONFIG, { flag: 'a' })
  if (state.index && !detachedAt) return copyFileSync(state.index, join(gitDir, 'index'))
  await tryGit(gitDir, ['read-tree', 'HEAD'], { isolated: true, env: { GIT_DIR: gitDir }, signal })
}
