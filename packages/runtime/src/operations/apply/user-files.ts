// The only code that changes the user's files.
import { inSlices, type Sliced } from '../../core/slices.ts'
import type { Change } from '../../workspace/changes.ts'
import { readEntry, realFolders, writeEntry } from '../../workspace/disk.ts'
import { type Entry, type FileMap, sameEntry } from '../../workspace/tree.ts'
import { walk } from '../../workspace/walk.ts'
import { chmodSync, cpSync, existsSync, lstatSync, mkdirSync, renameSync, rmdirSync, unlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { errnoOf } from '../../core/errors.ts'
import { ifPresent, remove } from '../../core/files.ts'
import type { ApplicationChanged } from '../../ledger/events.ts'
import { HOME } from '../../core/paths.ts'
import type { Store } from '../../workspace/store.ts'
import { findOwner, giveTo, makeOwnedFolders, overwrite, readOwner } from './owners.ts'

type Layout = Pick<ApplicationChanged, 'folders' | 'permissions' | 'owners'>

function foldersAbove(path: string): string[] {
  const parent = dirname(path)
  return parent === '.' ? [] : [...foldersAbove(parent), parent]
}

/** What the user has at these paths, and whatever lies in their way: a file or link above one, or files below one. */
export async function readUserFiles(workspace: string, paths: readonly string[], store?: Store): Promise<FileMap> {
  const files = await inSlices(readPaths(workspace, paths, store))
  await store?.flush()
  return files
}

function* readPaths(workspace: string, paths: readonly string[], store?: Store): Sliced<FileMap> {
  const isReachable = realFolders(workspace)
  const wanted = new Set([...paths, ...paths.flatMap(foldersAbove)])
  for (const path of paths)
    if (isReachable(`${path}/child`))
      for (const name of yield* walk(join(workspace, path))) wanted.add(`${path}/${name}`)
  const files = new Map<string, Entry>()
  for (const path of wanted) {
    const entry = isReachable(path) ? yield* readEntry(workspace, path, store) : undefined
    if (entry) files.set(path, entry)
  }
  return files
}

/** What an undo needs to know beside the content. */
export function readLayout(workspace: string, changes: readonly Change[]): Layout {
  const isReachable = realFolders(workspace)
  const above = new Set(changes.flatMap(({ path, after }) => (after ? foldersAbove(path) : [])))
  const replaced = changes.filter(({ before }) => before && before.mode !== 'link')
  return {
    folders: [...above].filter((folder) => !isReachable(`${folder}/child`)),
    permissions: Object.fromEntries(replaced.map(({ path }) => [path, lstatSync(join(workspace, path)).mode & 0o7777])),
    owners: Object.fromEntries(replaced.map(({ path }) => [path, readOwner(join(workspace, path))])),
  }
}

/** The paths that are in neither the state before the changes nor the one after them, or that are in their way. */
export function findConflictingEdits(files: FileMap, changes: readonly Change[]): string[] {
  const byPath = new Map(changes.map((change) => [change.path, change]))
  const written = new Set(changes.flatMap(({ path, after }) => (after ? path : [])))
  const above = new Set([...written].flatMap(foldersAbove))
  return [...new Set([...byPath.keys(), ...files.keys()])].filter((path) => {
    const change = byPath.get(path)
    if (change) return !sameEntry(files.get(path), change.before) && !sameEntry(files.get(path), change.after)
    return above.has(path) || foldersAbove(path).some((folder) => written.has(folder))
  })
}

/** Brings each path to its state after the changes. Each file changes in one step, and it is safe to repeat. */
export function* writeFiles(
  workspace: string,
  store: Store,
  changes: readonly Change[],
  { folders, permissions, owners = {} }: Layout,
): Sliced {
  const files = yield* readPaths(
    workspace,
    changes.map(({ path }) => path),
  )
  const due = changes.filter(({ path, after }) => !sameEntry(files.get(path), after))
  // Everything is written aside first, so that a full disk stops it before any of the user's files has changed.
  const stage = join(workspace, HOME, 'staging')
  remove(stage)
  mkdirSync(stage)
  const ofOthers = new Set<string>()
  try {
    for (const [index, { path, after }] of due.entries()) {
      const draft = join(stage, String(index))
      if (!after) continue
      yield* writeEntry(store, after, draft)
      const recorded = !files.has(path) && Object.hasOwn(owners, path) ? owners[path] : undefined
      const isKept = giveTo(draft, recorded ?? findOwner(join(workspace, path)))
      if (after.mode === 'link') continue
      if (!isKept && files.get(path)?.mode === after.mode) ofOthers.add(path)
      yield { fsync: draft }
      if (Object.hasOwn(permissions, path)) chmodSync(draft, withMode(permissions[path] ?? 0o644, after))
    }
    for (const { path, after } of due) if (!after) unlinkSync(join(workspace, path))
    const needed = new Set(changes.flatMap(({ path, after }) => (after ? foldersAbove(path) : [])))
    for (const folder of folders.toSorted().toReversed())
      if (!needed.has(folder)) removeIfEmpty(join(workspace, folder))
    for (const [index, { path, after }] of due.entries()) {
      const [draft, file] = [join(stage, String(index)), join(workspace, path)]
      if (ofOthers.has(path) && overwrite(draft, file)) yield { fsync: file }
      else if (after) yield* moveInto(draft, file)
    }
    for (const folder of new Set(due.map(({ path }) => dirname(join(workspace, path)))))
      if (existsSync(folder)) yield { fsync: folder }
  } finally {
    remove(stage)
  }
}

/** The user's own permissions stay, but for the right to execute. */
function withMode(permissions: number, { mode }: Entry): number {
  if ((mode === 'exec') === ((permissions & 0o100) !== 0)) return permissions
  return mode === 'exec' ? permissions | ((permissions & 0o444) >> 2) | 0o100 : permissions & ~0o111
}

function* moveInto(draft: string, file: string): Sliced {
  makeOwnedFolders(dirname(file))
  // A folder here has only empty folders in it: `findConflictingEdits` has seen to that.
  if (ifPresent(() => lstatSync(file))?.isDirectory() && (yield* walk(file)).length === 0) remove(file)
  try {
    renameSync(draft, file)
  } catch (error) {
    if (errnoOf(error) !== 'EXDEV') throw error
    const beside = `${file}.conductor-tmp`
    cpSync(draft, beside, { verbatimSymlinks: true })
    giveTo(beside, readOwner(draft))
    renameSync(beside, file)
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder)
  } catch (error) {
    if (!['ENOTEMPTY', 'ENOENT', 'ENOTDIR', 'EEXIST'].includes(errnoOf(error) ?? '')) throw error
  }
}
