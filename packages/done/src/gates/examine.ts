// Gathers the runs that a change calls for, and judges them.
import { severities, type Tree } from '@conductor/contract'
import { english, msg, type Text } from '@conductor/contract/internal/text'
import { typedCommand } from '../checks/command.ts'
import { explainFailures, findStarvedTests } from '../compare/blocked.ts'
import { findExpectations } from '../compare/expectations.ts'
import { describeFailedCheck, findConflicts, findFailures, findFlaky } from '../compare/failures.ts'
import { findLosses } from '../compare/losses.ts'
import { findNeedlessTests, findUnrunTests, listWrittenTests } from '../compare/new-tests.ts'
import { fromWeakness, type Problem, type TestChange } from '../compare/problem.ts'
import { hasPassed, hasRun, isBroken, Run } from '../compare/run.ts'
import { splitHunks } from '../hunks.ts'
import { isCode, isData, isProse } from '../paths.ts'
import { isGenerated } from '../strength/changed-code.ts'
import { type Coverage, findNeverRun } from '../strength/coverage.ts'
import { markDiff, type MarkedFile } from '../strength/marked-diff.ts'
import { type MutantCounts, type MutantsResult, tryMutants } from './hunks-tested.ts'
import { remember } from '../syntax/tree.ts'
import { plantFailures, type PlantResult } from './planted-failure.ts'
import { openRuns, runChecks, runOldTests, type Runs, type RunsOptions } from './runs.ts'

export interface ExamineOptions extends RunsOptions {
  /** The keys of the problems that a person has accepted. */
  readonly accepted?: readonly string[] | undefined
  /** The paths that git has as unmerged. */
  readonly unmerged?: readonly string[] | undefined
}

export interface TestCounts {
  /** `exit-code`: some test command gave no report, so its tests are not counted. */
  readonly source: 'report' | 'exit-code'
  readonly passed: number
  readonly failed: number
  readonly skipped: number
}

export interface Examination {
  readonly changed: readonly string[]
  readonly checks: readonly { readonly name: string; readonly command: string; readonly exitCode: number | null }[]
  /** The first check that fails, as a person would type it. */
  readonly failingCommand: string | undefined
  readonly tests: TestCounts
  readonly skippedAsBefore: number
  readonly changes: readonly { readonly file: string | null; readonly name: string; readonly change: TestChange }[]
  /** Weightiest first. */
  readonly problems: readonly Problem[]
  readonly accepted: readonly Problem[]
  /** What could not be verified, each as a sentence. */
  readonly unverified: readonly Text[]
  /** What the failing checks were kept from, each as a line. */
  readonly blocked: readonly Text[]
  readonly plants: readonly PlantResult[]
  /** In statements. `null`: it is not known for some changed source file, or the tests fail. */
  readonly coverage: { readonly changed: number; readonly run: number } | null
  /** The same for the files that could be measured, and the names of the others. */
  readonly measured: { readonly changed: number; readonly run: number; readonly except: readonly string[] }
  /** `null`: none were asked for, or the tests fail. */
  readonly mutants: MutantCounts | null
  /** As `path:line`. */
  readonly untriedMutants: readonly string[]
  /** With `affected`: how many of the test files ran. */
  readonly affected: { readonly run: number; readonly total: number } | null
  readonly diff: readonly MarkedFile[]
}

const WEIGHTS: readonly Problem['weight'][] = ['fails', ...severities.slice(0, 2), 'waits', ...severities.slice(2)]

export const examine = async (tree: Tree, options: ExamineOptions): Promise<Examination> =>
  examineRuns(await openRuns(tree, options), options)

export async function examineRuns(runs: Runs, options: ExamineOptions): Promise<Examination> {
  const { change, facts } = runs
  const { head, base } = facts
  const isAccepted = ({ key }: Problem): boolean => key !== undefined && !!options.accepted?.includes(key)
  const isSample = (path: string): boolean => isData(path) || (change.isTest(path) && !isCode(path))
  const found = [...findConflicts(change.changes, options.unmerged ?? [], isSample), ...(await judgeChecks(runs))]
  found.push(...(await findStarvedTests(facts)))

  let plants: readonly PlantResult[] = []
  let coverage: Coverage | undefined
  let mutants: MutantsResult | undefined
  // A run that has failed may have stopped early, so it says nothing of the tests that it lacks.
  if (found.some((problem) => problem.weight === 'fails' && problem.subject !== 'code' && !isAccepted(problem)))
    found.push(...facts.diff.findings.map(fromWeakness))
  else {
    const planted = await plantFailures(runs)
    plants = planted.results
    const [intact, needless] = await Promise.all([judgeOldTests(runs), judgeNewTests(runs)])
    coverage = await runs.measureCoverage()
    mutants = options.hunksMs === undefined ? undefined : await tryMutants(runs, options.hunksMs)
    const untested = [...findNeverRun(coverage), ...(mutants?.findings ?? [])].map(fromWeakness)
    found.push(...planted.problems, ...intact, ...needless, ...untested)
  }

  const problems = found
    .filter((one) => !isAccepted(one))
    .toSorted((a, b) => WEIGHTS.indexOf(a.weight) - WEIGHTS.indexOf(b.weight))
  const skipped = head.tests.filter(({ status }) => status === 'skipped')
  const added = base.isReported ? facts.added.filter(({ status }) => status === 'passed') : []
  const reaches = [...(coverage?.statements.values() ?? [])]
  const counts = { changed: reaches.length, run: reaches.filter(Boolean).length }
  const ranFiles = new Set(head.tests.flatMap(({ file }) => file ?? []))
  return {
    changed: change.changes.map(({ path }) => path),
    checks: head.checks.map(({ check, result }) => ({
      name: check.name,
      command: typedCommand(check),
      exitCode: result.kind === 'exited' ? result.exitCode : null,
    })),
    failingCommand: head.checks.filter((ran) => !new Run([ran]).isGreen).map(({ check }) => typedCommand(check))[0],
    tests: {
      source: head.isReported ? 'report' : 'exit-code',
      passed: head.tests.filter(({ status }) => status === 'passed').length,
      failed: head.tests.filter(isBroken).length,
      skipped: skipped.length,
    },
    skippedAsBefore: skipped.filter((test) => facts.predecessors.get(test)?.status === 'skipped').length,
    changes: [
      ...found.flatMap(({ file, name, change: how }) => (how ? { file, name: english(name), change: how } : [])),
      ...added.map(({ file, name }) => ({ file, name, change: 'added' as const })),
    ],
    problems,
    accepted: found.filter(isAccepted),
    unverified: listUnverified(runs, plants, options),
    blocked: explainFailures(facts),
    plants,
    coverage: coverage?.unmeasured.length === 0 && options.since !== null ? counts : null,
    measured: { ...counts, except: coverage?.unmeasured ?? [] },
    mutants: mutants?.counts ?? null,
    untriedMutants: mutants?.untried ?? [],
    affected: options.affected ? { run: ranFiles.size, total: runs.testFiles } : null,
    diff: coverage ? markDiff(facts.diff, coverage, mutants?.trials ?? new Map()) : [],
  }
}

/** What the change's own run shows, and its linters as the base defines them. */
export async function judgeChecks({ change, facts, oldLinters, isNarrowed }: Runs): Promise<Problem[]> {
  const { head } = facts
  const problems = [...(await findFailures(facts)), ...(await findFlaky(facts))]
  const fails = (name: Text, detail: Text): Problem => ({
    weight: 'fails',
    subject: 'code',
    file: null,
    name,
    note: '',
    detail: [detail],
  })
  if (head.testChecks.length === 0)
    problems.push(fails(msg`The change leaves the project with no test command`, msg`Restore it.`))
  else if (head.isReported && head.isGreen && !head.tests.some(hasRun) && !isNarrowed)
    problems.push(fails(msg`No test ran`, msg`The test command passes, but finds no test, or skips them all.`))

  const old = await runChecks(change.head().edit(change.oldDefinitions), oldLinters, {
    on: msg`as the base defines it`,
  })
  const failed = old.checks.filter((ran) => !hasPassed(ran))
  // One that fails on the base too was broken, and has been mended.
  const onBase = await runChecks(
    change.base(),
    failed.map(({ check }) => check),
    { reuse: true, on: msg`on the base` },
  )
  const passedBefore = new Set(onBase.checks.filter(hasPassed).map(({ check }) => check))
  for (const ran of failed.filter(({ check }) => passedBefore.has(check))) {
    const problem = describeFailedCheck(ran)
    problems.push({ ...problem, note: msg`${problem.note} as the base defines it` })
  }
  return problems
}

/** Whether the base's tests are all there, check as much, and pass as they were. */
export async function judgeOldTests(runs: Runs): Promise<Problem[]> {
  const { facts } = runs
  const { diff, head, base, sources } = facts
  const old = await runOldTests(runs)
  const losses = await findLosses(facts, old?.run)
  const expectations = old ? await findExpectations(facts, old, losses) : []
  const failed = old?.run.tests.filter(({ status }) => status === 'failed') ?? []
  const asked = new Set(await Promise.all(failed.map((test) => sources.locate(test, 'base'))))
  const read = [
    ...diff.findings.filter(({ test }) => !test || !asked.has(test)),
    ...(head.isReported && isWhole(base) ? [] : diff.unlessReported),
  ]
  return [
    ...losses.values(),
    ...expectations,
    ...read.map(fromWeakness),
    ...(head.isReported ? await findUnrunTests(facts) : []),
  ]
}

/** Its report names every test that it has. */
const isWhole = (run: Run): boolean => run.isReported && run.tests.every(({ status }) => status !== 'not-loaded')

export function changesSource({ facts }: Runs): boolean {
  return facts.diff.files.some(
    (file) => !file.isTest && (isCode(file.path) ? splitHunks(file).length > 0 : !isProse(file.path)),
  )
}

async function judgeNewTests(runs: Runs): Promise<Problem[]> {
  const { facts } = runs
  const written = (await listWrittenTests(facts)).filter(hasRun)
  if (facts.diff.tests.added.length === 0 || !changesSource(runs) || (facts.head.isReported && written.length === 0))
    return []
  return findNeedlessTests(facts, written, await runWithoutChange(runs))
}

/** The change's tests on the old source. Where it is known which files have new or edited ones, only those run. */
export const runWithoutChange = remember(async ({ change, facts, suites }: Runs): Promise<Run> => {
  const files = (await listWrittenTests(facts)).filter(hasRun).flatMap(({ file }) => file ?? [])
  const only = facts.head.isReported && files.length > 0 ? [...new Set(files)] : undefined
  return runChecks(change.withOldSource(), suites, { only, needsBuild: true, on: msg`without the change` })
})

function listUnverified(
  { facts: { head, base, diff } }: Runs,
  plants: readonly PlantResult[],
  { since }: ExamineOptions,
): Text[] {
  const unreported = head.testChecks.filter(({ tests }) => tests?.kind === 'exit-code-only')
  const hasUnknownBase = head.isReported && head.isGreen && base.testChecks.length > 0 && !isWhole(base)
  return [
    ...(since === null ? [msg`There is no commit to compare with.`] : []),
    ...unreported.map(
      ({ check }) => msg`\`${typedCommand(check)}\` gives no report, so it is not known which tests ran.`,
    ),
    ...plants
      .filter(({ status }) => status === 'unconfirmed')
      .map(({ name }) => msg`No planted failure was seen to run in "${name}".`),
    ...diff.files
      .filter((file) => !file.before && !file.isTest && file.after?.tree && isGenerated(file))
      .map(({ path }) => msg`The new file ${path} says that it is generated, so it needs no test.`),
    ...(hasUnknownBase ? [msg`The base's tests did not all run, so only the diff shows whether one was lost.`] : []),
  ]
}
