import { splitLines } from '@conductor/adapter/internal'
import { toEnglish } from '@conductor/contract/internal/text'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { at, sourcesOf } from './sources.ts'

const line = fc.tuple(
  fc.constantFrom('', 'a', 'e\u0301 b', 'x'.repeat(126), 'y'.repeat(300)),
  fc.constantFrom('\n', '\r\n', '\r', ''),
)

test('a range of lines is what splitting the whole file would give', async () => {
  await fc.assert(
    fc.property(fc.array(line, { maxLength: 60, size: 'max' }), fc.nat(70), fc.nat(70), (parts, first, last) => {
      const text = parts.flat().join('')
      const { checker, sources } = sourcesOf({ a: text })
      const file = sources.head.get('a')!
      expect(checker.lineCount(file)).toBe(splitLines(text).length)
      expect(checker.lines(file, first + 1, last)).toEqual(splitLines(text).slice(first, last))
    }),
    { seed: 14, numRuns: 500 },
  )
})

test('quotes are found anywhere in a file too long to flatten whole', () => {
  const count = 200_000
  const text = Array.from({ length: count }, (_, index) => `row  ${index + 1}  ends\r\n`).join('')
  const { checker, sources } = sourcesOf({ a: text })
  for (const number of [count - 1, 1, 65_536, 65_540, 150_000]) {
    const result = checker.check(at('a', number + 1, `row ${number} ends`), sources, { drift: 3 })
    expect(toEnglish(result)).toMatchObject({
      anchor: { lineStart: number, quote: `row  ${number}  ends`, match: 'moved' },
    })
  }
  expect(toEnglish(checker.check(at('a', 150_000, 'row 150500 ends'), sources, { drift: 3 }))).toMatchObject({
    reason: 'wrong_lines',
    message: expect.stringContaining('The quote is on line 150500.'),
  })
})
