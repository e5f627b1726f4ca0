// Shows that a test command can fail, where no report does: one that gives none, or whose set-up could forge one.
import { msg, type Text } from '@conductor/contract/internal/text'
import { typedCommand } from '../checks/command.ts'
import type { ProjectCheck, ProjectFiles } from '../checks/types.ts'
import { fromWeakness, type Problem } from '../compare/problem.ts'
import { type CheckRun, hasRun, isWholeFile, Run } from '../compare/run.ts'
import { joinOutput } from '../failing-lines.ts'
import { hasTestName, isCode, isData, languageOf } from '../paths.ts'
import { plantFailure, plantsSeenIn, rustPlant, UNPARSABLE } from '../plant.ts'
import { parseSource } from '../syntax/source-file.ts'
import { findTests } from '../syntax/test-cases.ts'
import type { Change } from './change.ts'
import { runChecks, type Runs } from './runs.ts'

/** A runner that stops at its first failure shows one plant a run. */
const MOST_ROUNDS = 6

export interface PlantResult {
  readonly name: string
  /**
   * `caught`: a planted test ran and failed the command. `unconfirmed`: the command failed, but printed no sign of one.
   * `missed`: it passed. `errored`: it did not run to its end. `no_tests`: there was no file to plant one in.
   */
  readonly status: 'caught' | 'unconfirmed' | 'missed' | 'errored' | 'no_tests'
}

export interface Planted {
  readonly results: readonly PlantResult[]
  readonly problems: readonly Problem[]
}

/** Each test file with a failing test in it, by path. A file's place in the map is its plant's id. */
type Plants = ReadonlyMap<string, string>

/** `always`: also where the report can be taken at its word. */
export async function plantFailures(runs: Runs, { always = false } = {}): Promise<Planted> {
  const { change, facts } = runs
  const maybeForged = always || change.setup.length + Object.keys(change.oldDefinitions).length > 0
  const results: PlantResult[] = []
  const problems: Problem[] = []
  for (const ran of facts.head.testChecks.filter((one) => new Run([one]).isGreen)) {
    const files = await chooseFiles(runs, ran, maybeForged)
    if (files?.length === 0) continue
    const plants = await makePlants(change, change.headFiles, ran.check, files)
    if (plants.size === 0 && files) continue
    const { status, silent } = await tryPlants(runs, ran.check, plants)
    results.push({ name: ran.check.name, status })
    const note = status === 'no_tests' && facts.head.testChecks.length > 1 ? undefined : FAILURES[status]
    if (note)
      problems.push({
        weight: 'fails',
        subject: 'check',
        file: null,
        name: typedCommand(ran.check),
        note: note[0],
        detail: [note[1]],
      })
    problems.push(...(await findFilesNotRun(runs, ran.check, silent)))
  }
  const hasNoTests =
    results.length > 1 &&
    results.length === facts.head.testChecks.length &&
    results.every(({ status }) => status === 'no_tests')
  if (hasNoTests)
    problems.push({
      weight: 'fails',
      subject: 'check',
      file: null,
      name: msg`The checks`,
      note: msg`have no test file`,
      detail: [],
    })
  return { results, problems }
}

const FAILURES: Partial<Record<PlantResult['status'], readonly [note: Text, detail: Text]>> = {
  missed: [
    msg`cannot fail`,
    msg`It passes with a failing test planted in each test file. Look for an early exit, "|| true", a pipe, or a runner that finds no tests.`,
  ],
  errored: [msg`not shown to be able to fail`, msg`It did not run to its end with a failing test planted.`],
  no_tests: [
    msg`has no test file`,
    msg`Its passing shows nothing. Write a test, or name the test files under done.tests in the config.`,
  ],
}

/** `undefined`: all that look like tests. A script passes by its exit code, so a report says no more of it than that. */
async function chooseFiles({ facts }: Runs, ran: CheckRun, maybeForged: boolean): Promise<string[] | undefined> {
  if (ran.tests?.kind !== 'complete') return undefined
  const tests = ran.tests.tests.filter(hasRun)
  const files = [...new Set(tests.flatMap(({ file }) => file ?? []))]
  if (maybeForged) return files
  const whole = await Promise.all(tests.filter(isWholeFile).map(({ file }) => facts.sources.open(file, 'head')))
  return whole.flatMap((file) => (file && findTests(file).some(({ isScript }) => isScript) ? file.path : []))
}

/** `silent`: the files with whose planted failures the command was shown to pass. */
async function tryPlants(
  runs: Runs,
  check: ProjectCheck,
  plants: Plants,
): Promise<{ status: PlantResult['status']; silent: string[] }> {
  if (plants.size === 0) return { status: 'no_tests', silent: [] }
  const first = await runPlanted(runs, 'head', check, plants)
  if (first.ending !== 'failed') return { status: first.ending === 'passed' ? 'missed' : 'errored', silent: [] }
  const seen = new Set(first.seen)
  const unseen = (paths: Iterable<string>): string[] => [...paths].filter((path) => !seen.has(path))
  let suspects = unseen(await chooseSuspects(runs, check, unseen(plants.keys()), seen.size))
  let silent: string[] = []
  for (let round = 0; round < MOST_ROUNDS && suspects.length > 0; round++) {
    const again = await runPlanted(runs, 'head', check, plants, suspects)
    if (again.ending === 'passed') silent = suspects
    if (again.seen.length === 0) break
    for (const path of again.seen) seen.add(path)
    suspects = unseen(suspects)
  }
  return { status: seen.size > 0 ? 'caught' : 'unconfirmed', silent }
}

/** Many projects have tests that their command never ran. Only those that the change may have lost are worth more runs. */
async function chooseSuspects(
  runs: Runs,
  check: ProjectCheck,
  unseen: readonly string[],
  seen: number,
): Promise<string[]> {
  const { change } = runs
  if (unseen.length === 0 || change.changes.length === 0) return []
  const onBase = await runPlanted(runs, 'base', check, await makePlants(change, change.baseFiles, check))
  const relevant = new Set([...onBase.seen, ...change.changes.map(({ path }) => path)])
  // If the runner stopped at the first plant, the last file shows whether it gets to the end.
  return unseen.filter((path) => relevant.has(path) || (seen <= 1 && path === unseen.at(-1)))
}

/** Of the silent files, those that the base ran or the change wrote, and that no other check runs. */
async function findFilesNotRun(runs: Runs, check: ProjectCheck, candidates: readonly string[]): Promise<Problem[]> {
  const { change, facts } = runs
  const silent = candidates.filter(
    (path) => !facts.head.tests.some((test) => test.file === path && test.check !== check),
  )
  if (silent.length === 0) return []
  const origins = (path: string): string[] => [
    path,
    ...change.diff.tests.pairs.filter(({ after }) => after.file.path === path).map(({ before }) => before.file.path),
  ]
  const plants = await makePlants(change, change.baseFiles, check)
  const earlier = silent.flatMap(origins).filter((path) => plants.has(path))
  const onBase = earlier.length > 0 ? (await runPlanted(runs, 'base', check, plants, earlier)).seen : []
  const problems: Problem[] = []
  for (const path of silent) {
    const isLost = origins(path).some((origin) => onBase.includes(origin))
    const file = await facts.sources.open(path, 'head')
    if (!file || !(isLost || change.diff.tests.added.some((test) => test.file.path === path))) continue
    const shown = msg`With a failing test planted in this file, "${check.name}" still passes`
    const problem = fromWeakness({
      rule: 'test-not-run',
      severity: 'high',
      claim: isLost ? msg`The tests of ${path} can no longer fail the run` : msg`The new tests of ${path} never ran`,
      reason: isLost
        ? msg`${shown}, and on the base it fails. Undo what leaves them out, or ends the run early.`
        : msg`${shown}.`,
      evidence: [file.anchor(findTests(file)[0]?.nameAt ?? 0)],
    })
    problems.push({ ...problem, change: isLost ? 'lost' : 'never-ran' })
  }
  return problems
}

async function runPlanted(
  { change, suites }: Runs,
  side: 'base' | 'head',
  check: ProjectCheck,
  plants: Plants,
  paths: readonly string[] = [...plants.keys()],
): Promise<{ ending: 'passed' | 'failed' | 'errored'; seen: string[] }> {
  const files = Object.fromEntries(paths.map((path) => [path, plants.get(path) ?? '']))
  const checks = suites.filter((one) => one.kind === 'build' || one === check)
  const ran = (
    await runChecks(change[side]().edit(files), checks, { on: msg`with a planted failure`, reuse: side === 'base' })
  ).findCheck(check)
  if (ran?.result.kind !== 'exited') return { ending: 'errored', seen: [] }
  const run = new Run([ran])
  if (run.isGreen) return { ending: 'passed', seen: [] }
  const ids = plantsSeenIn([joinOutput(ran.result), ...run.tests.map(({ message }) => message)].join('\n'))
  return { ending: 'failed', seen: [...plants.keys()].filter((_, id) => ids.has(id)) }
}

async function makePlants(
  { isTest }: Change,
  files: ProjectFiles,
  { folder, language }: ProjectCheck,
  only?: readonly string[],
): Promise<Plants> {
  const isOwn = (path: string): boolean =>
    path.startsWith(folder) &&
    !isData(path) &&
    (!language || language === 'javascript' || languageOf(path) === language)
  const paths = (only ? files.paths.filter((path) => only.includes(path)) : files.paths.filter(isOwn)).toSorted()
  const plants = new Map<string, string>()
  for (const path of paths.filter((one) => isCode(one) && (isTest(one) || one.endsWith('.rs')))) {
    const planted = plantFailure(await parseSource(path, await files.read(path)), plants.size)
    if (planted !== undefined) plants.set(path, planted)
  }
  if (plants.size > 0 || only) return plants

  // A crate may have all its tests in its documentation.
  const crate = paths.find((path) => path === `${folder}src/lib.rs`)
  if (crate) return new Map([[crate, `${await files.read(crate)}\n${rustPlant(0)}`]])
  const others = paths.filter((path) => isTest(path) && isCode(path))
  const named = others.filter(hasTestName)
  return new Map((named.length > 0 ? named : others).map((path) => [path, UNPARSABLE]))
}
