// The three things that are asked of agents for a task: its tests, its code, and a review.
import type { Tree, WorkspaceOptions } from '@conductor/contract'
import { check, defineContract, evidence, negativeCase } from '@conductor/contract/internal'
import { msg } from '@conductor/contract/internal/text'
import { z } from 'zod'
import { isFiller } from '../filler.ts'
import type { PlannedTask } from '../task-file.ts'

const testsOutput = z.object({
  interface: z.string().describe('The modules, names and signatures that the tests call, and no test code'),
  untestable: z.string().nullish().describe('Only if no test can fail before the work: why, in one sentence'),
})

export function testsContract(
  { brief }: PlannedTask,
  workspace: WorkspaceOptions,
  judge: (tree: Tree) => Promise<true | string>,
) {
  return defineContract('tests')
    .goal(msg`Write acceptance tests for this task, and do not implement it: ${brief}`)
    .sources('.')
    .workspace(workspace)
    .deliver({ patch: { write: ['**'], optional: true }, output: testsOutput })
    .evidence(evidence.none(msg`The proof is a run of the tests.`))
    .constraints(
      "Write a new test file in the project's style, which its test command runs and its linters accept. Change nothing but tests.",
      'The tests must fail now, and pass on any correct solution. Check only what the task says, with three or more independent tests on different values.',
      'Someone else implements the task, and never sees your tests. In "interface", give them every new name that the tests rely on.',
      'If the task changes what an existing test expects, update that test too.',
      'If no test can tell before from after, as with a refactor or a change to the docs, change no file, and say why in "untestable".',
    )
    .accept(
      check.that(msg`the tests fail before the work`, async ({ output }, { tree }) => {
        const wroteNothing = (await tree.changes()).length === 0
        if (wroteNothing)
          return !isFiller(output.untestable) || msg`Write the tests, or say in "untestable" why there can be none.`
        return judge(tree)
      }),
    )
    .reject(
      negativeCase(msg`no tests, and no reason`, { result: { output: { interface: '' } }, expect: 'check_failed' }),
    )
    .build()
}

export function codeContract({ brief, write = ['**'] }: PlannedTask, workspace: WorkspaceOptions, hasTests: boolean) {
  return defineContract('code')
    .goal(msg`Implement this task: ${brief}`)
    .sources('.')
    .workspace(workspace)
    .deliver({ patch: { write } })
    .evidence(evidence.none(msg`The proof is a run of the tests.`))
    .constraints(
      hasTests
        ? 'Acceptance tests that you cannot see will judge your work. They call the names under "interface" in the context. Add tests of your own for what else you change.'
        : 'The task has no new tests, so the existing ones must cover each statement that you change.',
      '"feedback" in the context says why an earlier round was not accepted. Its work is in the folder.',
      'If you hold that a failing acceptance test is wrong, answer "blocked", name the test and say why.',
      'Change an existing test only where the task changes what it should expect. Leave the settings of the checks as they are.',
      'To add a dependency, edit the manifest. It is installed for you, and its lockfile is updated.',
      'In every round, let your summary describe the whole change.',
    )
    .accept(
      check.that(msg`a summary of the change`, ({ summary }) => !isFiller(summary) || msg`Say what the change does.`),
    )
    .reject(negativeCase(msg`filler for a summary`, { result: { summary: 'TODO' }, expect: 'check_failed' }))
    .build()
}

export function reviewContract({ brief }: PlannedTask) {
  return defineContract('review')
    .goal(msg`Implement this task: ${brief}`)
    .sources('.')
    .deliver({ patch: { write: ['**'] } })
    .evidence(evidence.none(msg`The reviewer judges the diff itself.`))
    .accept(
      msg`The change does all that this task asks, for any input and not only for some examples, and nothing unrelated: ${brief}`,
    )
    .reject(negativeCase.unmetCriterion())
    .review()
    .build()
}
