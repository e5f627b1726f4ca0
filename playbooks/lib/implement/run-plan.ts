// A plan of tasks, from its check to the patches that have landed.
import { type Duration, durationMs } from '@conductor/contract'
import type { PlaybookContext, PlaybookResult } from '@conductor/contract/internal'
import { msg } from '@conductor/contract/internal/text'
import type { PlannedTask } from '../task-file.ts'
import type { Shop } from './gates.ts'
import { assertPlan, orderTasks } from './plan.ts'
import { Queue, type TaskOutput } from './queue.ts'

/** With more tasks at work than can run, an agent has something to do while a task waits for its turn. */
const TASKS_PER_SLOT = 2

export interface PlanOptions {
  readonly checks?: Shop['project']['checks']
  readonly tests: readonly string[]
  readonly rounds: number
  readonly within?: Duration | undefined
}

export async function runPlan(
  context: PlaybookContext<unknown>,
  tasks: readonly PlannedTask[],
  { checks, tests, rounds, within }: PlanOptions,
): Promise<PlaybookResult<{ tasks: TaskOutput[] }>> {
  assertPlan(tasks)
  const done = await import('@conductor/done')
  const project = { checks, tests }
  await done.assertTestCommand(context.tree, project)
  const hunksMs = durationMs(within ?? done.DEFAULT_HUNKS_BUDGET)
  const queue = new Queue({ ...context, done, project, rounds, hunksMs }, tasks)
  context.soFar(() => queue.getResult())

  // So that `check` gets as far as an agent.
  if (context.dryRun) await queue.run(orderTasks(tasks, 1), 1)
  const failure = await done.findFailureAtStart(context.tree, project)
  if (failure !== undefined) {
    for (const { name, needs } of tasks)
      context.track({ name, needs, status: 'held', note: msg`the checks fail already` })
    const held = queue.getResult().output?.tasks.map((task) => ({ ...task, status: 'held' as const })) ?? []
    const summary = msg`The checks fail before any work, so no task could land. Mend them first, such as with: conductor run fix\n${failure}`
    return { status: 'failed', summary, output: { tasks: held }, patches: [] }
  }
  // The order depends on it, so a resume with another concurrency must not change it.
  const width = await context.step('width', () => context.concurrency, { idempotent: true })
  await queue.run(orderTasks(tasks, width), width * TASKS_PER_SLOT)
  return queue.getResult()
}
