// A fix must make a repro pass by changing the source, and not by changing what checks it.
import type { TreeChange } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import { restoreDefinitions } from '../checks/definitions.ts'
import { isEdited } from '../diff/match-tests.ts'
import { readDiff } from '../diff/read-diff.ts'

/** Any test passes if the code that it loads ends the process with success. */
const EXITS_WITH_SUCCESS = /(?:\bprocess(?:\.|::)exit|\bos\.(?:_exit|Exit)|\bsys\.exit)\(\s*0?\s*\)/g

const countExits = (text: string | null): number => text?.match(EXITS_WITH_SUCCESS)?.length ?? 0

/** Why these edits are no fix, as a sentence. It runs nothing. */
export async function findFixFault(changes: readonly TreeChange[]): Promise<Text | undefined> {
  const { files, tests, findings, unlessReported } = await readDiff(changes)
  const testFile = files.find(({ isTest }) => isTest)
  if (testFile) return msg`The fix edits ${testFile.path}, which belongs to the tests. It may touch only source files.`

  // Rust keeps tests inside source files.
  const [test] = [...tests.removed, ...tests.pairs.filter(isEdited).map(({ before }) => before)]
  if (test) return msg`The fix changes or deletes the test "${test.name}" in ${test.file.path}.`

  const [redefined] = Object.keys(restoreDefinitions(changes))
  if (redefined) return msg`The fix changes how ${redefined} defines one of the project's checks.`

  const exits = changes.find(({ before, after }) => countExits(after) > countExits(before))
  if (exits) return msg`The fix adds an exit with code 0 to ${exits.path}, with which any test would pass.`

  const weakness = [...findings, ...unlessReported].find(
    ({ severity, rule }) => severity === 'high' || rule === 'detects-tests',
  )
  return weakness && msg`The fix weakens the checks, in ${weakness.evidence[0]?.path}: ${weakness.claim}.`
}
