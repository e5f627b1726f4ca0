import assert from 'node:assert/strict'
import { test } from 'node:test'
import { total } from '../src/total.js'

test('charges the full price', () => {
  assert.equal(total(50, 0), 50)
})

test('takes off a discount', () => {
  assert.equal(total(50, 10), 40)
})
