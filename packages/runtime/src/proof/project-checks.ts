// The project's own checks, before a fix and with it.
import { decodeText } from '@conductor/adapter/internal'
import type { ProjectCheck } from '@conductor/done'
import * as Effect from 'effect/Effect'
import { type FindingProof, msg } from '@conductor/contract/internal/text'
import type { CommandSpec, CopySpec } from '../core/job.ts'
import { commandSpec } from '../commands/spec.ts'
import type { ExpectedCommand } from '../ledger/events.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Workspace } from '../services/workspace.ts'
import { readTree } from '../workspace/tree.ts'
import { runForProof } from './fresh-copy.ts'
import { excerpt, refuted, type Shortcoming } from './judge-runs.ts'
import type { ReproChanges } from './repro-changes.ts'
import type { CommandResult } from '@conductor/contract'

/** A check, and how it fares on the code as it stands. */
export interface KnownCheck {
  readonly check: ProjectCheck
  readonly command: CommandSpec
  readonly before: CommandResult
}

/** Finds the checks as `conductor done` does, and runs them. */
export const runProjectChecks = Effect.fnUntraced(function* (
  name: string,
  copy: CopySpec,
  timeoutMs: number,
): RunGenerator<KnownCheck[]> {
  const { findChecks, toCommand } = yield* Effect.promise(() => import('@conductor/done'))
  const found = yield* (yield* Workspace).withStore(async (store) => {
    const files = readTree(store, copy.tree)
    const read = async (path: string): Promise<string> => decodeText(store.read(files.get(path)?.hash ?? '')).text
    return findChecks({ paths: [...files.keys()], read })
  })
  const checks = found.map((check) => ({ check, command: commandSpec(toCommand(check, { reuse: true }), timeoutMs) }))
  const results = yield* runForProof(
    name,
    copy,
    [],
    checks.map(({ command }) => command),
  )
  return checks.flatMap((check, index) => (results[index] ? { ...check, before: results[index] } : []))
})

export interface NoWorse {
  readonly checks: FindingProof['checks']
  /** The checks that pass with the repro's files and the fix. */
  readonly passing: readonly ExpectedCommand[]
}

/**
 * Runs the checks with the fix alone, where no file of the repro can hide a failure. Then it runs the tests with those
 * files too, as `apply` would leave them. A linter's opinion of a repro's files says nothing about the bug.
 */
export const compareProjectChecks = Effect.fnUntraced(function* (
  name: string,
  copy: CopySpec,
  known: readonly KnownCheck[],
  { added, fix }: ReproChanges,
): RunGenerator<NoWorse | Shortcoming> {
  const { isWorse } = yield* Effect.promise(() => import('@conductor/done'))
  const runnable = known.filter(({ before }) => before.kind === 'exited')
  const tests = runnable.filter(({ check }) => check.kind !== 'lint')
  const rounds = [
    { label: 'checks', what: msg`the fix`, changes: fix, checks: runnable },
    ...(added.length > 0
      ? [{ label: 'tests', what: msg`the fix and the repro's files`, changes: [...fix, ...added], checks: tests }]
      : []),
  ]
  let passing: ExpectedCommand[] = []
  for (const { label, what, changes, checks } of rounds) {
    const results = yield* runForProof(
      `${name}/${label}`,
      copy,
      changes,
      checks.map(({ command }) => command),
    )
    passing = []
    for (const [index, after] of results.entries()) {
      const { check, command, before } = checks[index] as KnownCheck
      if (isWorse({ check, result: before, tests: before.tests }, { check, result: after, tests: after.tests }))
        return refuted(
          msg`The project's check "${check.name}" is worse with ${what}.\n${after.kind === 'exited' ? excerpt(after) : after.reason}`,
        )
      if (after.kind === 'exited' && after.exitCode === 0)
        passing.push({ name: check.name, command, expect: {}, mustFail: false })
    }
  }
  const checks = known.map(({ check, before }) => ({
    name: check.name,
    status:
      before.kind !== 'exited'
        ? ('not_run' as const)
        : before.exitCode === 0
          ? ('passed' as const)
          : ('failed_before' as const),
  }))
  return { checks, passing }
})
