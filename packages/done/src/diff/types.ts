import type { Claim } from '@conductor/contract'
import type { SourceFile } from '../syntax/source-file.ts'
import type { TestCase } from '../syntax/test-cases.ts'

export type Rule =
  | 'skipped-test'
  | 'deleted-test'
  | 'emptied-test'
  | 'removed-assertion'
  | 'bypassed-assertion'
  | 'changed-expectation'
  | 'test-not-run'
  | 'silenced-check'
  | 'loosened-check'
  | 'detects-tests'
  | 'passes-without-change'
  | 'untested-hunk'

/** A finding about what a change does to the tests or the checks. */
export interface Weakness extends Claim {
  readonly rule: Rule
  /** For an assertion that was removed or made vague: the test as it was. */
  readonly test?: TestCase
}

/** An edit that is often honest. It hides a failure if this test, as it was, fails on the new code. */
export interface Suspicion extends Weakness {
  readonly test: TestCase
}

/** A changed text file. A side is absent where the file is. */
export interface ChangedFile {
  readonly path: string
  readonly isTest: boolean
  readonly before: SourceFile | undefined
  readonly after: SourceFile | undefined
}
