import { toEnglish } from '@conductor/contract/internal/text'
import { describe, expect, test } from 'vitest'
import { at, numbered, sourcesOf } from './sources.ts'

const onOneLine = (line: string, quote: string) => sourcesOf({ f: `${line}\n` }).verdict(at('f', 1, quote))

describe('the ends of a quote', () => {
  test.each([
    ['The key is invalid today', 'valid today', 'cut_word'],
    ['We retry forever', 'We retry for', 'cut_word'],
    ['set MAX_RETRIES now', 'set MAX', 'cut_word'],
    ['set MAX_RETRIES now', 'RETRIES now', 'cut_word'],
    ['un café noir', 'un caf', 'cut_word'],
    ["we can't ship", 't ship', 'cut_word'],
    ['The cap is 1000 users', 'The cap is 100', 'cut_number'],
    ['The cap is 1,000 users', 'The cap is 1', 'cut_number'],
    ['The cap is 1,000 users', 'The cap is 1,', 'cut_number'],
    ['The cap is 21,500,000.', '500,000', 'cut_number'],
    ['The cap is 1\u202f250 users', 'The cap is 1', 'cut_number'],
    ['It takes 1.5 days', 'It takes 1', 'cut_number'],
    ['It takes 1,5 days', '5 days', 'cut_number'],
    ['It takes .5 days', '5 days', 'cut_number'],
    ['Margin: -5 points', '5 points', 'cut_number'],
    ['Margin: −$40 each', '$40 each', 'cut_number'],
    ['Due 2027-03-15', 'Due 2027-03', 'cut_number'],
    ['Loss of 5% a year', 'Loss of 5', 'cut_number'],
    ['预算为100万元', '预算为100', 'cut_number'],
    ['共三十五人', '五人', 'cut_number'],
    ['You must not delete logs', 'delete logs', 'dropped_negation'],
    ['You must **NOT** delete logs', 'delete logs', 'dropped_negation'],
    ['We don’t store cards', 'store cards', 'dropped_negation'],
    ['It is no longer supported', 'supported', 'dropped_negation'],
    ['No backups are kept', 'backups are kept', 'dropped_negation'],
    ['A non-compliant vendor', 'compliant vendor', 'dropped_negation'],
    ["So we can't ship", 'So we can', 'dropped_negation'],
    ['The data is not encrypted', 'The data is', 'dropped_negation'],
    ['if (!user.isAdmin) return', 'user.isAdmin', 'dropped_negation'],
    ['系统不支持退款', '支持退款', 'dropped_negation'],
    ['员工不得导出数据', '导出数据', 'dropped_negation'],
    ['目前没有 API 文档', 'API 文档', 'dropped_negation'],
    ['データを保存しない', 'データを保存', 'dropped_negation'],
    ['You must not delete logs', 'You must delete logs', 'wrong_quote'],
    ['Ship on Friday', 'ship on friday', 'wrong_quote'],
    ['a therapist', 'a the rapist', 'wrong_quote'],
    ['x = {};', '  ', 'empty_quote'],
    ['x = {};', '{};', 'punctuation_only'],
  ])('%s: "%s" is %s', (line, quote, reason) => expect(onOneLine(line, quote)).toBe(reason))

  test.each([
    ['The cap is 1,000 users', 'cap is 1,000'],
    ['The cap is 10. Then stop', 'The cap is 10'],
    ['In 2027, 300 left', 'In 2027'],
    ['alice,100,200,ok', 'alice,100'],
    ['- 5 people', '5 people'],
    ['invalid, then valid', 'valid'],
    ["the user's data", 'the user'],
    ['an _important_ step', 'important'],
    ['You must not delete logs', 'not delete logs'],
    ['No, we ship on Friday', 'we ship on Friday'],
    ['a knot holds', 'holds'],
    ['whether or not it works', 'it works'],
    ['\x1b[1;31mFAILED twice\x1b[0m', 'FAILED twice'],
    ['Stop! Then go', 'Then go'],
    ['系统支持退款和换货', '支持退款'],
    ['这一点特别重要', '重要'],
    ['风险：无 负责人：张三', '负责人：张三'],
    ['调用API接口', 'API'],
    ['调用 API 接口', '调用API接口'],
    ['tabs\tand\u00a0 spaces', 'tabs and spaces'],
    ['launch 🚀 now', 'launch 🚀'],
  ])('%s: "%s" is exact', (line, quote) => expect(onOneLine(line, quote)).toBe('exact'))

  test('a negation that ends the line before counts, unless the whole line is quoted', () => {
    const { verdict } = sourcesOf({ f: 'Staff must not\nexport the data, says the policy.\n' })
    expect(verdict(at('f', 2, 'export the data'))).toBe('dropped_negation')
    expect(verdict(at('f', 2, 'export the data, says the policy.'))).toBe('exact')
  })
})

describe('the forms of a quote', () => {
  const { check, verdict } = sourcesOf({ f: 'intro\n\tconst café = 1\n\n  return café\n5 users\n' })
  const clean = { ...at('f', [2, 4], 'const café = 1\n\n  return café'), match: 'exact' }

  test.each([
    'const café = 1\n\n  return café',
    'const café = 1 return café',
    '\tconst cafe\u0301 = 1\r\n\r\n  return cafe\u0301\r\n',
    '     2\t\tconst café = 1\n     3\t\n     4\t  return café',
    '2→\tconst café = 1\n3→\n4→  return café',
    '2: const café = 1\n3:\n4:   return café',
    '00002| const café = 1\n00003|\n00004|   return café',
    'L2: const café = 1\nL3: \nL4: return café',
    'src/f.ts:2:const café = 1\nsrc/f.ts:3:\nsrc/f.ts:4:return café',
    '2:const café = 1\n3-\n4-  return café',
    'const café = 1\n3\n4\t  return café',
  ])('%j resolves to the wording of the source', (quote) =>
    expect(toEnglish(check(at('f', [2, 4], quote)))).toEqual({ ok: true, anchor: clean }),
  )

  test('a number that is no line number is part of the quote', () => {
    expect(verdict(at('f', 5, '9: users'))).toBe('wrong_quote')
    expect(verdict(at('f', [2, 4], '2: const café = 1\n7: return café'))).toBe('wrong_quote')
    expect(verdict(at('f', 1, '4: return café'))).toBe('moved')
  })

  test('Chinese that wraps is quoted without the line end', () => {
    const result = sourcesOf({ f: '上线前必须完成\n安全评审。\n' }).check(at('f', [1, 2], '必须完成安全评审'))
    expect(toEnglish(result)).toMatchObject({ anchor: { quote: '必须完成\n安全评审', match: 'exact' } })
  })
})

describe('lines', () => {
  const { check, verdict } = sourcesOf({ f: numbered(300).join('\n'), empty: '' })

  test('a quote within the drift is moved, and one beyond it is located', () => {
    expect(toEnglish(check(at('f', 40, 'row 50 end')))).toEqual({
      ok: true,
      anchor: { ...at('f', 50, 'row 50 end'), match: 'moved' },
    })
    expect(verdict(at('f', 60, 'row 50 end'))).toBe('moved')
    expect(verdict(at('f', 49, 'row 50 end'), { drift: 0 })).toBe('wrong_lines')
    expect(toEnglish(check(at('f', 39, 'row 50 end')))).toEqual({
      ok: false,
      reason: 'wrong_lines',
      message:
        'The quote is not on f:39 or within 10 lines of it. The quote is on line 50. That line reads: "row 39 end".',
    })
  })

  test('a moved quote must stand once', () => {
    const twice = sourcesOf({ f: 'pay now\nother\npay now\n', g: 'never pay now\nother\npay now\n' })
    expect(toEnglish(twice.check(at('f', 2, 'pay now')))).toMatchObject({
      reason: 'ambiguous_quote',
      message: expect.stringContaining('lines 1, 3'),
    })
    expect(twice.verdict(at('f', 3, 'pay now'))).toBe('exact')
    expect(twice.verdict(at('g', 2, 'pay now'))).toBe('ambiguous_quote')
    expect(twice.verdict(at('g', 1, 'pay now'))).toBe('dropped_negation')
  })

  test.each<[[number, number], string]>([
    [[0, 1], 'invalid_line'],
    [[1.5, 2], 'invalid_line'],
    [[Number.NaN, 2], 'invalid_line'],
    [[6, 5], 'reversed_span'],
    [[300, 301], 'line_out_of_range'],
    [[1, 21], 'exact'],
    [[1, 22], 'span_too_wide'],
    [[6, 27], 'span_too_wide'],
  ])('the span %j is %s', (span, expected) => expect(verdict(at('f', span, 'row 5 end'))).toBe(expected))

  test('no span has more than 200 lines, even after it is moved', () => {
    expect(verdict(at('f', [1, 200], numbered(200).join('\n')))).toBe('exact')
    expect(verdict(at('f', [1, 201], numbered(201).join('\n')))).toBe('span_too_wide')
    expect(verdict(at('f', [1, 200], numbered(201).join('\n')))).toBe('span_too_wide')
  })

  test('a line past the end is refused with the size of the file and the place of the quote', () => {
    expect(toEnglish(check(at('f', 301, 'row 300 end')))).toMatchObject({
      message: 'Line 301 is out of range: f has 300 lines. The quote is on line 300.',
    })
    expect(verdict(at('empty', 1, 'x'))).toBe('line_out_of_range')
  })
})

describe('redaction', () => {
  const redact = (text: string) => text.replaceAll('sk-12345', '[redacted]').replaceAll('BEGIN\nKEY', '[redacted]')
  const { check, verdict } = sourcesOf({ f: 'token = sk-12345 here\n', g: 'BEGIN\nKEY\nuse sk-12345\n' })

  test('a quote may match the redacted source', () => {
    expect(verdict(at('f', 1, 'token = [redacted]'))).toBe('wrong_quote')
    expect(verdict(at('f', 1, 'token = [redacted]'), { redact })).toBe('exact')
    expect(verdict(at('f', 1, 'token = sk-12345'), { redact })).toBe('exact')
    expect(verdict(at('g', 3, 'use [redacted]'), { redact, drift: 0 })).toBe('exact')
  })

  test.each(['something else', 'oken =', 'token = sk-123'])('the rejection of "%s" shows no secret', (quote) => {
    const result = check(at('f', 1, quote), { redact })
    expect(toEnglish(result)).toMatchObject({ ok: false, message: expect.stringContaining('token = [redacted] here') })
  })
})
