// A reviewer's judgement of a claim. The work is done already, so the lane only hands in the diff.
import { type Adapter, type Contract, defineContract, evidence, negativeCase } from '@conductor/contract'
import { z } from 'zod'

export function claimContract(claim: string, base: string, diff: string): Contract {
  const answer = { status: 'done', summary: 'The change, as it stands.', output: { diff } }
  const capabilities = { version: null, family: null, continues: false, reportsTokens: true, reportsCost: true }
  const agent: Adapter = {
    apiVersion: 1,
    name: 'working-tree',
    probe: async () => ({ installed: true, ...capabilities }),
    run: async () => ({ status: 'answered', answer, usage: { inputTokens: 0, outputTokens: 0, usd: 0 } }),
  }
  return defineContract('claim')
    .goal('Deliver the change as a unified diff.')
    .sources({ diff: base })
    .lanes({ change: { brief: 'The change as it stands in the workspace', agent } })
    .deliver({ output: z.object({ diff: z.string() }) })
    .evidence(evidence.none('The reviewer judges the diff itself.'))
    .accept(`The diff does all that this claim says: ${claim}`)
    .reject(negativeCase.unmetCriterion())
    .review()
    .budget({ repairs: 0 })
    .build()
}
