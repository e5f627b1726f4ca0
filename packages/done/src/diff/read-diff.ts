import type { TreeChange } from '@conductor/contract'
import { type IsTest, testMatcher } from '../paths.ts'
import { SourceFile } from '../syntax/source-file.ts'
import type { TestCase } from '../syntax/test-cases.ts'
import { findLoosenedSettings } from './configuration.ts'
import { type MatchedTests, matchTests } from './match-tests.ts'
import { findSilencers } from './silencers.ts'
import { findSkips } from './skips.ts'
import type { ChangedFile, Weakness } from './types.ts'
import { findWeakenedTests } from './weakened-tests.ts'

export interface DiffReading {
  readonly files: readonly ChangedFile[]
  readonly tests: MatchedTests
  readonly findings: readonly Weakness[]
  /** What a runner's report shows better. It counts only where no report can be had. */
  readonly unlessReported: readonly Weakness[]
  /** What a test of the base used, and the change removes from the source. */
  readonly findLostSubject: (test: TestCase) => string | undefined
  /** Whether the content of a test of the base turns up in new or grown tests. */
  readonly seemsMerged: (test: TestCase) => boolean
}

/** Reads a change for what weakens the tests or the checks. It runs nothing. */
export async function readDiff(changes: readonly TreeChange[], isTest: IsTest = testMatcher()): Promise<DiffReading> {
  const files = changes.map(({ path, before, after }) => ({
    path,
    isTest: isTest(path),
    before: before === null ? undefined : new SourceFile(path, before, 'base'),
    after: after === null ? undefined : new SourceFile(path, after),
  }))
  const tests = matchTests(files)
  const all = [
    ...findSkips(files, tests),
    ...findWeakenedTests(files, tests),
    ...findSilencers(files),
    ...findLoosenedSettings(files),
  ]
  return await Promise.resolve({
    files,
    tests,
    findings: all.filter(({ rule, severity }) => severity !== 'low' && !/skipped|deleted/.test(rule)),
    unlessReported: all.filter(({ rule, severity }) => severity !== 'low' && /skipped|deleted/.test(rule)),
    findLostSubject: () => undefined,
    seemsMerged: () => false,
  })
}
