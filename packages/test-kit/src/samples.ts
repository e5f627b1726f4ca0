// A plan with faults in it, a contract to review it, and answers about it.
import { type Anchor, check, defineContract, evidence, negativeCase } from '@conductor/contract'

export const PLAN = [
  '# Launch plan',
  'We ship on 30 February.',
  'Backups are not tested.',
  'The budget is 1200 euros.',
  'Support answers within a day.',
  '',
].join('\n')

export const anchor = (line = 2, quote = PLAN.split('\n')[line - 1] ?? '', path = 'plan.md'): Anchor => ({
  path,
  lineStart: line,
  lineEnd: line,
  quote,
})

export const finding = (claim = 'Real: no such date', at = anchor(), severity = 'high') => ({
  claim,
  reason: 'Because.',
  severity,
  evidence: [at],
})

export const done = (fields: object = {}) => ({ status: 'done', summary: 'Done.', findings: [], ...fields })

/** A scripted step that answers with these findings. */
export const finds = (...findings: object[]) => ({ answer: done({ findings }) })

/** A contract for findings in plan.md, still to be built. */
export const audit = (name = 'audit') =>
  defineContract(name)
    .goal('Review the plan.')
    .sources('plan.md')
    .deliver({ findings: true })
    .evidence(evidence.quote())
    .accept(check.that('has a summary', ({ summary }) => summary !== ''))
    .reject(negativeCase.missingPath())
