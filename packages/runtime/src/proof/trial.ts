// One repro's trial: its runs without the fix and with it, the project's checks, and for a diff the base.
import type { CommandResult, Repro, ReproRun } from '@conductor/contract'
import { type FindingProof, isText, msg } from '@conductor/contract/internal/text'
import { joinOutput } from '@conductor/done/light'
import * as Effect from 'effect/Effect'
import type { CopySpec } from '../core/job.ts'
import { noProof } from '../ledger/claims.ts'
import type { FindingProved } from '../ledger/events.ts'
import { proofCopy } from '../ledger/keys.ts'
import type { RunEffect, RunGenerator } from '../services/layers.ts'
import { Workspace } from '../services/workspace.ts'
import { type Change, writeChanges } from '../workspace/changes.ts'
import { readTree } from '../workspace/tree.ts'
import { runForProof } from './fresh-copy.ts'
import { excerpt, judgeSameTests, judgeWithFix, judgeWithoutFix, refuted, type Shortcoming } from './judge-runs.ts'
import { compareProjectChecks, type KnownCheck } from './project-checks.ts'
import { makeReproChanges } from './repro-changes.ts'

/** A test that passes or fails by the toss of a coin gets through three rounds once in 64 times. */
export const ROUNDS = 3

/** Each has a fresh copy, which is named after it. */
export const STAGES = {
  withoutFix: (round: number): string => `without-fix-${round}`,
  withFix: (round: number): string => `with-fix-${round}`,
  project: 'project',
  base: 'base',
} as const

/** What all the repros of one delegation are tried on. */
export interface Ground {
  readonly copy: CopySpec
  /** The patches that the delegation started from. */
  readonly base: readonly string[]
  readonly timeoutMs: number
  /** For a diff: the changes that take it back. */
  readonly undoDiff: readonly Change[] | null
  readonly checks: RunEffect<readonly KnownCheck[]>
}

export type Tried = Pick<FindingProved, 'proof' | 'patch'>

export const untried = ({ status, reason }: Shortcoming): Tried => ({ proof: noProof(status, reason), patch: null })

/** For a repro that breaks no rule of its form. It stops at the first run that speaks against it. */
export const tryRepro = Effect.fnUntraced(function* (ground: Ground, key: string, repro: Repro): RunGenerator<Tried> {
  const { withStore } = yield* Workspace
  const { copy, base, timeoutMs, undoDiff } = ground
  const changes = yield* withStore((store, signal) =>
    makeReproChanges(store, readTree(store, copy.tree), repro, signal),
  )
  if (isText(changes)) return untried(refuted(changes))

  const { added, names, fix, diff, replacements, unfixed } = changes
  const { findMissingName } = yield* Effect.promise(() => import('@conductor/done'))
  const tests = [...repro.argv, ...repro.files.map(({ content }) => content)]
  const texts = { before: [unfixed], after: repro.fix.map((edit) => edit.new), tests }
  const command = { argv: repro.argv, timeoutMs, tests: {} }
  const run = (stage: string, changed: readonly Change[]): RunEffect<CommandResult> =>
    Effect.map(
      runForProof(proofCopy(key, stage), copy, [...changed, ...added], [command]),
      ([ran]) => ran as CommandResult,
    )
  const show = (ran: CommandResult): ReproRun => ({
    exitCode: ran.kind === 'exited' ? ran.exitCode : null,
    output: excerpt(ran, repro.prints),
    log: ran.log,
  })
  const shown: Pick<FindingProof, 'withoutFix' | 'withFix'> = { withoutFix: null, withFix: null }
  const fallShort = (shortcoming: Shortcoming, round = 1): Tried => {
    const flaky = refuted(msg`It is flaky. It held at first, but not in round ${round}: ${shortcoming.reason}`)
    return {
      proof: { ...(round > 1 ? flaky : shortcoming), onBase: null, ...shown, checks: [], diff, replacements },
      patch: null,
    }
  }

  for (let round = 1; round <= ROUNDS; round++) {
    const without = yield* run(STAGES.withoutFix(round), names)
    const passes = judgeWithoutFix(repro, without)
    if (passes || round === 1) Object.assign(shown, { withoutFix: show(without) })
    const name = findMissingName(joinOutput(without), texts)
    if (name)
      return fallShort(
        refuted(msg`It fails because it uses "${name}", which only the fix adds. Test the code as it stands.`),
      )
    if (passes) return fallShort(passes, round)

    const fixed = yield* run(STAGES.withFix(round), fix)
    const fails = judgeWithFix(fixed) ?? judgeSameTests(without, fixed)
    if (fails || round === 1) Object.assign(shown, { withFix: show(fixed) })
    if (fails) return fallShort(fails, round)
  }

  const checked = yield* compareProjectChecks(proofCopy(key, STAGES.project), copy, yield* ground.checks, changes)
  if ('status' in checked) return fallShort(checked)

  const onBase = undoDiff && judgeOnBase(repro, yield* run(STAGES.base, undoDiff))
  const reason = msg`It failed as stated and passed with the fix, ${ROUNDS} times each, and no check of the project got worse.`
  const commands = [{ name: msg`the repro`, command, expect: {}, mustFail: false }, ...checked.passing]
  return {
    proof: { status: 'reproduced', reason, onBase, ...shown, checks: checked.checks, diff, replacements },
    patch: {
      id: yield* withStore((store) => writeChanges(store, [...added, ...fix])),
      gates: { copy, base, commands, untrusted: true },
    },
  }
})

/** A failure of another kind, such as for a module that the change adds, says nothing of the bug. */
function judgeOnBase(repro: Repro, ran: CommandResult): FindingProof['onBase'] {
  if (!judgeWithFix(ran)) return 'passes'
  return judgeWithoutFix(repro, ran) ? null : 'fails'
}
