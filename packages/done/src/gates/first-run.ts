// The change's own run. Coverage is taken in it, unless the probes upset it.
import type { Tree } from '@conductor/contract'
import { msg } from '@conductor/contract/internal/text'
import { commandText } from '../checks/command.ts'
import type { ProjectCheck } from '../checks/types.ts'
import { Run } from '../compare/run.ts'
import { type Coverage, probeChange, readCoverage } from '../strength/coverage.ts'
import { hasSkippedLinter, MINDS_PROBES, OUT_OF_REACH, readSettings } from '../strength/probes.ts'
import type { Change } from './change.ts'
import { listSuites, runChecks, runProjects } from './run-checks.ts'

export interface FirstRun {
  readonly run: Run
  /** The run with the probes, where `run` is a second one without them. */
  readonly earlier?: Run
  /** Runs the tests with probes, unless that has been done. `head` is the run that they must agree with. */
  readonly measure: (head: Run) => Promise<Coverage>
}

export interface FirstRunOptions {
  /** A lane's own copy. What runs in it is run again when its patch is applied together with others. */
  readonly own: Tree | undefined
  /** It is recorded which new test reached what. */
  readonly marksTests: boolean
  /** No coverage is wanted, and the run is kept. */
  readonly isKept?: boolean
}

export async function mindsProbes({ headFiles }: Change, checks: readonly ProjectCheck[]): Promise<boolean> {
  return MINDS_PROBES.test(
    [await readSettings(headFiles), ...checks.map(({ command }) => commandText(command))].join('\n'),
  )
}

export async function runFirst(
  change: Change,
  checks: readonly ProjectCheck[],
  options: FirstRunOptions,
): Promise<FirstRun> {
  if (options.isKept) {
    const tree = change.head()
    const { run } = await runProjects(tree, checks, { reuse: true })
    await tree.release()
    return { run, measure: async () => ({ statements: new Map(), unmeasured: [] }) }
  }
  const files = probeChange(change.diff, options)
  const hasProbes = Object.keys(files).length > 0
  const runProbed = (suites: readonly ProjectCheck[]): Promise<Run> =>
    runChecks(change.head().edit(files), suites, { probes: true, on: msg`for coverage` })
  const finish = (run: Run, probed?: Run): FirstRun => ({
    run,
    measure: async (head) =>
      readCoverage(
        change.diff,
        head,
        probed ?? (hasProbes ? await runProbed(listSuites(head)) : new Run([])),
        hasProbes && OUT_OF_REACH.test(await readSettings(change.headFiles)),
      ),
  })
  if (options.own || !hasProbes || (await mindsProbes(change, checks)))
    return finish((await runProjects(options.own ?? change.head(), checks)).run)

  const tree = change.head().edit(files)
  const probed = await runProjects(tree, checks, { probes: true })
  await tree.release()
  if (probed.run.isGreen && !hasSkippedLinter(probed.run)) return finish(await addLinters(change, probed), probed.run)

  const { run: plain } = await runProjects(change.head(), checks)
  if (!plain.isGreen || !probed.run.tests.some(({ status }) => status === 'failed'))
    return { ...finish(plain, probed.run), earlier: probed.run }
  // A test that failed only with the probes is upset by them, or else flaky, and then its failure must stand.
  const again = await runProbed(listSuites(plain))
  return finish(again.isGreen ? replaceChecks(plain, probed.run) : plain, again)
}

const replaceChecks = (run: Run, others: Run): Run =>
  new Run(run.checks.map((ran) => others.findCheck(ran.check) ?? ran))

/** Linters read the source as it is, and may need what a build makes of it. */
async function addLinters(change: Change, { run, due }: { run: Run; due: readonly ProjectCheck[] }): Promise<Run> {
  if (due.every(({ kind }) => kind !== 'lint')) return run
  const others = await runChecks(
    change.head(),
    due.filter(({ kind }) => kind !== 'test'),
  )
  return new Run(due.flatMap((check) => others.findCheck(check) ?? run.findCheck(check) ?? []))
}
