import type { CommandResult } from '@conductor/contract'
import { distinct, type Failure, msg, type Text } from '@conductor/contract/internal/text'
import * as Effect from 'effect/Effect'
import { pinPatchedTree } from '../../commands/copy-spec.ts'
import { commandFailure } from '../../commands/expectations.ts'
import { ConductorError } from '../../core/errors.ts'
import { hashJson, sha256 } from '../../core/files.ts'
import { runInFreshCopy, UNTRUSTED } from '../../commands/sequence.ts'
import type { PatchGates } from '../../ledger/events.ts'
import type { Journal } from '../../ledger/journal.ts'
import { Ledger } from '../../services/ledger.ts'
import { RunContext } from '../../services/run-context.ts'
import { Jobs, requireSandbox } from '../../services/jobs.ts'
import { Scheduler } from '../../services/scheduler.ts'
import { pinning } from '../../services/workspace.ts'
import type { JobOptions } from '../options.ts'
import { runSideWork } from '../side-work.ts'
import { type Applicable, listPatches } from './select.ts'

/** Patches that pass alone may fail together, so each lane's commands run again on the sum of them all. Gives warnings. */
export async function checkCombinedPatches(
  workspace: string,
  journal: Journal,
  lanes: readonly Applicable[],
  options: JobOptions,
): Promise<Text[]> {
  const gated = lanes.flatMap(({ lane, gates }) => (gates ? { lane, gates } : []))
  if (gated.length === 0) return []
  const byGates = new Map(
    gated.map((one) => [hashJson([one.gates.copy.linked, one.gates.copy.setup, one.gates.commands]), one]),
  )
  // The tree holds every patch, so any command may run a repro's code.
  const isUntrusted = gated.some(({ gates }) => gates.untrusted)
  const checkAll = Effect.gen(function* () {
    // Workers say what sandbox they have only when they are asked for an agent.
    const jobs = yield* Jobs
    const agent = [...journal.fold.attempts.values()][0]?.[0]?.started.agent
    if (options.executor && agent) yield* Effect.ignore(jobs.probe(agent, { anonymous: false }))
    if (gated.some(({ gates }) => gates.commands.length > 0)) yield* requireSandbox
    const tree = yield* pinning((pins, signal) => pinPatchedTree(pins, listPatches(lanes), signal))
    const inSlot = (yield* Scheduler).slots(undefined)
    return yield* Effect.forEach(byGates.values(), (one) => inSlot(runGates(one, tree, isUntrusted)), {
      concurrency: 'unbounded',
    })
  })
  const results = await runSideWork(workspace, journal, options, checkAll)
  const [first] = results.flatMap(({ failures }) => failures)
  if (!first) return distinct(results.flatMap(({ warnings }) => warnings))
  throw new ConductorError(
    'conflict',
    msg`The patches pass alone but not together, so nothing was applied. Lane ${first.lane} (${first.code}): ${first.message}\nIts logs: ${first.log}\nApply fewer lanes: conductor apply ${journal.fold.first.run} LANE`,
  )
}

const runGates = Effect.fnUntraced(function* (
  { lane, gates: stored }: { lane: string; gates: PatchGates },
  tree: string,
  isUntrusted: boolean,
) {
  const gates = (yield* RunContext).secrets.restoreDeep(stored)
  const options = { owner: '@apply', name: `${(yield* Ledger).since}/${lane}`, ...(isUntrusted && UNTRUSTED) }
  const commands = gates.commands.map(({ command }) => command)
  const results = yield* runInFreshCopy(options, { ...gates.copy, tree }, [], commands)
  const failures: (Failure & { lane: string })[] = []
  const warnings: Text[] = []
  for (const [index, expected] of gates.commands.entries()) {
    const result = results[index] as CommandResult
    const failure = commandFailure(expected, result)
    if (expected.printed !== undefined && expected.printed !== sha256(result.stdout))
      warnings.push(
        msg`With all the patches, \`${expected.name}\` prints something else. A function check read it, and cannot run again: see ${result.log}`,
      )
    if (failure) failures.push({ ...failure, lane })
  }
  return { failures, warnings }
})
