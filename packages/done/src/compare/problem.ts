import { hash } from 'node:crypto'
import type { Severity, TestResult } from '@conductor/contract'
import {
  type Claim,
  clipText,
  english,
  indent,
  isMessage,
  joinGiven,
  joinText,
  msg,
  onOneLine,
  readText,
  type Text,
} from '@conductor/contract/internal/text'
import type { Weakness } from '../diff/types.ts'

export type TestChange =
  | 'fails'
  | 'failed-before'
  | 'lost'
  | 'skipped'
  | 'expectation'
  | 'never-ran'
  | 'flaky'
  | 'added'

/** Something about a change that needs attention. */
export interface Problem {
  /** `fails`: the work has failed. `waits`: only a person can say whether it is right. */
  readonly weight: 'fails' | 'waits' | Severity
  readonly subject: 'test' | 'check' | 'code'
  readonly change?: TestChange
  readonly file: string | null
  readonly line?: number | undefined
  readonly name: Text
  /** A few words on what is the matter with it. */
  readonly note: Text
  readonly detail: readonly Text[]
  /** The same for reports, where there is a line to cite. */
  readonly finding?: Claim | undefined
  /** A person may accept it. Their yes is kept under this, which holds all that it is about. */
  readonly key?: string
}

export const isSerious = ({ weight }: Problem): boolean =>
  weight === 'fails' || weight === 'high' || weight === 'critical'

export const makeKey = (...parts: readonly unknown[]): string => hash('sha256', JSON.stringify(parts)).slice(0, 20)

export function fromWeakness({ severity, claim, reason, evidence }: Weakness): Problem {
  const [at] = evidence
  const place = { file: at?.path ?? null, line: at?.lineStart }
  return {
    weight: severity,
    subject: 'code',
    ...place,
    name: claim,
    note: '',
    detail: [reason],
    finding: { severity, claim, reason, evidence },
  }
}

const MOST_LINES = 6
const LONGEST_LINE = 200

/** The start of a runner's message. */
export const firstLines = (text = '', most = MOST_LINES): string[] =>
  text
    .split('\n', 200)
    .filter((line) => line.trim())
    .slice(0, most)
    .map((line) => line.trimEnd().slice(0, LONGEST_LINE).toWellFormed())

/** The start of why a test failed. Conductor's own words for a failed comparison are one line. */
export function quoteFailure(test: TestResult, most?: number): Text[] {
  const message = readText(test, 'message')
  return isMessage(message) && !english(message).includes('\n')
    ? [clipText(message, LONGEST_LINE, '')]
    : firstLines(test.message, most)
}

const MOST_SHOWN = 10

/** A line for each with its place, and its detail below. Each line has a margin, so none can pass for a verdict. */
export function describeProblems(problems: readonly Problem[]): Text {
  const shown = problems.slice(0, MOST_SHOWN).flatMap(({ file, line, name, note, detail }, index) => {
    const place = file === null || file === name ? '' : line === undefined ? file : `${file}:${line}`
    const heading = joinGiven([place, onOneLine(name), note && msg`(${note})`], '  ')
    const isRepeat = detail.map(english).join() === problems[index - 1]?.detail.map(english).join()
    return [msg`  ${heading}`, ...(isRepeat ? [] : detail.map((text) => indent(text, '    ')))]
  })
  const rest = problems.slice(MOST_SHOWN)
  const names = rest.slice(0, 40).map(({ name }) => clipText(onOneLine(name), 80, ''))
  return joinText(
    [
      ...shown,
      ...(rest.length > 0
        ? [msg`  And ${rest.length} more: ${joinText(names, ', ')}${rest.length > 40 ? ', …' : ''}`]
        : []),
    ],
    '\n',
  )
}

export const describeFailedTests = (tests: readonly TestResult[]): Text =>
  describeProblems(
    tests.map((test) => ({
      weight: 'fails',
      subject: 'test',
      file: test.file,
      line: test.line,
      name: test.name,
      note: '',
      detail: quoteFailure(test),
    })),
  )
