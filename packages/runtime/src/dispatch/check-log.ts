import { join } from 'node:path'
import type { Failure } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import { readIfPresent } from '../core/files.ts'
import type { AgentJob } from '../core/job.ts'
import { runPath } from '../core/paths.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { Workspace } from '../services/workspace.ts'

/** Stores the whole output of the command that a rejection is about, if it is about one. A job cannot read the ledger. */
export const storeCheckLog = Effect.fnUntraced(function* (rejection: Failure): RunGenerator<AgentJob['checkLog']> {
  const { run, fold, folder } = yield* Ledger
  const command = fold.commands.findLast((one) => runPath(run, one.folder) === rejection.log)
  if (!command) return undefined
  return yield* (yield* Workspace).withStore(async (store) => {
    const log = Buffer.concat(
      ['stdout', 'stderr'].flatMap((name) => readIfPresent(join(folder, command.folder, name)) ?? []),
    )
    return log.length > 0 ? { hash: await store.put(log), size: log.length } : undefined
  })
})
