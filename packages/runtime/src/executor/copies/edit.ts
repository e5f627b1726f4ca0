// Changes into a private copy, and out of it. Nothing here follows a link, or runs a program that the copy names.
import { lstatSync, mkdirSync, type Stats } from 'node:fs'
import { dirname, join } from 'node:path'
import { ifPresent } from '../../core/files.ts'
import type { OuterRules } from '../../core/job.ts'
import { HOME } from '../../core/paths.ts'
import { inSlices, type Sliced } from '../../core/slices.ts'
import { removeWork } from '../../core/temp.ts'
import { type Change, pathsToClear, sideOf } from '../../workspace/changes.ts'
import { readEntry, realFolders, writeEntry } from '../../workspace/disk.ts'
import { isBelowAny } from '../../workspace/folder-stamp.ts'
import { ignoreRules } from '../../workspace/ignore-rules.ts'
import type { Store } from '../../workspace/store.ts'
import { type FileMap, sameEntry } from '../../workspace/tree.ts'
import { readPlainFile, walk } from '../../workspace/walk.ts'
import type { Copy } from './copy.ts'

/** What tools leave behind. Nobody means to deliver these, so nobody is told that git ignores them. */
const BY_PRODUCT =
  /(^|\/)(\.[^/]+|__pycache__|node_modules|venv|target|coverage|[^/]+\.egg-info)\/|\.(pyc|log|o|tsbuildinfo)$|(^|\/)\.(git|conductor|coverage|eslintcache|DS_Store)$/
const MAX_IGNORED_NAMED = 100

/** The topmost layer's entry. An overlay marks a removed one as a device. */
function lookUp(layers: readonly string[], path: string): { file: string; stat: Stats } | undefined {
  for (const layer of layers) {
    const file = join(layer, path)
    const stat = ifPresent(() => lstatSync(file, { throwIfNoEntry: false }))
    if (stat) return stat.isCharacterDevice() ? undefined : { file, stat }
  }
  return undefined
}

/** Whether `path`, or a folder on the way to it, is a link or lies below a file. */
export function crossesLink(layers: readonly string[], path: string): boolean {
  const parts = path.split('/')
  return parts.some((_, index) => {
    const stat = lookUp(layers, parts.slice(0, index + 1).join('/'))?.stat
    return !!stat && (index < parts.length - 1 ? !stat.isDirectory() : stat.isSymbolicLink())
  })
}

/** Whether an overlay marks `path`, or a folder on the way to it, as removed. */
export function isRemoved({ written }: Pick<Copy, 'written'>, path: string): boolean {
  if (path === '.') return false
  const stat = ifPresent(() => lstatSync(join(written, path), { throwIfNoEntry: false }))
  return stat ? stat.isCharacterDevice() : isRemoved({ written }, dirname(path))
}

export const hasPath = ({ layers }: Copy, path: string): boolean => lookUp(layers, path) !== undefined

/** Turns a copy of `files` into one with the changes. */
export async function applyChanges(
  store: Store,
  copy: Copy,
  files: FileMap,
  changes: readonly Change[],
  signal: AbortSignal,
): Promise<void> {
  if (changes.length === 0) return
  const replaced = new Set(changes.filter(({ before, after }) => before && after).map(({ path }) => path))
  const gone = pathsToClear(files, changes).filter((path) => !replaced.has(path))
  await inSlices(clearPaths(copy.written, gone), signal)
  await copy.remove(
    gone.filter((path) => !crossesLink(copy.layers, dirname(path))),
    signal,
  )
  await inSlices(writeFiles(store, sideOf(changes, 'after'), copy.written), signal)
}

function* clearPaths(root: string, paths: readonly string[]): Sliced {
  for (const path of paths) if (realFolders(root)(path)) yield removeWork(join(root, path))
}

function* writeFiles(store: Store, files: FileMap, root: string): Sliced {
  const made = new Set(['.'])
  const makeFolder = (folder: string): void => {
    if (made.has(folder)) return
    makeFolder(dirname(folder))
    made.add(folder)
    if (ifPresent(() => lstatSync(join(root, folder)))?.isDirectory()) return
    removeWork(join(root, folder))
    mkdirSync(join(root, folder))
  }
  for (const [path, entry] of files) {
    makeFolder(dirname(path))
    removeWork(join(root, path))
    yield* writeEntry(store, entry, join(root, path))
  }
}

export interface Edits {
  readonly changes: Change[]
  /** Some of the new files that git ignores, and that are therefore not among the changes. */
  readonly ignored: string[]
}

export interface EditOptions {
  /** Folders whose content is never a part of a patch. */
  readonly skip: readonly string[]
  readonly outer: readonly OuterRules[]
  readonly signal: AbortSignal | undefined
}

/** How a copy differs from the `files` that it was given. */
export async function takeEdits(store: Store, copy: Copy, files: FileMap, options: EditOptions): Promise<Edits> {
  return inSlices(compare(store, copy, files, await copy.findDirty(options.signal), options), options.signal)
}

function* compare(
  store: Store,
  copy: Copy,
  files: FileMap,
  dirty: readonly string[],
  options: EditOptions,
): Sliced<Edits> {
  const { written } = copy
  const isDirty = isBelowAny(dirty)
  const readRules = (path: string): string | undefined =>
    readPlainFile(isDirty(path) ? join(written, path) : (lookUp(copy.layers, path)?.file ?? ''))
  const ignores = ignoreRules(readRules, options.outer)
  const leftOut = new Set<string>()
  const isIgnored = (path: string): boolean => ignores(path) && leftOut.add(path).size > 0

  const suspects = new Set(files.keys().filter(isDirty))
  for (const under of dirty)
    for (const path of yield* walk(written, { under, skip: options.skip, isIgnored })) suspects.add(path)
  const isReachable = realFolders(written)
  const changes: Change[] = []
  for (const path of suspects) {
    if (!isDirty(path) || path.startsWith(`${HOME}/`)) continue
    const before = files.get(path) ?? null
    const now = isReachable(path) ? yield* readEntry(written, path) : undefined
    if (!sameEntry(before, now))
      changes.push({ path, before, after: (now && (yield* readEntry(written, path, store))) ?? null })
  }

  const ignored: string[] = []
  const isNoise = (path: string): boolean => ignored.length >= MAX_IGNORED_NAMED || BY_PRODUCT.test(path)
  for (const path of leftOut) {
    const found = yield* walk(written, { under: path.replace(/\/$/, ''), skip: options.skip, isIgnored: isNoise })
    ignored.push(...found.filter((one) => isDirty(one) && !files.has(one)).slice(0, MAX_IGNORED_NAMED - ignored.length))
  }
  return { changes, ignored }
}
