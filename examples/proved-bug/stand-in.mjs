#!/usr/bin/env node
// Stands in for a model, so that the example needs no key. Its findings are fixed: one is true, and one only sounds so.
import { readFileSync } from 'node:fs'

const testOf = (name, assertion) => `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { total } from '../src/basket.js'

test('${name}', () => {
  ${assertion}
})
`

const FINDINGS = [
  {
    claim: 'The dearest item can be given away',
    reason: 'Prices are sorted as text, so 1000 comes before 300. Compare them as numbers.',
    severity: 'high',
    evidence: [{ path: 'src/basket.js', lineStart: 3, lineEnd: 3, quote: 'prices.toSorted()[0]' }],
    repro: {
      files: [
        {
          path: 'test/cheapest.test.js',
          content: testOf('prices compare as numbers', 'assert.equal(total([1000, 300, 400]), 1400)'),
        },
      ],
      argv: ['node', '--test', 'test/cheapest.test.js'],
      prints: '700 !== 1400',
      fix: [{ path: 'src/basket.js', old: 'toSorted()', new: 'toSorted((a, b) => a - b)' }],
    },
  },
  {
    claim: 'An empty basket throws',
    reason: 'Reducing an empty list is an error. Return 0 first.',
    severity: 'medium',
    evidence: [{ path: 'src/basket.js', lineStart: 7, lineEnd: 7, quote: 'prices.reduce(' }],
    repro: {
      files: [{ path: 'test/empty.test.js', content: testOf('no items cost nothing', 'assert.equal(total([]), 0)') }],
      argv: ['node', '--test', 'test/empty.test.js'],
      prints: 'Reduce of empty array',
      fix: [{ path: 'src/basket.js', old: '  const sum', new: '  if (prices.length === 0) return 0\n  const sum' }],
    },
  },
]

/** As a reviewer it believes both, so only running them tells them apart. It disputes the one that Conductor plants. */
function judge({ id, claim }) {
  const known = FINDINGS.find((finding) => finding.claim === claim)
  const verdict = known ? 'confirmed' : 'disputed'
  return { id, verdict, severity: known?.severity ?? 'low', reason: 'A fixed answer.', duplicateOf: null }
}

const { role, findings } = JSON.parse(readFileSync(process.env.CONDUCTOR_TASK, 'utf8'))
const answer =
  role === 'review'
    ? { verdicts: findings.map(judge) }
    : { status: 'done', summary: 'Two faults in src/basket.js.', findings: FINDINGS }
console.log(JSON.stringify(answer))
