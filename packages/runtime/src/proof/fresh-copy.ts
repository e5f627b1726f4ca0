// Commands that run an agent's code: each group in a copy of its own, with no network and confined reads.
import { stripVTControlCharacters } from 'node:util'
import * as Effect from 'effect/Effect'
import type { CommandSpec, CopySpec } from '../core/job.ts'
import { type CommandResult, CommandSequence, UNTRUSTED } from '../dispatch/command-sequence.ts'
import { PROOF_OWNER } from '../ledger/keys.ts'
import type { RunGenerator } from '../services/layers.ts'
import { Workspace } from '../services/workspace.ts'
import { type Change, overlay } from '../workspace/changes.ts'
import { readTree, writeTree } from '../workspace/tree.ts'
import type { Observed } from './judge-runs.ts'

export interface Logged extends Observed {
  readonly log: string
}

export function observe({ exitCode, error, facts, stdout, stderr }: Omit<CommandResult, 'where'>): Observed {
  const { process, touched = [] } = facts
  const started =
    exitCode !== null || process.signal !== null || (process.stopped !== null && process.stopped !== 'lost')
  return { exitCode, error, started, touched, output: stripVTControlCharacters([stdout, stderr].join('\n')) }
}

/** Runs the commands in order, in a fresh copy with these changes. `name` tells that copy from all others of the run. */
export const runInFreshCopy = Effect.fnUntraced(function* (
  name: string,
  copy: CopySpec,
  changes: readonly Change[],
  commands: readonly CommandSpec[],
): RunGenerator<Logged[]> {
  const { withStore } = yield* Workspace
  const tree = yield* withStore((store) => writeTree(store, overlay(readTree(store, copy.tree), changes)))
  const sequence = new CommandSequence(PROOF_OWNER, name, Effect.succeed({ ...copy, tree }), UNTRUSTED)
  const results: Logged[] = []
  for (const command of commands) {
    const result = yield* sequence.run(command)
    results.push({ ...observe(result), log: result.where.log })
  }
  yield* sequence.release()
  return results
})
