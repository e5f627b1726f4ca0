export * from '../../runtime/test/support.ts'

/** A JSON contract for findings in plan.md. */
export const contract = (fields = {}) =>
  JSON.stringify({
    name: 'audit',
    goal: 'Review the plan.',
    sources: ['plan.md'],
    deliver: { findings: true },
    evidence: { kind: 'quote' },
    accept: [{ kind: 'command', name: 'the plan is there', command: 'test -s plan.md' }],
    reject: [{ kind: 'missingPath' }],
    ...fields,
  })

export const DECISION = { decisions: { next: { question: 'What now?', options: { fix: 'Fix it', wait: 'Wait' } } } }
