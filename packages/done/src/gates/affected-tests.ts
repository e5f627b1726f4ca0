// For `--affected`: the base runs first, with probes, and says which test files the change's run needs.
import { msg } from '@conductor/contract/internal/text'
import { typedCommand } from '../checks/command.ts'
import type { ProjectCheck } from '../checks/types.ts'
import { type CheckRun, Run } from '../compare/run.ts'
import { findAffected, probeBase } from '../strength/affected.ts'
import { OUT_OF_REACH, readSettings } from '../strength/probes.ts'
import type { Change } from './change.ts'
import { mindsProbes } from './first-run.ts'
import { runChecks } from './run-checks.ts'

export interface Narrowed {
  /** The change's checks, each with the files that it is to run. */
  readonly checks: readonly ProjectCheck[]
  /** Some test files are left out. */
  readonly isNarrow: boolean
  readonly testFiles: readonly string[]
  /** The base's builds and tests, without the files that were left out of `head`. */
  readBase(head: Run): Run
}

/** `undefined`: the base cannot say, so everything runs as it would without the flag. */
export async function narrowChecks(
  change: Change,
  planned: Readonly<Record<'base' | 'head', readonly ProjectCheck[]>>,
): Promise<Narrowed | undefined> {
  const isRedefined =
    change.setup.length + Object.keys(change.oldDefinitions).length > 0 ||
    planned.head.map(typedCommand).join() !== planned.base.map(typedCommand).join()
  if (change.changes.length === 0 || isRedefined) return undefined
  // A part of the tests would miss a threshold of coverage.
  if ((await mindsProbes(change, planned.head)) || OUT_OF_REACH.test(await readSettings(change.headFiles)))
    return undefined
  const probed = await probeBase(change)
  if (!probed) return undefined
  const suites = planned.base.filter(({ kind }) => kind !== 'lint')
  const base = await runChecks(change.base().edit(probed.files), suites, {
    probes: true,
    reuse: true,
    on: msg`on the base`,
  })
  if (!base.isGreen) return undefined

  const testFiles = [...new Set(base.tests.flatMap(({ file }) => file ?? []))]
  const only = await findAffected(change, probed, base)
  const isNarrow = !!only && testFiles.some((path) => !only.includes(path))
  const narrow = (check: ProjectCheck): ProjectCheck => (isNarrow && check.kind === 'test' ? { ...check, only } : check)
  return {
    checks: planned.head.map(narrow),
    isNarrow,
    testFiles,
    readBase(head) {
      // Some runners run all the files anyway.
      const kept = new Set([...(only ?? testFiles), ...head.tests.map(({ file }) => file)])
      const cut = ({ check, result, tests }: CheckRun): CheckRun => ({
        check: narrow(check),
        result,
        tests:
          isNarrow && tests?.kind === 'complete'
            ? { ...tests, tests: tests.tests.filter(({ file }) => kept.has(file)) }
            : tests,
      })
      return new Run(base.checks.map(cut))
    },
  }
}
