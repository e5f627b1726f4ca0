// Runs checks in a copy.
import type { Tree } from '@conductor/contract'
import { type RunOptions, toCommand } from '../checks/command.ts'
import type { ProjectCheck } from '../checks/types.ts'
import { type CheckRun, hasPassed, Run } from '../compare/run.ts'
import { failingLines, joinOutput } from '../failing-lines.ts'

/** A build that fails as it is would fail on every tree, and hide what the tests say. */
export const listSuites = ({ checks }: Run): ProjectCheck[] =>
  checks
    .filter((ran) => ran.check.kind === 'test' || (ran.check.kind === 'build' && hasPassed(ran)))
    .map(({ check }) => check)

/** A project is left out if an earlier command has run its tests, as a workspace's root does. `due` has the checks that were not. */
export async function runProjects(
  tree: Tree,
  checks: readonly ProjectCheck[],
  { probes = false, reuse = false } = {},
): Promise<{ run: Run; due: ProjectCheck[] }> {
  const due: ProjectCheck[] = []
  const ran: CheckRun[] = []
  for (const [folder, own] of Map.groupBy(checks, (check) => check.folder)) {
    const isCovered = new Run(ran).tests.some(
      ({ file, check }) =>
        file?.startsWith(folder) &&
        !isInner(checks, folder, file) &&
        own.some(({ language }) => !check.language || language === check.language),
    )
    const isBuilt =
      own.every(({ kind }) => kind !== 'test') &&
      ran.some(({ check }) => check.kind === 'build' && folder.startsWith(check.folder))
    for (const check of isCovered || isBuilt ? [] : own) {
      due.push(check)
      // No linter is to see the probes.
      if (!probes || check.kind !== 'lint') ran.push(await runCheck(tree, check, { probes, ...(reuse && { reuse }) }))
    }
  }
  return { run: new Run(ran), due }
}

const isInner = (checks: readonly ProjectCheck[], folder: string, file: string): boolean =>
  checks.some((check) => check.folder.length > folder.length && file.startsWith(check.folder))

export async function runCheck(tree: Tree, check: ProjectCheck, options?: RunOptions): Promise<CheckRun> {
  const result = await tree.run(toCommand(check, options))
  return { check, result, tests: result.tests }
}

/** Runs the checks in one copy, and gives it back. With `needsBuild`, no test runs on what a failed build has left. */
export async function runChecks(
  tree: Tree,
  checks: readonly ProjectCheck[],
  { needsBuild, ...options }: RunOptions & { readonly needsBuild?: boolean } = {},
): Promise<Run> {
  const ran: CheckRun[] = []
  for (const check of checks) {
    const failed =
      needsBuild && check.kind === 'test' && ran.find((one) => one.check.kind === 'build' && !hasPassed(one))
    const detail = failed && failingLines(joinOutput(failed.result))
    ran.push(
      failed
        ? { check, result: failed.result, tests: { kind: 'did-not-build', detail: detail || '' } }
        : await runCheck(tree, check, options),
    )
  }
  await tree.release()
  return new Run(ran)
}
