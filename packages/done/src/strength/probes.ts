// Probes go into a copy's source, so they are right through any compiler or bundler, and no pragma hides code from them.
import { posix } from 'node:path'
import type { ProjectFiles } from '../checks/types.ts'
import type { Run } from '../compare/run.ts'
import type { SourceFile } from '../syntax/source-file.ts'
import { getDialect } from './changed-code.ts'
import { applyWraps, type Wrap } from './dialect.ts'

const SETTINGS =
  /(?:^|\/)(?:package\.json|Makefile|justfile|pyproject\.toml|setup\.cfg|tox\.ini|pytest\.ini|\.coveragerc|\.(?:nyc|c8|tap)rc[\w.]*|(?:jest|vite|vitest|nyc)[\w.-]*\.config\.\w+)$/

/** Probes could make these pass: they count as covered code, and they order Go's goroutines. */
export const MINDS_PROBES =
  /coverageThreshold|check-?coverage|\bthresholds\b|fail[_-]under|--test-coverage-\w+=|--100\b|\s-race\b/i
/** Tests that run where no hook is loaded. */
export const OUT_OF_REACH = /@vitest\/browser|vitest-pool-workers|"karma"/

/** The text of the files that say how the tests are run. */
export async function readSettings(files: ProjectFiles): Promise<string> {
  const texts = await Promise.all(files.paths.filter((path) => SETTINGS.test(path)).map((path) => files.read(path)))
  return texts.join('\n')
}

export function addProbes(file: SourceFile, wraps: readonly (Wrap | undefined)[]): string {
  const placed = wraps.filter((one) => one !== undefined)
  const text = applyWraps(file.text, placed)
  return (placed.length > 0 && getDialect(file)?.complete?.(file, text)) || text
}

/** Who reached a probe. */
export interface Reach {
  /** `undefined`: it is not known which test files did, so any may have. */
  files: Set<string> | undefined
  /** The numbers of the marked tests. */
  readonly tests: Set<number>
}

/** By probe. `undefined`: some test command left no record. */
export function readReach(run: Run): Map<number, Reach> | undefined {
  const testFiles = new Set(run.tests.flatMap(({ file }) => file ?? []))
  const goFiles = Map.groupBy(
    [...testFiles].filter((file) => file.endsWith('.go')),
    (file) => posix.dirname(file),
  )
  const reach = new Map<number, Reach>()
  for (const { tests } of run.testChecks) {
    const hits = tests && 'hits' in tests ? tests.hits : undefined
    if (!hits) return undefined
    for (const { from, test, probes } of hits.reached) {
      const files = from === null ? undefined : testFiles.has(from) ? [from] : goFiles.get(from)
      for (const probe of probes) {
        const known: Reach = reach.get(probe) ?? { files: new Set(), tests: new Set() }
        if (!files) known.files = undefined
        for (const file of files ?? []) known.files?.add(file)
        known.tests.add(test)
        reach.set(probe, known)
      }
    }
  }
  return reach
}

export const hasSkippedLinter = ({ testChecks }: Run): boolean =>
  testChecks.some(({ tests }) => tests && 'hits' in tests && tests.hits?.skippedLinter)
