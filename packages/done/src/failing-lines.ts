// The part of a failed command's output that says why. In a long log that is seldom the end.
import { stripVTControlCharacters } from 'node:util'
import type { CommandResult } from '@conductor/contract'

const MAX_LENGTH = 5000
const MAX_LINE_LENGTH = 400
const LINES_BEFORE = 2
const LINES_AFTER = 12
/** A runner's totals. */
const LAST_LINES = 8
/** Only the two ends of a larger log are searched. */
const SEARCHED_LENGTH = 2 * 1024 * 1024

/** How test runners and compilers start the report of a failure. */
const FAILURE = [
  /^\s*(not ok\b|FAIL(ED)?\b|--- FAIL|ERROR\b|E {2,}|[✖✗✘✕×●] |\d+\) |\(fail\) |panic:|Traceback \(|error(\[\w+\])?:)/,
  /\.\.\. (FAIL(ED)?|ERROR)$|panicked at |^\s*\w*(Error|Exception)\b.*:|[:)-] (fatal )?error\b/,
]
/** Weaker signs, for output in which none of those is found. */
const HINT = /\b(fail(s|ed|ure)?|errors?|assert\w*|expected|fatal)\b/i
const SUCCESS = /^\s*(ok\b|[✓✔] |PASS\b|--- PASS|# Subtest)|\.\.\. ok$|# TODO\b/

/** Frames of a stack trace inside the runtime. */
const NOISE = /^\s*at .*\bnode:(internal|async_hooks)/

export interface ExcerptOptions {
  /** About how many characters to give. */
  readonly length?: number
  /** A text whose first line is shown ahead of any failure. */
  readonly wanted?: string
}

/** All that a command printed, without colours. */
export const joinOutput = ({ stdout, stderr }: Pick<CommandResult, 'stdout' | 'stderr'>): string =>
  stripVTControlCharacters(`${stdout}\n${stderr}`)

export const isFailingLine = (line: string): boolean => !SUCCESS.test(line) && FAILURE.some((one) => one.test(line))

/** Short output is given whole. Otherwise: the first failures with the lines around them, the end, and each cut marked. */
export function failingLines(output: string, { length = MAX_LENGTH, wanted = '' }: ExcerptOptions = {}): string {
  const isHuge = output.length > 2 * SEARCHED_LENGTH
  const ends = isHuge ? [output.slice(0, SEARCHED_LENGTH), output.slice(-SEARCHED_LENGTH)] : [output]
  const lines = stripVTControlCharacters(ends.join('\n[… the middle was not searched …]\n'))
    .trim()
    .split(/\r?\n/)
    .filter((line) => !NOISE.test(line))
  if (lines.join('\n').length <= length) return lines.join('\n')

  const find = (test: (line: string) => boolean): number[] => lines.flatMap((line, index) => (test(line) ? index : []))
  const [sought] = wanted.trim().split('\n')
  const asked = sought ? find((line) => line.includes(sought)).slice(0, 1) : []
  for (const [index, line] of lines.entries())
    if (line.length > MAX_LINE_LENGTH) lines[index] = `${line.slice(0, MAX_LINE_LENGTH).toWellFormed()}…`
  const strong = find(isFailingLine)
  const failures = [...asked, ...(strong.length > 0 ? strong : find((line) => !SUCCESS.test(line) && HINT.test(line)))]
  const shown = new Set<number>()
  let room = length
  const show = (index: number): void => {
    const line = lines[index]
    if (line === undefined || shown.has(index) || room <= 0) return
    shown.add(index)
    room -= line.length + 1
  }
  const showEnd = (count: number): void => {
    for (let back = 1; back <= count; back++) show(lines.length - back)
  }
  asked.forEach(show)
  showEnd(failures.length > 0 ? LAST_LINES : lines.length)
  for (const at of failures) {
    for (let index = at - LINES_BEFORE; index <= at + LINES_AFTER; index++) {
      if (index > at && SUCCESS.test(lines[index] ?? '')) break
      show(index)
    }
  }

  const parts: string[] = []
  let next = 0
  for (const index of [...shown].toSorted((a, b) => a - b)) {
    if (index > next) parts.push(describeCut(index - next, strong.filter((at) => at >= next && at < index).length))
    parts.push(lines[index] ?? '')
    next = index + 1
  }
  return parts.join('\n')
}

function describeCut(lines: number, failures: number): string {
  return `[… ${lines} ${lines === 1 ? 'line' : 'lines'} left out${failures > 0 ? `, ${failures} of them about failures` : ''} …]`
}
