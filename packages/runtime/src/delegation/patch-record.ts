import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Patch } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { hashJson } from '../core/files.ts'
import { attemptPath, runPath } from '../core/paths.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { Workspace } from '../services/workspace.ts'
import { type Change, kindOfChange, readChanges, writeChanges } from '../workspace/changes.ts'
import { diffText } from '../workspace/diff-text.ts'

/** Writes the text of each attempt's patch beside its logs, failed ones too, and returns the patch of `final`. */
export const recordPatches = Effect.fnUntraced(function* (
  lane: string,
  final: number | undefined,
): RunGenerator<Patch | null> {
  const { run, fold, folder, writeFile } = yield* Ledger
  const { withStore } = yield* Workspace
  let patch: Patch | null = null
  for (const { started, finished } of fold.attempts.get(lane) ?? []) {
    const id = finished?.result.changes
    if (!id) continue
    const path = `${attemptPath(lane, started.attempt)}/patch.diff`
    const changes = yield* withStore((store) => readChanges(store, id))
    if (!fold.files.has(path) || !existsSync(join(folder, path)))
      yield* writeFile(path, yield* withStore((store, signal) => diffText(store, changes, { signal })))
    if (final !== undefined && started.attempt !== final) continue
    patch = { id, lane, files: listFiles(changes), path: runPath(run, path) }
  }
  return patch
})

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

const listFiles = (changes: readonly Change[]): Patch['files'] =>
  changes.map((change) => ({ path: change.path, change: kindOfChange(change) }))
