// Takes back each hunk of the source in turn, to see whether any test notices.
import type { Weakness } from '../diff/types.ts'
import { splitHunks } from '../hunks.ts'
import { isCode, isData } from '../paths.ts'
import { runChecks, type Runs } from './runs.ts'

export interface HunksResult {
  readonly noticed: number
  /** As `path:line`. The time ran out before they had an answer. */
  readonly untried: readonly string[]
  readonly findings: readonly Weakness[]
}

/** Types and tool settings have no behaviour for a test to notice. */
const INERT = /\.(?:d\.[cm]?ts|pyi)$|\.config\.\w+$/

export async function revertHunks({ change, suites }: Runs, budgetMs: number): Promise<HunksResult> {
  const hunks = change.diff.files
    .filter(({ path, isTest }) => !isTest && isCode(path) && !isData(path) && !INERT.test(path))
    .flatMap(splitHunks)
  // The limit is the same for each run, since a resumed run finds a command's result by it.
  const options = { timeout: `${budgetMs}ms`, needsBuild: true, on: 'without a hunk' } as const
  const deadline = Date.now() + budgetMs
  const findings: Weakness[] = []
  const untried: string[] = []
  for (const { path, anchor, reverted } of hunks) {
    const run = Date.now() < deadline && (await runChecks(change.head().edit({ [path]: reverted }), suites, options))
    if (!run || run.checks.some(({ result }) => result.kind !== 'exited')) untried.push(`${path}:${anchor.lineStart}`)
    if (!run || !run.isGreen) continue
    const reason = 'With this hunk taken back, every test still passes.'
    findings.push({
      rule: 'untested-hunk',
      severity: 'medium',
      claim: 'No test notices this change',
      reason,
      evidence: [anchor],
    })
  }
  return { noticed: hunks.length - untried.length - findings.length, untried, findings }
}
