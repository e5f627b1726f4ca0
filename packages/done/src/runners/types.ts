import type { TestResult } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'

/** A result as a runner gave it: with an absolute path, and a message of any length. */
export interface RawResult {
  readonly file?: string | null | undefined
  /** Left out for a result that stands for its whole file. */
  readonly name?: string | null | undefined
  readonly status: TestResult['status']
  readonly message?: Text | null | undefined
  readonly line?: number | null | undefined
}

/** What one start of one runner showed. */
export interface Report {
  readonly runner: string
  readonly tests: readonly RawResult[]
  readonly problem?: { readonly kind: 'did-not-build' | 'timed-out' | 'errored'; readonly detail: Text }
}

/** What a shim kept of a command. */
export interface ShimRecord {
  readonly exitCode: number
  readonly output: string
  /** Tells which files hold the tests. */
  readonly index: string
}

/** Gives the text of a file of the copy, by its absolute path as the command saw it. */
export type ReadSource = (path: string) => string | undefined

/** A failed comparison, in the same words for every runner. */
export const describeMismatch = (expected: string, actual: string, note?: string): Text =>
  msg`expected ${expected}, got ${actual}${note === undefined ? '' : msg`: ${note}`}`

export const unfinished = (runner: string): Report => ({
  runner,
  tests: [],
  problem: { kind: 'errored', detail: msg`${runner} started, but ended without finishing its report.` },
})
