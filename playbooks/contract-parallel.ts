import type { Lane } from '@conductor/contract'
import { check, defineContract, definePlaybook, evidence, negativeCase } from '@conductor/contract/internal'
import { english, many, msg, verbatim, WordedError } from '@conductor/contract/internal/text'
import { z } from 'zod'
import { isFiller } from './lib/filler.ts'
import { type PlannedTask, readTasks } from './lib/task-file.ts'
import { numberedName, repeated, verdict } from './lib/words.ts'

const texts = z.array(z.string().trim().min(1))

const input = z
  .object({
    tasks: texts.default([]).describe(english(msg`The tasks, one argument each`)),
    tasksFile: z
      .string()
      .optional()
      .describe(english(msg`A file of tasks in the workspace: Markdown, CSV, TSV, JSON, YAML, or one a line`)),
    sources: texts.default(['.']).describe(english(msg`Files, folders or globs that every task may read`)),
    artifacts: texts
      .min(1)
      .default(['result.md'])
      .describe(english(msg`The files that each task must write, unless it names its own`)),
    mustContain: texts
      .default([])
      .describe(english(msg`Text that each task's artifacts must contain, such as a heading`)),
    accept: texts.default([]).describe(english(msg`A criterion in prose, which a reviewer judges for each task`)),
    concurrency: z
      .number()
      .int()
      .min(1)
      .optional()
      .describe(english(msg`How many tasks run at once`)),
  })
  .refine(
    ({ tasks, tasksFile }) => tasks.length > 0 || tasksFile,
    english(msg`Give the tasks as arguments, or with --tasks-file`),
  )
  .refine(
    ({ mustContain, accept }) => mustContain.length + accept.length > 0,
    english(msg`Say what every task must meet, with --accept or --must-contain`),
  )

export default definePlaybook({
  name: 'contract-parallel',
  description: msg`Runs independent tasks under one acceptance standard. The first failure stops the rest`,
  input,
  positional: 'tasks',
  async run({ input: { tasks, tasksFile, sources, artifacts, mustContain, accept, concurrency }, tree, delegate }) {
    const given = tasks.map((brief, at): PlannedTask => ({ name: numberedName(at, brief), brief, needs: [] }))
    const listed = tasksFile ? await readTasks(await tree.read(tasksFile), tasksFile, given.length) : []
    const writer = listed.find(({ write }) => write)
    if (writer)
      throw new WordedError(
        msg`The task "${writer.name}" has "write", but these tasks change no files. Give it "artifacts".`,
      )
    const lanes = [...given, ...listed].map((task): [string, Lane] => [
      task.name,
      { brief: task.brief, artifacts: task.artifacts ?? artifacts, accept },
    ])
    const twice = repeated(lanes.map(([name]) => name))
    if (twice) throw new WordedError(msg`Two tasks are named "${twice}". Rename one.`)

    const byName = new Map(lanes)
    const standard = check.that(msg`the artifacts meet the standard`, async (_result, { lane, artifact }) => {
      const names = byName.get(lane)?.artifacts ?? artifacts
      const contents = await Promise.all(names.map((name) => artifact(name)))
      return verdict([
        ...names.map((name, at) => isFiller(contents[at]) && msg`${name} is empty or filler. Write the result in it.`),
        ...mustContain.map(
          (text) => !contents.some((one) => one.includes(text)) && msg`No artifact contains "${text}".`,
        ),
      ])
    })
    const contract = defineContract('tasks')
      .goal(msg`Do the task in your brief, and write the result to your artifacts. Other tasks are done elsewhere.`)
      .sources(...sources)
      .deliver({ artifacts })
      .lanes(Object.fromEntries(lanes))
      .evidence(evidence.none(msg`the tasks deliver files, which are judged against the standard`))
      .constraints(...mustContain.map((text) => verbatim`Your artifacts must contain the text "${text}".`))
      .accept(standard)
      .reject(negativeCase.missingArtifact(), negativeCase.nonZeroExit(), negativeCase.missingResult())
      .reject(negativeCase(msg`blank artifacts`, { result: {}, expect: 'check_failed' }))
      .onFailure('stop')
      .budget(concurrency ? { concurrency } : {})

    const done = await delegate((accept.length > 0 ? contract.review() : contract).build())
    if (done.status === 'failed') return undefined
    const paths = Object.entries(done.lanes).map(
      ([name, lane]) => [name, lane.artifacts.map(({ path }) => path)] as const,
    )
    return { summary: msg`${many(lanes.length, 'task')} met the standard.`, output: Object.fromEntries(paths) }
  },
})
