import type { Language } from '@conductor/contract'

export interface LanguageOptions {
  /** Defaults to the run's own language, or to English where no run is given. */
  readonly lang?: Language | undefined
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
}
