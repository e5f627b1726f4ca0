// A repro as changes to the pinned tree.
import type { Replacement, Repro } from '@conductor/contract'
import { isText, msg, type Text } from '@conductor/contract/internal/text'
import type { Change } from '../workspace/changes.ts'
import { diffText } from '../workspace/diff-text.ts'
import type { Store } from '../workspace/store.ts'
import { addEntry, type FileMap } from '../workspace/tree.ts'
import { applyFix } from './apply-fix.ts'

export interface ReproChanges {
  readonly added: readonly Change[]
  /** Only the new top-level names of the fix, so that no test fails for want of one. */
  readonly names: readonly Change[]
  readonly fix: readonly Change[]
  readonly diff: string
  readonly replacements: readonly Replacement[]
  /** The text of the files that the fix edits, as they were. */
  readonly unfixed: string
}

/** For a repro that breaks no rule of its form. Gives why its fix is none, if so. */
export async function makeReproChanges(
  store: Store,
  files: FileMap,
  repro: Repro,
  signal: AbortSignal,
): Promise<ReproChanges | Text> {
  const { addNewNames, findFixFault } = await import('@conductor/done')
  const edited = []
  for (const [path, edits] of Map.groupBy(repro.fix, (edit) => edit.path)) {
    const entry = files.get(path)
    if (!entry) return msg`The fix edits ${path}, which is no existing source file.`
    const bytes = store.read(entry.hash)
    const fixed = applyFix(path, bytes, edits)
    if (isText(fixed)) return fixed
    edited.push({
      path,
      entry,
      fixed,
      change: 'modified' as const,
      before: bytes.toString(),
      after: fixed.bytes.toString(),
    })
  }
  const fault = await findFixFault(edited)
  if (fault) return fault

  const fix = edited.map(({ path, entry, fixed }) => ({
    path,
    before: entry,
    after: { ...addEntry(store, fixed.bytes), mode: entry.mode },
  }))
  const names: Change[] = []
  for (const { path, entry, before, after } of edited) {
    const grown = await addNewNames(path, before, after)
    if (grown !== before) names.push({ path, before: entry, after: { ...addEntry(store, grown), mode: entry.mode } })
  }
  const added = addReproFiles(store, repro)
  await store.flush()
  return {
    added,
    names,
    fix,
    diff: (await diffText(store, fix, { forReading: true, signal })).toString(),
    replacements: edited.flatMap(({ fixed }) => fixed.replacements),
    unfixed: edited.map(({ before }) => before).join('\n'),
  }
}

export const addReproFiles = (store: Store, { files }: Repro): Change[] =>
  files.map(({ path, content }) => ({
    path,
    before: null,
    after: { ...addEntry(store, content), mode: content.startsWith('#!') ? 'exec' : 'file' },
  }))
