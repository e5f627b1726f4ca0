// From a review to a reproduced finding to an applied fix, on each real harness.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { harnessEnv } from '@conductor/harnesses'
import { playbooks } from '../../../../playbooks/index.ts'
import { apply, openRun, run } from '@conductor/runtime'
import { reviewAnswer, scriptedModel } from '@conductor/testing'
import { expect, test } from 'vitest'
import { adapters, DONE, folder } from './trial.ts'

const nodeTest = (check: string) =>
  `import assert from 'node:assert/strict'\nimport { test } from 'node:test'\nimport { total } from '../total.js'\n\ntest('total', () => assert.equal(${check}))\n`
const pythonTest = (check: string) => `from total import total\n\n\ndef test_total():\n    assert ${check}\n`

const PROJECTS = {
  JavaScript: {
    source: 'total.js',
    files: {
      'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
      'total.js': 'export function total(price, discount) {\n  return price + discount\n}\n',
      'test/total.test.js': nodeTest('total(100, 0), 100'),
    },
    test: { path: 'test/discount.test.js', content: nodeTest('total(100, 10), 90') },
    argv: ['node', 'test/discount.test.js'],
    prints: '110 !== 90',
    suite: { command: 'node --test --test-reporter=tap', says: '# pass 2' },
  },
  Python: {
    source: 'total.py',
    files: {
      '.gitignore': '__pycache__\n.pytest_cache\n',
      'total.py': 'def total(price, discount):\n    return price + discount\n',
      'tests/test_total.py': pythonTest('total(100, 0) == 100'),
    },
    test: { path: 'tests/test_discount.py', content: pythonTest('total(100, 10) == 90') },
    argv: ['python3', '-m', 'pytest', 'tests/test_discount.py'],
    prints: 'assert 110 == 90',
    suite: { command: 'python3 -m pytest', says: '2 passed' },
  },
}

const CLAIM = 'The discount is added to the price.'

// A harness only runs the lane's shell command, so it has no bearing on the language.
test.for([
  ['dsh', 'JavaScript'],
  ['codex', 'Python'],
  ['claude', 'JavaScript'],
] as const)('on %s, a bug in %s is reproduced, and its fix is applied', async ([harness, language]) => {
  const project = PROJECTS[language]
  const { source, argv, prints, suite } = project
  const cwd = folder(project.files)
  const finding = {
    claim: CLAIM,
    reason: 'Take it off.',
    severity: 'high',
    evidence: [{ path: source, lineStart: 2, lineEnd: 2, quote: 'price + discount' }],
  }
  const repro = {
    files: [project.test],
    argv,
    prints,
    fix: [{ path: source, old: 'price + discount', new: 'price - discount' }],
  }
  const tries = `printf %s '${Buffer.from(project.test.content).toString('base64')}' | base64 -d > ${project.test.path} && ${argv.join(' ')}`
  let tried = ''
  const model = await scriptedModel(({ prompt, results }) => {
    const review = reviewAnswer(prompt, { confirm: [{ claim: CLAIM, severity: 'high' }] })
    if (review) return { answer: review }
    // The lane tries its test first, with the harness's own shell.
    if (results.length === 0) return { shell: tries }
    tried ||= results[0]
    return { answer: { ...DONE, read: [], findings: [{ ...finding, repro }] } }
  })
  const agent = adapters[harness]({ env: harnessEnv({ home: folder(), modelUrl: model.url }) })
  const input = { files: [source], dimensions: ['correctness'], reproduce: true }
  await run(playbooks['review-panel'], { cwd, agent, input, sandbox: 'required' }).finally(model.close)

  const { failure, findings } = await openRun(1, { cwd })
  expect(failure).toBeNull()
  expect(tried).toContain(prints)
  expect(findings).toMatchObject([
    { verdict: 'confirmed', proof: { status: 'reproduced', checks: [{ status: 'passed' }] } },
  ])
  expect(existsSync(join(cwd, project.test.path))).toBe(false)

  await apply(1, { cwd, findings: [findings[0].id] })
  expect(spawnSync(suite.command, { cwd, shell: true, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(suite.says),
  })
})
