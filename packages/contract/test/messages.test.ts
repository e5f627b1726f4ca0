import { expect, test } from 'vitest'
import {
  clipText,
  editText,
  english,
  inContext,
  isMessage,
  joinText,
  many,
  msg,
  parseWorded,
  readText,
  render,
  stringifyWorded,
  toEnglish,
} from '../src/text/index.ts'

const catalogue = {
  'It was interrupted.': '它被中断了。',
  '{0} has {1}.': '{0} 有 {1}。',
  '{0} lines': '{0} 行',
  'It said: {0}': '它说：{0}',
  passed: '通过',
  'run|passed': '已通过',
}
const chinese = (text) => render(text, catalogue)

test('a message is translated with the messages in it, and a string never is', () => {
  const words = 'It was interrupted.'
  expect(chinese(msg`${'a.md'} has ${many(3, 'line')}.`)).toBe('a.md 有 3 行。')
  expect(english(msg`${'a.md'} has ${many(1, 'line')}.`)).toBe('a.md has 1 line.')
  expect(chinese(joinText([msg`It was interrupted.`, msg`It said: ${words}`], ' '))).toBe(`它被中断了。它说：${words}`)
  expect([chinese(words), chinese(msg`It said: ${' {0} $&'}`)]).toEqual([words, '它说： {0} $&'])
  expect([chinese(msg`passed`), chinese(inContext('run', msg`passed`))]).toEqual(['通过', '已通过'])
  expect(chinese(msg`constructor`)).toBe('constructor')
})

test('what is handed out is English, and has its messages only while it says the same', () => {
  const failure = toEnglish({ code: 'incomplete', message: msg`It was interrupted.` })
  expect(failure).toStrictEqual({ code: 'incomplete', message: 'It was interrupted.' })
  expect(chinese(readText(failure, 'message'))).toBe('它被中断了。')
  failure.message = 'Edited.'
  expect(readText(failure, 'message')).toBe('Edited.')
})

test('JSON keeps the English in place, and data that looks like a message stays data', () => {
  const lookalike = { key: 'It was interrupted.', values: [] }
  const json = stringifyWorded({ notes: [msg`It said: ${'no'}`], output: lookalike })
  expect(JSON.parse(json)).toEqual({
    notes: ['It said: no'],
    output: lookalike,
    messages: [{ path: ['notes', '0'], key: 'It said: {0}', values: ['no'] }],
  })
  const { notes, output } = parseWorded(json)
  expect([chinese(notes[0]), isMessage(output)]).toEqual(['它说：no', false])
  expect(parseWorded(json.replace('"It said: no"', '"It said: yes"')).notes).toEqual(['It said: yes'])
})

test('an edit reaches the values, or leaves only the English', () => {
  const hide = (text) => text.replaceAll('top:secret', '***')
  expect(chinese(editText(msg`It said: ${'top:secret'}`, hide))).toBe('它说：***')
  expect(editText(msg`It said: ${'top'}:${'secret'}`, hide)).toBe('It said: ***')
})

test.each([
  [msg`It said: ${'abcdefghij'}`, 12, '它说：abc…'],
  [joinText([msg`It was interrupted.`, 'abcdefghij', 'klm'], '\n'), 23, '它被中断了。\nabc…'],
  [msg`${'abcdefghij'} has ${'klm'}.`, 3, 'abc…'],
])('a clipped message keeps nothing that was cut: %s', (message, most, shown) => {
  const clipped = clipText(message, most)
  expect([english(clipped), chinese(clipped)]).toEqual([`${english(message).slice(0, most)}…`, shown])
  expect(stringifyWorded({ clipped })).not.toMatch(/defg|klm/)
})
