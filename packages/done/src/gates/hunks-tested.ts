// Breaks the change on purpose, in many small ways, to see whether the tests notice.
import { availableParallelism } from 'node:os'
import type { Anchor } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import { cite } from '../compare/sources.ts'
import type { Weakness } from '../diff/types.ts'
import type { Unit } from '../strength/changed-code.ts'
import { type Coverage, listMarkedTests } from '../strength/coverage.ts'
import { isLogging, type Mutant, planMutants } from '../strength/mutants.ts'
import { type Trial, Trials, UNTRIED } from '../strength/trials.ts'
import type { TestCase } from '../syntax/test-cases.ts'
import type { Runs } from './runs.ts'

const MOST_SIDE_BY_SIDE = 4
/** With fewer mutants, to find out whether they can run side by side costs what it would save. */
const WORTH_SIDE_BY_SIDE = 6

export interface MutantCounts {
  readonly caught: number
  readonly survived: number
  readonly unbuildable: number
  readonly untried: number
}

export interface CaughtMutant {
  readonly path: string
  readonly line: number
  readonly kind: Mutant['kind']
  readonly description: Text
  /** A run stops at its first failure, unless a new test that reaches the mutant has caught none yet. */
  readonly tests: readonly { readonly file: string | null; readonly name: string }[]
}

/** A changed function in which no mutant is caught. */
export interface UntestedFunction {
  readonly name: Text
  readonly anchor: Anchor
  readonly cause: 'never-run' | 'survived' | 'untried'
  /** What survived in it, each as a sentence. */
  readonly survivors: readonly Text[]
}

export interface MutantsResult {
  readonly counts: MutantCounts
  readonly caught: readonly CaughtMutant[]
  /** As `path:line`. The time ran out before they had an answer. */
  readonly untried: readonly string[]
  readonly untested: readonly UntestedFunction[]
  /** Survivors and hollow tests. */
  readonly findings: readonly Weakness[]
  readonly trials: ReadonlyMap<Mutant, Trial>
}

/** No run starts after `budgetMs`. With `oneCatchEach`, a function is left alone once a mutant of it is caught. */
export async function tryMutants(runs: Runs, budgetMs: number, { oneCatchEach = false } = {}): Promise<MutantsResult> {
  const deadline = Date.now() + budgetMs
  const { change, facts, suites } = runs
  const coverage = await runs.measureCoverage()
  const mutants = planMutants(facts.diff, coverage)
  const runner = new Trials(change, suites, facts.head)
  const marked = listMarkedTests(facts.diff)
  /** The new tests that have caught nothing so far. */
  const unproven = new Set(oneCatchEach ? [] : facts.diff.tests.added)
  const listUnproven = ({ reach }: Mutant): TestCase[] =>
    [...(reach?.tests ?? [])].flatMap((number) => marked[number - 1] ?? []).filter((test) => unproven.has(test))

  const results = new Map<Mutant, Trial>()
  const proven = new Set<Unit>()
  const surviving = new Set<string>()
  const waiting = mutants.values()
  const work = async (): Promise<void> => {
    for (const mutant of waiting) {
      const candidates = listUnproven(mutant)
      const isSettled = proven.has(mutant.unit) && candidates.length === 0
      if (isSettled && (oneCatchEach || surviving.has(formatPlace(mutant)))) continue
      const trial = Date.now() < deadline ? await runner.run(mutant, { bail: candidates.length === 0 }) : UNTRIED
      results.set(mutant, trial)
      if (trial.status === 'survived' && mutant.kind === 'syntax') surviving.add(formatPlace(mutant))
      if (trial.status !== 'caught' || mutant.kind === 'hunk') continue
      proven.add(mutant.unit)
      const catchers = await Promise.all(trial.failed.map((test) => facts.sources.locate(test, 'head')))
      // Where it is not known which test caught it, any that reaches it may have.
      for (const test of catchers.some(Boolean) ? catchers : candidates) if (test) unproven.delete(test)
    }
  }
  const width = Math.min(MOST_SIDE_BY_SIDE, availableParallelism())
  const isWorthIt = width > 1 && !oneCatchEach && mutants.length >= WORTH_SIDE_BY_SIDE && Date.now() < deadline
  await Promise.all(Array.from({ length: isWorthIt && (await runner.canRunSideBySide(mutants)) ? width : 1 }, work))

  const tried = mutants.flatMap((mutant) => {
    const trial = results.get(mutant)
    return trial ? { ...trial, mutant } : []
  })
  const having = (wanted: Trial['status']): Tried[] => tried.filter(({ status }) => status === wanted)
  const count = (status: Trial['status']): number => having(status).length
  return {
    counts: {
      caught: count('caught'),
      survived: count('survived'),
      unbuildable: count('unbuildable'),
      untried: count('untried'),
    },
    caught: having('caught').map(({ mutant: { anchor, kind, description }, failed }) => ({
      path: anchor.path,
      line: anchor.lineStart,
      kind,
      description,
      tests: failed.map(({ file, name }) => ({ file, name })),
    })),
    untried: [...new Set(having('untried').map(({ mutant }) => formatPlace(mutant)))],
    untested: findUntested(coverage, tried),
    findings: [
      ...describeSurvivors(having('survived'), proven),
      ...[...unproven].flatMap((test) =>
        describeHollow(
          test,
          tried.filter(({ mutant }) => listUnproven(mutant).includes(test)),
        ),
      ),
    ],
    trials: results,
  }
}

interface Tried extends Trial {
  readonly mutant: Mutant
}

const formatPlace = ({ anchor }: Mutant): string => `${anchor.path}:${anchor.lineStart}`

function describeSurvivor({ mutant, passed }: Tried): Text {
  const outcome =
    passed === 0
      ? msg`the tests still pass`
      : passed === 1
        ? msg`the one test that ran still passes`
        : msg`the ${passed} tests that ran still pass`
  return msg`${mutant.description} here, ${outcome}`
}

/** One for each line. `proven` holds the functions in which a finer mutant than a hunk is caught. */
function describeSurvivors(survivors: readonly Tried[], proven: ReadonlySet<Unit>): Weakness[] {
  // No test can tell a refactoring from the code before it.
  const mayBeRefactoring = ({ mutant }: Tried): boolean => mutant.kind === 'hunk' && proven.has(mutant.unit)
  return [...Map.groupBy(survivors, ({ mutant }) => formatPlace(mutant)).values()]
    .flatMap((onLine) => onLine.find((one) => !mayBeRefactoring(one)) ?? onLine.slice(0, 1))
    .toSorted((a, b) => formatPlace(a.mutant).localeCompare(formatPlace(b.mutant), 'en', { numeric: true }))
    .map((one) => ({
      rule: 'survivor',
      severity: mayBeRefactoring(one) ? 'low' : 'medium',
      claim: describeSurvivor(one),
      reason: msg`Add a test of ${one.mutant.unit.name} that tells the two apart.`,
      evidence: [one.mutant.anchor],
    }))
}

/** `reached` holds the mutants in the code that the test runs. */
function describeHollow(test: TestCase, reached: readonly Tried[]): Weakness[] {
  const ran = reached.filter(({ status }) => status === 'caught' || status === 'survived')
  if (ran.length === 0 || reached.some(({ status }) => status === 'untried')) return []
  const claim = msg`The new test "${test.name}" catches no mutant of the changed code that it runs`
  const reason = msg`It passes however that code is broken. Have it check the result.`
  return [{ rule: 'hollow-test', severity: 'medium', claim, reason, evidence: cite(test) }]
}

function findUntested({ statements }: Coverage, tried: readonly Tried[]): UntestedFunction[] {
  const neverRun = [...Map.groupBy(statements.keys(), ({ unit }) => unit)]
    .map(([unit, own]) => ({ unit, own: own.filter(({ file, node }) => !isLogging(file, node)) }))
    .filter(({ own }) => own.length > 0 && own.every((statement) => !statements.get(statement)))
    .map(({ unit: { name, anchor } }) => ({ name, anchor, cause: 'never-run' as const, survivors: [] }))

  const unnoticed = [...Map.groupBy(tried, ({ mutant }) => mutant.unit)].flatMap(([{ name, anchor }, all]) => {
    const built = all.filter(({ status }) => status !== 'unbuildable')
    // A test that only calls a function notices that it is gone, so a hunk decides only where there is nothing finer.
    const finer = built.filter(({ mutant }) => mutant.kind === 'syntax')
    const own = finer.length > 0 ? finer : built
    if (own.length === 0 || own.some(({ status }) => status === 'caught')) return []
    const survivors = own.filter(({ status }) => status === 'survived')
    return {
      name,
      anchor: own[0]?.mutant.anchor ?? anchor,
      cause: survivors.length < own.length ? ('untried' as const) : ('survived' as const),
      survivors: survivors.map((one) => msg`${formatPlace(one.mutant)}: ${describeSurvivor(one)}.`),
    }
  })
  return [...neverRun, ...unnoticed]
}
