import type { Claim } from '@conductor/contract/internal/text'
import { isData } from '../paths.ts'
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
  | 'never-run'
  | 'survivor'
  | 'hollow-test'

/** A finding about what a change does to the tests or the checks. */
export interface Weakness extends Claim {
  readonly rule: Rule
  /** For an assertion that was removed or made vague: the test as it was. */
  readonly test?: TestCase
}

export interface Weaknesses {
  /** What no run of the tests can show. */
  readonly findings: readonly Weakness[]
  /** What a runner's report shows better. It counts only where no report can be had. */
  readonly unlessReported: readonly Weakness[]
}

/** A changed text file. A side is absent where the file is. */
export interface ChangedFile {
  readonly path: string
  readonly isTest: boolean
  readonly before: SourceFile | undefined
  readonly after: SourceFile | undefined
}

/** Rust keeps tests inside source files. */
export const mayHoldTests = ({ path, isTest }: ChangedFile): boolean =>
  (isTest || path.endsWith('.rs')) && !isData(path)
