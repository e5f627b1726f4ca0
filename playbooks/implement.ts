import { definePlaybook } from '@conductor/contract/internal'
import { english, msg } from '@conductor/contract/internal/text'
import { z } from 'zod'
import { hunkFields, projectFields, rounds } from './lib/project-checks.ts'
import { readTasks } from './lib/task-file.ts'
import { numberedName } from './lib/words.ts'

const input = z
  .object({
    task: z
      .string()
      .trim()
      .min(1)
      .optional()
      .describe(english(msg`What to build, in a sentence`)),
    tasksFile: z
      .string()
      .min(1)
      .optional()
      .describe(english(msg`A file of tasks in the workspace: Markdown, YAML, JSON, CSV, or one a line`)),
    rounds,
    within: hunkFields.within.describe(english(msg`The time for each task's mutants. Default 5m`)),
    ...projectFields,
  })
  .refine(({ task, tasksFile }) => !task !== !tasksFile, english(msg`Give either one task in quotes, or --tasks-file`))

export default definePlaybook({
  name: 'implement',
  description: msg`Builds a task or a plan against acceptance tests that the implementer never sees, and lands each task with its proof`,
  input,
  positional: 'task',
  budget: { timeout: '30m' },
  async run(context) {
    const { task = '', tasksFile, ...options } = context.input
    const tasks = tasksFile
      ? await readTasks(await context.tree.read(tasksFile), tasksFile)
      : [{ name: numberedName(0, task), brief: task, needs: [] }]
    const { runPlan } = await import('./lib/implement/run-plan.ts')
    return runPlan(context, tasks, options)
  },
})
