import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Patch } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { listFiles } from '../commands/store-patch.ts'
import { attemptPath, runPath } from '../core/paths.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { Workspace } from '../services/workspace.ts'
import { readChanges } from '../workspace/changes.ts'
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
