// What a `Tree` holds: the pinned workspace, then patches, then edits.
import type { TreeChange } from '@conductor/contract'
import { decodeText } from '@conductor/adapter/internal'
import { limits } from '@conductor/contract'
import { ConductorError } from '../core/errors.ts'
import type { Sliced } from '../core/slices.ts'
import { type Change, differences, kindOfChange, overlay } from '../workspace/changes.ts'
import { withPatches } from '../workspace/merge.ts'
import type { Pins } from '../workspace/pins.ts'
import type { Store } from '../workspace/store.ts'
import { addEntry, assertInside, type Entry, type FileMap, readTree, writeTree } from '../workspace/tree.ts'
import { pinPatchedTree } from './copy-spec.ts'

export type TreeEdit =
  | { readonly files: Readonly<Record<string, string | null>> }
  | { readonly revert: readonly string[]; readonly since: string | undefined }
  | { readonly patches: readonly string[] }

export interface TreeRecipe {
  /** The patches that the work started from. Changes are counted from there. */
  readonly base: readonly string[]
  readonly patches: readonly string[]
  readonly edits: readonly TreeEdit[]
}

export async function buildTree(pins: Pins, recipe: TreeRecipe, signal: AbortSignal): Promise<string> {
  const { store } = pins
  const patched = await pinPatchedTree(pins, [...recipe.base, ...recipe.patches], signal)
  if (recipe.edits.length === 0) return patched
  let files = readTree(store, patched)
  for (const edit of recipe.edits) {
    if ('patches' in edit) files = await withPatches(store, files, edit.patches)
    else if ('files' in edit) {
      const entry = (path: string, text: string): Entry => ({
        ...addEntry(store, text),
        mode: files.get(path)?.mode === 'exec' ? 'exec' : 'file',
      })
      const written = Object.entries(edit.files).map(([given, text]) => [pins.relative(given), text] as const)
      files = overlay(
        files,
        written.map(([path, text]) => ({ path, after: text === null ? null : entry(path, text) })),
      )
      await store.flush()
    } else {
      const before = await readOrigin(pins, recipe, edit.since, signal)
      const paths = edit.revert.map((path) => pins.relative(path))
      files = overlay(
        files,
        paths.map((path) => ({ path, after: before.get(path) ?? null })),
      )
    }
  }
  try {
    assertInside(files)
  } catch (error) {
    throw new ConductorError(
      'usage',
      'An edited tree has a path that is both a file and a folder. Remove one of them.',
      { cause: error },
    )
  }
  return writeTree(store, files)
}

/** The files that changes are counted from: where the branch left `since`, or else before the tree's own patches. */
async function readOrigin(
  pins: Pins,
  { base }: TreeRecipe,
  since: string | undefined,
  signal: AbortSignal,
): Promise<FileMap> {
  const { store } = pins
  if (since === undefined) return readTree(store, await pinPatchedTree(pins, base, signal))
  const { before, after } = await pins.diff(since, signal)
  const changed = readTree(store, after)
  const whole = readTree(store, await pins.whole(signal))
  const unchanged = whole.entries().filter(([path]) => !changed.has(path))
  // A file outside a sparse checkout's cone is in no tree, whether or not it has changed.
  const earlier = readTree(store, before)
    .entries()
    .filter(([path]) => whole.has(path) || !changed.has(path))
  return new Map([...unchanged, ...earlier])
}

export async function listChanges(
  pins: Pins,
  recipe: TreeRecipe,
  since: string | undefined,
  signal: AbortSignal,
): Promise<Change[]> {
  const now = readTree(pins.store, await buildTree(pins, recipe, signal))
  return differences(await readOrigin(pins, recipe, since, signal), now).sort((a, b) => (a.path < b.path ? -1 : 1))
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
