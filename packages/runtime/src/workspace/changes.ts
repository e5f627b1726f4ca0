// A patch is a stored list of changes. Its text, for people and `git apply`, is derived from that.
import { ConductorError } from '../core/errors.ts'
import type { Store } from './store.ts'
import { assertInside, type Entry, type FileMap, sameEntry } from './tree.ts'

export interface Change {
  readonly path: string
  readonly before: Entry | null
  readonly after: Entry | null
}

/** Stores the list, and flushes all content that was added for it. */
export const writeChanges = (store: Store, changes: readonly Change[]): Promise<string> =>
  store.putAsync(JSON.stringify(changes.toSorted((a, b) => (a.path < b.path ? -1 : 1))))

export function readChanges(store: Store, hash: string): Change[] {
  const changes = JSON.parse(store.read(hash).toString()) as Change[]
  for (const side of ['before', 'after'] as const) assertInside(sideOf(changes, side))
  return changes
}

export const sideOf = (changes: readonly Change[], side: 'before' | 'after'): FileMap =>
  new Map(changes.flatMap((change) => (change[side] ? [[change.path, change[side]] as const] : [])))

export function differences(before: FileMap, after: FileMap): Change[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => !sameEntry(before.get(path), after.get(path)))
    .map((path) => ({ path, before: before.get(path) ?? null, after: after.get(path) ?? null }))
}

/** Sets each changed path to its new state, whatever was there. */
export function overlay(files: FileMap, changes: readonly Pick<Change, 'path' | 'after'>[]): FileMap {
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

export const conflict = (what: string, paths: readonly string[], next: string): ConductorError =>
  new ConductorError('conflict', `${what}:\n${paths.map((path) => `  ${path}`).join('\n')}\n${next}`)
