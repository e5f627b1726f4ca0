// Tests of the base that fail on the new code. The change's own pass, so what they expect has changed.
import { posix } from 'node:path'
import { joinText, type Message, msg, type Text } from '@conductor/contract/internal/text'
import { typedCommand } from '../checks/command.ts'
import type { ChangedFile } from '../diff/types.ts'
import { listTokens } from '../syntax/source-file.ts'
import type { Facts } from './facts.ts'
import { describeFailedCheck, failsOtherwise } from './failures.ts'
import { firstLines, quoteFailure, makeKey, type Problem } from './problem.ts'
import { type CheckRun, isBroken, type RanTest, type Run } from './run.ts'
import { cite, readCode, readVersion } from './sources.ts'

const MOST_LINES = 4

export interface OldTests {
  readonly run: Run
  /** The only test files that were asked for. */
  readonly only: readonly string[] | undefined
  /** The changed files that were put back for it. */
  readonly restored: readonly ChangedFile[]
  /** One of those defines a check. */
  readonly isRedefined: boolean
}

/** `settled` holds the base's tests that have a problem already. */
export async function findExpectations(
  facts: Facts,
  old: OldTests,
  settled: ReadonlyMap<RanTest, Problem>,
): Promise<Problem[]> {
  const { base, head, successors } = facts
  const broken = old.run.tests.filter((test) => {
    const before = base.find(test)
    const now = before ? successors.get(before) : head.find(test)
    const neverLoaded = before?.status === 'not-loaded' && test.status === 'not-loaded'
    return isBroken(test) && !(before && settled.has(before)) && !(now && isBroken(now)) && !neverLoaded
  })
  const failed = broken.filter(({ status }) => status === 'failed')
  const unsettled = new Set(base.tests.filter((test) => !settled.has(test)).map(({ file }) => file))
  const unloaded = broken.filter(
    ({ status, file }) =>
      status === 'not-loaded' && (unsettled.has(file) || !base.tests.some((test) => test.file === file)),
  )
  const causes = Map.groupBy(unloaded, ({ message }) =>
    firstLines(message, 1)
      .join()
      .replace(/\S*\/\S*/g, ''),
  )
  // A report that shows no failure settles it, whatever else the command minds, such as a threshold of coverage.
  const failing = new Set(head.checks.filter(failsOtherwise).map(({ check }) => check.name))
  const checks = old.run.testChecks.filter(
    (ran) => ran.tests?.kind !== 'complete' && failsOtherwise(ran) && !failing.has(ran.check.name),
  )
  return [
    ...(await Promise.all(failed.map((test) => describeExpectation(test, facts, old)))),
    ...[...causes].map(([cause, tests]) => describeUnloaded(cause, tests, old)),
    ...checks.map((ran) => describeCheck(ran, old)),
    ...findUnreached(facts, old, settled),
  ]
}

async function describeExpectation(
  test: RanTest,
  { sources, base, successors }: Facts,
  old: OldTests,
): Promise<Problem> {
  const before = await sources.locate(test, 'base')
  const after = before && sources.follow(before)
  const isEdited = before !== undefined && readVersion(before) !== readVersion(after)
  const support = isEdited ? [] : findSupport(test, before?.file.text ?? '', old.restored)
  const sides = isEdited
    ? compareLines(readCode(before), after ? readCode(after) : '')
    : support.slice(0, 2).flatMap(compareFile)
  const now = successors.get(base.find(test) ?? test)
  const claim = msg`The test "${test.name}" now expects something else`
  const detail = [...sides, msg`Its old version fails on the new code:`, ...quoteFailure(test, 3)]
  const evidence = [...new Set([after, before])].flatMap(cite)
  return {
    weight: 'waits',
    change: 'expectation',
    ...(await (now ? sources.place(now, 'head') : sources.place(test, 'base'))),
    note: msg`expects something else`,
    detail,
    finding: before && { severity: 'medium', claim, reason: joinText(detail, '\n'), evidence },
    key: makeKey('expectation', test.id, readVersion(before), readVersion(after), listVersions(support)),
  }
}

/** The changed files that a test which was not edited itself may rest on, likeliest first. */
function findSupport({ file }: RanTest, text: string, restored: readonly ChangedFile[]): ChangedFile[] {
  const isNamed = ({ path }: ChangedFile): boolean =>
    path === file || text.includes(posix.basename(path)) || (file !== null && path.includes(`${posix.basename(file)}.`))
  const named = restored.filter(isNamed)
  // Data may be reached in ways that no name shows.
  return [...named, ...restored.filter((one) => !named.includes(one) && (named.length === 0 || !one.before?.language))]
}

const listVersions = (files: readonly ChangedFile[]): unknown =>
  files.map(({ path, before, after }) => [path, before?.text, after?.text])

function compareFile({ path, before, after }: ChangedFile): Text[] {
  return [msg`In ${path}:`, ...compareLines(before?.text ?? '', after?.text ?? '')]
}

/** The lines that only one side has. */
function compareLines(before: string, after: string): Text[] {
  const listOwn = (label: Message, text: string, other: string): Text[] => {
    const shared = new Set(other.split('\n').map((line) => listTokens(line).join(' ')))
    const own = text.split('\n').filter((line) => line.trim() && !shared.has(listTokens(line).join(' ')))
    const shown = firstLines(own.map((line) => line.trim()).join('\n'), MOST_LINES)
    const lines = own.length > MOST_LINES ? [...shown, msg`… and ${own.length - MOST_LINES} more lines`] : shown
    return lines.length === 0
      ? [msg`${label} (nothing)`]
      : lines.map((line, index) => msg`${index === 0 ? label : '    '} ${line}`)
  }
  return [...listOwn(msg`was:`, before, after), ...listOwn(msg`now:`, after, before)]
}

function describeUnloaded(cause: string, tests: readonly RanTest[], { restored }: OldTests): Problem {
  const files = tests.map(({ file, name }) => file ?? name)
  const own = restored.filter(({ path }) => files.includes(path))
  return {
    weight: 'waits',
    subject: 'test',
    change: 'expectation',
    file: files[0] ?? null,
    name: files.length > 1 ? msg`and ${files.length - 1} more` : (files[0] ?? ''),
    note: msg`the base's tests no longer load`,
    detail: firstLines(tests[0]?.message, 3),
    key: makeKey('not-loaded', cause, listVersions(own.length > 0 ? own : restored)),
  }
}

function describeCheck(ran: CheckRun, { restored, isRedefined }: OldTests): Problem {
  const problem = describeFailedCheck(ran)
  if (isRedefined && ran.tests?.kind === 'exit-code-only')
    return { ...problem, note: msg`${problem.note} as the base defines it` }
  const detail = [...restored.slice(0, 2).flatMap(compareFile), ...problem.detail]
  const key = makeKey('expectation', typedCommand(ran.check), listVersions(restored))
  return {
    ...problem,
    weight: 'waits',
    change: 'expectation',
    note: msg`with the base's tests: ${problem.note}`,
    detail,
    key,
  }
}

/** A command that stops at its first failure leaves the tests after it untried. */
function findUnreached(
  { base, sources }: Facts,
  { run, only, restored }: OldTests,
  settled: ReadonlyMap<RanTest, Problem>,
): Problem[] {
  const reached = new Set(run.tests.map(({ file }) => file))
  const stopped = new Set(run.tests.filter(isBroken).map(({ check }) => check.name))
  const files = new Set(
    base.tests
      .filter(
        (test) =>
          stopped.has(test.check.name) && !settled.has(test) && !reached.has(test.file) && sources.isChanged(test.file),
      )
      .flatMap(({ file }) => (file !== null && (only?.includes(file) ?? true) ? file : [])),
  )
  return restored
    .filter(({ path }) => files.has(path))
    .map((file) => ({
      weight: 'waits',
      subject: 'test',
      change: 'expectation',
      file: file.path,
      name: file.path,
      note: msg`changed, and the run of the base's tests stopped before it`,
      detail: compareFile(file).slice(1),
      key: makeKey('unreached', listVersions([file])),
    }))
}
