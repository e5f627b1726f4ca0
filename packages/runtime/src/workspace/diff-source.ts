import { clipText, msg, type Text } from '@conductor/contract/internal/text'
import { sideOf } from './changes.ts'
import { findGitChanges } from './git-changes.ts'
import { tryGit } from '@conductor/adapter/internal/git'
import { assertNoRepository } from './repository.ts'
import { sourceError } from './source-error.ts'
import type { Store } from './store.ts'
import type { FileMap } from './tree.ts'

const MAX_COMMITS = 30
const MAX_MESSAGE_LENGTH = 2000

/** What a colleague would know of a change beside its files. */
export interface DiffContext {
  /** Where the branch left the revision. */
  readonly base: string
  /** Of the latest commits, oldest first. */
  readonly messages: readonly string[]
  /** What the diff does not show, or shows though it should not, each as a sentence. */
  readonly gaps: readonly Text[]
}

export interface PinnedDiff {
  /** The changed files as they were where the branch left `revision`. */
  readonly before: FileMap
  /** And as they are now. */
  readonly after: FileMap
  readonly context: DiffContext
}

/** Where HEAD left the revision. After `=`, it is that very commit. */
export function findBaseCommit(workspace: string, revision: string, signal: AbortSignal): ReturnType<typeof tryGit> {
  const exact = ['rev-parse', '--verify', '--end-of-options', `${revision.slice(1)}^{commit}`]
  return tryGit(workspace, revision.startsWith('=') ? exact : ['merge-base', '--end-of-options', revision, 'HEAD'], {
    signal,
  })
}

/** What the pinned workspace, uncommitted edits included, has changed since it left `revision`. */
export async function pinDiff(
  store: Store,
  workspace: string,
  whole: FileMap,
  revision: string,
  signal: AbortSignal,
): Promise<PinnedDiff> {
  const found = await findBaseCommit(workspace, revision, signal)
  if (found.exitCode !== 0) {
    const readable = await tryGit(workspace, ['rev-parse', '--git-dir'], { signal })
    if (readable.exitCode !== 0) assertNoRepository(workspace, readable)
    const why = found.stderr.split('\n')[0] || msg`it shares no history with HEAD`
    const fix = msg`Name a branch or commit, and in a shallow clone fetch it.`
    throw sourceError(`{ diff: '${revision}' }`, msg`cannot be compared: ${why}`, fix)
  }
  const base = found.stdout.toString().trim()
  const ask = async (...args: string[]): Promise<string> =>
    (await tryGit(workspace, args, { signal })).stdout.toString().trim()
  const [{ changes, gaps }, log, behind] = await Promise.all([
    findGitChanges({ store, folder: workspace, files: whole, commit: base, prefix: '', signal }),
    ask(
      'log',
      '--no-show-signature',
      '--no-merges',
      `--max-count=${MAX_COMMITS}`,
      '-z',
      '--format=%B',
      `${base}..HEAD`,
      '--',
      '.',
    ),
    describeStaleBase(ask, revision, base),
  ])
  const messages = log.split('\0').flatMap((message) => clipText(message.trim(), MAX_MESSAGE_LENGTH) || [])
  const context = { base, messages: messages.toReversed(), gaps: [...gaps, ...behind] }
  return { before: sideOf(changes, 'before'), after: sideOf(changes, 'after'), context }
}

/** A branch that began at a later commit than the local base has, brings other people's commits into the diff. */
async function describeStaleBase(
  ask: (...args: string[]) => Promise<string>,
  revision: string,
  base: string,
): Promise<Text[]> {
  const name = (candidate: string): Promise<string> =>
    ask('rev-parse', '--abbrev-ref', '--verify', '--quiet', '--end-of-options', candidate)
  if (revision === 'HEAD' || /^=|^[\da-f]{40,}$/.test(revision)) return []
  const upstream = (await name(`${revision}@{upstream}`)) || (await name(`refs/remotes/origin/${revision}`))
  const fork = upstream && (await ask('merge-base', upstream, 'HEAD'))
  const count = fork && fork !== base ? Number(await ask('rev-list', '--count', `${base}..${fork}`)) : 0
  if (count === 0) return []
  const commits = count === 1 ? msg`1 commit that is` : msg`${count} commits that are`
  return [
    msg`${revision} is behind ${upstream}, so the diff also holds ${commits} already there. Compare with ${upstream}.`,
  ]
}
