import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ContractError, type Source } from '@conductor/contract'
import type { WordedProblem } from '@conductor/contract/internal'
import { joinText, msg, type Text } from '@conductor/contract/internal/text'
import type { Citable } from '../anchors/index.ts'
import type { DelegationStarted, SourceTrees } from '../ledger/events.ts'
import { HOME } from '../core/paths.ts'
import { type Change, differences, overlay, sideOf } from './changes.ts'
import { diffText } from './diff-text.ts'
import { matcher } from './match.ts'
import { mergeIntoTree, requireMerged } from './merge.ts'
import type { Pins } from './pins.ts'
import { sourceError } from './source-error.ts'
import type { Store } from './store.ts'
import { type Entry, addEntry, type FileMap, readTree, sameEntry, writeTree } from './tree.ts'
import { inSlices } from '../core/slices.ts'
import { listSome } from '../core/text.ts'
import type { DiffContext } from './diff-source.ts'
import { makeReadable, type Readable } from './readable-diff.ts'

export const DIFF_FILE = `${HOME}/changes.diff`
export const BASE_FOLDER = `${HOME}/base`

/** `head` and `base` may be cited. `snapshot` is what a reading lane sees, and `focus` what it is told to read. */
export type PinnedSources = DelegationStarted['trees']

export interface Sources {
  readonly trees: PinnedSources
  /** Set where one of the sources is a diff. */
  readonly diff?: DiffContext | undefined
}

export const sourceLabel = (source: Source): Text =>
  typeof source === 'string' ? source : 'diff' in source ? msg`diff from ${source.diff}` : source.path

/** Pins a contract's sources, as they are once the `patches` are applied. Lists every source that has a problem. */
export async function pinSources(
  pins: Pins,
  sources: readonly Source[],
  patches: readonly string[],
  signal: AbortSignal,
): Promise<Sources> {
  const { store, exclusion } = pins
  const patched = patches.length > 0 ? requireMerged(await mergeIntoTree(store, await pins.whole(signal), patches)) : []
  const revision = sources.flatMap((source) => (typeof source === 'object' && 'diff' in source ? source.diff : []))[0]
  const problems: WordedProblem[] = []
  const noteProblems = (error: unknown): undefined => {
    if (!(error instanceof ContractError)) throw error
    problems.push(...error.problems)
  }

  const diff = revision === undefined ? undefined : await pins.diff(revision, signal).catch(noteProblems)
  const trees: string[] = []
  for (const source of sources) {
    if (typeof source === 'object' && 'diff' in source) continue
    const named = typeof source === 'string' ? { path: source } : source
    const tree = await pinNamedSource(pins, named, patched, signal).catch(noteProblems)
    if (tree) trees.push(tree)
  }
  if (problems.length > 0) throw new ContractError(msg`contract`, problems)

  const named = (): FileMap => exclusion.fromSources(union(...trees.map((tree) => readTree(store, tree))))
  if (!diff) {
    if (exclusion.isActive && named().size === 0) throw allExcluded()
    const head = trees.length === 1 && trees[0] && !exclusion.isActive ? trees[0] : await writeTree(store, named())
    return { trees: { head, base: null, snapshot: head, focus: head } }
  }
  const changed = readTree(store, diff.after)
  const onlyPatched = patched.filter(({ path }) => !changed.has(path))
  const read = (files: FileMap): Promise<Readable> => inSlices(makeReadable(store, files), signal)
  const old = await read(exclusion.fromSources(union(sideOf(onlyPatched, 'before'), readTree(store, diff.before))))
  const now = await read(exclusion.fromSources(overlay(changed, patched)))
  const [before, after] = [old.files, now.files]
  const gaps = diff.context?.gaps ?? []
  if (before.size + after.size === 0) throw exclusion.notice() ? allExcluded() : nothingChanged(revision, gaps)
  await store.flush()

  const text = await diffText(store, differences(before, after), { forReading: true, signal })
  const whole = await pins.whole(signal)
  const project = exclusion.fromBackground(
    patched.length > 0 ? overlay(readTree(store, whole), patched) : readTree(store, whole),
  )
  const focus = union(named(), after)
  const isAsPinned =
    project === readTree(store, whole) && focus.entries().every(([path, entry]) => sameEntry(entry, project.get(path)))
  const head = isAsPinned ? project : union(project, focus)
  const extras = new Map<string, Entry>([...before].map(([path, entry]) => [`${BASE_FOLDER}/${path}`, entry]))
  extras.set(DIFF_FILE, addEntry(store, text))
  const binary = [...new Set([...now.binary, ...old.binary])]
  const unseen =
    binary.length > 0
      ? [msg`These changed files are binary, so the diff does not show how: ${listSome(binary, 20)}`]
      : []
  return {
    trees: {
      head: isAsPinned ? whole : await writeTree(store, head),
      base: await writeTree(store, before),
      snapshot: await writeTree(store, union(head, extras)),
      focus: await writeTree(store, focus),
    },
    diff: diff.context && { ...diff.context, gaps: [...gaps, ...unseen] },
  }
}

function nothingChanged(revision: string | undefined, gaps: readonly Text[]): ContractError {
  const label = `{ diff: '${revision}' }`
  return gaps.length > 0
    ? sourceError(label, msg`has no change that can be shown`, joinText(gaps, ' '))
    : sourceError(label, msg`matches nothing: there are no changes`, msg`Name the revision that the work started from.`)
}

const allExcluded = (): ContractError => sourceError('--exclude', msg`leaves no file to read`, msg`Exclude less.`)

function union(...maps: FileMap[]): FileMap {
  const all = new Map<string, Entry>()
  for (const files of maps) for (const [path, entry] of files) all.set(path, entry)
  return all
}

async function pinNamedSource(
  pins: Pins,
  { path, sha256 }: { readonly path: string; readonly sha256?: string | undefined },
  patched: readonly Change[],
  signal: AbortSignal,
): Promise<string> {
  const { store } = pins
  let tree = await pins.source(path, signal)
  if (patched.length > 0) {
    const covers = matcher([pins.relative(path)])
    const own = patched.filter((change) => covers(change.path))
    const files = overlay(tree ? readTree(store, tree) : new Map(), own)
    tree = files.size > 0 ? await writeTree(store, files) : undefined
  }
  if (!tree) throw sourceError(path, msg`matches nothing in ${pins.workspace}`, NO_MATCH)
  const actual = readTree(store, tree).get(pins.relative(path))?.hash
  if (sha256 !== undefined && actual !== sha256.toLowerCase())
    throw sourceError(path, msg`has the hash ${actual}, not ${sha256}`, msg`Restore the file, or update the hash.`)
  return tree
}

const NO_MATCH = msg`Check the path. Folders and globs leave out what git ignores; a file that you name is always taken.`

/** `workspace` serves only to tell a file that is not a source from one that does not exist. */
export function readCitable(store: Store, trees: SourceTrees, workspace?: string): Citable {
  return {
    head: readTree(store, trees.head),
    base: trees.base === null ? null : readTree(store, trees.base),
    exists: (path) => workspace !== undefined && existsSync(join(workspace, path)),
  }
}
