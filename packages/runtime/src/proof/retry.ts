// Runs an earlier run's repro on this run's content, without its fix, to see whether the bug is gone.
import type { Repro } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import type { Baseline } from '../collect/lane-rules.ts'
import { hashJson } from '../core/files.ts'
import { proofCopy } from '../ledger/keys.ts'
import type { FindingRetried } from '../ledger/since-events.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Workspace } from '../services/workspace.ts'
import { runForProof } from './fresh-copy.ts'
import { judgeWithFix, judgeWithoutFix } from './judge-runs.ts'
import { addReproFiles } from './repro-changes.ts'
import { findFilesFault, listBroughtAlong } from './repro-rules.ts'
import { ROUNDS } from './trial.ts'

/** A command that picks tests by name leaves a planted one out. Its report shows that its own ran. */
const SELECTS_TESTS = /::|^-(?:run|k|t|g|-grep|-test-name-pattern|-testNamePattern)\b|^cargo$/

/** The repro's files replace any of the same names, so a test that was committed and then weakened does not count. */
export const retryRepro = Effect.fnUntraced(function* (
  baseline: Baseline,
  repro: Repro,
): RunGenerator<FindingRetried['outcome']> {
  const { withStore, readTree } = yield* Workspace
  const copy = yield* baseline.copy
  const own = new Set(repro.files.map(({ path }) => path))
  const files = new Map([...(yield* readTree(copy.tree))].filter(([path]) => !own.has(path)))
  if (findFilesFault(repro, { files, linked: listBroughtAlong(copy) })) return 'unclear'

  const added = yield* withStore((store) => addReproFiles(store, repro))
  const command = { argv: repro.argv, timeoutMs: baseline.limits.timeoutMs, tests: {} }
  const key = hashJson([baseline.key, repro]).slice(0, 16)
  for (let round = 1; round <= ROUNDS; round++) {
    const [ran] = yield* runForProof(proofCopy(key, `retry-${round}`), copy, added, [command])
    if (!ran || judgeWithFix(ran)) return ran && !judgeWithoutFix(repro, ran) ? 'fails' : 'unclear'
  }

  // Code that ends the process early passes any test. A failure planted after the test shows that it is reached.
  const planted = yield* withStore(async (store) =>
    addReproFiles(store, { ...repro, files: await plantFailures(repro) }),
  )
  if (planted.every(({ after }, index) => after?.hash === added[index]?.after?.hash)) return 'passes'
  const [ran] = yield* runForProof(proofCopy(key, 'retry-planted'), copy, planted, [command])
  const isSelective = repro.argv.some((word) => SELECTS_TESTS.test(word))
  return ran && (judgeWithFix(ran) || (isSelective && ran.tests?.kind === 'complete')) ? 'passes' : 'unclear'
})

async function plantFailures({ files, argv }: Repro): Promise<Repro['files']> {
  const { parseSource, plantFailure, plantInScript } = await import('@conductor/done')
  const planted = files.map(async ({ path, content }, id) => {
    const file = await parseSource(path, content)
    return {
      path,
      content: plantFailure(file, id) ?? (argv.includes(path) ? plantInScript(file) : undefined) ?? content,
    }
  })
  return Promise.all(planted)
}
