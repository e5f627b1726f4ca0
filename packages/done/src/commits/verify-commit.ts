// One commit against its parent: the gates of `done`, and then each of its trailers.
import type { Tree } from '@conductor/contract'
import { joinText, many, msg, type Text } from '@conductor/contract/internal/text'
import { describeProblems, isSerious } from '../compare/problem.ts'
import { examineRuns } from '../gates/examine.ts'
import { openRuns, type Runs, type RunsOptions } from '../gates/runs.ts'
import { catchesMutant, compareWithBefore, findUncovered } from './proof.ts'
import { nameTest, type Trailers } from './trailers.ts'

export interface CommitVerdict {
  readonly status: 'passed' | 'failed' | 'waiting' | 'flagged'
  /** One line. */
  readonly reason: Text
  readonly detail: Text
}

type Options = Pick<RunsOptions, 'checks' | 'tests'> & { readonly hunksMs: number }

/** `tree` is the commit, and its changes count from the parent. */
export async function verifyCommit(tree: Tree, trailers: Trailers, options: Options): Promise<CommitVerdict> {
  const runs = await openRuns(tree, { ...options, hunksMs: undefined, firstRun: 'probed', baseName: msg`its parent` })
  const { problems } = await examineRuns(runs, {})
  const failing = problems.filter(({ weight }) => weight === 'fails')
  if (failing.length > 0) return { status: 'failed', reason: msg`Its checks fail`, detail: describeProblems(failing) }

  const changed = problems.filter(({ weight }) => weight === 'waits')
  const untrue = [
    ...(await checkProvedBy(runs, trailers.provedBy, options.hunksMs)),
    ...trailers.changesTests
      .filter((name) => !changed.map(nameTest).includes(name))
      .map((name) => msg`Changes-test: ${name} expects what it did before.`),
    ...(trailers.unproved.length > 0 ? [await findUncovered(runs)] : []).flatMap((why) =>
      why ? msg`Unproved: ${why}` : [],
    ),
  ]
  if (untrue.length > 0)
    return {
      status: 'failed',
      reason: msg`A trailer is false`,
      detail: joinText(
        untrue.map((line) => msg`  ${line}`),
        '\n',
      ),
    }

  const serious = problems.filter(isSerious)
  if (serious.length > 0)
    return { status: 'flagged', reason: msg`It weakens the checks`, detail: describeProblems(serious) }
  const unnamed = changed.filter((problem) => !trailers.changesTests.includes(nameTest(problem)))
  if (unnamed.length > 0)
    return { status: 'waiting', reason: msg`No trailer names a changed expectation`, detail: describeProblems(unnamed) }
  if (Object.values(trailers).flat().length === 0)
    return { status: 'flagged', reason: msg`It has no proof`, detail: '' }
  return { status: 'passed', reason: describeProof(trailers), detail: '' }
}

export function describeProof({ provedBy, changesTests, unproved }: Trailers): Text {
  return joinText(
    [
      ...(provedBy.length > 0 ? [msg`proved by ${many(provedBy.length, 'test')}`] : []),
      ...(unproved.length > 0 ? [msg`needs no new test`] : []),
      ...(changesTests.length > 0 ? [msg`changes ${many(changesTests.length, 'expectation')}`] : []),
    ],
    ', ',
  )
}

async function checkProvedBy(runs: Runs, names: readonly string[], budgetMs: number): Promise<Text[]> {
  if (names.length === 0) return []
  const before = await compareWithBefore(runs)
  const untrue = names.flatMap((name) => {
    if (!before.has(name)) return msg`Proved-by: ${name} is no test that passes with the commit.`
    return before.get(name) === 'passed' ? msg`Proved-by: ${name} passes before the commit too.` : []
  })
  const needsMutant = untrue.length === 0 && names.some((name) => before.get(name) === 'unclear')
  if (!needsMutant || (await catchesMutant(runs, names, { budgetMs }))) return untrue
  return [msg`Proved-by: before the commit the tests did not load or end, and they catch no mutant of the code.`]
}
