// Looking into, comparing and editing stored trees. Each reads and writes only the parts that it concerns.
import { dirname } from 'node:path'
import { type Change, differences, type Edit, overlay } from './changes.ts'
import type { Store } from './store.ts'
import { addParts, type Entry, type FileMap, listParts, LONGEST_UNCUT, type Part } from './tree.ts'
import { readPart, readTree, sortByPath, writeParts, writeTree } from './tree.ts'

const findPart = (parts: readonly Part[], path: string): number =>
  Math.max(
    0,
    parts.findLastIndex(([first]) => first <= path),
  )

function readParts(store: Store, parts: readonly Part[], indexes: Iterable<number>): FileMap {
  return new Map([...new Set(indexes)].flatMap((index) => [...readPart(store, parts, index)]))
}

/** Those of the paths that the tree has. */
export function pickFiles(store: Store, tree: string, paths: Iterable<string>): FileMap {
  const parts = listParts(store, tree)
  const picked = new Map<string, Entry>()
  for (const [index, some] of Map.groupBy(paths, (path) => findPart(parts, path))) {
    const files = readPart(store, parts, index)
    for (const path of some) {
      const entry = files.get(path)
      if (entry) picked.set(path, entry)
    }
  }
  return picked
}

export function compareTrees(store: Store, before: string, after: string): Change[] {
  if (before === after) return []
  const [old, now] = [listParts(store, before), listParts(store, after)]
  const readUnshared = (parts: readonly Part[], others: readonly Part[]): FileMap => {
    const shared = new Set(others.map(([, hash]) => hash))
    return readParts(
      store,
      parts,
      parts.flatMap(([, hash], index) => (shared.has(hash) ? [] : index)),
    )
  }
  return differences(readUnshared(old, now), readUnshared(now, old))
}

/** The paths that would be both a file and a folder after the edits. */
export function findClashes(store: Store, tree: string, edits: readonly Edit[]): string[] {
  const parts = listParts(store, tree)
  const written = edits.filter(({ after }) => after).map(({ path }) => path)
  const nearby = written.flatMap((path) => {
    // All that is below a folder sorts between these two, since "0" follows "/".
    const [from, to] = [findPart(parts, `${path}/`), findPart(parts, `${path}0`)]
    const below = Array.from({ length: to - from + 1 }, (_, step) => from + step)
    return [...below, ...listFolders(path).map((folder) => findPart(parts, folder))]
  })
  return listClashes(overlay(readParts(store, parts, nearby), edits))
}

export const listClashes = (files: FileMap): string[] => [
  ...new Set(files.keys().flatMap((path) => listFolders(path).filter((folder) => files.has(folder)))),
]

const listFolders = (path: string): string[] =>
  dirname(path) === '.' ? [] : [dirname(path), ...listFolders(dirname(path))]

/** The tree with each edited path in its new state. It flushes all content that was added for the edits. */
export async function editTree(store: Store, tree: string, edits: readonly Edit[]): Promise<string> {
  if (edits.length === 0) return tree
  const parts = listParts(store, tree)
  const count = parts.reduce((sum, [, , files]) => sum + files, 0)
  const mayEndUpUncut = count - edits.filter(({ after }) => !after).length <= LONGEST_UNCUT
  if (parts.length === 1 || mayEndUpUncut) return writeTree(store, overlay(readTree(store, tree), edits))

  const byPart = Map.groupBy(edits, ({ path }) => findPart(parts, path))
  const losesItsStart = (index: number): boolean =>
    byPart.get(index)?.some(({ path, after }) => !after && path === parts[index]?.[0]) ?? false
  const result: Part[] = []
  let joined: number[] = []
  for (const [index, part] of parts.entries()) {
    joined.push(index)
    // What is left of such a part belongs to the one before it.
    if (losesItsStart(index + 1)) continue
    const own = joined.flatMap((one) => byPart.get(one) ?? [])
    if (own.length === 0) result.push(part)
    else result.push(...addParts(store, sortByPath(overlay(readParts(store, parts, joined), own))))
    joined = []
  }
  return writeParts(store, result)
}
