import { expect, test } from 'vitest'
import { contractFromJson, contractToJson } from '../src/index.ts'
import { lanesOf } from '../src/internal.ts'
import { problemsOf } from './samples.ts'

const old = {
  version: '0.1',
  run_id: 'launch-review',
  intent: '评审上线方案',
  source: [
    { path: 'plan.md', readonly: true, sha256: 'AB'.repeat(32) },
    { path: 'notes.md', readonly: true },
  ],
  write_scope: ['out/'],
  dimensions: ['合规', 'cost/benefit'],
  execution: { parallel_analysis_count: 2, independent_review_count: 1, result_channel: 'ledger' },
  evidence: {
    required: ['path', 'line_start', 'line_end', 'quote'],
    path_must_equal_source: true,
    line_must_exist: true,
    quote_must_match_line: true,
  },
  negative_acceptance: [{ name: 'forged path', expect: 'reject' }],
  failure_injection: ['nonzero_exit', 'timeout', 'missing_structured_result', 'missing_artifact', 'malformed_json'],
  pass_requires: ['exit 0'],
  failure_policy: 'fail closed',
  review_categories: ['已证实', '待验证', '分歧'],
  constraints: ['Stay offline'],
  limits: ['Not legal advice'],
}
const executing = (execution: object) => contractFromJson({ ...old, execution: { ...old.execution, ...execution } })

test('a 0.1 contract is honoured, and says what is not', () => {
  expect(contractFromJson(old)).toEqual({
    kind: 'conductor.contract',
    name: 'launch-review',
    goal: '评审上线方案',
    sources: [{ path: 'plan.md', sha256: 'ab'.repeat(32) }, 'notes.md'],
    lanes: { 合规: '合规', 'cost-benefit': 'cost/benefit' },
    deliver: { findings: true },
    evidence: { kind: 'quote', drift: 0 },
    accept: [],
    reject: 'missingPath lineOutOfRange wrongQuote nonZeroExit timeout missingResult missingArtifact malformedResult'
      .split(' ')
      .map((kind) => ({ kind })),
    review: { disputes: 'report' },
    budget: { concurrency: 2 },
    constraints: ['Stay offline'],
    caveats: [
      'Not legal advice',
      expect.stringMatching(/^write_scope \(out\/\) is not opened/),
      expect.stringMatching(/"forged path" \(reject\) is declared but not run/),
      expect.stringMatching(/^pass_requires .*: exit 0$/),
      expect.stringMatching(/^failure_policy .*: fail closed$/),
    ],
  })
})

test('execution sets agents, retries and review', () => {
  const strict = executing({ dsh_headless_minimum: 1, no_fallback_after_failure: true, independent_review_count: 0 })
  expect(lanesOf(strict).map(({ agent }) => agent)).toEqual(['dsh', undefined])
  expect(strict.budget).toEqual({ concurrency: 2, retries: 0, repairs: 0 })
  expect(strict.review).toBeUndefined()
  expect(executing({ dsh_headless_minimum: 3 }).review).toMatchObject({ agent: 'dsh' })
})

test.each([
  [executing({ independent_review_count: 2 }), 'a run has one review'],
  [executing({ independent_review_count: 0 }), 'every finding is unverified'],
  [executing({ dsh_headless_minimum: 3 }), 'more than the number of lanes'],
  [executing({ dsh_headless_minimum: 1 }), '--agent'],
  [executing({ result_channel: 'artifacts' }), 'result_channel'],
  [contractFromJson({ ...old, evidence: { ...old.evidence, line_must_exist: false } }), 'more strictly'],
  [contractFromJson({ ...old, evidence: { ...old.evidence, required: ['path'] } }), 'more strictly'],
  [contractFromJson({ ...old, review_categories: ['已证实'] }), 'cannot be narrowed'],
  [contractFromJson({ ...old, metrics: ['decision_sufficiency_human_score'] }), 'is unknown'],
])('%#: a caveat says "$1"', (contract, words) => {
  expect(contract.caveats).toContainEqual(expect.stringContaining(words))
})

test('any dimension gives a lane of its own with a usable name', () => {
  const dimensions = ['a/b', 'a-b', 'a/b', '@', '__proto__', 'x'.repeat(500), 'two\nlines']
  const contract = contractFromJson({ ...old, dimensions })
  expect(lanesOf(contract).map(({ brief }) => brief)).toEqual(dimensions)
  expect(problemsOf(() => contractFromJson({ ...contractToJson(contract), accept: ['Is clear'] }))).toEqual([])
})

test('its problems are listed at once, under its own keys', () => {
  const { intent: _intent, ...rest } = old
  const broken = { ...rest, source: [{ path: 'a', readonly: false }], dimensions: [], goal: 'x' }
  expect(problemsOf(() => contractFromJson(broken))).toEqual([
    'intent: is missing. Give a string.',
    'source[0].readonly: is false. Use true.',
    'dimensions: is empty. Give at least one.',
    ': has the unknown field "goal". Correct its spelling, or remove it.',
  ])
})
