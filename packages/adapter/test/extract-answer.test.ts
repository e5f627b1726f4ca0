import { toEnglish } from '@conductor/contract/internal/text'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { extractAnswer } from '../src/internal.ts'

const isAnswer = (value) => value.status === 'done' && typeof value.summary === 'string'
const outcome = (text: string) => {
  const result = extractAnswer(text, isAnswer)
  return result.ok ? result.value : result.failure.code
}

const answer = { status: 'done', summary: 'A fence ```json {"a": 1} ``` and </think> stay text' }
const good = JSON.stringify(answer)
const draft = JSON.stringify({ status: 'done', summary: 'draft' })

describe('finds the answer', async () => {
  test.each([
    ['bare', good],
    ['with a BOM and CRLF', `\ufeff${JSON.stringify(answer, null, 2).replaceAll('\n', '\r\n')}`],
    ['fenced', `Here it is:\n\`\`\`json\n${good}\n\`\`\`\nDone.`],
    ['after reasoning', `<think>${draft}</think>${good}`],
    ['after reasoning that lost its opening tag', `${draft}</think>${good}`],
    ['before reasoning', `${good}<Thinking>${draft}</THINKING>`],
    ['after a tag that is only mentioned', `I saw \`<think>\` in the file. ${good}`],
    ['after code', `It has if (x) { y() } and { a: 1 } and {"other": 1}. ${good}`],
    ['after an invalid first try', `{"status": "dnoe"} I mean ${good}`],
    ['given twice', `${good} or, again, ${JSON.stringify({ summary: answer.summary, status: 'done' })}`],
  ])('%s', (_, text) => expect(outcome(text)).toEqual(answer))

  test('an invalid one is returned, for the caller to explain', () => {
    expect(outcome('{"a": 1} {"status": "ok"} {"b": 2}')).toEqual({ status: 'ok' })
  })
})

describe('refuses', () => {
  test.each([
    ['nothing', ' \n', 'missing_result'],
    ['prose', 'All good, no findings.', 'missing_result'],
    ['an answer only in reasoning', `<think>${good}</think>`, 'missing_result'],
    ['reasoning that never ends', `<think>${draft}`, 'missing_result'],
    ['two answers', `${draft} ${good}`, 'ambiguous_result'],
    ['a field given twice', '{"status": "blocked", "summary": "", "status": "done"}', 'ambiguous_result'],
    ['an answer that is taken back', `${draft} no: {"status": "failed"}`, 'ambiguous_result'],
    ['a draft before a cut-off answer', `${draft} ${good.slice(0, -5)}`, 'malformed_result'],
    ['a whole object inside a cut-off one', `{"wrapper": ${draft}`, 'malformed_result'],
    ['a whole object inside a broken one', `{"status": oops, "inner": ${draft}}`, 'malformed_result'],
    ['a trailing comma', '{"status": "done", "summary": "",}', 'malformed_result'],
    ['single quotes', "{'status': 'done', 'summary': ''}", 'malformed_result'],
    ['129 levels', `{"a": ${'['.repeat(128)}${']'.repeat(128)}}`, 'output_limit'],
    ['more than 8 MiB', good + ' '.repeat(8 * 1024 * 1024), 'output_limit'],
  ])('%s', (_, text, code) => expect(outcome(text)).toBe(code))
})

describe('says what is wrong', () => {
  const message = (text: string) => {
    const result = extractAnswer(text, isAnswer)
    return result.ok ? 'accepted' : `${result.failure.code}: ${toEnglish(result.failure.message)}`
  }

  test.each([
    [`${draft}\n</thinking>`, /^missing_result: .*stray <\/thinking> tag/],
    ['Hmm.</think> All good.', /^missing_result: The reply holds no JSON/],
    [
      'Here:\n{"status": "done",\n "summary": "It says "cold" twice"}',
      /^malformed_result: .*not valid JSON at line 3, column 23, near: .*It says "cold" twice.*\n.*quote mark/,
    ],
    ['{"status": "done", "summary": "a\nb"}', /not valid JSON at line 1, column 33.*\n.*line break/],
    ['{"status": "done", "summary": "C:\\dir"}', /not valid JSON at line 1, column 34.*\n.*backslash/],
    ['{ a: 1 }\n{"status": "done",}\n{ b: 2 }', /not valid JSON at line 2, column 19.*\n.*trailing comma/],
    ['{"status": "done", "summary": "It sa\n', /cut off .* line 1, column 37, near: .*It sa\n/],
  ])('%j', (text, expected) => expect(message(text)).toMatch(expected))

  test('an answer that stops anywhere is called cut off', () => {
    const whole = '{"status": "done", "a": [true, false, null, -1.5e+3], "summary": "\\u00e9\\n"}'
    for (let end = 1; end < whole.length; end++) expect(message(whole.slice(0, end))).toContain('is cut off')
  })

  test('an excerpt holds no part of a long word, which could be a secret', () => {
    const key = `sk-${'Z'.repeat(60)}`
    expect(message(`{"status": "done", "summary": "${key} is "the" key ${key}"}`)).toMatch(/near: …is "the" key…\n/)
  })
})

describe('properties', () => {
  const settings = { seed: 4, numRuns: 500 }
  const tricky = fc
    .array(fc.constantFrom('{', '}', '"', '\\', '```', '<think>', '</think>', '\n', '计', draft))
    .map((parts) => parts.join(''))
  const anyAnswer = fc.record({ status: fc.constant('done'), summary: tricky, output: fc.jsonValue({ maxDepth: 3 }) })
  const json = fc.tuple(anyAnswer, fc.nat(2)).map(([value, indent]) => JSON.stringify(value, null, indent))
  const prose = fc
    .array(
      fc.constantFrom(
        'Done. ',
        '```json\n',
        '```\n',
        'f() { g() } ',
        '"quoted',
        "it's ",
        '[1] ',
        '{name} ',
        `<think>${draft}{"a</think>`,
      ),
    )
    .map((parts) => parts.join(''))

  test('an answer is found in any prose', async () => {
    await fc.assert(
      fc.property(prose, json, prose, (before, text, after) => {
        expect(outcome(before + text + after)).toEqual(JSON.parse(text))
      }),
      settings,
    )
  })

  test('an answer that is cut anywhere is never accepted', async () => {
    await fc.assert(
      fc.property(prose, json, fc.nat(), (before, text, cut) => {
        expect(outcome(before + text.slice(0, cut % text.length))).toMatch(/^(?:malformed|missing)_result$/)
      }),
      settings,
    )
  })

  test('nor is a draft before it', async () => {
    await fc.assert(
      fc.property(json, fc.nat(), (text, cut) => {
        expect(outcome(`${draft}\n${text.slice(0, 1 + (cut % (text.length - 1)))}`)).toBe('malformed_result')
      }),
      settings,
    )
  })

  test('two different answers are ambiguous', async () => {
    await fc.assert(
      fc.property(json, prose, (text, between) => {
        expect(outcome(text + between + draft)).toBe('ambiguous_result')
      }),
      settings,
    )
  })

  test('no soup of JSON pieces makes it throw', async () => {
    const pieces = fc.constantFrom(
      '{',
      '}',
      '[',
      ']',
      '"a"',
      '"',
      ':',
      ',',
      '1',
      '01',
      '-',
      '1e',
      'true',
      '\\',
      '\\u00',
      ' ',
      '\u00a0',
      '\0',
    )
    await fc.assert(
      fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
        expect(toEnglish(extractAnswer(`{"k":${parts.join('')}}`))).toHaveProperty('ok')
      }),
      { ...settings, numRuns: 5000 },
    )
  })
})

// Quadratic work on 1 MiB of any of these would run into the test's deadline.
test.each([
  '{',
  '{"',
  '{"a":',
  '{"a":x ',
  '{a:',
  '{}',
  '{"a":1}',
  "{'",
  '{ ',
  '<think>',
  '</think>',
  '`<think>`',
  '{"a":"\\',
  '{a:{"b":1}',
])('takes linear time on a flood of %s', (piece) => {
  expect(outcome(piece.repeat((1024 * 1024) / piece.length))).not.toHaveProperty('status')
})

test('takes linear time on many answers after a large one', () => {
  const large = JSON.stringify({ status: 'done', summary: '', list: Array(500_000).fill(1) })
  expect(outcome(`{${' '.repeat(1_000_000)}${'a'.repeat(1_000_000)} ${large}${draft.repeat(50_000)}`)).toBe(
    'ambiguous_result',
  )
})

test('names a reasoning tag that is never closed', () => {
  expect(toEnglish(extractAnswer('The code never strips <think> tags. {"status":"done"}'))).toMatchObject({
    failure: { code: 'missing_result', message: expect.stringContaining('opens a <think> tag') },
  })
})
