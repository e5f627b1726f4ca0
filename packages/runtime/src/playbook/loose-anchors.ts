import type { Anchor } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import { attemptSync } from '../core/effects.ts'
import type { Proof, SourceTrees } from '../ledger/events.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Ledger } from '../services/ledger.ts'
import { Workspace } from '../services/workspace.ts'
import { listPinnedDiffs } from '../workspace/pins.ts'

/**
 * Checks an anchor that a playbook's own code gives: against its delegations' sources, the diffs that it asked for, or
 * else the file itself. A string says why the anchor does not hold.
 */
export const proveAnchor = Effect.fnUntraced(function* (anchor: Anchor): RunGenerator<Proof | Text> {
  const { fold } = yield* Ledger
  const workspace = yield* Workspace
  let message: Text = msg`There is no file ${anchor.path} in the workspace.`
  const tryAgainst = Effect.fnUntraced(function* ({ head, base }: SourceTrees) {
    const check = workspace.anchorCheck(yield* workspace.readCitable({ head, base }))
    const result = yield* attemptSync(() => check(anchor))
    if (!result.ok) message = result.message
    return result.ok ? { anchor: result.anchor, sources: { head, base } } : undefined
  })

  const delegated = fold.delegations.values().map(({ started }) => started.trees)
  const known = new Map(
    [...listPinnedDiffs(workspace.pinned), ...delegated].map((trees) => [trees.head + trees.base, trees]),
  )
  for (const sources of [...known.values()].toReversed()) {
    const proof = yield* tryAgainst(sources)
    if (proof) return proof
  }
  const head = yield* workspace
    .pin((pins, signal) => pins.source(anchor.path, signal))
    .pipe(
      Effect.catchIf(
        (error) => error.name === 'ContractError',
        () => Effect.succeed(undefined),
      ),
    )
  return (head && (yield* tryAgainst({ head, base: null }))) || message
})
