import type { Command, CommandCheck, Expect, FunctionCheck } from './types/spec.ts'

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
}
