// The words for what `done` found.
import { joinClauses, joinGiven, joinText, many, type Message, msg, type Text } from '@conductor/contract/internal/text'
import type { Examination, Problem } from '@conductor/done'

const MOST_NAMES = 3

export type Verdict = 'failed' | 'flagged' | 'waiting' | 'passed'

/** The verdict and its cause, the counts, and what could not be verified. */
export function writeHeadline(verdict: Verdict, causes: readonly Problem[], examined: Examination): Text {
  const { tests, skippedAsBefore, accepted, unverified, measured, mutants, untriedMutants, affected } = examined
  const lead = verdict === 'passed' ? msg`Done` : verdict === 'waiting' ? msg`Waiting for you` : msg`Not done`
  const byKind = Map.groupBy(causes, (problem) => countKind(1, problem).key)
  const cause = [...byKind.values()].flatMap((own) => own.slice(0, 1).map((first) => countKind(own.length, first)))
  const counts = [
    msg`${tests.passed} passed`,
    tests.failed > 0 && msg`${tests.failed} failed`,
    tests.skipped > skippedAsBefore && msg`${tests.skipped - skippedAsBefore} skipped`,
    skippedAsBefore > 0 && msg`${skippedAsBefore} skipped as before`,
  ]
  const failing = accepted.filter(({ change }) => change === 'failed-before').length
  const starved = accepted.filter(({ change }) => change === 'skipped').length
  const expectations = accepted.length - failing - starved
  return joinGiven(
    [
      cause.length > 0 ? msg`${lead}: ${joinClauses(cause)}.` : msg`${lead}.`,
      tests.passed + tests.failed + tests.skipped > 0 && msg`${joinClauses(counts)}.`,
      affected && msg`Ran ${affected.run} of ${many(affected.total, 'test file')}.`,
      measured.changed > 0 && msg`The tests run ${measured.run} of ${many(measured.changed, 'changed statement')}.`,
      measured.except.length > 0 && msg`Coverage could not be measured in ${some(measured.except)}.`,
      mutants &&
        mutants.caught + mutants.survived > 0 &&
        msg`The tests catch ${mutants.caught} of ${many(mutants.caught + mutants.survived, 'mutant')}.`,
      mutants && mutants.unbuildable > 0 && msg`${many(mutants.unbuildable, 'mutant')} did not build.`,
      failing > 0 && msg`You accepted ${many(failing, 'failure')} that the base has too.`,
      starved > 0 && msg`You accepted ${many(starved, 'test')} that cannot run here.`,
      expectations > 0 && msg`You accepted ${many(expectations, 'changed expectation')}.`,
      ...unverified,
      untriedMutants.length > 0 && msg`The time ran out before ${some(untriedMutants)}. Allow more with --within.`,
    ],
    ' ',
  )
}

function countKind(n: number, { weight, subject, change }: Problem): Message {
  if (weight === 'waits' && change === 'skipped') return many(n, 'test could not run here', 'tests could not run here')
  if (weight === 'waits') return many(n, 'expectation changed', 'expectations changed')
  if (weight === 'fails' && subject === 'test') return many(n, 'test fails', 'tests fail')
  if (weight === 'fails' && subject === 'check') return many(n, 'check fails', 'checks fail')
  if (change === 'lost') return many(n, 'test was lost', 'tests were lost')
  if (change === 'skipped') return many(n, 'test is skipped', 'tests are skipped')
  if (change === 'never-ran') return many(n, 'new test file never ran', 'new test files never ran')
  return change === 'flaky' ? many(n, 'test is flaky', 'tests are flaky') : many(n, 'problem')
}

/** For work that has passed: what was checked. */
export function describeScope({ changed, checks }: Examination, baseName: string | null): Text {
  return joinGiven(
    [
      baseName !== null && msg`${many(changed.length, 'file')} changed since ${baseName}.`,
      msg`Ran: ${some(checks.map(({ command }) => command))}.`,
    ],
    ' ',
  )
}

function some(names: readonly string[]): Text {
  const rest = names.length - MOST_NAMES
  return joinText([names.slice(0, MOST_NAMES).join(', '), rest > 0 ? msg` and ${rest} more` : ''], '')
}
