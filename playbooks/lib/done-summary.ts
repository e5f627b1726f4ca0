// The words for what `done` found.
import type { Examination, Problem } from '@conductor/done'
import { many } from './words.ts'

const MOST_NAMES = 3

export type Verdict = 'failed' | 'flagged' | 'waiting' | 'passed'

/** The verdict and its cause, the counts, and what could not be verified. */
export function writeHeadline(verdict: Verdict, causes: readonly Problem[], examined: Examination): string {
  const { tests, skippedAsBefore, accepted, unverified, measured, mutants, untriedMutants, affected } = examined
  const lead = verdict === 'passed' ? 'Done' : verdict === 'waiting' ? 'Waiting for you' : 'Not done'
  const byKind = Map.groupBy(causes, (problem) => describeKind(problem)[0])
  const cause = [...byKind.values()].flatMap(([first, ...rest]) => {
    const [one, several] = first ? describeKind(first) : []
    return rest.length === 0 ? `1 ${one}` : `${rest.length + 1} ${several}`
  })
  const counts = [
    `${tests.passed} passed`,
    tests.failed > 0 && `${tests.failed} failed`,
    tests.skipped > skippedAsBefore && `${tests.skipped - skippedAsBefore} skipped`,
    skippedAsBefore > 0 && `${skippedAsBefore} skipped as before`,
  ].filter(Boolean)
  const failing = accepted.filter(({ change }) => change === 'failed-before').length
  const starved = accepted.filter(({ change }) => change === 'skipped').length
  const expectations = accepted.length - failing - starved
  return [
    cause.length > 0 ? `${lead}: ${cause.join(', ')}.` : `${lead}.`,
    tests.passed + tests.failed + tests.skipped > 0 && `${counts.join(', ')}.`,
    affected && `Ran ${affected.run} of ${many(affected.total, 'test file')}.`,
    measured.changed > 0 && `The tests run ${measured.run} of ${many(measured.changed, 'changed statement')}.`,
    measured.except.length > 0 && `Coverage could not be measured in ${some(measured.except)}.`,
    mutants &&
      mutants.caught + mutants.survived > 0 &&
      `The tests catch ${mutants.caught} of ${many(mutants.caught + mutants.survived, 'mutant')}.`,
    mutants && mutants.unbuildable > 0 && `${many(mutants.unbuildable, 'mutant')} did not build.`,
    failing > 0 && `You accepted ${many(failing, 'failure')} that the base has too.`,
    starved > 0 && `You accepted ${many(starved, 'test')} that cannot run here.`,
    expectations > 0 && `You accepted ${many(expectations, 'changed expectation')}.`,
    ...unverified,
    untriedMutants.length > 0 && `The time ran out before ${some(untriedMutants)}. Allow more with --within.`,
  ]
    .filter(Boolean)
    .join(' ')
}

function describeKind({ weight, subject, change }: Problem): readonly [one: string, several: string] {
  if (weight === 'waits' && change === 'skipped') return ['test could not run here', 'tests could not run here']
  if (weight === 'waits') return ['expectation changed', 'expectations changed']
  if (weight === 'fails' && subject !== 'code') return [`${subject} fails`, `${subject}s fail`]
  if (change === 'lost') return ['test was lost', 'tests were lost']
  if (change === 'skipped') return ['test is skipped', 'tests are skipped']
  if (change === 'never-ran') return ['new test file never ran', 'new test files never ran']
  return change === 'flaky' ? ['test is flaky', 'tests are flaky'] : ['problem', 'problems']
}

/** For work that has passed: what was checked. */
export function describeScope({ changed, checks }: Examination, baseName: string | null): string {
  return [
    baseName !== null && `${many(changed.length, 'file')} changed since ${baseName}.`,
    `Ran: ${some(checks.map(({ command }) => command))}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

function some(names: readonly string[]): string {
  const rest = names.length - MOST_NAMES
  return names.slice(0, MOST_NAMES).join(', ') + (rest > 0 ? ` and ${rest} more` : '')
}
