// The peers' workload as a playbook: N steps at once, or one after another, each a program whose JSON is checked.
import { check, defineContract, definePlaybook, evidence } from '@conductor/contract'
import { z } from 'zod'

const step = defineContract('step')
  .goal('Say that it is ok.')
  .sources('plan.md')
  .deliver({ output: z.object({ ok: z.boolean() }) })
  .evidence(evidence.none('The output has no anchors.'))
  .accept(check.that('is ok', ({ output }) => output.ok))

export default definePlaybook({
  name: 'steps',
  input: z.object({ mode: z.enum(['fan', 'chain']), n: z.number() }),
  budget: { concurrency: 8 },
  async run({ input: { mode, n }, delegate }) {
    const names = Array.from({ length: n }, (_, index) => `s${index}`)
    const outcomes = []
    if (mode === 'fan')
      outcomes.push(await delegate(step.lanes(Object.fromEntries(names.map((name) => [name, 'Go.']))).build()))
    else for (const key of names) outcomes.push(await delegate(step.build(), { key }))
    const lanes = outcomes.flatMap((outcome) => (outcome.status === 'failed' ? [] : Object.values(outcome.lanes)))
    return lanes.filter(({ output }) => output.ok).length === n ? {} : { status: 'failed' }
  },
})
