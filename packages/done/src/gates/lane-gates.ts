// The same gates on a writing lane's patch. Each gives `true`, or what the lane is told in its repair turn.
import { durationMs, type HunksTested, type PlantedFailure, type TestsIntact, type Tree } from '@conductor/contract'
import { english, isText, joinText, msg, type Text } from '@conductor/contract/internal/text'
import { explainFailures, findStarvedTests } from '../compare/blocked.ts'
import { describeProblems, isSerious, type Problem } from '../compare/problem.ts'
import { showFault } from '../fixes/shows-fault.ts'
import { judgeChecks, judgeOldTests } from './examine.ts'
import { tryMutants, type UntestedFunction } from './hunks-tested.ts'
import { plantFailures } from './planted-failure.ts'
import { openRuns, type Runs, type RunsOptions } from './runs.ts'

export const DEFAULT_HUNKS_BUDGET = '5m'

const MOST_SURVIVORS = 3

type Verdict = true | Text

const refuse = (lead: Text, problems: readonly Problem[]): Verdict =>
  problems.length === 0 || msg`${lead}\n${describeProblems(problems)}`

export const testsIntact = (tree: Tree, gate: TestsIntact): Promise<Verdict> =>
  oncePassing(tree, gate, async (runs) => {
    const weakened = new Set(runs.facts.diff.findings.filter(({ test }) => test).map(({ claim }) => english(claim)))
    const isChange = ({ weight, name }: Problem): boolean => weight === 'waits' || weakened.has(english(name))
    const found = await once(runs, judgeOldTests)
    return refuse(
      msg`The old tests are not intact.`,
      found.filter((one) => isSerious(one) || (!gate.allowChangedExpectations && isChange(one))),
    )
  })

export const hunksTested = (tree: Tree, gate: HunksTested): Promise<Verdict> =>
  oncePassing(tree, gate, async (runs) => {
    const within = gate.within ?? DEFAULT_HUNKS_BUDGET
    const { untested } = await tryMutants(runs, durationMs(within), { oneCatchEach: true })
    const shown = untested.filter(({ cause }) => cause !== 'untried')
    if (shown.length > 0) return refuse(msg`Add a test for each of these, or take it out.`, shown.map(describeUntested))
    const places = untested.map(({ anchor }) => `${anchor.path}:${anchor.lineStart}`)
    return places.length === 0 || msg`These hunks had no answer within ${within}: ${places.join(', ')}`
  })

export const describeUntested = ({ name, anchor, cause, survivors }: UntestedFunction): Problem => ({
  weight: 'fails',
  subject: 'code',
  file: anchor.path,
  line: anchor.lineStart,
  name: cause === 'never-run' ? msg`No test runs the change to ${name}` : msg`No test notices when ${name} is broken`,
  note: '',
  detail: survivors.slice(0, MOST_SURVIVORS),
})

export const plantedFailure = (tree: Tree, gate: PlantedFailure): Promise<Verdict> =>
  oncePassing(tree, gate, async (runs) => {
    const { problems } = await plantFailures(runs, { always: true })
    const lost = (await once(runs, judgeOldTests)).filter((one) => isSerious(one) && one.change === 'lost')
    return refuse(msg`A failing test would not fail the run.`, [...problems, ...lost])
  })

export interface FixVerdict {
  readonly verdict: Verdict
  /** What only a person can settle, each with its detail. */
  readonly questions: readonly { readonly kind: 'expectation' | 'fault' | 'skipped'; readonly text: Text }[]
}

/** Every check of the project passes, and the patch has a test that shows the fault. */
export async function judgeFix(tree: Tree, options: Pick<RunsOptions, 'checks' | 'tests'>): Promise<FixVerdict> {
  const runs = await openPassing(tree, options)
  if (isText(runs)) return { verdict: runs, questions: [] }
  const shown = await showFault(runs)
  if (shown.kind === 'not-shown')
    return { verdict: joinText([shown.reason, ...(await explainSkips(runs))], '\n'), questions: [] }
  const waiting = (await once(runs, judgeOldTests)).filter(({ weight }) => weight === 'waits')
  const questions: FixVerdict['questions'] = [
    ...(shown.kind === 'unclear' ? [{ kind: 'fault', text: shown.reason } as const] : []),
    ...waiting.map((problem) => ({ kind: 'expectation' as const, text: describeProblems([problem]) })),
    ...(await explainSkips(runs)).map((text) => ({ kind: 'skipped' as const, text })),
  ]
  return { verdict: true, questions }
}

async function explainSkips({ facts }: Runs): Promise<Text[]> {
  const starved = await findStarvedTests(facts)
  return starved.length > 0 ? [describeProblems(starved)] : []
}

/** A lane's gates are given the same tree, and share its runs and what is made of them. */
const shared = new WeakMap<object, Map<unknown, Promise<unknown>>>()

function share<A>(owner: object, key: unknown, make: () => Promise<A>): Promise<A> {
  const known = shared.get(owner) ?? new Map<unknown, Promise<unknown>>()
  const value = known.get(key) ?? make()
  shared.set(owner, known.set(key, value))
  return value as Promise<A>
}

const once = <A>(runs: Runs, judge: (runs: Runs) => Promise<A>): Promise<A> => share(runs, judge, () => judge(runs))

/** What a gate shows means something only where the tests pass. */
async function oncePassing(
  tree: Tree,
  { command, tests }: Pick<TestsIntact, 'command' | 'tests'>,
  gate: (runs: Runs) => Promise<Verdict>,
): Promise<Verdict> {
  const runs = await openPassing(tree, {
    tests,
    checks: command === undefined ? undefined : { test: command },
    testsOnly: true,
  })
  return isText(runs) ? runs : gate(runs)
}

/** A run with the linters serves a gate that needs only the tests. */
function openPassing(tree: Tree, options: RunsOptions): Promise<Runs | Text> {
  return share(tree, JSON.stringify([options.checks, options.tests ?? []]), async () => {
    const runs = await openRuns(tree, options)
    const failed = (await judgeChecks(runs)).filter(isSerious)
    if (failed.length === 0) return runs
    const hints = [...explainFailures(runs.facts), ...(await explainSkips(runs))]
    return joinText([msg`The checks do not pass.`, describeProblems(failed), ...hints], '\n')
  })
}
