// The gates of `done` on a task's code together with its acceptance tests, and the proof that they leave.
import type { TestResult, Tree } from '@conductor/contract'
import { msg, type Text, toEnglish } from '@conductor/contract/internal/text'
import { listWrittenTests } from '../compare/new-tests.ts'
import { isSerious, type Problem } from '../compare/problem.ts'
import { isBroken } from '../compare/run.ts'
import { examineRuns } from '../gates/examine.ts'
import { tryMutants } from '../gates/hunks-tested.ts'
import { describeUntested } from '../gates/lane-gates.ts'
import { openRuns, type Runs, type RunsOptions } from '../gates/runs.ts'
import { catchesMutant, compareWithBefore, findUncovered } from './proof.ts'
import { nameTest } from './trailers.ts'

export interface WorkOptions extends Pick<RunsOptions, 'checks' | 'tests'> {
  /** The files of the acceptance tests. With none, old tests have to stand for the work. */
  readonly acceptanceFiles: readonly string[]
  readonly hunksMs: number
  /** The same code and tests have had their mutants on another base. */
  readonly hadMutants: boolean
}

export interface WorkVerdict {
  /** In the order of their run. One that was skipped, flaky or never ran has `failed`. */
  readonly acceptance: readonly TestResult[]
  /** What else keeps it from landing. */
  readonly problems: readonly Problem[]
  /** Changed functions in which no mutant is caught. */
  readonly untested: readonly Problem[]
  /** Old tests that expect something else. */
  readonly expectations: readonly Problem[]
  readonly provedBy: readonly string[]
  /** Why it has no proof. `null`: it has one, needs none, or has failed before that. */
  readonly unproven: Text | null
}

export async function judgeWork(tree: Tree, options: WorkOptions): Promise<WorkVerdict> {
  const { checks, tests, acceptanceFiles } = options
  const runs = await openRuns(tree, { checks, tests, firstRun: options.hadMutants ? 'kept' : 'probed' })
  const found = (await examineRuns(runs, {})).problems.map((problem) => ({ ...problem, finding: undefined }))
  const isOfAcceptance = await makeAcceptanceMatcher(runs, acceptanceFiles)
  const didNotRun = ({ change }: Problem): boolean => change === 'never-ran' || change === 'skipped'
  const failed = found.filter(
    (one) => one.subject === 'test' && isOfAcceptance(toEnglish(one)) && (isSerious(one) || didNotRun(one)),
  )
  const acceptance = new Map<string, TestResult>()
  for (const { file, name, status, message } of runs.facts.head.tests.filter(isOfAcceptance))
    if (status !== 'skipped' && acceptance.get(nameTest({ file, name }))?.status !== 'failed')
      acceptance.set(nameTest({ file, name }), { file, name, status, message: message?.slice(0, 20_000) ?? '' })
  for (const { file, name, note, detail } of toEnglish(failed))
    if (!isBroken(acceptance.get(nameTest({ file, name })) ?? { file, name, status: 'passed' }))
      acceptance.set(nameTest({ file, name }), { file, name, status: 'failed', message: [note, ...detail].join('\n') })

  const verdict = {
    acceptance: [...acceptance.values()],
    problems: found.filter((one) => isSerious(one) && !failed.includes(one)),
    expectations: found.filter(({ weight }) => weight === 'waits'),
  }
  if (verdict.problems.length > 0 || verdict.acceptance.some(isBroken))
    return { ...verdict, untested: [], provedBy: [], unproven: null }
  return { ...verdict, ...(await findProof(runs, verdict.acceptance, options)) }
}

/** Where a runner does not say which file a test is in, every new test counts. */
async function makeAcceptanceMatcher(
  { facts }: Runs,
  files: readonly string[],
): Promise<(test: Pick<TestResult, 'file' | 'name'>) => boolean> {
  const written = new Set((await listWrittenTests(facts)).map(nameTest))
  const old = new Set(facts.base.tests.map(nameTest))
  return (test) =>
    files.length > 0 &&
    (test.file === null || files.includes(test.file)) &&
    (written.has(nameTest(test)) || !old.has(nameTest(test)))
}

async function findProof(
  runs: Runs,
  acceptance: readonly TestResult[],
  { acceptanceFiles, hunksMs, hadMutants }: WorkOptions,
): Promise<Pick<WorkVerdict, 'untested' | 'provedBy' | 'unproven'>> {
  if (acceptanceFiles.length === 0) return { untested: [], provedBy: [], unproven: (await findUncovered(runs)) ?? null }
  const mutants = hadMutants ? undefined : await tryMutants(runs, hunksMs, { oneCatchEach: true })
  const untested = mutants?.untested.map(describeUntested) ?? []
  const before = await compareWithBefore(runs)
  // The acceptance tests may be data that old tests read, or give no report.
  const candidates = acceptance.length > 0 ? acceptance.map(nameTest) : [...before.keys()]
  const provedBy = candidates.filter((name) => (before.get(name) ?? 'passed') !== 'passed')
  if (provedBy.length === 0) return { untested, provedBy, unproven: msg`Its acceptance tests pass without it too.` }

  const failed = provedBy.filter((name) => before.get(name) === 'failed')
  // On another base, it is enough to leave out those whose worth would have to be shown again.
  if (hadMutants && failed.length > 0) return { untested, provedBy: failed, unproven: null }
  const isShown =
    failed.length === provedBy.length ||
    hadMutants ||
    (await catchesMutant(runs, provedBy, { budgetMs: hunksMs, known: mutants?.caught ?? [] }))
  if (isShown) return { untested, provedBy, unproven: null }
  const unproven =
    failed.length > 0 ? null : msg`Its acceptance tests only call the new names, and catch no mutant of the code.`
  return { untested, provedBy: failed, unproven }
}
