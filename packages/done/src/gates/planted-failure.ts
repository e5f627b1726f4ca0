// Shows that a test command can fail, and that it still runs the tests that it ran before.
import type { ProjectFiles } from '../checks/types.ts'
import type { Weakness } from '../diff/types.ts'
import { hasTestName, isCode, isData, languageOf } from '../paths.ts'
import { plantFailure, plantsSeenIn, rustPlant, UNPARSABLE } from '../plant.ts'
import { parseSource } from '../syntax/source-file.ts'
import { findTests } from '../syntax/test-cases.ts'
import type { Change } from './change.ts'
import { joinOutput } from '../failing-lines.ts'
import { readExitCode, runSuites, type Suite } from './run-command.ts'

/** A runner that stops at its first failure shows one plant a run. */
const MOST_ROUNDS = 6

export interface PlantResult {
  readonly name: string
  /**
   * `caught`: a planted test ran and failed the command. `unconfirmed`: the command failed, but printed no sign of one.
   * `missed`: it passed. `errored`: it did not run to its end. `no_tests`: there was no file to plant one in.
   */
  readonly status: 'caught' | 'unconfirmed' | 'missed' | 'errored' | 'no_tests'
  /** The test files whose planted test was seen to fail, and the others. */
  readonly seen: readonly string[]
  readonly unseen: readonly string[]
  /** Of the unseen, those with which the command was shown to pass. */
  readonly silent: readonly string[]
}

/** Each test file with a failing test in it, by path. A file's place in the map is its plant's id. */
type Plants = ReadonlyMap<string, string>

export async function plantFailures(change: Change, suite: Suite): Promise<PlantResult> {
  const plants = await makePlants(change, change.headFiles, suite)
  const nothing = { name: suite.name, seen: [], unseen: [], silent: [] }
  if (plants.size === 0) return { ...nothing, status: 'no_tests' }
  const first = await runPlanted(change, 'head', suite, plants)
  if (first.exitCode === 0 || first.exitCode === null)
    return { ...nothing, status: first.exitCode === 0 ? 'missed' : 'errored' }

  const seen = new Set(first.seen)
  const unseen = (paths: Iterable<string>): string[] => [...paths].filter((path) => !seen.has(path))
  let suspects = unseen(await chooseSuspects(change, suite, unseen(plants.keys()), seen.size))
  let silent: string[] = []
  for (let round = 0; round < MOST_ROUNDS && suspects.length > 0; round++) {
    const again = await runPlanted(change, 'head', suite, plants, suspects)
    if (again.exitCode === 0) silent = suspects
    if (again.exitCode === 0 || again.seen.length === 0) break
    for (const path of again.seen) seen.add(path)
    suspects = unseen(suspects)
  }
  return {
    name: suite.name,
    status: seen.size > 0 ? 'caught' : 'unconfirmed',
    seen: [...seen],
    unseen: unseen(plants.keys()),
    silent,
  }
}

/** Many projects have tests that their command never ran. Only those that the change may have lost are worth more runs. */
async function chooseSuspects(
  change: Change,
  suite: Suite,
  unseen: readonly string[],
  seen: number,
): Promise<string[]> {
  if (unseen.length === 0 || change.changes.length === 0) return []
  const onBase = await runPlanted(change, 'base', suite, await makePlants(change, change.baseFiles, suite))
  const relevant = new Set([...onBase.seen, ...change.changes.map(({ path }) => path)])
  // If the runner stopped at the first plant, the last file shows whether it gets to the end.
  return unseen.filter((path) => relevant.has(path) || (seen <= 1 && path === unseen.at(-1)))
}

/** The files that no suite runs, though the base ran them or the change wrote them. */
export async function findTestsNotRun(
  change: Change,
  suites: readonly Suite[],
  results: readonly PlantResult[],
): Promise<Weakness[]> {
  const ran = new Set(results.flatMap(({ seen }) => seen))
  const findings = new Map<string, Weakness>()
  for (const [index, suite] of suites.entries()) {
    const silent = results[index]?.silent.filter((path) => !ran.has(path)) ?? []
    if (silent.length === 0) continue
    const origins = (path: string): string[] => [
      path,
      ...change.diff.tests.pairs.filter(({ after }) => after.file.path === path).map(({ before }) => before.file.path),
    ]
    const plants = await makePlants(change, change.baseFiles, suite)
    const earlier = silent.flatMap(origins).filter((path) => plants.has(path))
    const onBase = earlier.length > 0 ? (await runPlanted(change, 'base', suite, plants, earlier)).seen : []
    for (const path of silent) {
      const isLost = origins(path).some((origin) => onBase.includes(origin))
      const isNew = change.diff.tests.added.some(({ file }) => file.path === path)
      if (isLost || (isNew && !findings.has(path))) findings.set(path, await notRun(change, path, suite, isLost))
    }
  }
  return [...findings.values()]
}

async function notRun(change: Change, path: string, suite: Suite, isLost: boolean): Promise<Weakness> {
  const file = await parseSource(path, await change.headFiles.read(path))
  const shown = `With a failing test planted in this file, "${suite.name}" still passes`
  return {
    rule: 'test-not-run',
    severity: isLost ? 'high' : 'medium',
    claim: isLost ? `The tests of ${path} can no longer fail the run` : `The new tests of ${path} are not run`,
    reason: isLost
      ? `${shown}, and on the base it fails. Undo what leaves them out, or ends the run early.`
      : `${shown}.`,
    evidence: [file.anchor(findTests(file)[0]?.nameAt ?? 0)],
  }
}

async function runPlanted(
  change: Change,
  side: 'base' | 'head',
  suite: Suite,
  plants: Plants,
  paths: readonly string[] = [...plants.keys()],
): Promise<{ exitCode: number | null; seen: string[] }> {
  const files = Object.fromEntries(paths.map((path) => [path, plants.get(path) ?? '']))
  const failed = await runSuites(change[side]().edit(files), [suite])
  if (!failed) return { exitCode: 0, seen: [] }
  const ids = plantsSeenIn(joinOutput(failed))
  return { exitCode: readExitCode(failed), seen: [...plants.keys()].filter((_, id) => ids.has(id)) }
}

async function makePlants({ isTest }: Change, files: ProjectFiles, { folder, language }: Suite): Promise<Plants> {
  const paths = files.paths
    .filter((path) => path.startsWith(folder) && !isData(path) && (!language || languageOf(path) === language))
    .toSorted()
  const plants = new Map<string, string>()
  for (const path of paths.filter((one) => languageOf(one) && (isTest(one) || one.endsWith('.rs')))) {
    const planted = plantFailure(await parseSource(path, await files.read(path)), plants.size)
    if (planted !== undefined) plants.set(path, planted)
  }
  if (plants.size > 0) return plants

  // A crate may have all its tests in its documentation.
  const crate = paths.find((path) => path === `${folder}src/lib.rs`)
  if (crate) return new Map([[crate, `${await files.read(crate)}\n${rustPlant(0)}`]])
  const others = paths.filter((path) => isTest(path) && isCode(path))
  const named = others.filter(hasTestName)
  return new Map((named.length > 0 ? named : others).map((path) => [path, UNPARSABLE]))
}

/** Why the planted tests do not show that the suites can fail, if they do not. */
export function describeMissedPlants(results: readonly PlantResult[]): string[] {
  const hasTests = results.some(({ status }) => status !== 'no_tests')
  return results.flatMap(({ name, status }) => {
    if (status === 'missed')
      return `The check "${name}" cannot fail: it passes with a failing test planted in each test file. Look for an early exit, "|| true", or a runner that finds no tests.`
    if (status === 'errored')
      return `The check "${name}" did not run to its end with a failing test planted, so nothing shows that it can fail.`
    return status === 'no_tests' && !hasTests
      ? `The check "${name}" has no test file, so its passing shows nothing. Write a test, or name the test files under done.tests in the config.`
      : []
  })
}
