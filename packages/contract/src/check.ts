import { msg, toEnglish } from './text/index.ts'
import type { CommandCheck, Expect, FunctionCheck, HunksTested, TestsIntact } from './types/spec.ts'
import type { Command } from './types/tree.ts'

/** Acceptance checks that Conductor runs itself. */
export const check = {
  /** Only `true` passes. A string fails the check, and is what the lane is told in its repair turn. */
  that<Output = unknown>(name: string, test: FunctionCheck<Output>['test']): FunctionCheck<Output> {
    return { kind: 'function', name, test }
  },

  /** Runs on a fresh copy of the pinned workspace plus the lane's patch. By default it must exit with 0. */
  command(name: string, command: Command, expect?: Expect): CommandCheck {
    return { kind: 'command', name, command, ...(expect && { expect }) }
  },

  /** The tests pass, the old ones pass as they were, and the patch skips, deletes and loosens nothing. */
  testsIntact(options: Partial<Omit<TestsIntact, 'kind'>> = {}): TestsIntact {
    return toEnglish({ name: msg`the old tests are intact`, ...options, kind: 'testsIntact' } as const)
  },

  /** With any one hunk of the patch's source taken back, a test fails. */
  hunksTested(options: Partial<Omit<HunksTested, 'kind'>> = {}): HunksTested {
    return toEnglish({ name: msg`a test notices each hunk`, ...options, kind: 'hunksTested' } as const)
  },
}
