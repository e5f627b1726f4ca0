import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Patch } from '@conductor/contract'
import { attemptPath, runPath } from '../core/paths.ts'
import { diffText, readChanges } from '../workspace/changes.ts'
import type { Session } from '../run/session.ts'

/** Writes the text of each attempt's patch beside its logs, failed ones too, and returns the patch of `final`. */
export async function recordPatches(session: Session, lane: string, final: number | undefined): Promise<Patch | null> {
  const { fold, journal, bench } = session
  let patch: Patch | null = null
  for (const { started, finished } of fold.attempts.get(lane) ?? []) {
    const id = finished?.result.changes
    if (!id) continue
    const path = `${attemptPath(lane, started.attempt)}/patch.diff`
    const changes = readChanges(bench.store, id)
    if (!fold.files.has(path) || !existsSync(join(journal.folder, path)))
      await journal.writeFile(path, diffText(bench.store, changes))
    if (final !== undefined && started.attempt !== final) continue
    const files = changes.map(({ path: file, before, after }) => ({
      path: file,
      change: before ? (after ? ('modified' as const) : ('deleted' as const)) : ('added' as const),
    }))
    patch = { id, lane, files, path: runPath(session.run, path) }
  }
  return patch
}
