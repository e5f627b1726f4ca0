// Where in a pull request's diff a finding can be commented on. GitHub refuses a whole review for one line outside it.
import type { Finding, Replacement } from '@conductor/contract'
import { canSuggest } from '@conductor/report/internal'

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm

type Side = 'LEFT' | 'RIGHT'

export interface ChangedFile {
  readonly filename: string
  readonly previous_filename?: string
  /** Absent for a large or binary file. */
  readonly patch?: string
}

export interface Position {
  readonly path: string
  readonly side: Side
  readonly line: number
  readonly start_side?: Side
  readonly start_line?: number
}

export interface Placement {
  readonly position: Position
  readonly suggestion?: string
}

interface Span {
  readonly path: string
  readonly lineStart: number
  readonly lineEnd: number
  readonly side?: 'base' | 'head' | undefined
}

/** `prefix` leads from the repository's root to the workspace. `undefined`: the finding lies outside the diff. */
export function placeFinding(finding: Finding, files: readonly ChangedFile[], prefix: string): Placement | undefined {
  const fix = findSuggestion(finding)
  const onFix = fix && findPosition(fix, files, prefix)
  // A suggestion replaces exactly the lines that its comment is on.
  if (fix && onFix?.line === fix.lineEnd && (onFix.start_line ?? onFix.line) === fix.lineStart)
    return { position: onFix, suggestion: fix.after === '' || fix.after.endsWith('\n') ? fix.after : `${fix.after}\n` }
  const position = finding.evidence.map((anchor) => findPosition(anchor, files, prefix)).find(Boolean)
  return position && { position }
}

/** Half of a fix is no proved fix, so one in several parts is only shown. */
function findSuggestion(finding: Finding): Replacement | undefined {
  const proof = [finding, ...finding.duplicates].find((member) => member.proof?.status === 'reproduced')?.proof
  const [only, ...others] = proof?.replacements ?? []
  return only && others.length === 0 && canSuggest(only.after) && !only.after.includes('[redacted:') ? only : undefined
}

/** The part of the span that lies in the first hunk that it touches. */
function findPosition(span: Span, files: readonly ChangedFile[], prefix: string): Position | undefined {
  const side = span.side === 'base' ? 'LEFT' : 'RIGHT'
  const file = files.find(
    ({ filename, previous_filename: old = filename }) => (side === 'LEFT' ? old : filename) === prefix + span.path,
  )
  for (const header of file?.patch?.matchAll(HUNK_HEADER) ?? []) {
    const [first, count = '1'] = side === 'LEFT' ? header.slice(1, 3) : header.slice(3, 5)
    const start = Math.max(span.lineStart, Number(first))
    const line = Math.min(span.lineEnd, Number(first) + Number(count) - 1)
    if (file && start <= line)
      return { path: file.filename, side, line, ...(start < line && { start_side: side, start_line: start }) }
  }
  return undefined
}
