// The order in which tasks land.
import { ContractError } from '@conductor/contract'
import { msg, type Text } from '@conductor/contract/internal/text'
import type { PlannedTask } from '../task-file.ts'

const refuse = (message: Text, fix: Text): ContractError => new ContractError(msg`plan`, [{ path: '', message, fix }])

/** Throws for a name that no task has, and for tasks that need each other. */
export function assertPlan(tasks: readonly PlannedTask[]): void {
  const names = new Set(tasks.map(({ name }) => name))
  for (const { name, needs } of tasks) {
    const unknown = needs.find((need) => !names.has(need))
    if (unknown !== undefined)
      throw refuse(
        msg`The task "${name}" needs "${unknown}", but no task has that name`,
        msg`Use one of: ${[...names].slice(0, 30).join(', ')}`,
      )
  }
  const ordered = new Set(orderTasks(tasks, Infinity))
  const stuck = new Map(tasks.filter((task) => !ordered.has(task)).map((task) => [task.name, task]))
  const path: string[] = []
  for (let [name] = stuck.keys(); name !== undefined; name = stuck.get(name)?.needs.find((need) => stuck.has(need))) {
    if (path.includes(name)) {
      const cycle = [...path.slice(path.indexOf(name)), name].join(' → ')
      throw refuse(msg`These tasks need each other, in a cycle: ${cycle}`, msg`Remove one of those needs.`)
    }
    path.push(name)
  }
}

/** In waves of at most `width` tasks that can run side by side, and otherwise as they were written. */
export function orderTasks(tasks: readonly PlannedTask[], width: number): PlannedTask[] {
  const ordered = new Map<string, PlannedTask>()
  for (;;) {
    const wave = tasks.filter(({ name, needs }) => !ordered.has(name) && needs.every((need) => ordered.has(need)))
    if (wave.length === 0) return [...ordered.values()]
    for (const task of wave.slice(0, width)) ordered.set(task.name, task)
  }
}
