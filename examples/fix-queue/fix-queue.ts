import { check, defineContract, definePlaybook, evidence, type Lane, negativeCase } from '@conductor/contract'
import { z } from 'zod'

const queue = z.array(z.object({ id: z.string().regex(/^[\w-]+$/), file: z.string(), report: z.string() }))

export default definePlaybook({
  name: 'fix-queue',
  description: 'Fixes each bug in a workspace of its own, with a test that fails before the fix and passes after it',
  input: z.object({ bugs: z.string().default('bugs.json').describe('The list of bugs') }),
  async run({ input, tree, delegate }) {
    const bugs = queue.parse(JSON.parse(await tree.read(input.bugs)))
    const lanes = bugs.map(({ id, file, report }): [string, Lane] => {
      const test = `test/bugs/${id}.test.js`
      return [
        id,
        {
          brief: `${report}\nFix it in ${file}, and prove it with assertions in a new test, ${test}.`,
          patch: { write: [file, test] },
          reject: [
            negativeCase.withoutPatch('the new test fails without the fix', ['node', '--test', test], {
              keep: [test],
              prints: 'ERR_ASSERTION',
            }),
          ],
        },
      ]
    })
    await delegate(
      defineContract('fix')
        .goal('Fix the bug in your brief, and nothing else. If the report leaves the right behaviour open, ask.')
        .sources('.')
        .deliver({ patch: { write: ['src/**'] } })
        .lanes(Object.fromEntries(lanes))
        .evidence(evidence.none('each patch is judged by tests that Conductor runs'))
        .accept(check.command('all tests pass', ['node', '--test']))
        .budget({ timeout: '20m', repairs: 2 })
        .build(),
    )
  },
})
