import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { remove } from '../core/files.ts'
import { type Change, conflict, readChanges } from './changes.ts'
import { tryGit } from './git.ts'
import type { Store } from './store.ts'
import { type Entry, addEntry, type FileMap, sameEntry } from './tree.ts'

/** Applies changes to files that may have moved on, by three-way merge. Conflicting paths are left as they were. */
export async function mergeChanges(
  store: Store,
  files: FileMap,
  changes: readonly Change[],
): Promise<{ files: FileMap; conflicts: string[] }> {
  const merged = new Map(files)
  const conflicts: string[] = []
  for (const change of changes) {
    const entry = await mergeEntry(store, merged.get(change.path) ?? null, change)
    if (entry === undefined) conflicts.push(change.path)
    else if (entry) merged.set(change.path, entry)
    else merged.delete(change.path)
  }
  // A path cannot be both a file and a folder.
  const added = new Set(changes.filter(({ after }) => after).map(({ path }) => path))
  for (const path of added.size > 0 ? merged.keys() : []) {
    for (let folder = dirname(path); folder !== '.'; folder = dirname(folder))
      if (merged.has(folder) && (added.has(folder) || added.has(path))) conflicts.push(folder)
  }
  return { files: merged, conflicts: [...new Set(conflicts)] }
}

/** A tree with patches applied in order. Throws `conflict` when they do not fit together. */
export async function withPatches(store: Store, base: FileMap, patches: readonly string[]): Promise<FileMap> {
  let result = base
  for (const patch of new Set(patches)) {
    const { files, conflicts } = await mergeChanges(store, result, readChanges(store, patch))
    if (conflicts.length > 0)
      throw conflict('The patches conflict in these files', conflicts, 'Use fewer of them, or give each its base.')
    result = files
  }
  return result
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
