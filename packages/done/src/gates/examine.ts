// Every gate, in order, on one change.
import { ContractError, type Tree } from '@conductor/contract'
import type { Weakness } from '../diff/types.ts'
import { type ChangeOptions, openChange } from './change.ts'
import { type HunksResult, revertHunks } from './hunks-tested.ts'
import { type NewTestsResult, runNewTests } from './new-tests.ts'
import { type OldTestsResult, runOldTests } from './old-tests.ts'
import { describeMissedPlants, findTestsNotRun, plantFailures, type PlantResult } from './planted-failure.ts'
import { type CheckOptions, type CheckResult, describeFailure, planChecks, runChecks } from './run-checks.ts'

export interface ExamineOptions extends ChangeOptions, CheckOptions {
  /** Given, each hunk is taken back in turn, for this long at most. */
  readonly hunksMs?: number | undefined
}

/** A part is `null` if it was not asked for, or a failure came before it. */
export interface Examination {
  readonly changed: readonly string[]
  /** Each reason why the work has failed, as a sentence. */
  readonly failures: readonly string[]
  readonly findings: readonly Weakness[]
  readonly checks: readonly CheckResult[]
  readonly plants: readonly PlantResult[] | null
  readonly oldTests: OldTestsResult['status'] | null
  readonly newTests: NewTestsResult['status'] | null
  readonly hunks: Omit<HunksResult, 'findings'> | null
}

export const noTestCommand = (): ContractError =>
  new ContractError('project', [
    {
      path: '',
      message:
        'No test command was found: no "test" script, Python tests, go.mod, Cargo.toml, or recipe of make or just',
      fix: "Name it in conductor.config.ts: export default { done: { checks: { test: 'COMMAND' } } }",
    },
  ])

export const NO_TESTS_LEFT = 'The change leaves the project with no test command. Restore it.'

/** Throws a `ContractError` if the project has no test command, before the change or after it. */
export async function examine(tree: Tree, options: ExamineOptions): Promise<Examination> {
  const change = await openChange(tree, options)
  const plan = await planChecks(change, options)
  if (![...plan.base, ...plan.head].some(({ kind }) => kind === 'test')) throw noTestCommand()

  const { results: checks, suites } = await runChecks(change, plan)
  const stopped = {
    changed: change.changes.map(({ path }) => path),
    findings: [...change.diff.findings, ...change.diff.unlessReported],
    checks,
    plants: null,
    oldTests: null,
    newTests: null,
    hunks: null,
  }
  const failures = checks.filter(({ exitCode }) => exitCode !== 0).map(describeFailure)
  if (suites.length === 0) failures.push(NO_TESTS_LEFT)
  if (failures.length > 0) return { ...stopped, failures }

  const plants: PlantResult[] = []
  for (const suite of suites) plants.push(await plantFailures(change, suite))
  const missed = describeMissedPlants(plants)
  if (missed.length > 0) return { ...stopped, plants, failures: missed }

  const notRun = await findTestsNotRun(change, suites, plants)
  const oldTests = await runOldTests(change, suites)
  const newTests = await runNewTests(change, suites)
  const hunks = options.hunksMs === undefined ? null : await revertHunks(change, suites, options.hunksMs)
  return {
    ...stopped,
    failures: [],
    findings: [
      ...change.diff.findings,
      ...notRun,
      ...oldTests.findings,
      ...newTests.findings,
      ...(hunks?.findings ?? []),
    ],
    plants,
    oldTests: oldTests.status,
    newTests: newTests.status,
    hunks: hunks && { noticed: hunks.noticed, untried: hunks.untried },
  }
}
