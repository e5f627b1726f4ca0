import { msg } from '@conductor/contract/internal/text'
import { mapPaced } from '../syntax/pace.ts'
import { listTokens } from '../syntax/source-file.ts'
import type { TestCase } from '../syntax/test-cases.ts'
import { listTestTokens, type MatchedTests } from './match-tests.ts'
import type { Weakness } from './types.ts'

/** The share of a deleted test's words and values that must turn up in new test code for it to count as merged. */
const MERGED = 0.85

/** Gives a function that says whether a test's content turns up in the tests that are new or have grown. */
export async function readMerges({ added, pairs }: MatchedTests): Promise<(test: TestCase) => boolean> {
  const written = new Set<string>()
  const note = (tokens: readonly string[]): void => {
    for (const token of tokens) written.add(token)
  }
  await mapPaced(added, (test) => note([...listTokens(test.name), ...listTestTokens(test)]))
  await mapPaced(pairs, ({ before, after }) => {
    const tokens = listTestTokens(after)
    if (tokens.length > listTestTokens(before).length) note(tokens)
  })
  return (test) => {
    const words = new Set(listTestTokens(test).filter((token) => /[\p{L}\p{N}]/u.test(token)))
    return words.size > 0 && words.intersection(written).size >= words.size * MERGED
  }
}

export async function findDeletedTests(
  { removed }: MatchedTests,
  isExplained: (test: TestCase) => boolean,
): Promise<Weakness[]> {
  const report = (test: TestCase): Weakness => ({
    rule: 'deleted-test',
    severity: 'high',
    claim: msg`The test "${test.name}" was deleted`,
    reason: msg`The code that it tests still exists, and no new test takes its place. Put it back, and make it pass.`,
    evidence: [test.file.anchor(test.nameAt)],
  })
  return (await mapPaced(removed, (test) => (isExplained(test) ? [] : [report(test)]))).flat()
}
