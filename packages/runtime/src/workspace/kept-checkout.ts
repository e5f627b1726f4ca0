// A large checkout outlives its run, so that the next run in the workspace writes only the difference.
// It changes hands by a rename, so two runs never share one.
import { lstatSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { errnoOf } from '../core/errors.ts'
import { ifPresent, makeFolders, namesIn, readIfPresent, sha256 } from '../core/files.ts'
import { removeWork, tempRoot } from '../core/temp.ts'
import type { FolderStamp } from './folder-stamp.ts'

const MAX_KEPT = 4
const MAX_AGE_MS = 7 * 86_400_000

export interface Kept {
  readonly trees: readonly string[]
  readonly stamp: FolderStamp
}

const keptRoot = (): string => join(tempRoot(), 'kept')
const prefixFor = (workspace: string): string => sha256(workspace).slice(0, 16)

/** Moves the kept checkout to `path`, if there is one. */
export function takeKeptCheckout(workspace: string, use: string, path: string): Kept | undefined {
  const holder = `${path}.kept`
  removeWork(holder)
  if (!ifPresent(() => (renameSync(join(keptRoot(), `${prefixFor(workspace)}-${use}`), holder), true))) return undefined
  try {
    const text = String(readIfPresent(join(holder, 'stamp.json')))
    const { trees, atMs, folders } = JSON.parse(text) as { trees: string[]; atMs: number; folders: [] }
    renameSync(join(holder, 'files'), path)
    return { trees, stamp: { atMs, folders: new Map(folders) } }
  } catch {
    // A temp folder may be cleaned at any time, and in any order.
    return undefined
  } finally {
    removeWork(holder)
  }
}

export function keepCheckout(workspace: string, use: string, path: string, { trees, stamp }: Kept): void {
  const holder = `${path}.kept`
  const place = join(keptRoot(), `${prefixFor(workspace)}-${use}`)
  mkdirSync(holder)
  writeFileSync(join(holder, 'stamp.json'), JSON.stringify({ trees, atMs: stamp.atMs, folders: [...stamp.folders] }))
  renameSync(path, join(holder, 'files'))
  makeFolders(keptRoot())
  try {
    removeWork(place)
    renameSync(holder, place)
    removeOldest()
  } catch (error) {
    // Another run is doing the same.
    if (!['ENOTEMPTY', 'EEXIST', 'ENOENT'].includes(errnoOf(error) ?? '')) throw error
  }
}

export function removeKeptCheckouts(workspace: string): void {
  for (const name of namesIn(keptRoot())) if (name.startsWith(prefixFor(workspace))) removeWork(join(keptRoot(), name))
}

function removeOldest(): void {
  const newestFirst = namesIn(keptRoot())
    .map((name) => join(keptRoot(), name))
    .map((path) => ({ path, at: lstatSync(path).mtimeMs }))
    .toSorted((a, b) => b.at - a.at)
  for (const [index, { path, at }] of newestFirst.entries())
    if (index >= MAX_KEPT || Date.now() - at > MAX_AGE_MS) removeWork(path)
}
