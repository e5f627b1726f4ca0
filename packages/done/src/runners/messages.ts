// What runners say about a failure, cut down to what a person reads at a glance.
import { stripVTControlCharacters } from 'node:util'

const MOST_LINES = 6
const LONGEST_MESSAGE = 500
const STACK_FRAME = /^\s+at \S|^Require stack:|^stack backtrace:|^goroutine \d+ \[/

/** With no colours, stack or empty lines. */
export function shortenMessage(text: string): string {
  const lines = stripVTControlCharacters(text.slice(0, 20_000)).split(/\r?\n/)
  const stack = lines.findIndex((line, index) => index > 0 && STACK_FRAME.test(line))
  const said = (stack < 0 ? lines : lines.slice(0, stack)).map((line) => line.trim()).filter(Boolean)
  const message = said.slice(0, MOST_LINES).join('\n')
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE - 1)}…` : message
}

/** The first error in what a runner printed as it gave up, or else the end of that. */
export function findCause(output: string): string {
  const text = stripVTControlCharacters(output.slice(-100_000))
  const error = /\b\w{0,40}Error(?: \[\w+\])?: .*|^error(?:\[\w+\])?: .*(?:\n +--> .*)?|^\S+\.go:\d+:.*|^panic: .*/m
  return error.exec(text)?.[0] ?? text.trim().split('\n').slice(-MOST_LINES).join('\n')
}
