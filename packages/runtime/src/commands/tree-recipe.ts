// What a `Tree` holds: the pinned workspace, then patches, then edits.
import type { TreeChange } from '@conductor/contract'
import { decodeText } from '@conductor/adapter/internal'
import { limits } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { ConductorError } from '../core/errors.ts'
import type { Sliced } from '../core/slices.ts'
import { type Change, type Edit, kindOfChange } from '../workspace/changes.ts'
import { mergeIntoTree, requireMerged } from '../workspace/merge.ts'
import type { Pins } from '../workspace/pins.ts'
import type { Store } from '../workspace/store.ts'
import { compareTrees, editTree, findClashes, pickFiles } from '../workspace/tree-edits.ts'
import { addEntry, type Entry, readTree } from '../workspace/tree.ts'

export type TreeEdit =
  | { readonly files: Readonly<Record<string, string | null>> }
  | { readonly revert: readonly string[]; readonly since: string | undefined }
  | { readonly patches: readonly string[] }

/** Changes are counted from where the branch left `since`, or else `from` this tree. */
interface Origin {
  readonly from: string
  readonly since: string | undefined
}

/** Gives the hash of `tree` after the edit. */
export async function applyEdit(
  pins: Pins,
  tree: string,
  edit: TreeEdit,
  from: string,
  signal: AbortSignal,
): Promise<string> {
  const { store } = pins
  if ('patches' in edit) return editTree(store, tree, requireMerged(await mergeIntoTree(store, tree, edit.patches)))
  const edits =
    'files' in edit
      ? addWrittenFiles(pins, tree, edit.files)
      : takeFrom(
          store,
          await pinOrigin(pins, { from, since: edit.since }, signal),
          edit.revert.map((path) => pins.relative(path)),
        )
  if (edits.some(({ path }) => path === '') || findClashes(store, tree, edits).length > 0)
    throw new ConductorError(
      'usage',
      msg`An edited tree has a path that is both a file and a folder. Remove one of them.`,
    )
  return editTree(store, tree, edits)
}

function addWrittenFiles(pins: Pins, tree: string, files: Readonly<Record<string, string | null>>): Edit[] {
  const texts = new Map(Object.entries(files).map(([path, text]) => [pins.relative(path), text]))
  const before = pickFiles(pins.store, tree, texts.keys())
  return [...texts].map(([path, text]) => {
    const mode = before.get(path)?.mode === 'exec' ? 'exec' : 'file'
    return { path, after: text === null ? null : { ...addEntry(pins.store, text), mode } }
  })
}

function takeFrom(store: Store, tree: string, paths: readonly string[]): Edit[] {
  const files = pickFiles(store, tree, paths)
  return paths.map((path) => ({ path, after: files.get(path) ?? null }))
}

async function pinOrigin(pins: Pins, { from, since }: Origin, signal: AbortSignal): Promise<string> {
  const { store } = pins
  if (since === undefined) return from
  const { before, after } = await pins.diff(since, signal)
  const whole = await pins.whole(signal)
  const changed = readTree(store, after)
  const deleted = [...readTree(store, before).keys()].filter((path) => !changed.has(path))
  // A file outside a sparse checkout's cone is in no tree, whether or not it has changed.
  return editTree(
    store,
    whole,
    takeFrom(store, before, [...pickFiles(store, whole, changed.keys()).keys(), ...deleted]),
  )
}

export async function listChanges(pins: Pins, tree: string, origin: Origin, signal: AbortSignal): Promise<Change[]> {
  const changes = compareTrees(pins.store, await pinOrigin(pins, origin, signal), tree)
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1))
}

export function* describeChanges(store: Store, changes: readonly Change[]): Sliced<TreeChange[]> {
  const readText = (entry: Entry | null): string | null => {
    if (!entry || entry.mode === 'link' || entry.size > limits.answerBytes) return null
    const { text, binary } = decodeText(store.read(entry.hash))
    return binary ? null : text
  }
  const described: TreeChange[] = []
  for (const change of changes) {
    described.push({
      path: change.path,
      change: kindOfChange(change),
      before: readText(change.before),
      after: readText(change.after),
    })
    yield
  }
  return described
}
