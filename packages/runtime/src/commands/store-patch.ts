import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Patch } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { hashJson } from '../core/files.ts'
import { runPath } from '../core/paths.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { Workspace } from '../services/workspace.ts'
import { type Change, kindOfChange, writeChanges } from '../workspace/changes.ts'
import { diffText } from '../workspace/diff-text.ts'

/** Makes a patch of changes that are no attempt's. */
export const storePatch = Effect.fnUntraced(function* (name: string, changes: readonly Change[]): RunGenerator<Patch> {
  const { run, fold, folder, append, writeFile } = yield* Ledger
  const { withStore } = yield* Workspace
  const id = yield* withStore((store) => writeChanges(store, changes))
  const path = `patches/${hashJson([name, id]).slice(0, 16)}.diff`
  if (!fold.files.has(path)) append({ type: 'patch.stored', id })
  if (!fold.files.has(path) || !existsSync(join(folder, path)))
    yield* writeFile(path, yield* withStore((store, signal) => diffText(store, changes, { signal })))
  return { id, lane: name, files: listFiles(changes), path: runPath(run, path) }
})

export const listFiles = (changes: readonly Change[]): Patch['files'] =>
  changes.map((change) => ({ path: change.path, change: kindOfChange(change) }))
