import { check, defineContract, definePlaybook, evidence, negativeCase } from '@conductor/contract'
import { z } from 'zod'

export default definePlaybook({
  name: 'audit',
  input: z.object({
    source: z.string().default('plan.md'),
    diff: z.string().optional(),
    lanes: z.number().default(1),
    review: z.boolean().default(false),
  }),
  async run({ input: { source, diff, lanes, review }, delegate }) {
    const contract = defineContract('audit')
      .goal('Review the plan.')
      .sources(diff ? { diff } : source)
      .lanes(Object.fromEntries(Array.from({ length: lanes }, (_, index) => [`l${index}`, 'Look.'])))
      .deliver({ findings: true })
      .evidence(evidence.quote())
      .accept(check.that('has a summary', ({ summary }) => summary !== ''))
      .reject(negativeCase.missingPath())
      .budget({ repairs: 0 })
    await delegate((review ? contract.review() : contract).build())
  },
})
