// Patches, applied to files that may have moved on, by three-way merge.
import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { tryGit } from '@conductor/adapter/internal/git'
import { msg } from '@conductor/contract/internal/text'
import { isWithin, remove } from '../core/files.ts'
import { type Change, conflict, differences, readChanges } from './changes.ts'
import type { Store } from './store.ts'
import { findClashes, listClashes, pickFiles } from './tree-edits.ts'
import { type Entry, addEntry, type FileMap, sameEntry } from './tree.ts'

export interface Conflict {
  readonly kind: 'conflict'
  /** Those that change one of the files, in the order in which they were given. */
  readonly patches: readonly string[]
  readonly files: readonly string[]
}

export type Merge = { readonly kind: 'merged'; readonly changes: readonly Change[] } | Conflict

export const listPatchedPaths = (store: Store, patches: readonly string[]): string[] => [
  ...new Set(patches.flatMap((patch) => readChanges(store, patch).map(({ path }) => path))),
]

/** Applies the patches in order, each once. `files` need hold only the paths that they change. */
export async function mergeIntoFiles(store: Store, files: FileMap, patches: readonly string[]): Promise<Merge> {
  const merged = new Map(files)
  const conflicts: string[] = []
  for (const change of [...new Set(patches)].flatMap((patch) => readChanges(store, patch))) {
    const entry = await mergeEntry(store, merged.get(change.path) ?? null, change)
    if (entry === undefined) conflicts.push(change.path)
    else if (entry) merged.set(change.path, entry)
    else merged.delete(change.path)
  }
  conflicts.push(...listClashes(merged))
  if (conflicts.length > 0) return describeConflict(store, patches, conflicts)
  return { kind: 'merged', changes: differences(files, merged) }
}

export async function mergeIntoTree(store: Store, tree: string, patches: readonly string[]): Promise<Merge> {
  const merge = await mergeIntoFiles(store, pickFiles(store, tree, listPatchedPaths(store, patches)), patches)
  const clashes = merge.kind === 'merged' ? findClashes(store, tree, merge.changes) : []
  return clashes.length > 0 ? describeConflict(store, patches, clashes) : merge
}

/** For a caller that cannot go on past a conflict. */
export function requireMerged(merge: Merge): readonly Change[] {
  if (merge.kind === 'merged') return merge.changes
  throw conflict(msg`The patches conflict in these files`, merge.files, msg`Use fewer of them, or give each its base.`)
}

function describeConflict(store: Store, patches: readonly string[], files: readonly string[]): Conflict {
  const isInvolved = (patch: string): boolean =>
    readChanges(store, patch).some(({ path }) => files.some((file) => isWithin(file, path)))
  return { kind: 'conflict', patches: [...new Set(patches)].filter(isInvolved), files: [...new Set(files)] }
}

/** `undefined`: a conflict. */
async function mergeEntry(
  store: Store,
  current: Entry | null,
  { before, after }: Change,
): Promise<Entry | null | undefined> {
  if (sameEntry(current, before)) return after
  if (sameEntry(current, after)) return current
  if (!current || !before || !after || [current, before, after].some(({ mode }) => mode === 'link')) return undefined
  const mode = after.mode === before.mode ? current.mode : after.mode
  if (current.hash === before.hash) return { ...after, mode }
  if (after.hash === before.hash || after.hash === current.hash) return { ...current, mode }
  const folder = mkdtempSync(join(tmpdir(), 'conductor-merge-'))
  try {
    const sides = { current, before, after }
    for (const [name, { hash }] of Object.entries(sides)) writeFileSync(join(folder, name), store.read(hash))
    const { exitCode, stdout } = await tryGit(folder, ['merge-file', '-p', ...Object.keys(sides)], { isolated: true })
    if (exitCode !== 0) return undefined
    const entry = { ...addEntry(store, stdout), mode }
    await store.flush()
    return entry
  } finally {
    remove(folder)
  }
}
