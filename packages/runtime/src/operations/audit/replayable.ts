import type { Sliced } from '../../core/slices.ts'
import { readResult } from '../../dispatch/stored-result.ts'
import type { Journal } from '../../ledger/journal.ts'
import { loadContents } from '../../workspace/run-contents.ts'
import type { Store } from '../../workspace/store.ts'

/**
 * Throws `damaged` if a run that has its verdict could not be replayed. A resume that met the damage halfway would leave
 * it unfinished. A run with no verdict has nothing to lose, and may get by without the damaged part.
 */
export function* assertReplayable({ folder, fold }: Pick<Journal, 'folder' | 'fold'>, store: Store): Sliced {
  const status = fold.stopped?.status
  if (status !== 'passed' && status !== 'flagged' && status !== 'failed') return
  for (const attempts of fold.attempts.values())
    for (const attempt of attempts) if (attempt.finished?.status === 'answered') readResult(folder, attempt)
  for (const [hash, size] of loadContents(folder).contents.objects(store, { linked: true }))
    yield* store.assertIntact({ hash, size })
}
