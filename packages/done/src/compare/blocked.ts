// What a check needed of the user's machine and did not get, and the tests that skipped themselves for want of it.
import type { Blocked } from '@conductor/contract'
import { getSyntax } from '../syntax/languages.ts'
import { findTestAt } from '../syntax/test-cases.ts'
import { describeBlocked } from './blocked-words.ts'
import type { Facts } from './facts.ts'
import { firstLines, makeKey, type Problem } from './problem.ts'
import { type RanTest, Run } from './run.ts'
import { readVersion } from './sources.ts'

/** Says after a failure what its check was kept from. It is a hint, so it changes no verdict. */
export function explainFailures({ head }: Facts): string[] {
  return describeBlocked(head.checks.filter((ran) => !new Run([ran]).isGreen).flatMap(({ result }) => result.blocked))
}

/** Such a test is skipped on the base too, so no comparison would show it. */
export async function findStarvedTests(facts: Facts): Promise<Problem[]> {
  const { head, sources } = facts
  const problems: Problem[] = []
  for (const test of head.tests.filter(({ status }) => status === 'skipped')) {
    const all = head.findCheck(test.check)?.result.blocked ?? []
    const concerns = ({ kind, namedIn }: Blocked): boolean => kind === 'host' || namedIn === (test.file ?? undefined)
    const blocked = all.filter(concerns)
    if (blocked.length === 0 || (await isAlwaysSkipped(test, facts))) continue
    problems.push({
      weight: 'waits',
      change: 'skipped',
      ...(await sources.place(test, 'head')),
      note: 'skipped itself',
      detail: [...firstLines(test.message, 1), ...describeBlocked(blocked)],
      key: makeKey('starved', test.id, readVersion(await sources.locate(test, 'head'))),
    })
  }
  return problems
}

async function isAlwaysSkipped(result: RanTest, { sources }: Facts): Promise<boolean> {
  const test = await sources.locate(result, 'head')
  if (!test) return false
  const marks = getSyntax(test.file)?.findSkipMarks(test.file) ?? []
  return marks.some(({ kind, offset }) => kind !== 'conditional' && findTestAt(test.file, offset) === test)
}
