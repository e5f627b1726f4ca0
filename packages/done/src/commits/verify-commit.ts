// One commit against its parent: the gates of `done`, and then each of its trailers.
import type { Tree } from '@conductor/contract'
import { describeProblems, isSerious } from '../compare/problem.ts'
import { examineRuns } from '../gates/examine.ts'
import { openRuns, type Runs, type RunsOptions } from '../gates/runs.ts'
import { catchesMutant, compareWithBefore, findUncovered } from './proof.ts'
import { nameTest, type Trailers } from './trailers.ts'

export interface CommitVerdict {
  readonly status: 'passed' | 'failed' | 'waiting' | 'flagged'
  /** One line. */
  readonly reason: string
  readonly detail: string
}

type Options = Pick<RunsOptions, 'checks' | 'tests'> & { readonly hunksMs: number }

/** `tree` is the commit, and its changes count from the parent. */
export async function verifyCommit(tree: Tree, trailers: Trailers, options: Options): Promise<CommitVerdict> {
  const runs = await openRuns(tree, { ...options, hunksMs: undefined, firstRun: 'probed', baseName: 'its parent' })
  const { problems } = await examineRuns(runs, {})
  const failing = problems.filter(({ weight }) => weight === 'fails')
  if (failing.length > 0) return { status: 'failed', reason: 'Its checks fail', detail: describeProblems(failing) }

  const changed = problems.filter(({ weight }) => weight === 'waits')
  const untrue = [
    ...(await checkProvedBy(runs, trailers.provedBy, options.hunksMs)),
    ...trailers.changesTests
      .filter((name) => !changed.map(nameTest).includes(name))
      .map((name) => `Changes-test: ${name} expects what it did before.`),
    ...(trailers.unproved.length > 0 ? [await findUncovered(runs)] : []).flatMap((why) =>
      why ? `Unproved: ${why}` : [],
    ),
  ]
  if (untrue.length > 0)
    return { status: 'failed', reason: 'A trailer is false', detail: untrue.map((line) => `  ${line}`).join('\n') }

  const serious = problems.filter(isSerious)
  if (serious.length > 0)
    return { status: 'flagged', reason: 'It weakens the checks', detail: describeProblems(serious) }
  const unnamed = changed.filter((problem) => !trailers.changesTests.includes(nameTest(problem)))
  if (unnamed.length > 0)
    return { status: 'waiting', reason: 'No trailer names a changed expectation', detail: describeProblems(unnamed) }
  if (Object.values(trailers).flat().length === 0) return { status: 'flagged', reason: 'It has no proof', detail: '' }
  return { status: 'passed', reason: describeProof(trailers), detail: '' }
}

export function describeProof({ provedBy, changesTests, unproved }: Trailers): string {
  const count = (names: readonly string[], thing: string): string =>
    `${names.length} ${thing}${names.length === 1 ? '' : 's'}`
  return [
    ...(provedBy.length > 0 ? [`proved by ${count(provedBy, 'test')}`] : []),
    ...(unproved.length > 0 ? ['needs no new test'] : []),
    ...(changesTests.length > 0 ? [`changes ${count(changesTests, 'expectation')}`] : []),
  ].join(', ')
}

async function checkProvedBy(runs: Runs, names: readonly string[], budgetMs: number): Promise<string[]> {
  if (names.length === 0) return []
  const before = await compareWithBefore(runs)
  const untrue = names.flatMap((name) => {
    if (!before.has(name)) return `Proved-by: ${name} is no test that passes with the commit.`
    return before.get(name) === 'passed' ? `Proved-by: ${name} passes before the commit too.` : []
  })
  const needsMutant = untrue.length === 0 && names.some((name) => before.get(name) === 'unclear')
  if (!needsMutant || (await catchesMutant(runs, names, { budgetMs }))) return untrue
  return ['Proved-by: before the commit the tests did not load or end, and they catch no mutant of the code.']
}
