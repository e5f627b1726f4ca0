import type { TreeChange } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { isData, type IsTest, testMatcher } from '../paths.ts'
import { parseSource, readUnparsed, type SourceFile } from '../syntax/source-file.ts'
import type { TestCase } from '../syntax/test-cases.ts'
import { findLoosenedSettings } from './configuration.ts'
import { findDeletedTests, readMerges } from './deleted-tests.ts'
import { type MatchedTests, matchTests } from './match-tests.ts'
import { findSilencers } from './silencers.ts'
import { findSkips } from './skips.ts'
import { readLostSubjects } from './subjects.ts'
import type { ChangedFile, Weakness, Weaknesses } from './types.ts'
import { findWeakenedTests } from './weakened-tests.ts'

export interface DiffReading extends Weaknesses {
  readonly files: readonly ChangedFile[]
  readonly tests: MatchedTests
  /** The name or the module that a test of the base used, and that the change removes from the source. */
  readonly findLostSubject: (test: TestCase) => string | undefined
  /** Whether the content of a test of the base turns up in new or grown tests. */
  readonly seemsMerged: (test: TestCase) => boolean
}

/** Reads a change for what weakens the tests or the checks. It runs nothing. */
export async function readDiff(changes: readonly TreeChange[], isTest: IsTest = testMatcher()): Promise<DiffReading> {
  const files: ChangedFile[] = []
  for (const { path, before, after } of changes)
    files.push({
      path,
      isTest: isTest(path),
      before: await readSide(path, before, 'base'),
      after: await readSide(path, after, 'head'),
    })
  const tests = await matchTests(files)
  const subjects = await readLostSubjects(files)
  const findLostSubject = (test: TestCase): string | undefined => subjects(test.file, test)
  const seemsMerged = await readMerges(tests)
  const silencers = await findSilencers(files)
  const settings = await findLoosenedSettings(files)
  return {
    files,
    tests,
    findLostSubject,
    seemsMerged,
    findings: [
      ...(await findWeakenedTests(tests, subjects)),
      ...silencers.findings,
      ...settings.findings,
      ...files.flatMap(reportUnread),
    ],
    unlessReported: [
      ...(await findSkips(files, tests)),
      ...(await findDeletedTests(tests, (test) => findLostSubject(test) !== undefined || seemsMerged(test))),
      ...silencers.unlessReported,
      ...settings.unlessReported,
    ],
  }
}

async function readSide(path: string, text: string | null, side: SourceFile['side']): Promise<SourceFile | undefined> {
  if (text === null) return undefined
  return isData(path) ? readUnparsed(path, text, side) : await parseSource(path, text, side)
}

/** A bundle that is built anew is no news. A test file is, and so is a file that could be read before. */
function reportUnread({ path, isTest, before, after }: ChangedFile): Weakness[] {
  if (!after?.language || after.tree || isData(path) || !(isTest || before?.tree)) return []
  const claim = msg`${path} is too large or too dense to be read`
  const reason = msg`A weakened test or a silenced check in it would not be seen.`
  return [{ rule: 'silenced-check', severity: 'medium', claim, reason, evidence: [after.anchor(0)] }]
}
