import assert from 'node:assert/strict'
import { test } from 'node:test'
import { withTax } from '../src/tax.js'

await test('adds tax', () => assert.equal(withTax('50.00', '20'), 60))
