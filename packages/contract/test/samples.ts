import { check, ContractError, defineContract, evidence, negativeCase } from '../src/index.ts'

/** A builder that needs nothing more. */
export const complete = () =>
  defineContract('plan')
    .goal('Review the plan')
    .sources('plan.md')
    .deliver({ findings: true })
    .evidence(evidence.quote())
    .accept(check.command('builds', 'make'))
    .reject(negativeCase.missingPath())

export const json = {
  name: 'plan',
  goal: 'Review the plan',
  sources: ['plan.md'],
  deliver: { findings: true },
  evidence: { kind: 'quote' },
  accept: [{ kind: 'command', name: 'builds', command: 'make' }],
  reject: [{ kind: 'missingPath' }],
}

/** Each problem that `attempt` throws, as `path: message. fix`. */
export function problemsOf(attempt: () => unknown): string[] {
  try {
    attempt()
  } catch (error) {
    if (!(error instanceof ContractError)) throw error
    return error.problems.map(({ path, message, fix }) => `${path}: ${message}. ${fix}`)
  }
  return []
}
