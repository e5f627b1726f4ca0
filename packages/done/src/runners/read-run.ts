// From all that a test command left, to one `TestRun`.
import { isAbsolute, posix } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { TestResult, TestRun } from '@conductor/contract'
import { editText, messageOf, msg, toEnglish, WordedError } from '@conductor/contract/internal/text'
import { readHookReports } from './hook-reports.ts'
import { findCause, shortenMessage } from './messages.ts'
import { readHits } from './read-hits.ts'
import type { RawResult, Report } from './types.ts'

const MOST_TESTS = 500_000
const LONGEST_NAME = 1000
const JVM_BUILD_FAILURE = /^(\[ERROR\] COMPILATION ERROR|.*Execution failed for task '\S*:compile\w*')/m

export interface EndedCommand {
  /** The folder that `layHooks` filled. */
  readonly hooks: string
  /** The paths at which the command may have seen the tree's root. */
  readonly roots: readonly string[]
  readonly exitCode: number
  /** The JUnit files that it wrote, by path. */
  readonly junit: Readonly<Record<string, string>>
  readonly readLog: (name: 'stdout' | 'stderr') => string
  /** Is given a path from the tree's root. */
  readonly readFile: (path: string) => string | undefined
}

/** Never rejects: reports that cannot be read make the run `errored`. */
export async function readTestRun(command: EndedCommand): Promise<TestRun> {
  try {
    const run = mergeReports(await readReports(command), command)
    const { hooks, roots } = command
    const hits = readHits(hooks, (path) => (roots.includes(path) ? '.' : placeInTree(path, roots)))
    return hits && 'exitCode' in run ? { ...run, hits } : run
  } catch (error) {
    const cause = editText(messageOf(error), shortenMessage)
    return toEnglish({ kind: 'errored', detail: msg`The test reports could not be read. ${cause}` } as const)
  }
}

async function readReports({ hooks, roots, junit, readLog, readFile }: EndedCommand): Promise<Report[]> {
  const reports = readHookReports(hooks, (path) => {
    const file = placeInTree(path, roots)
    return file === null ? undefined : readFile(file)
  })
  if (Object.keys(junit).length > 0) reports.push(...(await import('./junit.ts')).readJunit(junit, reports))
  if (reports.length > 0) return reports
  const stdout = readLog('stdout')
  return /^1\.\.\d+/m.test(stdout) ? (await import('./tap.ts')).readTap(stdout) : []
}

function mergeReports(reports: readonly Report[], { roots, exitCode, readLog }: EndedCommand): TestRun {
  const withoutRoots = (text: string): string =>
    roots.reduce((rest, root) => rest.replaceAll(`file://${root}/`, '').replaceAll(`${root}/`, ''), text)
  const tidy = (text: string): string => shortenMessage(withoutRoots(text))
  if (reports.length === 0) {
    const output = exitCode === 0 ? '' : stripVTControlCharacters(readLog('stdout') + readLog('stderr'))
    const at = output.search(JVM_BUILD_FAILURE)
    return at < 0 ? { kind: 'exit-code-only', exitCode } : { kind: 'did-not-build', detail: tidy(output.slice(at)) }
  }

  const results = reports.flatMap(({ tests }) => tests)
  if (results.length > MOST_TESTS) throw new WordedError(msg`They hold more than ${MOST_TESTS} tests.`)
  let printedCause: string | undefined
  const findPrintedCause = (): string => (printedCause ??= findCause(readLog('stderr')))
  const problems = reports.flatMap(({ problem }) => problem ?? [])
  const hasRun = results.some(({ status }) => status !== 'not-loaded')
  const problem = problems.find(({ kind }) => kind !== 'did-not-build') ?? (hasRun ? undefined : problems[0])
  if (problem) return toEnglish({ kind: problem.kind, detail: editText(problem.detail || findPrintedCause(), tidy) })

  const toResult = ({ file: given, name, status, message: said, line }: RawResult): TestResult => {
    const file = given ? placeInTree(given, roots) : null
    const message = editText(said || (status === 'not-loaded' ? findPrintedCause() : ''), tidy)
    return toEnglish({
      file,
      name: withoutRoots(name ?? file ?? posix.basename(given ?? '')).slice(0, LONGEST_NAME),
      status,
      ...(message && { message }),
      ...(line && file !== null ? { line } : {}),
    })
  }
  // Files finish in any order. The tests of each keep theirs.
  const tests = results.map(toResult).toSorted((a, b) => compare(a.file ?? '', b.file ?? ''))
  return { kind: 'complete', tests, runners: [...new Set(reports.map(({ runner }) => runner))], exitCode }
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b)

/** `null`: it lies outside the tree. */
function placeInTree(path: string, roots: readonly string[]): string | null {
  const relatives = isAbsolute(path) ? roots.map((root) => posix.relative(root, path)) : [posix.normalize(path)]
  return relatives.find((one) => one !== '' && one !== '..' && !one.startsWith('../')) ?? null
}
