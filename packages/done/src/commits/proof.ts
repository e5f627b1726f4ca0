// What a change's runs prove. `implement` writes its trailers from this, and `verify --commits` checks them with it.
import type { TestResult } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import { isBroken, isWholeFile, type Run } from '../compare/run.ts'
import { readDiff } from '../diff/read-diff.ts'
import { findMissingName, listTexts } from '../fixes/missing-name.ts'
import { runWithoutChange } from '../gates/examine.ts'
import type { CaughtMutant } from '../gates/hunks-tested.ts'
import { runChecks } from '../gates/run-checks.ts'
import type { Runs } from '../gates/runs.ts'
import { hasTestName } from '../paths.ts'
import { listChangedSources } from '../strength/changed-code.ts'
import { findNeverRun, probeChange, readCoverage } from '../strength/coverage.ts'
import { planMutants } from '../strength/mutants.ts'
import { Trials } from '../strength/trials.ts'
import { nameTest } from './trailers.ts'

const MISSING_MODULE = /Cannot find (?:module|package)|No module named/

/**
 * `unclear`: it did not pass, for a cause that shows nothing about behaviour. It uses a name that the change adds, or
 * its run did not build or end. Such a test is proof only if it also catches a mutant.
 */
export type Before = 'failed' | 'unclear' | 'passed'

/** How each test that passes with the change fared without it, by its name in a trailer. */
export async function compareWithBefore(runs: Runs): Promise<Map<string, Before>> {
  const { head, base, diff } = runs.facts
  const before = await runWithoutChange(runs)
  const texts = listTexts(diff)
  const missesName = (message = ''): boolean => MISSING_MODULE.test(message) || !!findMissingName(message, texts)

  // With no report, the command's exit code speaks for each test file that was written.
  if (!head.isReported) {
    const hasFailed = before.testChecks.some(
      ({ tests, result }) =>
        tests?.kind === 'exit-code-only' && tests.exitCode !== 0 && !missesName(result.stdout + result.stderr),
    )
    const fared = before.isGreen ? 'passed' : hasFailed ? 'failed' : 'unclear'
    const written = diff.files.filter(({ path, isTest, after }) => isTest && after && hasTestName(path))
    return new Map(written.map(({ path }) => [path, fared]))
  }
  // A run that fails with no failed test to show for it did not get as far as the tests.
  const isUnbuilt = !before.isGreen && before.tests.every((test) => test.status !== 'failed' || isWholeFile(test))
  const unloaded = new Set(before.tests.filter(({ status }) => status === 'not-loaded').map(({ file }) => file))
  const passing = head.tests.filter(({ status }) => status === 'passed')
  const fates = passing.map((test): [string, Before] => {
    const was = before.find(test) ?? base.find(test)
    if (was?.status === 'failed') return [nameTest(test), missesName(was.message) ? 'unclear' : 'failed']
    const wasUnloaded = was ? isBroken(was) : isUnbuilt || unloaded.has(test.file) || unloaded.has(null)
    return [nameTest(test), wasUnloaded ? 'unclear' : 'passed']
  })
  // Of several tests with one name, one that failed is enough.
  return new Map([...fates, ...fates.filter(([, fared]) => fared !== 'passed')])
}

/**
 * Whether one of the tests fails once the change's code is broken. That also holds where the code has no mutant that
 * builds, as with a new constant. `known` spares runs.
 */
export async function catchesMutant(
  runs: Runs,
  names: readonly string[],
  { budgetMs, known = [] }: { readonly budgetMs: number; readonly known?: readonly CaughtMutant[] },
): Promise<boolean> {
  const { change, facts, suites } = runs
  const deadline = Date.now() + budgetMs
  const includesNamed = (tests: readonly Pick<TestResult, 'file' | 'name'>[]): boolean =>
    !facts.head.isReported || tests.some((test) => names.includes(nameTest(test)))
  if (known.some(({ kind, tests }) => kind === 'syntax' && includesNamed(tests))) return true

  const coverage = await runs.measureCoverage()
  const all = planMutants(facts.diff, coverage)
  // A hunk that is taken back takes its names along, which a test that only calls them notices too.
  const finer = all.filter(({ kind }) => kind === 'syntax')
  const trials = new Trials(change, suites, facts.head)
  let anyBuilt = false
  for (const mutant of finer.length > 0 ? finer : all) {
    if (Date.now() > deadline) return false
    const { status, failed } = await trials.run(mutant, { bail: false })
    if (status === 'caught' && includesNamed(failed)) return true
    anyBuilt ||= status !== 'unbuildable'
  }
  // Code that no test runs has no mutants either.
  return !anyBuilt && findNeverRun(coverage).length === 0
}

/** Why old tests do not stand for the change. `undefined`: it changes no statement, or they run all that it changes. */
export async function findUncovered({ change, facts, oldSuites }: Runs): Promise<Text | undefined> {
  if (listChangedSources(facts.diff).length === 0) return undefined
  const reversed = change.changes.map((one) => ({ ...one, before: one.after, after: one.before }))
  // A statement that is removed has changed too.
  const sides = [
    { diff: facts.diff, tree: change.withOldTests() },
    { diff: await readDiff(reversed, change.isTest), tree: change.base() },
  ]
  for (const { diff, tree } of sides) {
    const probes = probeChange(diff, { marksTests: false })
    const probed: Run =
      Object.keys(probes).length === 0
        ? facts.base
        : await runChecks(tree.edit(probes), oldSuites, { probes: true, on: msg`for the old tests' coverage` })
    if (!probed.isGreen) return msg`The old tests do not pass as they were.`
    const coverage = readCoverage(diff, facts.base, probed, false)
    const [unmeasured] = coverage.unmeasured
    if (unmeasured) return msg`It is not known whether the old tests run the change to ${unmeasured}.`
    const [missed] = findNeverRun(coverage)
    if (missed)
      return msg`The old tests do not run the change at ${missed.evidence[0]?.path}:${missed.evidence[0]?.lineStart}.`
  }
  return undefined
}
