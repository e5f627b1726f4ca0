// A patch is a stored list of changes. Its text, for people and `git apply`, is derived from that.
import { dirname } from 'node:path'
import { msg, type Text } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import type { Store } from './store.ts'
import { assertInside, type Entry, type FileMap, sameEntry } from './tree.ts'

export interface Change {
  readonly path: string
  readonly before: Entry | null
  readonly after: Entry | null
}

/** A path's new state, whatever it was before. */
export type Edit = Pick<Change, 'path' | 'after'>

/** Stores the list, and flushes all content that was added for it. */
export const writeChanges = (store: Store, changes: readonly Change[]): Promise<string> =>
  store.put(JSON.stringify(changes.toSorted((a, b) => (a.path < b.path ? -1 : 1))))

export function readChanges(store: Store, hash: string): Change[] {
  const changes = JSON.parse(store.read(hash).toString()) as Change[]
  for (const side of ['before', 'after'] as const) assertInside(sideOf(changes, side))
  return changes
}

export const sideOf = (changes: readonly Change[], side: 'before' | 'after'): FileMap =>
  new Map(changes.flatMap((change) => (change[side] ? [[change.path, change[side]] as const] : [])))

export function differences(before: FileMap, after: FileMap): Change[] {
  const changes: Change[] = []
  if (before === after) return changes
  for (const [path, entry] of before)
    if (!sameEntry(entry, after.get(path))) changes.push({ path, before: entry, after: after.get(path) ?? null })
  for (const [path, entry] of after) if (!before.has(path)) changes.push({ path, before: null, after: entry })
  return changes
}

/** What to remove from a folder of `files` before the changes are written: each path, or the folder that it empties. */
export function pathsToClear(files: FileMap, changes: readonly Change[]): string[] {
  const occupied = new Set(['.'])
  if (changes.some(({ after }) => !after))
    for (const path of overlay(files, changes).keys())
      for (let folder = dirname(path); !occupied.has(folder); folder = dirname(folder)) occupied.add(folder)
  const emptied = (path: string): string => (occupied.has(dirname(path)) ? path : emptied(dirname(path)))
  return [...new Set(changes.map(({ path, after }) => (after ? path : emptied(path))))]
}

export function overlay(files: FileMap, changes: readonly Edit[]): FileMap {
  const result = new Map(files)
  for (const { path, after } of changes) {
    if (after) result.set(path, after)
    else result.delete(path)
  }
  return result
}

export const reversed = (changes: readonly Change[]): Change[] =>
  changes.map(({ path, before, after }) => ({ path, before: after, after: before }))

export const kindOfChange = ({ before, after }: Change): 'added' | 'modified' | 'deleted' =>
  before ? (after ? 'modified' : 'deleted') : 'added'

export const conflict = (what: Text, paths: readonly string[], next: Text): ConductorError =>
  new ConductorError('conflict', msg`${what}:\n${paths.map((path) => `  ${path}`).join('\n')}\n${next}`)
