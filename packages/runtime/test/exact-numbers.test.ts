import { expect, test } from 'vitest'
import { findInexactNumber } from '../src/collect/exact-numbers.ts'

test.each([
  ['{"id": 1790000000000000001}', 'id'],
  ['{"rows": [{"id": 1}, {"id": -9007199254740992}], "later": 1e30}', 'rows.1.id'],
  ['[1e999]', '0'],
  ['1e16', ''],
  ['{"a": [9007199254740991, -9007199254740991, 0.1, null, true, "1790000000000000001"]}', undefined],
])('%s', (json, path) => expect(findInexactNumber(JSON.parse(json))).toBe(path))

test('NaN is not exact', () => expect(findInexactNumber({ a: NaN })).toBe('a'))
