// The project's checks, as the base defines them and as the change does.
import type { Command, CommandResult, Tree } from '@conductor/contract'
import { restoreDefinitions } from '../checks/definitions.ts'
import { commandText, findChecks, namedChecks } from '../checks/find.ts'
import type { ProjectCheck } from '../checks/types.ts'
import type { Change } from './change.ts'
import { failingLines, joinOutput } from '../failing-lines.ts'
import { readExitCode, runSuite, type Suite } from './run-command.ts'

export interface CheckOptions {
  /** They replace the checks that would be found. */
  readonly checks?: Readonly<Record<string, Command>> | undefined
  /** They run besides the others. */
  readonly extraChecks?: Readonly<Record<string, Command>> | undefined
}

export interface CheckPlan {
  readonly base: readonly ProjectCheck[]
  readonly head: readonly ProjectCheck[]
}

export interface CheckResult {
  readonly name: string
  readonly command: string
  /** `base`: the change defines it otherwise, or not at all, and it ran as the base defines it. */
  readonly definition: 'base' | 'head'
  /** `null`: it did not start, or did not end by itself. */
  readonly exitCode: number | null
  /** For a check that failed: whether it does so without the change too. `null`: not known. */
  readonly failsOnBase: boolean | null
  /** For a check that failed: the part of its output that says why. */
  readonly output: string
}

export interface CheckedTree {
  readonly results: readonly CheckResult[]
  readonly suites: readonly Suite[]
}

export async function planChecks(change: Change, { checks, extraChecks = {} }: CheckOptions): Promise<CheckPlan> {
  const base = checks ? namedChecks(checks) : await findChecks(change.baseFiles)
  const extra = namedChecks(extraChecks)
  return { base, head: extra.length > 0 ? extra : checks ? base : await findChecks(change.headFiles) }
}

/** `tree` is the copy in which the change's own definitions run. */
export async function runChecks(
  change: Change,
  plan: CheckPlan,
  { testsOnly = false, tree = change.head() } = {},
): Promise<CheckedTree> {
  const definitions = restoreDefinitions(change.changes)
  const isRedefined = Object.keys(definitions).length > 0
  const has = (checks: readonly ProjectCheck[], { command }: ProjectCheck): boolean =>
    checks.some((one) => commandText(one.command) === commandText(command))
  const wanted = (checks: readonly ProjectCheck[]): ProjectCheck[] =>
    checks.filter(({ kind }) => !testsOnly || kind === 'test')

  const own = await runAll(tree, wanted(plan.head), plan.head)
  const passedAsNow = (check: ProjectCheck): boolean =>
    own.some(({ suite, ran }) => readExitCode(ran) === 0 && has([suite], check))
  const former = wanted(plan.base).filter((check) => !has(plan.head, check) || (isRedefined && passedAsNow(check)))
  const old = await runAll(change.head().edit(definitions), former, plan.base)

  const results: CheckResult[] = []
  for (const outcome of [...own, ...old]) {
    const { suite, ran } = outcome
    const failed = readExitCode(ran) !== 0
    const canCompare = failed && change.changes.length > 0 && has(plan.base, suite)
    const onBase = canCompare ? readExitCode(await runSuite(change.base(), suite)) : null
    results.push({
      name: suite.name,
      command: commandText(suite.command),
      definition: old.includes(outcome) ? 'base' : 'head',
      exitCode: readExitCode(ran),
      failsOnBase: onBase === null ? null : onBase !== 0,
      output: failed ? [ran.kind === 'exited' ? [] : ran.reason, failingLines(joinOutput(ran))].flat().join('\n') : '',
    })
  }
  return { results, suites: own.map(({ suite }) => suite).filter(({ kind }) => kind === 'test') }
}

/** Most tests need no build, and each later run is quicker without one. So it comes first only where the tests fail. */
async function runAll(
  tree: Tree,
  checks: readonly ProjectCheck[],
  all: readonly ProjectCheck[],
): Promise<{ suite: Suite; ran: CommandResult }[]> {
  const outcomes = []
  for (const check of checks) {
    let suite: Suite = check
    let ran = await runSuite(tree, suite)
    const build = all.find(({ kind, folder }) => kind === 'build' && folder === check.folder)
    if (build && check.kind === 'test' && readExitCode(ran) !== 0 && readExitCode(ran) !== null) {
      suite = { ...check, build: build.command }
      ran = await runSuite(tree, suite)
    }
    outcomes.push({ suite, ran })
  }
  return outcomes
}

/** One sentence on a check that failed. */
export function describeFailure({ name, command, definition, exitCode, failsOnBase }: CheckResult): string {
  const how = exitCode === null ? 'did not run to its end' : `fails with exit code ${exitCode}`
  const defined = definition === 'base' ? ' as the base defines it, which is the definition that counts' : ''
  const onBase = failsOnBase === null ? '' : failsOnBase ? ' It fails on the base too.' : ' It passes on the base.'
  return `The check "${name}" (${command}) ${how}${defined}.${onBase}`
}
