import assert from 'node:assert/strict'
import { test } from 'node:test'
import { due } from '../src/due.js'
import { format } from '../src/format.js'
import { nextNumber } from '../src/numbers.js'
import { split } from '../src/split.js'

await test('splits evenly', () => assert.deepEqual(split(90, 3), [30, 30, 30]))
await test('shows a refund', () => assert.equal(format(-1250), '-$12.50'))
await test('falls due across the new year', () => assert.equal(due('2026-12-15'), '2027-01-15'))
await test('counts on', () => assert.equal(nextNumber(['INV-2', 'INV-1']), 'INV-3'))
