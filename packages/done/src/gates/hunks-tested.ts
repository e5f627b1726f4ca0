// Takes back each hunk of the source in turn, to see whether any test notices.
import type { Command } from '@conductor/contract'
import type { Weakness } from '../diff/types.ts'
import { splitHunks } from '../hunks.ts'
import { isCode, isData } from '../paths.ts'
import type { Change } from './change.ts'
import { runSuites, type Suite } from './run-command.ts'

export interface HunksResult {
  readonly noticed: number
  /** As `path:line`. The time ran out before they had an answer. */
  readonly untried: readonly string[]
  readonly findings: readonly Weakness[]
}

/** Types and tool settings have no behaviour for a test to notice. */
const INERT = /\.(?:d\.[cm]?ts|pyi)$|\.config\.\w+$/

export async function revertHunks(change: Change, suites: readonly Suite[], budgetMs: number): Promise<HunksResult> {
  const hunks = change.diff.files
    .filter(({ path, isTest }) => !isTest && isCode(path) && !isData(path) && !INERT.test(path))
    .flatMap(splitHunks)
  // The limit is the same for each run, since a resumed run finds a command's result by it.
  const limited = suites.map((suite) => ({ ...suite, command: withTimeout(suite.command, budgetMs) }))
  const deadline = Date.now() + budgetMs
  const findings: Weakness[] = []
  const untried: string[] = []
  for (const { path, anchor, reverted } of hunks) {
    const hasTime = Date.now() < deadline
    const failed = hasTime && (await runSuites(change.head().edit({ [path]: reverted }), limited))
    if (!hasTime || (failed && failed.kind !== 'exited')) untried.push(`${path}:${anchor.lineStart}`)
    if (!hasTime || failed) continue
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

function withTimeout(command: Command, ms: number): Command {
  const whole =
    typeof command === 'string' ? { argv: ['sh', '-c', command] } : 'argv' in command ? command : { argv: command }
  return { timeout: `${ms}ms`, ...whole }
}
