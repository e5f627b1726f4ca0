// A patch is a stored list of changes. Its text, for people and `git apply`, is derived from that.
import { lstatSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { ConductorError } from '../core/errors.ts'
import { ifPresent, remove } from '../core/files.ts'
import { HOME } from '../core/paths.ts'
import { git, GIT_MODES } from './git.ts'
import { walk, type WalkOptions } from './list-files.ts'
import type { Store } from './store.ts'
import { assertInside, type Entry, type FileMap, readEntry, sameEntry } from './tree.ts'

export interface Change {
  readonly path: string
  readonly before: Entry | null
  readonly after: Entry | null
}

export const writeChanges = (store: Store, changes: readonly Change[]): string =>
  store.put(JSON.stringify(changes.toSorted((a, b) => (a.path < b.path ? -1 : 1))))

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
export function overlay(files: FileMap, changes: readonly Change[]): FileMap {
  const result = new Map(files)
  for (const { path, after } of changes) {
    if (after) result.set(path, after)
    else result.delete(path)
  }
  return result
}

/** Tells whether every folder above a path is a real folder, and not a link or a file. */
export function realFolders(root: string): (path: string) => boolean {
  const known = new Map([['.', true]])
  const isReal = (folder: string): boolean => {
    let real = known.get(folder)
    if (real === undefined) {
      real = isReal(dirname(folder)) && (ifPresent(() => lstatSync(join(root, folder)))?.isDirectory() ?? false)
      known.set(folder, real)
    }
    return real
  }
  return (path) => isReal(dirname(path))
}

/** How a private copy differs from the tree it was made from. New files that git would ignore are left out. */
export function takeChanges(store: Store, base: FileMap, root: string, options: WalkOptions): Change[] {
  const isReachable = realFolders(root)
  const changes: Change[] = []
  for (const path of new Set([...base.keys(), ...walk(root, { ...options, gitignore: true })])) {
    const before = base.get(path) ?? null
    const now = isReachable(path) ? readEntry(root, path) : undefined
    if (path.startsWith(`${HOME}/`) || sameEntry(before, now)) continue
    changes.push({ path, before, after: (now && readEntry(root, path, store)) ?? null })
  }
  store.commit()
  return changes
}

/** The changes as a git diff with renames. `forReading` leaves out binary content and changes of line ends. */
export function diffText(store: Store, changes: readonly Change[], options: { forReading?: boolean } = {}): Buffer {
  const repository = mkdtempSync(join(tmpdir(), 'conductor-diff-'))
  try {
    for (const folder of ['objects', 'refs']) mkdirSync(join(repository, folder))
    writeFileSync(join(repository, 'HEAD'), 'ref: refs/heads/before\n')
    const own = { isolated: true, env: { GIT_DIR: repository } }
    const commits = (['before', 'after'] as const).flatMap((side) => [
      Buffer.from(`commit refs/heads/${side}\ncommitter Conductor <> 0 +0000\ndata 0\n`),
      ...[...sideOf(changes, side)].flatMap(([path, { mode, hash, size }]) => [
        Buffer.from(`M ${GIT_MODES[mode]} inline ${quoted(path)}\ndata ${size}\n`),
        store.read(hash),
        Buffer.from('\n'),
      ]),
    ])
    git(repository, ['fast-import', '--quiet'], { ...own, input: Buffer.concat(commits) })
    const form = options.forReading ? '--ignore-cr-at-eol' : '--binary'
    return git(repository, ['-c', 'core.quotePath=false', 'diff-tree', '-r', '-p', '-M', form, 'before', 'after'], own)
  } finally {
    remove(repository)
  }
}

const quoted = (path: string): string => `"${path.replace(/["\\]/g, String.raw`\$&`).replaceAll('\n', String.raw`\n`)}"`

export const conflict = (what: string, paths: readonly string[], next: string): ConductorError =>
  new ConductorError('conflict', `${what}:\n${paths.map((path) => `  ${path}`).join('\n')}\n${next}`)
