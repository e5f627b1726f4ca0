// A new file that git ignores is not in the patch. Checks may pass without it, and the applied change then break.
import { basename, extname } from 'node:path'
import { msg } from '@conductor/contract/internal/text'
import type { LaneJudgement } from '../collect/judge.ts'
import type { AgentResult } from '../core/job.ts'
import { listSome } from '../core/text.ts'
import { readChanges } from '../workspace/changes.ts'
import { LARGE, type Store } from '../workspace/store.ts'

/** Names them in a rejection. A sound answer is sent back for them only if its patch refers to one, and a repair is left. */
export function tellOfIgnored(
  store: Store,
  judged: LaneJudgement,
  result: AgentResult,
  mayRepair: boolean,
): LaneJudgement {
  const { ignored = [], changes } = result
  if (ignored.length === 0 || judged.status === 'blocked') return judged
  const message = msg`git ignores these new files, so they are not in your patch: ${listSome(ignored)}. If the change needs one, move it to a path that is not ignored. If not, answer again as you did.`
  if (judged.status === 'failed')
    return { ...judged, failure: { ...judged.failure, message: msg`${judged.failure.message}\n${message}` } }
  if (!mayRepair || changes === null || !refersToAny(store, changes, ignored)) return judged
  const failure = { code: 'incomplete', message } as const
  return { status: 'failed', failure, repairable: true, detail: { problems: [failure] } }
}

function refersToAny(store: Store, changes: string, paths: readonly string[]): boolean {
  const stemOf = (path: string): string => basename(path, extname(path))
  const patch = readChanges(store, changes)
  // A file with the name of one in the patch was most likely built from it.
  const stems = new Set(paths.map(stemOf)).difference(new Set(patch.map(({ path }) => stemOf(path))))
  const wordsIn = (entry: { hash: string; size: number } | null): Set<string> =>
    new Set(
      entry && entry.size < LARGE
        ? store
            .read(entry.hash)
            .toString()
            .split(/[^\p{L}\p{N}_-]+/u)
        : [],
    )
  return patch.some(({ before, after }) => !wordsIn(after).difference(wordsIn(before)).isDisjointFrom(stems))
}
