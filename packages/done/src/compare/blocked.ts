// What a check needed of the user's machine and did not get, and the tests that skipped themselves for want of it.
import type { Blocked } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import { getSyntax } from '../syntax/languages.ts'
import { findTestAt, type TestCase } from '../syntax/test-cases.ts'
import { describeBlocked } from './blocked-words.ts'
import type { Facts } from './facts.ts'
import { quoteFailure, makeKey, type Problem } from './problem.ts'
import { type RanTest, Run } from './run.ts'
import { readVersion } from './sources.ts'

/** Says after a failure what its check was kept from. It is a hint, so it changes no verdict. */
export function explainFailures({ head }: Facts): Text[] {
  return describeBlocked(head.checks.filter((ran) => !new Run([ran]).isGreen).flatMap(({ result }) => result.blocked))
}

/** Such a test is skipped on the base too, so no comparison would show it. */
export async function findStarvedTests(facts: Facts): Promise<Problem[]> {
  const { head, sources } = facts
  const problems: Problem[] = []
  for (const test of head.tests.filter(({ status }) => status === 'skipped')) {
    const all = head.findCheck(test.check)?.result.blocked ?? []
    const source = all.length > 0 ? await sources.locate(test, 'head') : undefined
    const blocked = all.filter((one) => concerns(one, test, source))
    if (blocked.length === 0 || (source && isAlwaysSkipped(source))) continue
    problems.push({
      weight: 'waits',
      change: 'skipped',
      ...(await sources.place(test, 'head')),
      note: msg`skipped itself`,
      detail: [...quoteFailure(test, 1), ...describeBlocked(blocked)],
      key: makeKey('starved', test.id, readVersion(source)),
    })
  }
  return problems
}

/** What only another test of its file names is that one's need. */
function concerns({ kind, name, namedIn }: Blocked, { file, message }: RanTest, test: TestCase | undefined): boolean {
  if (kind === 'host') return true
  if (namedIn !== (file ?? undefined)) return false
  const word = name.split('/').at(-1) ?? name
  if (!test || message?.includes(word)) return true
  const { text } = test.file
  const isInOther = (offset: number): boolean => ![test, undefined].includes(findTestAt(test.file, offset))
  let at = text.indexOf(word)
  if (at < 0) return true
  while (at >= 0 && isInOther(at)) at = text.indexOf(word, at + 1)
  return at >= 0
}

/** A skip that comes after a call may depend on it in ways that syntax does not show, as in a callback for an error. */
function isAlwaysSkipped(test: TestCase): boolean {
  const marks = getSyntax(test.file)?.findSkipMarks(test.file) ?? []
  const calls = test.file.findNodes('call_expression', 'call').filter(({ start }) => start >= test.bodyStart)
  const followsCall = (offset: number): boolean => calls.some(({ start }) => start < offset)
  return marks.some(
    ({ kind, offset }) => kind !== 'conditional' && findTestAt(test.file, offset) === test && !followsCall(offset),
  )
}
