import { toEnglish } from '@conductor/contract/internal/text'
import { describe, expect, test } from 'vitest'
import { at, sourcesOf } from './sources.ts'

/** Cites every line of a file that is the same on both sides. */
function cite(source: string, quote: string, side: 'head' | 'base' = 'head') {
  const { check } = sourcesOf({ f: `${source}\n` }, { base: { f: `${source}\n` } })
  const result = check({ ...at('f', [1, source.split('\n').length], quote), side })
  return result.ok ? { quote: result.anchor.quote } : result.reason
}

describe('quote marks', () => {
  test.each([
    ['We don’t ship “cold” food', `We don't ship "cold" food`],
    [`We don't ship "cold" food`, 'We don’t ship “cold” food'],
    ['他说“可以”，但‘稍后’', `他说"可以"，但'稍后'`],
    ['It’s „kalt“', `1: It's "kalt"`],
  ])('%s may be quoted as %s', (source, quote) => {
    expect(cite(source, quote)).toEqual({ quote: source })
  })

  test.each([
    ['say “cold”', "say 'cold'", 'wrong_quote'],
    ['say “cold” now', 'say cold now', 'wrong_quote'],
    ['we’re late', 'were late', 'wrong_quote'],
    ['run `ls`', "run 'ls'", 'wrong_quote'],
    ['We don’t ship “cold” food', 'ship "cold" food', 'dropped_negation'],
    ['“It” costs 1’000', '"It" costs 1', 'cut_number'],
  ])('%s is not quoted by %s', (source, quote, reason) => expect(cite(source, quote)).toBe(reason))
})

describe("a hyphen at a line's end", () => {
  test.each([
    ['kept indefi-\nnitely here', 'kept indefinitely here'],
    ['kept indefi-\nnitely here', 'kept indefi- nitely here'],
    ['a well-\nknown and long-term obli\u00ad\n  gation', 'a well-known and long-term obligation'],
    ['in 10-\n20 days', 'in 10-20 days'],
  ])('%j may be quoted as %j', (source, quote) => expect(cite(source, quote)).toEqual({ quote: source }))

  test.each([
    ['in 10-\n20 days', 'in 1020 days', 'wrong_quote'],
    ['they re-sign to-\nday', 'they resign today', 'wrong_quote'],
    ['a-\nb', 'ab', 'wrong_quote'],
    ['now here to-\nday', 'nowhere today', 'wrong_quote'],
    ['not kept indefi-\nnitely', 'kept indefinitely', 'dropped_negation'],
    ['kept indefi-\nnitely', 'kept indefinite', 'cut_word'],
  ])('%j is not quoted by %j', (source, quote, reason) => expect(cite(source, quote)).toBe(reason))
})

describe('lines of a diff', () => {
  test.each([
    ['  db.run(id)', '+  db.run(id)', 'head'],
    ['  db.run(id)', '-  db.run(id)', 'base'],
    ['if (a) {\n\n  go(“x”)\n}', '+if (a) {\n+\n+  go("x")\n+}', 'head'],
    ['before\nadded\n\nafter', ' before\n+added\n\n after', 'head'],
    ['- one\n- two', ' - one\n+- two', 'head'],
    ['- one\n- two', ' - one\n-- two', 'base'],
    ['1. Ship it', '+1. Ship it', 'head'],
    ['Total\n5 days', '+Total\n+5 days', 'head'],
    ['-5 points', '+-5 points', 'head'],
    ['last', '@@ -0,0 +1 @@\n+last\n\\ No newline at end of file', 'head'],
  ] as const)('%j may be quoted as %j on %s', (source, quote, side) => {
    expect(cite(source, quote, side)).toEqual({ quote: source.trim() })
  })

  test.each([
    ['db.run(id)', '-db.run(id)', 'head'],
    ['db.run(id)', '+db.run(id)', 'base'],
    ['a\nb', '+a\n-b', 'head'],
    ['a\nb', '-a\n+b', 'head'],
    ['5 points', '+5 points', 'head'],
    ['$5 each', '-$5 each', 'base'],
    ['margin\n5 points', 'margin\n-5 points', 'base'],
    ['-5 points', '+5 points', 'head'],
    ['a - b', '+ b', 'head'],
    ['a b', 'a\n+b', 'head'],
    ['a\nb', 'a\n+\n b', 'head'],
    ['- item', '+ item', 'head'],
    ['* item', '- item', 'base'],
    ['  item', '- item', 'base'],
    ['+ one\n- two', '+ one\n+ two', 'head'],
    ['!ready', '+ready', 'head'],
  ] as const)('%j is not quoted by %j on %s', (source, quote, side) =>
    expect(cite(source, quote, side)).toBe('wrong_quote'),
  )

  test('their ends are checked like any others', () => {
    expect(cite('cap = 1000', '+cap = 100')).toBe('cut_number')
    expect(cite('It is not safe', '+It is')).toBe('dropped_negation')
  })

  test('they may have moved, and the path may name the side', () => {
    const { check, verdict } = sourcesOf({ f: 'a\nb\nnew\n' }, { base: { f: 'old\n' } })
    expect(verdict(at('f', 1, '+new'))).toBe('moved')
    expect(toEnglish(check(at('f', 1, '+new'), { drift: 0 }))).toMatchObject({
      message: expect.stringContaining('on line 3'),
    })
    expect(verdict(at('.conductor/base/f', 1, '-old'))).toBe('exact')
  })
})
