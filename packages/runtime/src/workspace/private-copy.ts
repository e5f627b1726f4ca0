import { appendFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { CopySpec } from '../core/job.ts'
import { HOME } from '../core/paths.ts'
import { inSlices, type Sliced } from '../core/slices.ts'
import { removeWork } from '../core/temp.ts'
import { type Change, sideOf } from './changes.ts'
import { layOut, readEntry, realFolders, writeEntry } from './disk.ts'
import { git, tryGit } from './git.ts'
import type { Store } from './store.ts'
import { type FileMap, readTree, sameEntry } from './tree.ts'
import { walk, type WalkOptions } from './walk.ts'

const IDENTITY =
  '[user]\n\tname = Conductor\n\temail = conductor@localhost\n[gc]\n\tauto = 0\n[maintenance]\n\tauto = false\n'

/** Lays out a private copy. It is a git repository of its own with one commit, and shares nothing with the user's. */
export async function makeCopy(
  store: Store,
  { tree, linked }: CopySpec,
  root: string,
  signal: AbortSignal,
): Promise<void> {
  const files = readTree(store, tree)
  removeWork(root)
  await inSlices(layOut(store, files, root), signal)
  const own = { isolated: true, signal }
  if ((await tryGit(root, ['init', '--quiet', '--template='], own)).exitCode === 0) {
    appendFileSync(join(root, '.git', 'config'), IDENTITY)
    mkdirSync(join(root, '.git', 'info'))
    appendFileSync(join(root, '.git', 'info', 'exclude'), (linked?.paths ?? []).map((path) => `/${path}\n`).join(''))
    // A convenience for agents and commands: no gate depends on it, so a file that git refuses is no fault.
    await tryGit(root, ['-c', 'core.looseCompression=0', 'add', '--all', '--force', '--ignore-errors'], own)
    await git(root, ['commit', '--quiet', '--allow-empty', '--message=The pinned workspace'], own)
  }
  if (!linked) return
  const isShadowed = (path: string): boolean => path !== '.' && (files.has(path) || isShadowed(dirname(path)))
  const unshadowed = readTree(store, linked.tree)
    .entries()
    .filter(([path]) => !isShadowed(path))
  await inSlices(layOut(store, unshadowed, root), signal)
}

/** Repeats changes in a private copy, never through a link. */
export function* replayChanges(store: Store, changes: readonly Change[], root: string): Sliced {
  const clear = (path: string): void => {
    if (realFolders(root)(path)) removeWork(join(root, path))
  }
  const makeFolder = (folder: string): void => {
    if (realFolders(root)(join(folder, 'child'))) return
    makeFolder(dirname(folder))
    clear(folder)
    mkdirSync(join(root, folder))
  }
  for (const { path } of changes) clear(path)
  for (const [path, entry] of sideOf(changes, 'after')) {
    makeFolder(dirname(path))
    yield* writeEntry(store, entry, join(root, path))
  }
}

/** How a private copy differs from the tree it was made from. New files that git would ignore are left out. */
export function* takeChanges(store: Store, base: FileMap, root: string, options: WalkOptions): Sliced<Change[]> {
  const isReachable = realFolders(root)
  const changes: Change[] = []
  for (const path of new Set([...base.keys(), ...(yield* walk(root, { ...options, gitignore: true }))])) {
    const before = base.get(path) ?? null
    const now = isReachable(path) ? yield* readEntry(root, path) : undefined
    if (path.startsWith(`${HOME}/`) || sameEntry(before, now)) continue
    changes.push({ path, before, after: (now && (yield* readEntry(root, path, store))) ?? null })
  }
  return changes
}
