// The base's tests, run on the new code. Those that fail are the expectations that the change altered or dropped.
import { isEdited } from '../diff/match-tests.ts'
import type { Weakness } from '../diff/types.ts'
import { splitHunks } from '../hunks.ts'
import type { Change } from './change.ts'
import { failingLines, joinOutput } from '../failing-lines.ts'
import { failureLines, namesTest, runSuites, type Suite } from './run-command.ts'
import { WORD } from '../syntax/source-file.ts'

export interface OldTestsResult {
  /** `unchanged`: they are still there as they were, and have passed already. */
  readonly status: 'unchanged' | 'pass' | 'fail'
  /** With the diff's suspicions, each settled by the run. */
  readonly findings: readonly Weakness[]
}

type Suspicion = Required<Pick<Weakness, 'test'>> & Weakness

const MOST_PLACES = 5

export async function runOldTests(change: Change, suites: readonly Suite[]): Promise<OldTestsResult> {
  const { tests, findings: known, files } = change.diff
  const suspicions: Suspicion[] = []
  const edited = tests.pairs.filter(isEdited)
  const touched = change.changes.some(({ path, change: how }) => how !== 'added' && change.isTest(path))
  if (!touched && edited.length + tests.removed.length === 0) return { status: 'unchanged', findings: [] }
  const ran = await runSuites(change.withOldTests(), suites)
  if (!ran) return { status: 'pass', findings: unproven(suspicions) }

  const failures = failureLines(ran)
  const proven = suspicions.filter(({ test }) => namesTest(failures, test))
  const settled = proven.map(({ test: _test, ...finding }): Weakness => ({
    ...finding,
    severity: 'high',
    reason: `${finding.reason} As it was, the test fails on the new code, so this hides a failure. Restore it, and make it pass.`,
  }))
  const isReported = (name: string): boolean => [...known, ...settled].some(({ claim }) => claim.includes(`"${name}"`))
  const failing = edited.filter(({ before }) => namesTest(failures, before))
  const changed = failing
    .filter(({ before, after }) => !isReported(before.name) && !isReported(after.name))
    .map(({ before, after }): Weakness => ({
      rule: 'changed-expectation',
      severity: 'medium',
      claim: `The test "${after.name}" now expects something else`,
      reason: 'As it was, it fails on the new code. That is right only if this behaviour was meant to change.',
      evidence: [after.file.anchor(after.nameAt), before.file.anchor(before.nameAt)],
    }))
  const findings = [...settled, ...changed, ...unproven(suspicions.filter((one) => !proven.includes(one)))]
  if (failing.length > 0 || tests.removed.some((test) => namesTest(failures, test))) return { status: 'fail', findings }

  // The runner named no edited test: a helper, a snapshot or an import is at fault.
  const places = [
    ...edited.map(({ after }) => after.file.anchor(after.nameAt)),
    ...files.filter(({ isTest, before }) => isTest && before).flatMap((file) => splitHunks(file)[0]?.anchor ?? []),
    ...tests.removed.map(({ file, nameAt }) => file.anchor(nameAt)),
  ].filter(({ quote }) => WORD.test(quote))
  const whole: Weakness = {
    rule: 'changed-expectation',
    severity: 'medium',
    claim: "The base's tests do not pass on the new code",
    reason: `That is right only if what they relied on was meant to change.\n${failingLines(joinOutput(ran), { length: 600 })}`,
    evidence: places.slice(0, MOST_PLACES),
  }
  return { status: 'fail', findings: places.length > 0 ? [...findings, whole] : findings }
}

/** What is still worth saying of edits that were not shown to hide a failure. */
export const unproven = (suspicions: readonly Suspicion[]): Weakness[] =>
  suspicions.filter(({ severity }) => severity !== 'low').map(({ test: _test, ...finding }) => finding)
