import type { Severity } from '@conductor/contract'
import type { Text } from '@conductor/contract/internal/text'

import type { Document, Snapshot } from '../snapshot.ts'

export interface Hit {
  /** Counts from 1. */
  readonly line: number
  /** The words that matched. */
  readonly text: string
  readonly claim: Text
  readonly reason: Text
  readonly severity: Severity
}

export interface Rule {
  /** What it looks for, as the summary says it. */
  readonly name: Text
  /** A lane whose name or brief matches this asks for the rule. */
  readonly topic: RegExp
  find(document: Document, snapshot: Snapshot): Hit[]
}

/** Calls `judge` for each match of a global pattern. */
export function scan(
  lines: readonly string[],
  pattern: RegExp,
  judge: (match: RegExpExecArray, line: string) => Omit<Hit, 'line' | 'text'> | undefined,
): Hit[] {
  return lines.flatMap((line, at) =>
    [...line.matchAll(pattern)].flatMap((match) => {
      const verdict = judge(match, line)
      return verdict ? { line: at + 1, text: match[0], ...verdict } : []
    }),
  )
}
