// Whether a fix has a test that shows the fault: one that runs, and fails, on the code as it behaved before.
import { joinText, msg, type Text } from '@conductor/contract/internal/text'
import { listWrittenTests } from '../compare/new-tests.ts'
import { firstLines } from '../compare/problem.ts'
import type { RanTest, Run } from '../compare/run.ts'
import { joinOutput } from '../failing-lines.ts'
import { changesSource } from '../gates/examine.ts'
import { runChecks, type Runs } from '../gates/runs.ts'
import { findMissingName, listTexts } from './missing-name.ts'

/** How runners word their own time limit. */
const TIMED_OUT = /Exceeded timeout|Timeout of \d+|timed out (?:in|after) \d+|Failed: Timeout/i
/** The run without the fix gets this many times as long as the one with it, and at least the shortest. */
const PATIENCE = 5
const SHORTEST_MS = 15_000

export type Demonstration =
  | { readonly kind: 'shown' }
  /** `reason` is for the agent. */
  | { readonly kind: 'not-shown'; readonly reason: Text }
  /** It may be the fault, or only the mixing of old and new. `reason` is for the person. */
  | { readonly kind: 'unclear'; readonly reason: Text }

const notShown = (reason: Text): Demonstration => ({ kind: 'not-shown', reason })

export async function showFault(runs: Runs): Promise<Demonstration> {
  const { change, facts, suites } = runs
  const { head, diff, sources } = facts
  const written = (await listWrittenTests(facts)).filter(({ status }) => status === 'passed')
  const dataChanged = diff.files.some(({ isTest, after }) => isTest && after && !after.language)
  const hasNewFile = diff.files.some(({ isTest, before }) => isTest && !before)
  if (!dataChanged && (head.isReported ? written.length === 0 : sources.written.size === 0 && !hasNewFile))
    return notShown(msg`The patch has no new test that ran. Add one that fails without the fix.`)
  if (!changesSource(runs)) return notShown(msg`The patch changes only tests. Fix the source too.`)

  const only = head.isReported && !dataChanged ? [...new Set(written.flatMap(({ file }) => file ?? []))] : undefined
  const limitMs = Math.max(SHORTEST_MS, ...head.checks.map(({ result }) => PATIENCE * result.durationMs))
  const options = { only, needsBuild: true, timeout: `${limitMs}ms`, on: msg`without the fix` } as const
  const before = await runChecks(await change.withOldBehaviour(), suites, options)
  // A row in a file of data makes an old test fail.
  const candidates = dataChanged
    ? [...written, ...facts.successors.entries().flatMap(([was, now]) => (was.status === 'passed' ? [now] : []))]
    : written
  return judge(runs, candidates, before)
}

function judge({ facts: { head, base, diff } }: Runs, candidates: readonly RanTest[], before: Run): Demonstration {
  const texts = listTexts(diff)
  const unreported = before.testChecks.filter(({ check, tests }) => {
    const was = base.findCheck(check)?.result
    return tests?.kind === 'exit-code-only' && tests.exitCode !== 0 && was?.kind === 'exited' && was.exitCode === 0
  })
  const failures = [
    ...candidates
      .flatMap((test) => before.find(test) ?? [])
      .filter(({ status }) => status === 'failed')
      .map(({ message = '' }) => message),
    ...(head.isReported ? [] : unreported.map(({ result }) => joinOutput(result))),
  ]
  if (failures.some((message) => !TIMED_OUT.test(message) && !findMissingName(message, texts))) return { kind: 'shown' }

  const unloaded = before.tests
    .filter((test) => test.status === 'not-loaded' && head.find(test)?.status !== 'not-loaded')
    .map(({ message = '' }) => message)
  const endings = before.testChecks.flatMap(({ tests }) => (tests && 'detail' in tests ? tests : []))
  const name = [...failures, ...unloaded].map((message) => findMissingName(message, texts)).find(Boolean)
  if (name)
    return notShown(
      msg`No test showed the fault: the new one fails only because it uses "${name}", which the fix adds. Test the code as it stands.`,
    )
  const ranOut = failures[0] ?? endings.find(({ kind }) => kind === 'timed-out')?.detail
  const cause = ranOut ?? endings[0]?.detail ?? unloaded[0]
  if (cause === undefined)
    return notShown(msg`No test showed the fault: the new test passes without the fix. Make it fail on the old source.`)
  const what = ranOut === undefined ? msg`does not build, load or end` : msg`runs out of time`
  return {
    kind: 'unclear',
    reason: joinText([msg`Without the fix, the new test ${what}.`, ...firstLines(cause)], '\n'),
  }
}
