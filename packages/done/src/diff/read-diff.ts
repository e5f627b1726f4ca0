import type { TreeChange } from '@conductor/contract'
import { type IsTest, testMatcher } from '../paths.ts'
import { SourceFile } from '../syntax/source-file.ts'
import { findLoosenedSettings } from './configuration.ts'
import { type MatchedTests, matchTests } from './match-tests.ts'
import { findSilencers } from './silencers.ts'
import { findSkips } from './skips.ts'
import type { ChangedFile, Suspicion, Weakness } from './types.ts'
import { findWeakenedTests } from './weakened-tests.ts'

export interface DiffReading {
  readonly files: readonly ChangedFile[]
  readonly tests: MatchedTests
  readonly findings: readonly Weakness[]
  /** Only running the old tests can settle these. */
  readonly suspicions: readonly Suspicion[]
}

/** Reads a change for what weakens the tests or the checks. It runs nothing. */
export function readDiff(changes: readonly TreeChange[], isTest: IsTest = testMatcher()): DiffReading {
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
  return {
    files,
    tests,
    findings: all.filter((one) => !('test' in one)),
    suspicions: all.filter((one): one is Suspicion => 'test' in one),
  }
}
