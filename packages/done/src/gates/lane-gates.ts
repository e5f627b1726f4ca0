// The same gates on a writing lane's patch. Each gives `true`, or what the lane is told in its repair turn.
import {
  type Command,
  durationMs,
  type HunksTested,
  type PlantedFailure,
  type TestsIntact,
  type Tree,
} from '@conductor/contract'
import type { Weakness } from '../diff/types.ts'
import { type Change, openChange } from './change.ts'
import { NO_TESTS_LEFT, noTestCommand } from './examine.ts'
import { revertHunks } from './hunks-tested.ts'
import { runNewTests } from './new-tests.ts'
import { runOldTests } from './old-tests.ts'
import { describeMissedPlants, findTestsNotRun, plantFailures, type PlantResult } from './planted-failure.ts'
import { type CheckOptions, describeFailure, planChecks, runChecks } from './run-checks.ts'
import type { Suite } from './run-command.ts'

export const DEFAULT_HUNKS_BUDGET = '5m'

type Verdict = true | string

interface TestOptions {
  readonly command?: Command | undefined
  readonly tests?: readonly string[] | undefined
}

interface Passing {
  readonly change: Change
  readonly suites: readonly Suite[]
}

export const testsIntact = (tree: Tree, gate: TestsIntact): Promise<Verdict> =>
  oncePassing(tree, gate, async ({ change, suites }) => {
    const old = await runOldTests(change, suites)
    const isStrict = !gate.allowChangedExpectations
    const found = [...change.diff.findings, ...old.findings].filter(
      ({ severity, rule }) => severity === 'high' || (isStrict && /expectation|assertion|deleted/.test(rule)),
    )
    if (found.length > 0) return describeFindings(found)
    return (
      !isStrict ||
      old.status !== 'fail' ||
      'The tests as they were do not pass on the new code. Leave them as they are.'
    )
  })

export const hunksTested = (tree: Tree, gate: HunksTested): Promise<Verdict> =>
  oncePassing(tree, gate, async ({ change, suites }) => {
    const within = gate.within ?? DEFAULT_HUNKS_BUDGET
    const { findings, untried } = await revertHunks(change, suites, durationMs(within))
    if (findings.length > 0) return `${describeFindings(findings)}\nAdd a test for each, or take it out.`
    return untried.length === 0 || `These hunks had no answer within ${within}: ${untried.join(', ')}`
  })

export const plantedFailure = (tree: Tree, gate: PlantedFailure): Promise<Verdict> =>
  oncePassing(tree, gate, async ({ change, suites }) => {
    const plants: PlantResult[] = []
    for (const suite of suites) plants.push(await plantFailures(change, suite))
    const missed = describeMissedPlants(plants)
    if (missed.length > 0) return missed.join('\n')
    const lost = (await findTestsNotRun(change, suites, plants)).filter(({ severity }) => severity === 'high')
    return lost.length === 0 || describeFindings(lost)
  })

/** Every check of the project passes, and the patch has a test that fails without its other changes. */
export async function provesItsFix(tree: Tree, options: CheckOptions & Pick<TestOptions, 'tests'>): Promise<Verdict> {
  const passing = await findPassing(tree, options, false)
  if (typeof passing === 'string') return passing
  const { status } = await runNewTests(passing.change, passing.suites)
  const problems = {
    fail: true,
    none: 'The patch has no new test. Add one that fails without the fix.',
    no_source: 'The patch changes only tests. Fix the source too.',
    pass: 'The new test passes without the fix, so it does not show the fault. Make it fail on the old source.',
    unknown: 'Without the fix, the new test is not seen to fail. Make it fail on the old source.',
  } as const
  return problems[status]
}

export const describeFindings = (findings: readonly Pick<Weakness, 'claim' | 'reason' | 'evidence'>[]): string =>
  findings.map(({ claim, reason, evidence: [at] }) => `${at?.path}:${at?.lineStart}: ${claim}. ${reason}`).join('\n')

/** A lane's gates are given the same tree, and share the first run of its tests. */
const firstRuns = new WeakMap<Tree, Map<string, Promise<Passing | string>>>()

/** What a gate shows means something only where the tests pass. */
async function oncePassing(
  tree: Tree,
  { command, tests }: TestOptions,
  gate: (passing: Passing) => Promise<Verdict>,
): Promise<Verdict> {
  const known = firstRuns.get(tree) ?? new Map<string, Promise<Passing | string>>()
  const key = JSON.stringify([command, tests])
  const first =
    known.get(key) ?? findPassing(tree, { tests, checks: command === undefined ? undefined : { test: command } }, true)
  firstRuns.set(tree, known.set(key, first))
  const passing = await first
  return typeof passing === 'string' ? passing : gate(passing)
}

async function findPassing(
  tree: Tree,
  options: CheckOptions & Pick<TestOptions, 'tests'>,
  testsOnly: boolean,
): Promise<Passing | string> {
  const change = await openChange(tree, { tests: options.tests })
  const plan = await planChecks(change, options)
  if (![...plan.base, ...plan.head].some(({ kind }) => kind === 'test')) throw noTestCommand()
  // What runs in the lane's own copy is run again when its patch is applied together with others.
  const { results, suites } = await runChecks(change, plan, { testsOnly, tree })
  const failed = results.filter(({ exitCode }) => exitCode !== 0)
  if (failed.length > 0) return failed.map((one) => `${describeFailure(one)}\n${one.output}`).join('\n')
  return suites.length > 0 ? { change, suites } : NO_TESTS_LEFT
}
