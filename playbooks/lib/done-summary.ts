import type { Examination } from '@conductor/done'
import { many } from './words.ts'

const EXCERPT_LINES = 12
const MOST_NAMES = 3

const OLD_TESTS = {
  unchanged: undefined,
  pass: "The base's tests pass on the new code.",
  fail: "The base's tests do not pass on the new code.",
}

const NEW_TESTS = {
  fail: 'The new tests fail without the change, as they should.',
  pass: 'The new and edited tests pass without the change too.',
  unknown: 'Nothing shows that the new tests fail without the change.',
  none: 'No test was added or edited.',
  no_source: undefined,
}

/** What was shown and what was not, a line for each. */
export function summarise(examined: Examination, base: string | null, blocking: number): string {
  const { changed, failures, checks, plants, oldTests, newTests, hunks } = examined
  if (failures.length > 0) {
    const output = checks.find(({ exitCode }) => exitCode !== 0)?.output.split('\n') ?? []
    return [`Not done. ${failures.join('\n')}`, ...output.slice(0, EXCERPT_LINES)].join('\n')
  }

  const seen = new Set(plants?.flatMap((plant) => plant.seen))
  const unseen = new Set(plants?.flatMap((plant) => plant.unseen)).difference(seen)
  const since = base && /^[\da-f]{40,}$/.test(base) ? base.slice(0, 10) : base
  return [
    blocking > 0
      ? `Not done. The checks pass, but see the ${many(blocking, 'finding')} at or above the level.`
      : 'Done.',
    since
      ? `${many(changed.length, 'file')} changed since ${since}.`
      : 'There is no commit to compare with, so no change was read.',
    `Passed: ${[...new Set(checks.map(({ name }) => name))].join(', ')}.`,
    ...(plants ?? []).map(({ name, status }) =>
      status === 'caught'
        ? `A planted failing test makes "${name}" fail.`
        : status === 'no_tests'
          ? `"${name}" has no test file.`
          : `"${name}" fails when a failure is planted, though its output does not show that the planted test ran.`,
    ),
    seen.size > 0 && unseen.size > 0 && `No planted test was seen to run in ${some([...unseen])}.`,
    oldTests && OLD_TESTS[oldTests],
    newTests && changed.length > 0 && NEW_TESTS[newTests],
    hunks && `A test notices ${many(hunks.noticed, 'hunk')} of the source.`,
    hunks && hunks.untried.length > 0 && `The time ran out before ${some(hunks.untried)}. Allow more with --within.`,
  ]
    .filter(Boolean)
    .join('\n')
}

function some(names: readonly string[]): string {
  const rest = names.length - MOST_NAMES
  return names.slice(0, MOST_NAMES).join(', ') + (rest > 0 ? ` and ${rest} more` : '')
}
