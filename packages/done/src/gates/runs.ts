// The runs of a change's checks, on each of its trees. Each is made once, when it is first asked for.
import { ContractError, type Tree } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import { typedCommand } from '../checks/command.ts'
import { findChecks, findChecksIn, namedChecks } from '../checks/find.ts'
import type { NamedCheck, ProjectCheck } from '../checks/types.ts'
import type { OldTests } from '../compare/expectations.ts'
import type { Facts } from '../compare/facts.ts'
import { matchRuns } from '../compare/match-runs.ts'
import { hasPassed, isBroken, isIsolated, type RanTest, Run } from '../compare/run.ts'
import { isEdited } from '../diff/match-tests.ts'
import { hasTestName, isCode, isData } from '../paths.ts'
import type { Coverage } from '../strength/coverage.ts'
import { narrowChecks } from './affected-tests.ts'
import { type Change, type ChangeOptions, openChange } from './change.ts'
import { runFirst } from './first-run.ts'
import { listSuites, runChecks } from './run-checks.ts'

export { runChecks }

/** A test that fails is flaky only if it then passes this many times. */
const RERUNS = 3

export interface RunsOptions extends ChangeOptions {
  /** They replace the checks that would be found. */
  readonly checks?: Readonly<Record<string, NamedCheck>> | undefined
  /** Leaves out linters and type checkers. */
  readonly testsOnly?: boolean | undefined
  readonly baseName?: Text | undefined
  /** Leaves out the test files that cannot reach the change. */
  readonly affected?: boolean | undefined
  /** The time for mutants. Without it, `examine` tries none, and it is not recorded which new test runs what. */
  readonly hunksMs?: number | undefined
  /**
   * Where the change's own run takes place, if not in the tree that is given. `probed` takes the coverage in that same
   * run. `kept` takes none, and keeps the run for a later change that starts from this one.
   */
  readonly firstRun?: 'probed' | 'kept' | undefined
}

export const noTestCommand = (): ContractError =>
  new ContractError(msg`project`, [
    {
      path: '',
      message: msg`No test command was found: no "test" script that runs any, Python tests, go.mod, Cargo.toml, pom.xml, or recipe of make or just`,
      fix: msg`Name it in conductor.config.ts, as export default { done: { checks: { test: 'COMMAND' } } }, and run: conductor done --accept`,
    },
  ])

export interface Runs {
  readonly change: Change
  /** The change's run and the base's. */
  readonly facts: Facts
  /** The change's test commands, with the builds that they need. */
  readonly suites: readonly ProjectCheck[]
  /** The same as the base defines them. */
  readonly oldSuites: readonly ProjectCheck[]
  /** The base's linters and type checkers that the change drops or defines otherwise. */
  readonly oldLinters: readonly ProjectCheck[]
  /** Set where only the test files that can reach the change were run. */
  readonly isNarrowed: boolean
  /** How many test files there are, with those that were left out. */
  readonly testFiles: number
  /** It may cost a run of the tests, once. */
  measureCoverage(): Promise<Coverage>
}

/** Throws a `ContractError` if the project has no test command, before the change or after it. */
export async function openRuns(tree: Tree, options: RunsOptions): Promise<Runs> {
  const change = await openChange(tree, options)
  const { diff, sources } = change
  const planned = await planChecks(change, options)
  if (![...planned.base, ...planned.head].some(({ kind }) => kind === 'test')) throw noTestCommand()

  const hasBase = options.since !== null
  const narrowed = options.affected && hasBase ? await narrowChecks(change, planned) : undefined
  const {
    run: first,
    earlier,
    measure,
  } = await runFirst(change, narrowed?.checks ?? planned.head, {
    own: options.asCheckout || options.firstRun ? undefined : tree,
    isKept: options.firstRun === 'kept',
    marksTests: options.hunksMs !== undefined,
  })
  const skipped = new Set(planned.head.filter((check) => !first.findCheck(check)).map(({ folder }) => folder))
  const suites = listSuites(first)
  const { head, flaky } = await rerunFailures(change, first, earlier)

  const former = planned.base.filter(({ folder }) => !skipped.has(folder))
  const failing = head.checks.filter((ran) => !hasPassed(ran)).map(({ check }) => check.name)
  const wanted = former.filter(({ kind, name }) => kind !== 'lint' || failing.includes(name))
  const runOnBase = async (): Promise<Run> => {
    const known = narrowed?.readBase(head).checks.filter(({ check }) => !skipped.has(check.folder)) ?? []
    const rest =
      narrowed && wanted.every(({ kind }) => kind !== 'lint')
        ? []
        : wanted.filter(({ kind }) => !narrowed || kind !== 'test')
    const { checks } = await runChecks(change.base(), rest, { reuse: true, on: msg`on the base` })
    return new Run([...known, ...checks.filter(({ check }) => !narrowed || check.kind === 'lint')])
  }
  const base = !hasBase ? new Run([]) : change.changes.length === 0 ? head : await runOnBase()
  let coverage: Promise<Coverage> | undefined
  const isRedefined = (check: ProjectCheck): boolean =>
    Object.keys(change.oldDefinitions).length > 0 ||
    !planned.head.some((one) => typedCommand(one) === typedCommand(check))
  const exists = ({ folder }: ProjectCheck): boolean => change.headFiles.paths.some((path) => path.startsWith(folder))
  return {
    change,
    facts: {
      diff,
      sources,
      head,
      base,
      flaky,
      baseName: options.baseName ?? msg`the base`,
      ...(await matchRuns(base, head, sources)),
    },
    isNarrowed: narrowed?.isNarrow ?? false,
    testFiles: new Set([...(narrowed?.testFiles ?? []), ...head.tests.flatMap(({ file }) => file ?? [])]).size,
    measureCoverage: () => (coverage ??= measure(head)),
    suites,
    oldSuites: listSuites(base).filter(exists),
    oldLinters: former.filter(
      (check) => check.kind === 'lint' && exists(check) && isRedefined(check) && !failing.includes(check.name),
    ),
  }
}

export async function planChecks(
  change: Change,
  { checks, testsOnly }: RunsOptions,
): Promise<Record<'base' | 'head', ProjectCheck[]>> {
  const paths = change.changes.map(({ path }) => path)
  const base = checks ? namedChecks(checks) : await findChecks(change.baseFiles, paths)
  const head = checks ? [...base] : await findChecks(change.headFiles, paths)
  if (!checks) {
    // Each side must run the projects that the other does, or their tests would seem lost or new.
    const folders = new Set([...base, ...head].map(({ folder }) => folder))
    for (const [own, files] of [
      [base, change.baseFiles],
      [head, change.headFiles],
    ] as const)
      for (const folder of folders)
        if (!own.some((check) => check.folder === folder)) own.push(...(await findChecksIn(files, folder)))
  }
  const isWanted = ({ kind }: ProjectCheck): boolean => !testsOnly || kind !== 'lint'
  return { base: base.filter(isWanted), head: head.filter(isWanted) }
}

/** The whole command runs again, since a test that fails only after others would pass alone. */
async function rerunFailures(
  change: Change,
  first: Run,
  earlier: Run | undefined,
): Promise<Pick<Facts, 'head' | 'flaky'>> {
  let flaky = first.tests.filter((test) => test.status === 'failed' && earlier?.find(test)?.status !== 'failed')
  const checks = listSuites(first).filter(
    (check) => check.kind === 'build' || flaky.some((test) => test.check === check),
  )
  let last = first
  for (let round = 1; round <= RERUNS && flaky.length > 0; round++) {
    const again = (last = await runChecks(change.head(), checks, { on: msg`again` }))
    flaky = flaky.filter((test) => again.find(test)?.status === 'passed')
  }
  if (flaky.length === 0) return { head: first, flaky }
  const isFlaky = new Set(flaky.map(({ id }) => id))
  const stillFails = first.tests.some((test) => isBroken(test) && !isFlaky.has(test.id))
  return stillFails
    ? { head: first, flaky: [] }
    : { head: new Run(first.checks.map((ran) => last.findCheck(ran.check) ?? ran)), flaky }
}

/** The base's tests on the new code. `undefined`: they are there as they were, and have run already. */
export async function runOldTests({ change, facts, oldSuites, suites }: Runs): Promise<OldTests | undefined> {
  const { diff, sources, base } = facts
  const hasOtherCommand = oldSuites.some((check) => !suites.some((one) => typedCommand(one) === typedCommand(check)))
  const isRedefined = hasOtherCommand || Object.keys(change.oldDefinitions).length > 0
  const restored = diff.files.filter(({ path, isTest }) => isTest || path in change.oldDefinitions)
  const edited = [...diff.tests.removed, ...diff.tests.pairs.filter(isEdited).map(({ before }) => before)]
  if (!oldSuites.some(({ kind }) => kind === 'test') || (restored.length + edited.length === 0 && !isRedefined))
    return undefined

  const ranOnBase = new Set(base.tests.map(({ file }) => file))
  const holdsTests = (path: string): boolean => hasTestName(path) && isCode(path) && !isData(path)
  const isNarrow =
    isIsolated(base) &&
    !isRedefined &&
    restored.every(({ path, before }) => (before ? ranOnBase.has(path) && holdsTests(path) : holdsTests(path)))
  const only = isNarrow ? restored.filter(({ before }) => before).map(({ path }) => path) : undefined
  if (only?.length === 0) return undefined

  const runOnce = (): Promise<Run> =>
    runChecks(change.withOldTests(), oldSuites, { only, needsBuild: true, on: msg`with the base's tests` })
  const isUnedited = async (test: RanTest): Promise<boolean> => {
    const source = await sources.locate(test, 'base')
    const now = source && sources.follow(source)
    return now !== undefined && !sources.written.has(now)
  }
  const run = await runOnce()
  // A test that was not edited may have failed by chance.
  const doubtful = await Promise.all(
    run.tests.filter((test) => test.status === 'failed' && base.find(test)?.status === 'passed').map(isUnedited),
  )
  return { run: doubtful.includes(true) ? await runOnce() : run, only, restored, isRedefined }
}
