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

/** What a failed run's next step depends on, and its ledger does not know. */
export interface Rerun {
  /** The command line that would start the same run anew. */
  readonly again?: readonly string[] | undefined
  /** The pinned files that now differ in the workspace. With any, a new run is suggested in place of a resume. */
  readonly changedSince?: readonly string[] | undefined
}

export interface ResultOptions extends TerminalOptions, Rerun {
  /** Also shows what would change no decision. The reports always have it. */
  readonly verbose?: boolean | undefined
}

export interface LiveOptions extends TerminalOptions {
  /** Epoch milliseconds. */
  readonly now: number
  /** The last action of each step, by its name. */
  readonly actions: Readonly<Record<string, string>>
}

export interface ProgressOptions extends LiveOptions {
  /** The latest command of a playbook's own code, and when it began. */
  readonly command?: { readonly label: string; readonly since: number } | undefined
  readonly width: number
  readonly height: number
}

export interface StatusOptions extends LiveOptions, ResultOptions {
  /** `null`: unknown. */
  readonly remainingMs: number | null
  /** Default true. False leaves out the open decisions, for a caller that puts them to the person itself. */
  readonly cards?: boolean | undefined
}
