// The new tests, run on the old code. If they pass there, they do not test the change.
import { isEdited } from '../diff/match-tests.ts'
import type { Weakness } from '../diff/types.ts'
import { splitHunks } from '../hunks.ts'
import { isCode } from '../paths.ts'
import type { Change } from './change.ts'
import { failureLines, namesTest, runSuites, type Suite } from './run-command.ts'

export interface NewTestsResult {
  /**
   * `fail`: without the change, as they should. `none`: no test was added or edited. `no_source`: only tests changed.
   * `unknown`: the run fails without the change, but not plainly for a new test.
   */
  readonly status: 'fail' | 'pass' | 'unknown' | 'none' | 'no_source'
  readonly findings: readonly Weakness[]
}

const MOST_PLACES = 5

export async function runNewTests(change: Change, suites: readonly Suite[]): Promise<NewTestsResult> {
  const { tests, files } = change.diff
  const written = [...tests.added, ...tests.pairs.filter(isEdited).map(({ after }) => after)]
  // Tests in other languages or in an unusual style, and rows in a file of test data, are known only by their file.
  const hasMovedTests = (path: string): boolean => tests.pairs.some(({ after }) => after.file.path === path)
  const opaque = files.some(
    ({ path, isTest, before, after }) => isTest && after && (!after.language || (!before && !hasMovedTests(path))),
  )
  if (written.length === 0 && !opaque) return { status: 'none', findings: [] }
  const changesSource = files.some(
    (file) => !file.isTest && (isCode(file.path) ? splitHunks(file).length > 0 : !isProse(file.path)),
  )
  if (!changesSource) return { status: 'no_source', findings: [] }

  const ran = await runSuites(change.withOldSource(), suites)
  const failures = ran ? failureLines(ran) : []
  const isNamed = written.some((test) => !test.isScript && namesTest(failures, test))
  const isNewFile = (path: string): boolean => files.some((file) => file.path === path && file.isTest && !file.before)
  const failsToLoad = written.some(
    ({ file }) => isNewFile(file.path) && failures.some((line) => line.includes(file.path)),
  )
  // A base that was failing already would fail with any new test.
  if (ran && (isNamed || failsToLoad || !(await runSuites(change.base(), suites))))
    return { status: 'fail', findings: [] }

  const status = ran ? 'unknown' : 'pass'
  const [only, second] = tests.added
  if (!only) return { status, findings: [] }
  const subject = second
    ? `None of the ${tests.added.length} new tests fails`
    : `The new test "${only.name}" does not fail`
  const finding: Weakness = {
    rule: 'passes-without-change',
    severity: 'medium',
    claim: `${subject} without the change`,
    reason:
      status === 'pass'
        ? 'With the source as it was, every test passes.'
        : 'With the source as it was, only tests that failed already are seen to fail.',
    evidence: tests.added.slice(0, MOST_PLACES).map(({ file, nameAt }) => file.anchor(nameAt)),
  }
  return { status, findings: [finding] }
}

const isProse = (path: string): boolean => /\.(?:md|rst|adoc)$|(?:^|\/)\.github\//i.test(path)
