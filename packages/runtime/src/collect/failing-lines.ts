// The part of a failed command's output that says why. In a long log that is seldom the end.
import { stripVTControlCharacters } from 'node:util'
import { clip } from '../core/text.ts'

const MAX_LENGTH = 5000
const MAX_LINE_LENGTH = 400
const LINES_BEFORE = 2
const LINES_AFTER = 12
/** A runner's totals. */
const LAST_LINES = 8
/** Only the two ends of a larger log are searched. */
const SEARCHED_BYTES = 2 * 1024 * 1024

/** How test runners and compilers start the report of a failure. */
const FAILURE = [
  /^\s*(not ok\b|FAIL(ED)?\b|--- FAIL|ERROR\b|E {2,}|[✖✗✕×●] |panic:|Traceback \(|error(\[\w+\])?:)/,
  /\.\.\. (FAIL(ED)?|ERROR)$|panicked at |^\s*\w*(Error|Exception)\b.*:|[:)] (fatal )?error\b/,
]
/** Weaker signs, for output in which none of those is found. */
const HINT = [/\b(fail(s|ed|ure)?|errors?|assert\w*|expected|fatal)\b/i]
const SUCCESS = /^\s*(ok\b|[✓✔] |PASS\b|--- PASS|# Subtest)|\.\.\. ok$|# TODO\b/

/** Short output is given whole. Otherwise: the first failures with the lines around them, the end, and each cut marked. */
export function failingLines(output: Buffer): string {
  const isHuge = output.length > 2 * SEARCHED_BYTES
  const ends = isHuge ? [output.subarray(0, SEARCHED_BYTES), output.subarray(-SEARCHED_BYTES)] : [output]
  const text = stripVTControlCharacters(ends.map(String).join('\n[… the middle was not searched …]\n')).trim()
  if (text.length <= MAX_LENGTH) return text

  const lines = text.split(/\r?\n/).map((line) => clip(line, MAX_LINE_LENGTH))
  const find = (patterns: readonly RegExp[]): number[] =>
    lines.flatMap((line, index) => (!SUCCESS.test(line) && patterns.some((one) => one.test(line)) ? index : []))
  const strong = find(FAILURE)
  const failures = strong.length > 0 ? strong : find(HINT)
  const shown = new Set<number>()
  let room = MAX_LENGTH
  const show = (index: number): void => {
    const line = lines[index]
    if (line === undefined || shown.has(index) || room <= 0) return
    shown.add(index)
    room -= line.length + 1
  }
  const showEnd = (count: number): void => {
    for (let back = 1; back <= count; back++) show(lines.length - back)
  }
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
