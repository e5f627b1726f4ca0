import assert from 'node:assert/strict'
import { test } from 'node:test'
import { total } from '../src/basket.js'

test('two items cost their sum', () => {
  assert.equal(total([300, 500]), 800)
})

test('the cheapest of three is free', () => {
  assert.equal(total([500, 300, 400]), 900)
})
