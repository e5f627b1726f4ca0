// A fix must make a repro pass by changing the source, and not by changing what checks it.
import type { TreeChange } from '@conductor/contract'
import { restoreDefinitions } from '../checks/definitions.ts'
import { isEdited } from '../diff/match-tests.ts'
import { readDiff } from '../diff/read-diff.ts'

/** Why these edits are no fix, as a sentence. It runs nothing. */
export function findFixFault(changes: readonly TreeChange[]): string | undefined {
  const { files, tests, findings } = readDiff(changes)
  const testFile = files.find(({ isTest }) => isTest)
  if (testFile) return `The fix edits ${testFile.path}, which belongs to the tests. It may touch only source files.`

  // Rust keeps tests inside source files.
  const [test] = [...tests.removed, ...tests.pairs.filter(isEdited).map(({ before }) => before)]
  if (test) return `The fix changes or deletes the test "${test.name}" in ${test.file.path}.`

  const [redefined] = Object.keys(restoreDefinitions(changes))
  if (redefined) return `The fix changes how ${redefined} defines one of the project's checks.`

  const weakness = findings.find(({ severity, rule }) => severity === 'high' || rule === 'detects-tests')
  return weakness && `The fix weakens the checks, in ${weakness.evidence[0]?.path}: ${weakness.claim}.`
}
