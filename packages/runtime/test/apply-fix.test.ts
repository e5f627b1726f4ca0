import { toEnglish } from '@conductor/contract/internal/text'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyFix } from '../src/proof/apply-fix.ts'

const fixed = (source: string | Buffer, ...edits: [string, string][]) =>
  applyFix(
    'a',
    Buffer.from(source),
    edits.map(([old, replacement]) => ({ path: 'a', old, new: replacement })),
  )

test('a fix keeps line ends and bytes that are not UTF-8', () => {
  expect(toEnglish(fixed('a\r\nb\r\nc\r\n', ['a\nb', 'x\ny']))).toMatchObject({ bytes: Buffer.from('x\r\ny\r\nc\r\n') })
  expect(toEnglish(fixed(Buffer.from('é a', 'latin1'), ['a', '$&']))).toMatchObject({
    bytes: Buffer.from('é $&', 'latin1'),
  })
})

test.for([
  ['aaa', [['aa', 'b']], 'more than once'],
  ['a', [['', 'b']], 'more than once'],
  [
    'abc',
    [
      ['ab', 'x'],
      ['bc', 'y'],
    ],
    'overlap',
  ],
  ['a', [['a', 'a']], 'changes nothing'],
] as [string, [string, string][], string][])('in %j, the edits %j are refused', ([source, edits, says]) => {
  expect(toEnglish(fixed(source, ...edits))).toContain(says)
})

test('replacing its lines gives the same file as the fix', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', ' ', '\n'), maxLength: 5 })
  const parts = fc.tuple(text, text, text, text, text, text, text)
  const property = fc.asyncProperty(parts, async ([head, one, between, two, tail, first, second]) => {
    const source = `${head}<${one}${between}>${two}${tail}`
    const result = fixed(source, [`>${two}`, second], [`<${one}`, first])
    if (typeof result === 'string') throw new Error(result)
    expect(result.bytes.toString()).toBe(head + first + between + second + tail)

    const lines = source.split(/(?<=\n)/)
    for (const { lineStart, lineEnd, before, after } of result.replacements.toReversed()) {
      expect(lines.splice(lineStart - 1, lineEnd - lineStart + 1, after).join('')).toBe(before)
      if (!after.endsWith('\n') && after !== '') expect(source.endsWith(before)).toBe(true)
    }
    expect(lines.join('')).toBe(result.bytes.toString())
  })
  await fc.assert(property, { seed: 1, numRuns: 2000 })
})
