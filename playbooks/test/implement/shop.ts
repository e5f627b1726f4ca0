// A small project, and agents whose work on it is scripted by task, part and round. It imports nothing of Vitest's, so
// that a config can load it too.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scriptedAgent, scriptedReviewer } from '@conductor/testing'

/** A test file. Each test is `[name, expression, expected value]`. */
export const suite = (module, ...tests) => `import assert from 'node:assert/strict'
import test from 'node:test'
import * as lib from '../src/${module}.js'
${tests.map(([name, call, expected]) => `\ntest('${name}', () => {\n  assert.deepEqual(lib.${call}, ${JSON.stringify(expected)})\n})\n`).join('')}`

export const TOTAL = `export function total(prices) {
  let sum = 0
  for (const price of prices) sum += price
  return sum
}
`

export const SHOP = {
  '.gitignore': 'node_modules\n',
  'package.json': `${JSON.stringify({ name: 'shop', type: 'module', scripts: { test: 'node --test' } }, null, 2)}\n`,
  'README.md': '# Shop\n',
  'src/total.js': TOTAL,
  'src/label.js': 'export const label = (cents) => `${cents}c`\n',
  'src/rate.js': 'export const rate = () => 10\n',
  'test/total.test.js': suite('total', ['adds up', 'total([1, 2])', 3]),
  'test/label.test.js': suite('label', ['labels cents', 'label(5)', '5c']),
}

const answer = (fields) => ({ status: 'done', summary: 'It does what the task asks.', ...fields })

export const tests = (name, module, ...cases) => ({
  files: { [`test/${name}.test.js`]: suite(module, ...cases) },
  answer: answer({ output: { interface: `src/${module}.js exports ${cases[0][1].split('(')[0]}` } }),
})
export const untestable = (why) => ({ answer: answer({ output: { interface: '', untestable: why } }) })
export const code = (files) => ({ files, answer: answer({}) })
export const blocked = (summary, question) => ({
  answer: { status: 'blocked', summary, questions: question ? [{ question }] : [] },
})
export const current = ({ cwd }, path) => readFileSync(join(cwd, path), 'utf8')
export const appending = (path, text) => (task) => code({ [path]: `${current(task, path)}${text}\n` })

/** A new module with one function that multiplies. */
export const multiplier = (name, factor) => ({
  tests: tests(name, name, ...[1, 2, 7].map((n) => [`${name} of ${n}`, `${name}(${n})`, n * factor])),
  code: code({ [`src/${name}.js`]: `export const ${name} = (n) => n * ${factor}\n` }),
})

/** `work[task][part]` is a step, a function of the task, or a list of those with one for each round. */
export const builder = (work, options = {}, onCall = () => {}) =>
  scriptedAgent((task) => {
    onCall(task)
    const steps = [(work[task.work.task] ?? work.any)[task.work.part]].flat()
    const step = steps[task.work.round - 1] ?? steps.at(-1)
    return typeof step === 'function' ? step(task) : step
  }, options)

/** It meets the criteria that quote a brief, and no planted one. */
export const reviewer = (isMet = () => true) =>
  scriptedReviewer({
    met: (criterion) => criterion.startsWith('The change does all that this task asks') && isMet(criterion),
  })
