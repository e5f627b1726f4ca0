// A review's open findings, as tasks.
import { ContractError, type RunState } from '@conductor/contract'
import { membersOf, memberStands } from '@conductor/contract/internal'
import { msg } from '@conductor/contract/internal/text'
import type { PlannedTask } from '../task-file.ts'
import { numberedName } from '../words.ts'

export function listFindingTasks({ run, findings }: RunState, write: readonly string[]): PlannedTask[] {
  // A finding may stand only by a claim that was merged into it.
  const open = findings.flatMap((finding) => membersOf(finding).find(memberStands) ?? [])
  const tasks = open.map(({ claim, reason, evidence }, index) => {
    const places = evidence.map(
      ({ path, lineStart, quote }) => `At ${path}:${lineStart}: ${quote.replace(/\s+/g, ' ')}`,
    )
    const brief = [`Fix: ${claim.replace(/\s+/g, ' ')}`, reason, places.join('\n')].join('\n\n')
    return { name: numberedName(index, claim), brief, needs: [], write: [...write] }
  })
  if (tasks.length > 0) return tasks
  const problem = {
    path: 'findings',
    message: msg`names run ${run}, which has no open finding`,
    fix: msg`See the runs with: conductor list`,
  }
  throw new ContractError(msg`input of "fix"`, [problem])
}
