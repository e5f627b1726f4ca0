// Four writing lanes, each with a check that needs the dependencies, and a case that must fail without the patch.
import { check, defineContract, evidence, negativeCase } from '@conductor/contract'

const test = 'test -e node_modules/p0/m0/f0.js && grep -q fixed plan.md'

export default defineContract('edit')
  .goal('Fix the plan.')
  .sources('plan.md')
  .lanes({ a: 'Fix it.', b: 'Fix it.', c: 'Fix it.', d: 'Fix it.' })
  .deliver({ patch: { write: ['plan.md'] } })
  .evidence(evidence.none('The check judges the patch.'))
  .accept(check.command('tests', { argv: ['sh', '-c', test], timeout: '5s' }))
  .reject(negativeCase.withoutPatch('fails before', test, { keep: [], exitCode: 1 }))
  .budget({ repairs: 0, idle: '5s' })
  .build()
