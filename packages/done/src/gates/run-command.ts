import type { Command, CommandResult, Tree } from '@conductor/contract'
import type { ProjectCheck } from '../checks/types.ts'
import { isFailingLine, joinOutput } from '../failing-lines.ts'
import type { TestCase } from '../syntax/test-cases.ts'

/** A test command that passes on the changed tree. */
export interface Suite extends ProjectCheck {
  /** What must run before it in a fresh copy. */
  readonly build?: Command | undefined
}

/** `null`: it did not start, or did not end by itself. That is neither a pass nor a failing test. */
export const readExitCode = (result: CommandResult): number | null =>
  result.kind === 'exited' ? result.exitCode : null

export async function runSuite(tree: Tree, { build, command }: Suite): Promise<CommandResult> {
  const built = build === undefined ? undefined : await tree.run(build)
  return built && readExitCode(built) !== 0 ? built : tree.run(command)
}

/** Runs the suites in one copy, up to the first that does not pass, and gives the copy back. `undefined`: all passed. */
export async function runSuites(tree: Tree, suites: readonly Suite[]): Promise<CommandResult | undefined> {
  try {
    for (const suite of suites) {
      const ran = await runSuite(tree, suite)
      if (readExitCode(ran) !== 0) return ran
    }
    return undefined
  } finally {
    await tree.release()
  }
}

export const failureLines = (result: CommandResult): string[] => joinOutput(result).split('\n').filter(isFailingLine)

/** Whether a runner's report of failures names this test. A script is named only by its exit code. */
export function namesTest(failures: readonly string[], { name, isScript }: TestCase): boolean {
  if (isScript) return true
  // A title may have placeholders, which the runner fills in.
  const parts = name.split(/\$\{.*?\}|%\w|\$\w+/).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  const title = new RegExp(`(?<!\\w)${parts.join('.*')}(?!\\w)`)
  return /\w/.test(parts.join('')) && failures.some((line) => title.test(line))
}
