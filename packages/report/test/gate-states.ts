import type { Appeal, Finding, RunState } from '@conductor/contract'
import { anchor, eventful, finding, passed } from './states.ts'

export const LINE = "db.run('DELETE FROM orders WHERE id = ' + id)"
export const cut = anchor({ path: 'app.js', lineStart: 3, lineEnd: 3, quote: 'orders', lines: LINE })

export function appeal(change: Partial<Appeal> = {}): Appeal {
  const evidence = [anchor({ path: 'route.js', quote: 'query', lines: 'const id = request.query.id' })]
  const said = { verdict: 'confirmed', severity: 'critical', reason: 'The id comes from the request.' } as const
  return { reviewer: 'claude', outcome: 'disagreed', ...said, evidence, ...change }
}

/** Claimed as critical, and blocking although its reviewer disputes it and rates it low. */
export function injection(change: Partial<Finding> = {}): Finding {
  return finding({
    id: 'f2',
    claim: 'SQL injection',
    reason: 'The id is joined into the statement.',
    evidence: [cut],
    verdict: 'disputed',
    severity: 'critical',
    opinions: [{ reviewer: 'claude', verdict: 'disputed', severity: 'low', reason: 'The id is a number.' }],
    blocking: true,
    appeal: null,
    keptFrom: null,
    ...change,
  })
}

export function nit(change: Partial<Finding> = {}): Finding {
  return finding({ claim: 'Unused variable', reason: 'Nothing reads it.', severity: 'low', blocking: false, ...change })
}

export function flagged(findings: Finding[], change: Partial<RunState> = {}): RunState {
  const delegations = passed().delegations.map((one) => ({ ...one, status: 'flagged', failOn: 'high' }) as const)
  return passed({ status: 'flagged', delegations, findings, ...change })
}

/** `eventful`, with coverage and with a finding that was kept, appealed and merged. */
export function appealed(say = (text: string) => text): RunState {
  const state = eventful(say)
  const evidence = [anchor({ path: say('app.js'), quote: 'orders', lines: say(LINE) })]
  const said = {
    lane: say('tests'),
    lanes: [say('tests')],
    claim: say('SQL injection'),
    reason: say('The id is joined in.'),
    evidence,
    appeal: appeal({ reviewer: say('claude'), reason: say('The id comes from the request.'), evidence }),
    keptFrom: { attempt: 1, laneFailed: true },
  }
  const findings = [injection({ ...said, duplicates: [nit(said)] }), ...state.findings]
  return { ...state, findings, coverage: { quoted: ['app.js'], unquoted: [say('lib.js')] } }
}
