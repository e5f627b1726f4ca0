import type { CheckedAnchor, Language, Patch } from '@conductor/contract'

export interface LanguageOptions {
  /** Defaults to the run's own language, or to English where no run is given. */
  readonly lang?: Language | undefined
}

/** The cited lines of a file with some around them. */
export interface Excerpt {
  readonly firstLine: number
  readonly lines: readonly string[]
}

export interface HtmlOptions extends LanguageOptions {
  /** Without an excerpt, the page shows the cited lines alone. */
  readonly excerpts?: ((anchor: CheckedAnchor) => Excerpt | null) | undefined
  /** The text of a patch. Without it, the page lists the changed files alone. */
  readonly patches?: ((patch: Patch) => string | null) | undefined
}

export interface TerminalOptions extends LanguageOptions {
  /** Default false. */
  readonly color?: boolean | undefined
  /** Columns to wrap prose at. Default 100. Commands, paths and digests are never broken, so that they can be copied. */
  readonly width?: number | undefined
}

export interface LiveOptions extends TerminalOptions {
  /** Epoch milliseconds. */
  readonly now: number
  /** The last action of each step, by its name. */
  readonly actions: Readonly<Record<string, string>>
}

export interface ProgressOptions extends LiveOptions {
  readonly width: number
  readonly height: number
}

export interface StatusOptions extends LiveOptions {
  /** `null`: unknown. */
  readonly remainingMs: number | null
  /** Default true. False leaves out the open decisions, for a caller that puts them to the person itself. */
  readonly cards?: boolean | undefined
}
