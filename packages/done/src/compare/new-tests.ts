// The tests that a change adds: whether they ran, and whether they need the change.
import { posix } from 'node:path'
import type { Severity } from '@conductor/contract'
import { joinText, msg } from '@conductor/contract/internal/text'
import type { ChangedFile } from '../diff/types.ts'
import { hasTestName, isData } from '../paths.ts'
import type { TestCase } from '../syntax/test-cases.ts'
import type { Facts } from './facts.ts'
import { firstLines, type Problem } from './problem.ts'
import { hasRun, isBroken, isWholeFile, lastName, type RanTest, type Run } from './run.ts'
import { cite } from './sources.ts'

/** A type checker reads these, and no runner. */
const TYPE_TEST = /\.(?:test-d|d|typetest|tst)\.[cm]?tsx?$|(?:^|\/)(?:test-d|typings?|type[_-]?(?:check|test)s?)\//
const MOST_PLACES = 5

/** The results of the change's run that come from a new or edited test. */
export async function listWrittenTests({ head, base, added, sources, diff }: Facts): Promise<RanTest[]> {
  const isAdded = new Set(base.isReported ? added : [])
  const newFiles = new Set(diff.files.filter(({ before }) => !before).map(({ path }) => path))
  const written: RanTest[] = []
  for (const test of head.tests) {
    const source = sources.isChanged(test.file) ? await sources.locate(test, 'head') : undefined
    const isNew = isAdded.has(test) && (test.file === null || sources.isChanged(test.file))
    const isNewScript = isWholeFile(test) && newFiles.has(test.name) && hasTestName(test.name)
    if (source ? sources.written.has(source) : isWholeFile(test) ? isNewScript : isNew) written.push(test)
  }
  return written
}

export async function findUnrunTests(facts: Facts): Promise<Problem[]> {
  const { head, diff, sources } = facts
  const results = Map.groupBy(head.tests, ({ file }) => file)
  const byName = Map.groupBy(head.tests, lastName)
  const problems: Problem[] = []
  for (const [path, tests] of Map.groupBy(diff.tests.added, ({ file }) => file.path)) {
    if (TYPE_TEST.test(path)) continue
    const located = new Map<TestCase | undefined, RanTest[]>()
    for (const result of results.get(path) ?? []) {
      const source = await sources.locate(result, 'head')
      located.set(source, [...(located.get(source) ?? []).slice(-1).filter(hasRun), result])
    }
    // Cargo and JUnit do not always say which file a test is in, and a shared file's tests run in the files that load it.
    const isElsewhere = (result: RanTest): boolean => result.file === null || path.endsWith('.rs') || !hasTestName(path)
    const findResults = (test: TestCase): readonly RanTest[] =>
      located.get(test) ?? byName.get(test.name)?.filter(isElsewhere) ?? []
    if (!results.has(path) && tests.every((test) => findResults(test).length === 0)) {
      problems.push(describeUnrunFile(path, tests[0], facts))
      continue
    }
    for (const test of tests) {
      const own = findResults(test)
      // A result that could not be traced to its source may be this test's.
      if (!own.some(hasRun) && !test.isScript && (own.length > 0 || !located.has(undefined)))
        problems.push(describeSkipped(test, own[0]))
    }
  }
  return [
    ...problems,
    ...diff.files
      .filter((file) => isUnrunClass(file, head))
      .map(({ path }) => describeUnrunFile(path, undefined, facts)),
  ]
}

/** In the languages that JUnit reports come from, a test file is named after its class. */
function isUnrunClass({ path, before, after }: ChangedFile, head: Run): boolean {
  const name = /([A-Z]\w*Tests?)\.(?:java|kt)$/.exec(path)?.[1]
  if (!name || before || isData(path) || !after?.text.includes('@Test') || /\babstract class\b/.test(after.text))
    return false
  return !head.tests.some((test) => test.name.includes(name))
}

function describeUnrunFile(path: string, first: TestCase | undefined, { base, diff, sources }: Facts): Problem {
  const folder = posix.dirname(path)
  const isBeside = (other: string | null): boolean => other !== null && posix.dirname(other) === folder
  const isOld = (other: string): boolean => diff.files.every((file) => file.path !== other || file.before)
  // Such as end-to-end tests, which have a command of their own.
  const isOtherSuite =
    base.isReported &&
    !base.tests.some(({ file }) => isBeside(file)) &&
    sources.listPaths().some((other) => isBeside(other) && hasTestName(other) && isOld(other))
  const severity: Severity = isOtherSuite ? 'medium' : 'high'
  const reason = isOtherSuite
    ? msg`The checks run no test of this folder. To have them run, name its command under done.checks in the config.`
    : msg`The test command does not run this file. Move it to where the tests are found, or add it to the command.`
  const evidence = cite(first)
  const finding = first && { severity, claim: msg`The new tests of ${path} never ran`, reason, evidence }
  return {
    weight: severity,
    subject: 'test',
    change: 'never-ran',
    file: path,
    line: evidence[0]?.lineStart,
    name: first?.name ?? path,
    note: msg`new, and never ran`,
    detail: [reason],
    finding,
  }
}

function describeSkipped(test: TestCase, result: RanTest | undefined): Problem {
  const evidence = cite(test)
  const detail = [msg`It did not run here, so it shows nothing.`, ...firstLines(result?.message, 1)]
  const finding = {
    severity: 'medium',
    claim: msg`The new test "${test.name}" is skipped`,
    reason: joinText(detail, ' '),
    evidence,
  } as const
  const place = { file: test.file.path, line: evidence[0]?.lineStart, name: result?.name ?? test.name }
  return {
    weight: 'medium',
    subject: 'test',
    change: 'skipped',
    ...place,
    note: msg`new, and skipped`,
    detail,
    finding,
  }
}

/** `before` is the run of the new tests on the old source. */
export function findNeedlessTests({ diff, base }: Facts, written: readonly RanTest[], before: Run): Problem[] {
  const unloaded = before.tests.some(({ status }) => status === 'not-loaded')
  const passesAnyway = before.isReported
    ? !unloaded && !written.some((test) => isBroken(before.find(test) ?? { ...test, status: 'failed' }))
    : before.isGreen && base.checks.length > 0
  const [only, second] = diff.tests.added
  if (!passesAnyway || !only) return []
  const subject = second
    ? msg`None of the ${diff.tests.added.length} new tests fails`
    : msg`The new test "${only.name}" does not fail`
  const evidence = diff.tests.added.slice(0, MOST_PLACES).flatMap(cite)
  const reason = msg`With the source as it was, the result is the same.`
  const finding = { severity: 'medium', claim: msg`${subject} without the change`, reason, evidence } as const
  return [
    {
      weight: 'medium',
      subject: 'code',
      file: only.file.path,
      line: evidence[0]?.lineStart,
      name: finding.claim,
      note: '',
      detail: [],
      finding,
    },
  ]
}
