import { expect, test } from 'vitest'
import { renderMarkdown } from '../src/index.ts'
import { translate } from '../src/internal.ts'
import catalogue from '../zh.json' with { type: 'json' }
import { finding, lane, passed } from './states.ts'

const { phrases } = catalogue

test('every translation has all the values of its sentence, and no other', () => {
  const wrong = Object.entries(phrases).filter(([english, chinese]) => {
    const used = new Set(chinese.match(/(?<=\{~?)\d(?=\})/g)?.map(Number))
    const given = english.split('{}').length - 1
    return used.size !== given || [...used].some((at) => at >= given)
  })
  expect(wrong).toEqual([])
})

test('every sentence of the catalogue is found again, with its values intact', () => {
  const lost = Object.keys(phrases).filter((english) => {
    let count = 0
    const said = translate(
      english.replaceAll('{}', () => `值${count++}`),
      'zh',
    )
    return !/[^\P{sc=Han}值]/u.test(said) || (said.match(/值\d/g)?.length ?? 0) !== count
  })
  expect(lost).toEqual([])
})

test.each([
  ['There is no run 9 in /a b. See what there is: conductor list', '/a b 中没有运行 9。查看现有的运行：conductor list'],
  ['  - sources: is empty\n    Fix: Write it out.', '  - sources：是空的\n    改法：请写出内容。'],
  ['Work is still marked as open: "TODO: a. b".', '仍有工作标为未完成：“TODO: a. b”。'],
  ['The check "tests" exited with code 1, not 0.\npassed\nok 1', '检查“tests”的退出码是 1，而不是 0。\npassed\nok 1'],
  ['A message that is new. Split it.', 'A message that is new. 请拆分。'],
  ['Use the one that you like best.', 'Use the one that you like best.'],
])('%j', (english, chinese) => {
  expect([translate(english, 'zh'), translate(english, 'en')]).toEqual([chinese, english])
})

test("a report translates Conductor's words, and never an agent's", () => {
  const words = 'It was interrupted.'
  const state = passed({
    notices: [words],
    lanes: [lane({ summary: words })],
    findings: [finding({ lane: lane().name, claim: words })],
  })
  const page = renderMarkdown(state, { lang: 'zh' })
  expect([page.split(words).length - 1, page.split('它被中断了。').length - 1]).toEqual([2, 1])
})
