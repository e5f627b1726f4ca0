// A project with a bug that its tests miss, and a finding that shows it.
import { openRun, run } from '@conductor/runtime'
import { finds, repository } from '@conductor/test-kit'
import { scriptedAgent, scriptedReviewer } from '@conductor/testing'
import { playbooks } from '../../index.ts'

export const nodeTest = (body: string, names = 'total') =>
  `import assert from 'node:assert/strict'\nimport * as fs from 'node:fs'\nimport { ${names} } from '../src/total.js'\n${body}\n`

export const SHOP = {
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  'src/total.js':
    'export function total(price, discount) {\n  return price + discount\n}\n\nexport const half = (n) => n / 2\n',
  'src/other.js': 'export const other = 1\n',
  'test/total.test.js': nodeTest('assert.equal(total(100, 0), 100)\nassert.equal(half(4), 2)', 'half, total'),
}

export const SHOWS = "assert.equal(total(100, 10), 90, 'expected 90')"
export const TEST = 'test/discount.test.js'
export const FIX = { path: 'src/total.js', old: 'price + discount', new: 'price - discount' }
export const withTest = (body: string, names?: string) => ({ files: [{ path: TEST, content: nodeTest(body, names) }] })
export const REPRO = { ...withTest(SHOWS), argv: ['node', TEST], prints: 'expected 90', fix: [FIX] }

export const BUG = {
  claim: 'The discount is added',
  reason: 'It must be taken off.',
  severity: 'high',
  evidence: [{ path: 'src/total.js', lineStart: 2, lineEnd: 2, quote: 'return price + discount' }],
}

/** An answer with that finding, and these changes to its repro. */
export const reports = (changes: object = {}) => finds({ ...BUG, repro: { ...REPRO, ...changes } })

export const believer = () =>
  scriptedReviewer({ confirm: [{ claim: /^The (?:discount is added|half is wrong)$/, severity: 'high' }] })

export async function reviewShop(
  script,
  { cwd = repository(SHOP), input = {}, reviewer = believer(), ...options } = {},
) {
  const agent = script.run ? script : scriptedAgent(script, { continues: true })
  const whole = {
    ...(!input.diff && { files: ['src'] }),
    dimensions: ['correctness'],
    reproduce: true,
    failOn: 'none',
    ...input,
  }
  const outcome = await run(playbooks['review-panel'], { cwd, agent, reviewer, input: whole, ...options })
  const state = await openRun(outcome.run, { cwd })
  return { cwd, agent, reviewer, state, finding: state.findings[0], proof: state.findings[0]?.proof }
}
