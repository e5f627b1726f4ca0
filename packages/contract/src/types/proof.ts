/** A demonstration that a lane attaches to a finding, under `evidence.quote({ reproduce: true })`. */
export interface Repro {
  /** New files only, such as a test. */
  readonly files: readonly { readonly path: string; readonly content: string }[]
  /** Runs from the workspace's root. It must fail as the code stands, and exit 0 with the fix. */
  readonly argv: readonly string[]
  /** What its output holds when it fails. */
  readonly prints: string
  /** Edits to existing source files. Each `old` stands exactly once in its file. */
  readonly fix: readonly { readonly path: string; readonly old: string; readonly new: string }[]
}

/** One run of a repro's command. */
export interface ReproRun {
  /** `null`: it did not start, or did not end by itself. */
  readonly exitCode: number | null
  /** The part of stdout and stderr that matters. */
  readonly output: string
  /** The folder with all of it, relative to the workspace. */
  readonly log: string
}

/** A part of a fix, as whole lines. Lines count from 1 in the file before any fix, and the span includes both ends. */
export interface Replacement {
  readonly path: string
  readonly lineStart: number
  readonly lineEnd: number
  /** Those lines, and what takes their place. Both include their last line end, where there is one. */
  readonly before: string
  readonly after: string
}

/** What Conductor saw when it ran a finding's repro. No model has a say in it. */
export interface FindingProof {
  /**
   * `reproduced`: it failed in the stated way, passed with the fix, and left the project's checks no worse.
   * `not_reproduced`: it broke a rule, or did otherwise. `not_run`: it could not be run, so nothing is known.
   */
  readonly status: 'reproduced' | 'not_reproduced' | 'not_run'
  readonly reason: string
  /** For a diff: what the repro does before the change. `passes` means that the change brought the bug. `null`: unknown. */
  readonly onBase: 'passes' | 'fails' | null
  /** On the code as it stands, and with the fix. `null`: it did not get that far. */
  readonly withoutFix: ReproRun | null
  readonly withFix: ReproRun | null
  /** For a reproduced finding: the project's own checks, with the fix. `failed_before`: it shows no new failure. */
  readonly checks: readonly { readonly name: string; readonly status: 'passed' | 'failed_before' | 'not_run' }[]
  /** The fix, as a diff and as lines to replace. Both are empty where it could not be applied. */
  readonly diff: string
  readonly replacements: readonly Replacement[]
}

/** A repro and what came of it, as the reviewer sees them. */
export interface Demonstration extends Repro, Pick<FindingProof, 'status' | 'reason' | 'onBase'> {
  readonly outputWithoutFix: string | null
  readonly outputWithFix: string | null
}
