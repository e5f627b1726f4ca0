import type { Anchor, CheckedAnchor } from '@conductor/contract'
import type { Text } from '@conductor/contract/internal/text'

export interface CitableFile {
  readonly hash: string
  readonly size: number
  /** A symlink's target. */
  readonly link?: string
}

/** What an anchor may point at. The maps must not change once a checker has seen them. */
export interface Citable {
  /** The sources, by workspace-relative POSIX path. */
  readonly head: ReadonlyMap<string, CitableFile>
  /** For `{ diff }` sources: the changed files as they were. */
  readonly base: ReadonlyMap<string, CitableFile> | null
  /** Whether the path is in the workspace, although not a source. */
  exists(path: string): boolean
}

export interface AnchorOptions {
  readonly drift: number
  /** Absolute folders that hold a snapshot of the sources. */
  readonly roots?: readonly string[]
  /** A quote may also match the source after this. Pass the same function each time: its result is cached. */
  readonly redact?: (text: string) => string
}

/** Stable, and listed in docs/reference/evidence.md. */
export type AnchorReason =
  | 'missing_path'
  | 'not_a_source'
  | 'path_escapes'
  | 'link_escapes'
  | 'not_in_base'
  | 'folder'
  | 'binary'
  | 'too_large'
  | 'invalid_line'
  | 'reversed_span'
  | 'line_out_of_range'
  | 'span_too_wide'
  | 'empty_quote'
  | 'punctuation_only'
  | 'wrong_quote'
  | 'wrong_lines'
  | 'ambiguous_quote'
  | 'cut_word'
  | 'cut_number'
  | 'dropped_negation'
  | 'encoding'

export interface Rejection {
  readonly ok: false
  readonly reason: AnchorReason
  /** Written for the agent's repair turn. */
  readonly message: Text
}

export type AnchorResult = { readonly ok: true; readonly anchor: CheckedAnchor } | Rejection

export interface AnchorChecker {
  /** An accepted anchor has the source's own path and wording, and checks again as `exact` with drift 0. */
  check(anchor: Anchor, sources: Citable, options: AnchorOptions): AnchorResult
  /** `null`: the file is binary, or past the limit for a cited file. */
  lineCount(file: CitableFile): number | null
  /** The decoded lines from `firstLine` to `lastLine`, counted from 1 and clamped to the file. `null` as above. */
  lines(file: CitableFile, firstLine: number, lastLine: number): readonly string[] | null
}

export const reject = (reason: AnchorReason, message: Text): Rejection => ({ ok: false, reason, message })
