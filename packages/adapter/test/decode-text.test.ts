import * as fc from 'fast-check'
import { encode } from 'iconv-lite'
import { expect, test } from 'vitest'
import { decodeText, splitLines } from '../src/internal.ts'

const hex = (digits: string) => Buffer.from(digits, 'hex')
const text = 'Café 计划 🚀\r\nnext line'
const utf32 = Buffer.from(Uint32Array.from(`\ufeff${text}`, (char) => char.codePointAt(0)).buffer)

test.each([
  [Buffer.from(text), text, 'UTF-8', false],
  [Buffer.from(`\ufeff${text}`), text, 'UTF-8', false],
  [Buffer.from(''), '', 'UTF-8', false],
  [Buffer.from(`\ufeff${text}`, 'utf16le'), text, 'UTF-16', false],
  [Buffer.from(`\ufeff${text}`, 'utf16le').swap16(), text, 'UTF-16', false],
  [Buffer.from(text, 'utf16le'), text, 'utf-16-le', true],
  [Buffer.from(text, 'utf16le').swap16(), text, 'utf-16-be', true],
  [utf32, text, 'UTF-32', false],
  [Buffer.from(utf32).swap32(), text, 'UTF-32', false],
  [hex('c9cfcfdfbcc6bbae0a'), '上线计划\n', 'GB18030', true],
  [hex('6f6b20bcc6bbae209439dc37'), `ok 计划 ${new TextDecoder('gb18030').decode(hex('9439dc37'))}`, 'GB18030', true],
  [Buffer.from('Größe und Maße', 'latin1'), 'Größe und Maße', 'Windows-1252', true],
  [Buffer.from('ação e função', 'latin1'), 'ação e função', 'Windows-1252', true],
  [
    Buffer.from('Le \x93caf\xe9\x94 tr\xe8s fort co\xfbte \x805', 'latin1'),
    'Le “café” très fort coûte €5',
    'Windows-1252',
    true,
  ],
  [encode('上線計劃需要審核', 'big5'), '上線計劃需要審核', 'Big5', true],
  [encode('計画を確認してください', 'shift_jis'), '計画を確認してください', 'CP932', true],
  [encode('計画を確認してください', 'euc-jp'), '計画を確認してください', 'EUC-JP', true],
  [encode('계획을 검토하십시오', 'euc-kr'), '계획을 검토하십시오', 'CP949', true],
  [encode('План запуска готов', 'windows-1251'), 'План запуска готов', 'Windows-1251', true],
  [encode('План запуска готов', 'koi8-r'), 'План запуска готов', 'KOI8-R', true],
  [Buffer.from('上线计划').subarray(0, -1), '上线计\ufffd', 'utf-8', true],
])('%#: reads $1 as $2', (bytes, expected, encoding, guessed) => {
  expect(decodeText(bytes)).toEqual({ text: expected, encoding, guessed, binary: false })
})

test.each([
  ['a PNG', hex('89504e470d0a1a0a0000000d49484452')],
  ['zeros', Buffer.alloc(64)],
  ['16-bit samples', hex('0100020003000400')],
  ['text with a NUL', Buffer.from('one\0two')],
])('%s is binary', (_, bytes) => expect(decodeText(bytes).binary).toBe(true))

test('ASCII is read rightly, whatever is guessed for the bytes around it', () => {
  const code = 'const a = 1\n'.repeat(50_000)
  const late = decodeText(encode(`${code}// 上线计划需要审核，不支持退款\n`, 'gbk'))
  expect(late).toMatchObject({ guessed: true, binary: false })
  expect(late.text.startsWith(code)).toBe(true)
  const damaged = decodeText(Buffer.concat([Buffer.from('上线计划 '), hex('ff'), Buffer.from('\nthe end')]))
  expect(damaged).toMatchObject({ text: expect.stringMatching(/\nthe end$/), guessed: true, binary: false })
})

test('reads only its part of a shared buffer', () => {
  expect(decodeText(new TextEncoder().encode('abcdef').subarray(2, 4)).text).toBe('cd')
})

test('any UTF-8 text comes back as it was, and no bytes make it throw', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.uint8Array(), (given, bytes) => {
      expect(decodeText(Buffer.from(given)).text).toBe(given)
      expect(decodeText(bytes).text).toBeTypeOf('string')
    }),
    { seed: 4, numRuns: 1000 },
  )
})

test('lines end at LF, CRLF and CR, and nowhere else', () => {
  expect(splitLines('a\r\nb\rc\n\nd\u2028e\n')).toEqual(['a', 'b', 'c', '', 'd\u2028e'])
  expect(splitLines('')).toEqual([])
  expect(splitLines('\n')).toEqual([''])
})

test('a stray NUL does not turn UTF-8 into UTF-16', () => {
  const given = 'Sum up the API\0\n整理发布计划并列出风险\n'
  expect(decodeText(Buffer.from(given))).toMatchObject({ text: given, encoding: 'UTF-8' })
})
