// A review's open findings, as tasks.
import { ContractError, type Finding, type RunState } from '@conductor/contract'
import type { PlannedTask } from '../task-file.ts'
import { numberedName } from '../words.ts'

function isOpen({ blocking, state, resolution, verdict, proof }: Finding): boolean {
  if (state === 'fixed' || state === 'dismissed' || resolution === 'dismiss') return false
  return blocking || resolution === 'keep' || proof?.status === 'reproduced' || verdict !== 'disputed'
}

export function listFindingTasks({ run, findings }: RunState, write: readonly string[]): PlannedTask[] {
  const tasks = findings.filter(isOpen).map(({ claim, reason, evidence }, index) => {
    const places = evidence.map(
      ({ path, lineStart, quote }) => `At ${path}:${lineStart}: ${quote.replace(/\s+/g, ' ')}`,
    )
    const brief = [`Fix: ${claim.replace(/\s+/g, ' ')}`, reason, places.join('\n')].join('\n\n')
    return { name: numberedName(index, claim), brief, needs: [], write: [...write] }
  })
  if (tasks.length > 0) return tasks
  const problem = {
    path: 'findings',
    message: `names run ${run}, which has no open finding`,
    fix: 'See the runs with: conductor list',
  }
  throw new ContractError('input of "fix"', [problem])
}
