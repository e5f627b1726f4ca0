// Tests that are written before the work, by someone other than its implementer.
import type { TestResult, Tree } from '@conductor/contract'
import { english, msg, type Text } from '@conductor/contract/internal/text'
import { findChecks, namedChecks } from '../checks/find.ts'
import type { ProjectCheck } from '../checks/types.ts'
import { readCode } from '../compare/sources.ts'
import { describeFailedCheck } from '../compare/failures.ts'
import { describeFailedTests, describeProblems, fromWeakness, isSerious } from '../compare/problem.ts'
import { hasPassed, isBroken } from '../compare/run.ts'
import { openChange, openFiles } from '../gates/change.ts'
import { runChecks, runProjects } from '../gates/run-checks.ts'
import { noTestCommand, planChecks, type RunsOptions } from '../gates/runs.ts'
import { hasTestName } from '../paths.ts'
import { parseSource } from '../syntax/source-file.ts'
import { findTestCase, findTests } from '../syntax/test-cases.ts'

type Options = Pick<RunsOptions, 'checks' | 'tests'>

const listChecks = async (tree: Tree, { checks }: Options): Promise<ProjectCheck[]> =>
  checks ? namedChecks(checks) : findChecks(await openFiles(tree))

export async function assertTestCommand(tree: Tree, options: Options): Promise<void> {
  if (!(await listChecks(tree, options)).some(({ kind }) => kind === 'test')) throw noTestCommand()
}

/** What fails before any work, if anything does. A project with no test yet passes. */
export async function findFailureAtStart(tree: Tree, options: Options): Promise<Text | undefined> {
  const copy = tree.with()
  const { run } = await runProjects(copy, await listChecks(tree, options))
  await copy.release()
  const broken = run.tests.filter(isBroken)
  if (broken.length > 0) return describeFailedTests(broken)
  const failed = run.checks.filter(
    (ran) => !hasPassed(ran) && !(ran.tests?.kind === 'complete' && ran.tests.tests.length === 0),
  )
  return failed.length > 0 ? describeProblems(failed.map(describeFailedCheck)) : undefined
}

/** `true`, or what their author is told. The tree's base passes its checks, so whatever fails is theirs. */
export async function judgeAcceptanceTests(tree: Tree, options: Options): Promise<true | string> {
  const change = await openChange(tree, options)
  const { changes, diff, isTest, setup } = change
  const others = changes.filter(({ path }) => !isTest(path) || setup.includes(path)).map(({ path }) => path)
  if (others.length > 0)
    return `Write only tests, and leave the source and the runner's settings alone: ${others.join(', ')}`
  const removed = diff.tests.removed.map(({ name }) => name)
  if (removed.length > 0) return `Leave the existing tests in place: ${removed.join(', ')}`
  const weakened = diff.findings.map(fromWeakness).filter(isSerious)
  if (weakened.length > 0)
    return `The existing tests must check as much as they did.\n${english(describeProblems(weakened))}`

  const paths = changes.map(({ path }) => path)
  const { head: suites } = await planChecks(change, { ...options, testsOnly: true })
  const only = paths.every(hasTestName) ? paths : undefined
  const run = await runChecks(change.head(), suites, { only, needsBuild: true, on: msg`before the work` })
  const cut = run.testChecks.filter(({ tests }) => tests?.kind === 'timed-out' || tests?.kind === 'errored')
  if (cut.length > 0)
    return `The tests must fail by an assertion or a missing name.\n${english(describeProblems(cut.map(describeFailedCheck)))}`
  return (
    !run.isGreen ||
    'No new test fails before the work. Check what the task changes, in a file that the test command runs.'
  )
}

/** A file without these tests. `null`: nothing is left of it, or they could not be told from the rest. */
export async function removeTests(path: string, text: string, tests: readonly TestResult[]): Promise<string | null> {
  const file = await parseSource(path, text)
  const found = [...new Set(tests.map((test) => findTestCase(file, test)))]
  if (found.includes(undefined) || found.length >= findTests(file).length) return null
  const spans = found.flatMap((test) => test ?? []).toSorted((a, b) => b.start - a.start)
  return spans.reduce(
    (rest, { start, end }) => rest.slice(0, start).replace(/\s*$/, '') + rest.slice(end).replace(/^[;,]/, ''),
    text,
  )
}

/** The source of each of these tests, or of its whole file where it cannot be found there. */
export async function quoteTests(
  sources: Readonly<Record<string, string>>,
  tests: readonly TestResult[],
): Promise<string[]> {
  const quotes = new Set<string>()
  for (const [path, text] of Object.entries(sources)) {
    const file = await parseSource(path, text)
    for (const test of tests.filter((one) => one.file === path || one.file === null)) {
      const found = findTestCase(file, test)
      quotes.add(`${path}:\n${found ? readCode(found) : text}`)
    }
  }
  return [...quotes]
}
