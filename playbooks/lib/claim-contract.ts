// A reviewer's judgement of a claim. The work is done already, so the lane only hands in the diff.
import type { Adapter, Contract } from '@conductor/contract'
import { defineContract, evidence, negativeCase } from '@conductor/contract/internal'
import { msg, verbatim } from '@conductor/contract/internal/text'
import { z } from 'zod'

export function claimContract(claim: string, base: string, diff: string): Contract {
  const answer = { status: 'done', summary: msg`The change, as it stands.`, output: { diff } }
  const capabilities = { version: null, family: null, continues: false, reportsTokens: true, reportsCost: true }
  const agent: Adapter = {
    apiVersion: 1,
    name: 'working-tree',
    probe: async () => ({ installed: true, ...capabilities }),
    run: async () => ({ status: 'answered', answer, usage: { inputTokens: 0, outputTokens: 0, usd: 0 } }),
  }
  return defineContract('claim')
    .goal(msg`Deliver the change as a unified diff.`)
    .sources({ diff: base })
    .lanes({ change: { brief: verbatim`The change as it stands in the workspace`, agent } })
    .deliver({ output: z.object({ diff: z.string() }) })
    .evidence(evidence.none(msg`The reviewer judges the diff itself.`))
    .accept(msg`The diff does all that this claim says: ${claim}`)
    .reject(negativeCase.unmetCriterion())
    .review()
    .budget({ repairs: 0 })
    .build()
}
