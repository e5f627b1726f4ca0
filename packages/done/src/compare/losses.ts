// Tests that ran on the base, and no longer do.
import type { Severity } from '@conductor/contract'
import { joinText, msg, type Text } from '@conductor/contract/internal/text'
import { findTests, type TestCase } from '../syntax/test-cases.ts'
import type { Facts } from './facts.ts'
import { firstLines, quoteFailure, makeKey, type Problem } from './problem.ts'
import { hasRun, isBroken, isWholeFile, type RanTest, type Run } from './run.ts'
import { cite, readVersion } from './sources.ts'

/** `oldTests` is the run of the base's tests on the new code, if there was one. Gives each problem by the base's test. */
export async function findLosses(facts: Facts, oldTests: Run | undefined): Promise<Map<RanTest, Problem>> {
  const { base, head, successors } = facts
  const problems = new Map<RanTest, Problem>()
  const isRunning = memoizeRunning(facts)
  for (const test of base.tests.filter(hasRun)) {
    const now = successors.get(test)
    // Where the change's command gives no report, nothing is known of its tests.
    const isKnown = head.findCheck(test.check)?.tests?.kind !== 'exit-code-only'
    if ((now && now.status !== 'skipped') || !isKnown) continue
    const problem = await judgeLoss({ test, now, onNewCode: oldTests?.find(test) }, facts, isRunning)
    if (problem) problems.set(test, problem)
  }
  return problems
}

interface Loss {
  readonly test: RanTest
  /** Set where it is skipped. */
  readonly now: RanTest | undefined
  /** The test as it was, on the new code. */
  readonly onNewCode: RanTest | undefined
}

async function judgeLoss(
  { test, now, onNewCode }: Loss,
  { sources, diff, baseName, head }: Facts,
  isRunning: (test: TestCase) => Promise<boolean>,
): Promise<Problem | undefined> {
  const before = await sources.locate(test, 'base')
  if (isWholeFile(test) && !now) {
    const file = await sources.open(test.file, 'base')
    const isHelper = !file || !findTests(file).some(({ isScript }) => isScript)
    if (isHelper || head.tests.some((other) => other.file === test.file)) return undefined
  }
  const after = before && sources.follow(before)
  const place = await (now ? sources.place(now, 'head') : sources.place(test, 'base'))
  const change = now ? 'skipped' : 'lost'
  const describe = (severity: Severity, claim: Text, ...detail: Text[]): Problem => {
    const evidence = [...new Set([after, before])].flatMap(cite)
    const finding = before && { severity, claim, reason: joinText(detail, ' '), evidence }
    return {
      weight: severity,
      change,
      ...place,
      line: evidence[0]?.lineStart ?? place.line,
      note: now ? msg`skipped, ran on ${baseName}` : msg`lost, ran on ${baseName}`,
      detail,
      finding,
    }
  }
  const waiting = (claim: Text, reason: Text): Problem => ({
    ...describe('medium', claim, reason),
    weight: 'waits',
    note: msg`went away with its subject`,
    key: makeKey('gone', test.id, readVersion(before)),
  })

  const failsNow = onNewCode !== undefined && isBroken(onNewCode)
  const isRow = !now && after !== undefined && (await isRunning(after))
  if (isRow || (!now && before && diff.seemsMerged(before))) {
    // If it fails as it was, that is a changed expectation.
    if (failsNow) return undefined
    if (onNewCode?.status === 'passed')
      return isRow
        ? describe('low', msg`The case "${test.name}" was removed`, msg`As it was, it passes on the new code.`)
        : undefined
    if (isRow && !now)
      return waiting(msg`The case "${test.name}" went away`, msg`The new code no longer leads to this case.`)
  }
  const subject = before && onNewCode?.status !== 'passed' ? diff.findLostSubject(before) : undefined
  if (subject)
    return waiting(
      msg`The test "${test.name}" went away with its subject`,
      msg`It used ${subject}, which the change removes.`,
    )

  const claim = now ? msg`The test "${test.name}" is skipped` : msg`The test "${test.name}" no longer runs`
  const outcome = failsNow
    ? [msg`Its old version fails on the new code:`, ...quoteFailure(onNewCode, 3)]
    : firstLines(now?.message, 1)
  return describe(
    'high',
    claim,
    ...outcome,
    msg`The code that it tests still exists. Make the test run again, and pass.`,
  )
}

/** Whether any result of the change's run comes from this test in the source. */
function memoizeRunning({ head, sources }: Facts): (test: TestCase) => Promise<boolean> {
  const results = Map.groupBy(head.tests.filter(hasRun), ({ file }) => file)
  const running = new Map<string, Set<TestCase | undefined>>()
  return async (test) => {
    const { path } = test.file
    if (!running.has(path))
      running.set(path, new Set(await Promise.all((results.get(path) ?? []).map((one) => sources.locate(one, 'head')))))
    return running.get(path)?.has(test) ?? false
  }
}
