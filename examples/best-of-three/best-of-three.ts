import { definePlaybook } from '@conductor/contract'
import { fix } from '@conductor/playbooks'
import { z } from 'zod'

export default definePlaybook({
  name: 'best-of-three',
  description: 'Has one fault fixed three times, and keeps the smallest fix that passes',
  input: z.object({ fault: z.string().describe('What is wrong') }),
  positional: 'fault',
  async run({ input: { fault }, call, tree }) {
    const tries = await Promise.all([1, 2, 3].map((number) => call(fix, { fault }, { key: `try-${number}` })))
    const passed = tries.filter(({ status }) => status === 'passed')
    if (passed.length === 0) return { summary: 'None of the three fixes passed.' }
    for (const one of tries) if (one.status !== 'passed') one.waive('Another try passed.')

    const sized = await Promise.all(
      passed.map(async ({ patches }) => {
        const fixed = tree.with(...patches.map(({ patch }) => patch))
        const changes = await fixed.changes()
        const growth = changes.reduce((sum, { before, after }) => sum + (after?.length ?? 0) - (before?.length ?? 0), 0)
        return { fixed, growth }
      }),
    )
    const best = sized.reduce((least, one) => (one.growth < least.growth ? one : least))
    return {
      summary: `${passed.length} of 3 fixes passed, and the smallest is kept.`,
      patches: [{ patch: await best.fixed.toPatch('best'), message: `Fix: ${fault}` }],
    }
  },
})
