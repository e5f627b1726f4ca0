/** What a test command showed, as its runners reported it. */
export type TestRun =
  /** Every runner that started finished its report. A failing `exitCode` is a failure even where no test failed. */
  | {
      readonly kind: 'complete'
      readonly tests: readonly TestResult[]
      /** Such as `node:test`, `pytest` or `junit`. */
      readonly runners: readonly string[]
      readonly exitCode: number
      readonly hits?: ProbeHits
    }
  /** No report could be had. */
  | { readonly kind: 'exit-code-only'; readonly exitCode: number; readonly hits?: ProbeHits }
  | { readonly kind: 'did-not-build' | 'timed-out' | 'errored'; readonly detail: string }

export interface TestResult {
  /** From the tree's root, with `/`. `null`: the runner does not tell. */
  readonly file: string | null
  /** With its suites, joined by ` > `. Several tests may share one. */
  readonly name: string
  /** `not-loaded`: its file or package failed to import or compile. A todo or an expected failure is `skipped`. */
  readonly status: 'passed' | 'failed' | 'skipped' | 'not-loaded'
  /** Why it failed, was skipped or did not load. */
  readonly message?: string
  readonly line?: number
}

/** Asks for each test's result. Paths are from the tree's root. */
export interface TestOptions {
  /** Globs of JUnit XML files, which are read if the command writes them. */
  readonly junit?: readonly string[]
  /** The test files of interest. Where its runner allows it, the command leaves out the others. */
  readonly only?: readonly string[]
  /** Stops at the first failure, where its runner allows it. */
  readonly bail?: boolean
  /** The source was altered, as `done` does. Its probes are recorded, and a linter in the script is left out. */
  readonly probes?: boolean
}

/** What the probes that `done` puts into the source recorded. */
export interface ProbeHits {
  readonly reached: readonly {
    /** The test file that was running, or in Go its folder. `null`: it is not known. */
    readonly from: string | null
    /** The number of the test that was running, or 0. */
    readonly test: number
    readonly probes: readonly number[]
  }[]
  readonly skippedLinter: boolean
}
