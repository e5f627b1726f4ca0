#!/usr/bin/env node
// Stands in for a coding agent, and knows one fix. Conductor starts it in a private copy of the project.
import { readFileSync, writeFileSync } from 'node:fs'

const source = readFileSync('src/total.js', 'utf8')
writeFileSync('src/total.js', source.replace('return price - discount', 'return Math.max(0, price - discount)'))

writeFileSync(
  'test/negative.test.js',
  `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { total } from '../src/total.js'

test('is never negative', () => {
  assert.equal(total(5, 10), 0)
})
`,
)

console.log(JSON.stringify({ status: 'done', summary: 'Keep the total from going below zero' }))
