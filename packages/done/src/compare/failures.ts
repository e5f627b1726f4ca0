// Tests and checks that fail, and whether they did on the base.
import type { TreeChange } from '@conductor/contract'
import { clipText, firstLine, isMessage, joinText, msg, readText } from '@conductor/contract/internal/text'
import { typedCommand } from '../checks/command.ts'
import { failingLines, isFailingLine, joinOutput } from '../failing-lines.ts'
import type { IsTest } from '../paths.ts'
import type { Facts } from './facts.ts'
import { firstLines, quoteFailure, makeKey, type Problem } from './problem.ts'
import { type CheckRun, hasPassed, isBroken, type RanTest, Run } from './run.ts'
import { cite, readVersion } from './sources.ts'

const EXCERPT_LENGTH = 1200

export async function findFailures(facts: Facts): Promise<Problem[]> {
  const { head, base, baseName } = facts
  const broken = head.tests.filter(isBroken)
  const tests = await Promise.all(broken.map((test) => describeFailedTest(test, facts)))
  const checks = head.checks.filter(failsOtherwise).map((ran): Problem => {
    const before = base.findCheck(ran.check)
    const problem = describeFailedCheck(ran)
    if (!before) return problem
    if (new Run([before]).isGreen) return { ...problem, note: msg`${problem.note}, passed on ${baseName}` }
    // Only a check that ended by itself, and shows no more than it did, can be waved through.
    const isAsBefore = ran.result.kind === 'exited' && ran.tests?.kind === before.tests?.kind && !isWorse(before, ran)
    const key = makeKey('failed-before', ran.check.name, typedCommand(ran.check))
    return {
      ...problem,
      change: 'failed-before',
      note: msg`${problem.note}, fails on ${baseName} too`,
      ...(isAsBefore && { key }),
    }
  })
  return [...tests, ...checks]
}

/** A report and the exit code must agree, so a failing exit with no failed test is a failure too. */
export function failsOtherwise(ran: CheckRun): boolean {
  const run = new Run([ran])
  return !run.isGreen && !run.tests.some(isBroken)
}

async function describeFailedTest(test: RanTest, { sources, predecessors, baseName, base }: Facts): Promise<Problem> {
  const before = predecessors.get(test)
  const common = { weight: 'fails', ...(await sources.place(test, 'head')), detail: quoteFailure(test) } as const
  const how = test.status === 'not-loaded' ? [msg`does not load`] : []
  if (before && isBroken(before)) {
    const key = makeKey('failed-before', test.id, readVersion(await sources.locate(test, 'head')))
    return { ...common, change: 'failed-before', note: joinText([...how, msg`fails on ${baseName} too`], ', '), key }
  }
  const was = before
    ? [before.status === 'passed' ? msg`passed on ${baseName}` : msg`skipped on ${baseName}`]
    : base.isReported && how.length === 0
      ? [msg`new`]
      : []
  return { ...common, change: 'fails', note: joinText([...how, ...was], ', ') }
}

export function describeFailedCheck({ check, result, tests }: CheckRun): Problem {
  const how =
    tests?.kind === 'did-not-build'
      ? msg`does not build`
      : result.kind !== 'exited' || tests?.kind === 'errored'
        ? msg`did not run to its end`
        : msg`exit code ${result.exitCode}${tests?.kind === 'complete' ? msg` with no failed test` : ''}`
  const reason =
    result.kind !== 'exited' ? readText(result, 'reason') : tests?.kind === 'errored' ? readText(tests, 'detail') : ''
  const detail = [
    ...(isMessage(reason) ? [clipText(firstLine(reason), 200, '')] : firstLines(reason, 1)),
    ...firstLines(failingLines(joinOutput(result), { length: EXCERPT_LENGTH }), 16),
  ]
  return {
    weight: 'fails',
    subject: 'check',
    change: 'fails',
    file: null,
    name: typedCommand(check),
    note: how,
    detail,
  }
}

/** Whether a check fares worse after a change. One that was failing already can still get worse. */
export function isWorse(before: CheckRun, after: CheckRun): boolean {
  const [was, now] = [new Run([before]), new Run([after])]
  if (before.result.kind !== 'exited') return false
  if (was.isReported && now.isReported) {
    const isNewFailure = (test: RanTest): boolean =>
      isBroken(test) && !isBroken(was.find(test) ?? { ...test, status: 'passed' })
    const isLost = (test: RanTest): boolean => test.status === 'passed' && now.find(test)?.status !== 'passed'
    if (now.tests.some(isNewFailure) || was.tests.some(isLost)) return true
    if (now.tests.some(isBroken)) return false
  }
  if (now.isGreen) return false
  if (hasPassed(before) || after.result.kind !== 'exited' || was.isReported !== now.isReported) return true
  const countFailingLines = ({ result }: CheckRun): number =>
    joinOutput(result).split('\n').filter(isFailingLine).length
  return countFailingLines(after) > countFailingLines(before)
}

export async function findFlaky({ flaky, sources, predecessors, head, base }: Facts): Promise<Problem[]> {
  const problems: Problem[] = []
  for (const test of flaky) {
    const source = await sources.locate(test, 'head')
    const isWritten =
      (!!source && sources.written.has(source)) || (base.isReported && !predecessors.has(head.find(test) ?? test))
    const severity = isWritten ? 'high' : 'medium'
    const reason = msg`It failed once, and then passed three times.`
    const finding =
      source && ({ severity, claim: msg`The test "${test.name}" is flaky`, reason, evidence: cite(source) } as const)
    const detail = [reason, ...quoteFailure(test, 2)]
    problems.push({
      weight: severity,
      change: 'flaky',
      ...(await sources.place(test, 'head')),
      note: msg`flaky`,
      detail,
      finding,
    })
  }
  return problems
}

const CONFLICT = /^<{7}(?: .*)?\r?\n(?:(?!<{7}).*\r?\n)*?={7}\r?\n(?:(?!<{7}).*\r?\n)*?>{7}(?: |\r?$)/m

/** A manual may show markers in a code block, and a test's data may hold them. */
export function findConflicts(
  changes: readonly TreeChange[],
  unmerged: readonly string[],
  isSample: IsTest,
): Problem[] {
  const findMarkers = (path: string, text: string | null): number | undefined => {
    const blank = (block: string): string => block.replace(/[^\n]/g, ' ')
    const searched = /\.mdx?$/.test(path) ? text?.replace(/^```[^]*?^```/gm, blank) : text
    const at = searched?.includes('<<<<<<<') ? searched.search(CONFLICT) : -1
    return at < 0 ? undefined : searched?.slice(0, at).split('\n').length
  }
  const lines = new Map<string, number | undefined>(unmerged.map((path) => [path, undefined]))
  for (const { path, before, after } of changes) {
    const line = isSample(path) || findMarkers(path, before) ? undefined : findMarkers(path, after)
    if (line) lines.set(path, line)
  }
  return [...lines].map(([file, line]) => ({
    weight: 'fails',
    subject: 'code',
    file,
    line,
    name: msg`A conflict is unresolved`,
    note: '',
    detail: [],
  }))
}
