import { contractFromJson } from '@conductor/contract'
import { expect, test } from 'vitest'
import { resume, run } from '../src/index.ts'
import { finds, scriptedAgent, workspace } from './support.ts'

test('a contract of the 0.1 format resumes from its stored copy', async () => {
  const contract = contractFromJson({
    version: '0.1',
    run_id: 'old',
    intent: 'Review the plan',
    source: [{ path: 'plan.md', readonly: true }],
    write_scope: ['out/'],
    dimensions: ['risk'],
    execution: { parallel_analysis_count: 1, independent_review_count: 0, result_channel: 'ledger' },
    evidence: { required: [], path_must_equal_source: true, line_must_exist: true, quote_must_match_line: true },
    negative_acceptance: [],
    failure_injection: [],
    pass_requires: [],
    failure_policy: 'fail closed',
    review_categories: [],
  })
  const options = { cwd: workspace(), agent: scriptedAgent([{ fail: 'refused' }, finds()]) }
  expect((await run(contract, options)).status).toBe('failed')
  expect((await resume(1, undefined, { ...options, retryFailed: true })).status).toBe('passed')
})
