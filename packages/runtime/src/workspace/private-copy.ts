import { appendFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { CopySpec } from '../core/job.ts'
import { type Change, realFolders, sideOf } from './changes.ts'
import { git, tryGit } from './git.ts'
import type { Store } from './store.ts'
import { removeWork } from '../core/temp.ts'
import { layOut, readTree, writeEntry } from './tree.ts'

const IDENTITY =
  '[user]\n\tname = Conductor\n\temail = conductor@localhost\n[gc]\n\tauto = 0\n[maintenance]\n\tauto = false\n'

/** Lays out a private copy. It is a git repository of its own with one commit, and shares nothing with the user's. */
export function makeCopy(store: Store, { tree, linked }: CopySpec, root: string): void {
  const files = readTree(store, tree)
  removeWork(root)
  layOut(store, files, root)
  if (tryGit(root, ['init', '--quiet', '--template='], { isolated: true }).exitCode === 0) {
    appendFileSync(join(root, '.git', 'config'), IDENTITY)
    mkdirSync(join(root, '.git', 'info'))
    appendFileSync(join(root, '.git', 'info', 'exclude'), (linked?.paths ?? []).map((path) => `/${path}\n`).join(''))
    // A convenience for agents and commands: no gate depends on it, so a file that git refuses is no fault.
    tryGit(root, ['-c', 'core.looseCompression=0', 'add', '--all', '--force', '--ignore-errors'], { isolated: true })
    git(root, ['commit', '--quiet', '--allow-empty', '--message=The pinned workspace'], { isolated: true })
  }
  if (!linked) return
  const isShadowed = (path: string): boolean => path !== '.' && (files.has(path) || isShadowed(dirname(path)))
  layOut(store, new Map([...readTree(store, linked.tree)].filter(([path]) => !isShadowed(path))), root)
}

/** Repeats changes in a private copy, never through a link. */
export function replayChanges(store: Store, changes: readonly Change[], root: string): void {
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
    writeEntry(store, entry, join(root, path))
  }
}
