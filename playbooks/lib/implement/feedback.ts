// What an implementer is told of a round that failed.
import { stripVTControlCharacters } from 'node:util'
import type { Failure, TestResult } from '@conductor/contract'
import { english, isMessage, isText, many, msg, readText, type Text } from '@conductor/contract/internal/text'
import type { Problem, WorkVerdict } from '@conductor/done'
import type { Acceptance } from './acceptance.ts'
import type { Concealer } from './conceal.ts'

const LONGEST_MESSAGE = 300
const LONGEST_OUTPUT = 1500
const MOST_ENTRIES = 10

export const listFailing = ({ acceptance }: Pick<WorkVerdict, 'acceptance'>): TestResult[] =>
  acceptance.filter(({ status }) => status !== 'passed')

const clip = (text: string, length: number): string => text.trim().slice(0, length).toWellFormed()

/** Every third test is held back, so that code which only matches the values in its feedback fails. */
export function describeAcceptance(verdict: Pick<WorkVerdict, 'acceptance'>, conceal: Concealer): Text[] {
  const held = new Set(verdict.acceptance.filter((_, index) => index % 3 === 2))
  const failing = listFailing(verdict)
  const shown = failing.filter((test) => !held.has(test))
  const hidden = failing.length - Math.min(shown.length, MOST_ENTRIES)
  return [
    ...shown.slice(0, MOST_ENTRIES).map(({ name, status, message = '' }) => {
      const lead =
        status === 'not-loaded'
          ? msg`The acceptance tests do not load`
          : msg`The acceptance test "${clip(conceal.names(name), 200)}" fails`
      return msg`${lead}: ${clip(conceal.output(stripVTControlCharacters(message)), LONGEST_MESSAGE)}`
    }),
    ...(hidden > 0
      ? [
          msg`${many(hidden, 'held-back acceptance test')} ${hidden === 1 ? msg`fails` : msg`fail`}. Solve the task in general.`,
        ]
      : []),
  ]
}

export function describeOthers(problems: readonly Problem[], conceal: Concealer): Text[] {
  return problems.slice(0, MOST_ENTRIES).map(({ subject, file, line, name, note, detail }) => {
    const place = file === null || file === name ? '' : `${file}${line ? `:${line}` : ''} `
    const said = clip(
      conceal.output(detail.map(english).join('\n')),
      subject === 'test' ? LONGEST_MESSAGE : LONGEST_OUTPUT,
    )
    return msg`${place}${clip(conceal.names(english(name)), 200)}${note && msg` (${note})`}${said && `: ${said}`}`
  })
}

/** What passes the checks, and that the implementer can still do better. `guarded` are earlier tasks' test files. */
export function describeMendable(
  { untested, expectations }: WorkVerdict,
  { sources, conceal }: Acceptance,
  guarded: readonly string[],
): Text[] {
  const overruled = expectations.filter(
    ({ file }) => file !== null && guarded.includes(file) && !Object.hasOwn(sources, file),
  )
  return [
    ...overruled.map(
      ({ file, name }) =>
        msg`${file} holds the acceptance tests of an earlier task, and "${name}" must pass as it was.`,
    ),
    ...describeOthers(untested, conceal).map((text) => msg`${text} Add a test for it, or take it out.`),
  ]
}

/** What other checks say about acceptance tests that pass. It is for their author. */
export function listLintComplaints(verdict: WorkVerdict, { sources }: Acceptance): Text[] {
  if (verdict.acceptance.length === 0 || listFailing(verdict).length > 0) return []
  const names = Object.keys(sources).map((path) => path.slice(path.lastIndexOf('/') + 1))
  return verdict.problems
    .filter(({ subject }) => subject !== 'test')
    .map(({ file, name, detail }) => [file, ...[name, ...detail].map(english)].join('\n'))
    .filter((text) => names.some((name) => text.includes(name)))
}

/** A delegation's failure, without the name of its one lane. */
export function withoutLane(failure: Failure): Text {
  const plain = failure.message.replace(/^Lane .*?\/main: /, '')
  const whole = readText(failure, 'message')
  return (
    [whole, ...(isMessage(whole) ? whole.values : [])].filter(isText).find((one) => english(one) === plain) ?? plain
  )
}
