// Whether a check fares worse after a change. One that was failing already can still get worse.
import type { CommandResult } from '@conductor/contract'
import { joinOutput } from '../failing-lines.ts'
import { failureLines, readExitCode } from '../gates/run-command.ts'

/** How Node, TAP, Vitest, Jest, Mocha, pytest, unittest, Go and Cargo name a test that failed. */
const FAILED_TEST = [
  /^\s*(?:[✖✕×✗✘●]|not ok \d+(?: -)?|\d+\)|--- FAIL:|FAIL:?|ERROR:|\(fail\)) +(.+)/,
  /^(?:FAILED|ERROR) ([^\s(]\S*)/,
  /^test (\S+) \.\.\. FAILED/,
]
const DURATION = /\s+[([]?[\d.]+ ?m?s[)\]]?$/

export function isWorse(before: CommandResult, after: CommandResult): boolean {
  if (readExitCode(after) === 0 || readExitCode(before) === null) return false
  if (readExitCode(before) === 0 || readExitCode(after) === null) return true
  const [known, now] = [listFailedTests(before), listFailedTests(after)]
  // A run that names no test any more has stopped before it reached them.
  if (known.size > 0) return now.size === 0 || !now.isSubsetOf(known)
  return failureLines(after).length > failureLines(before).length
}

function listFailedTests(result: CommandResult): Set<string> {
  const names = joinOutput(result)
    .split('\n')
    .flatMap((line) => FAILED_TEST.flatMap((form) => form.exec(line)?.[1] ?? []))
  return new Set(names.map((name) => name.trim().replace(DURATION, '')))
}
