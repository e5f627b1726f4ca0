import type { Failure } from '@conductor/contract'
import * as Effect from 'effect/Effect'
import { Copy } from '../../dispatch/command-sequence.ts'
import { commandFailure } from '../../collect/expectations.ts'
import { patchedTree } from '../../collect/tree.ts'
import { ConductorError } from '../../core/errors.ts'
import { digestOf, sha256 } from '../../core/files.ts'
import type { Journal } from '../../ledger/journal.ts'
import type { JobOptions } from '../options.ts'
import { sideSession } from '../../run/side-session.ts'
import { type Applicable, patchesOf } from './select.ts'

/** Patches that pass alone may fail together, so each lane's commands run again on the sum of them all. Gives warnings. */
export async function checkSum(
  workspace: string,
  journal: Journal,
  lanes: readonly Applicable[],
  options: JobOptions,
): Promise<string[]> {
  const warnings = new Set<string>()
  const distinct = new Map(
    lanes.map((one) => [digestOf([one.gates.copy.linked, one.gates.copy.setup, one.gates.commands]), one]),
  )
  const failures: (Failure & { lane: string })[] = []
  await sideSession(workspace, journal, options, (session) => {
    const tree = patchedTree(session.bench, patchesOf(lanes))
    const check = async ({ lane, gates: stored }: Applicable): Promise<void> => {
      const gates = session.bench.secrets.restoreDeep(stored)
      const copy = new Copy(session, '@apply', `${session.since}/${lane}`, () => ({ ...gates.copy, tree }))
      for (const expected of gates.commands) {
        const ran = await copy.run(expected.command)
        const failure = commandFailure(expected, ran)
        if (expected.printed !== undefined && expected.printed !== sha256(ran.stdout))
          warnings.add(
            `With all the patches, \`${expected.name}\` prints something else. A function check read it, and cannot run again: see ${ran.where.log}`,
          )
        if (failure) failures.push({ ...failure, lane })
      }
      copy.release()
    }
    return Effect.forEach(distinct.values(), (one) => session.pool.withPermit(Effect.promise(() => check(one))), {
      concurrency: 'unbounded',
      discard: true,
    })
  })
  const [first] = failures
  if (!first) return [...warnings]
  throw new ConductorError(
    'conflict',
    `The patches pass alone but not together, so nothing was applied. Lane ${first.lane} (${first.code}): ${first.message}\n` +
      `Its logs: ${first.log}\nApply fewer lanes: conductor apply ${journal.fold.first.run} LANE`,
  )
}
