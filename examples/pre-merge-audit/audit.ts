import { defineContract, definePlaybook, evidence, negativeCase } from '@conductor/contract'
import { z } from 'zod'

export default definePlaybook({
  name: 'pre-merge-audit',
  description: 'Three agents review a branch, and a model of another family judges what they find',
  input: z.object({ base: z.string().default('main').describe('The branch to merge into') }),
  async run({ input, delegate }) {
    await delegate(
      defineContract('audit')
        .goal('Find what must change before this branch is merged. Leave alone what it did not touch.')
        .sources({ diff: input.base })
        .lanes({
          logic: 'Wrong results, unhandled errors, races',
          security: 'Untrusted input, access control, secrets',
          tests: 'New behaviour with no test, and tests that were weakened or removed',
        })
        .deliver({ findings: true })
        .evidence(evidence.quote({ coverage: true }))
        .accept('Every finding says what to change')
        .reject(negativeCase.missingPath(), negativeCase.wrongQuote(), negativeCase.nonZeroExit())
        // A reviewer that finds every criterion met would also find this one met.
        .reject(negativeCase.unmetCriterion('Every finding names the ticket that asked for the change'))
        // CI has nobody to ask, so a dispute is only reported.
        .review({ family: 'different', disputes: 'report' })
        .failOn('high')
        .budget({ timeout: '15m' })
        .build(),
    )
  },
})
