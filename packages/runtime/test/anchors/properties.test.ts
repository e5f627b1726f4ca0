import { toEnglish } from '@conductor/contract/internal/text'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { eachOccurrence } from '../../src/anchors/search.ts'
import { at, sourcesOf } from './sources.ts'
import { SAVED_AS, trial } from './trial.ts'

const settings = { seed: 4, numRuns: 500 }
const word = fc.constantFrom(
  'ship',
  'shipped',
  'not',
  'café',
  'naïve',
  '上线',
  '不',
  '12',
  '1,000',
  '-5',
  '1.5',
  'x_y',
  '🚀a',
  '3:',
)
const space = fc.constantFrom(' ', '  ', '\t', '\u00a0', '\u3000', ' \t ')
const line = fc.array(fc.tuple(word, space), { maxLength: 6 }).map((parts) => parts.flat().join(''))
const lines = fc.array(line, { minLength: 1, maxLength: 30 })
const unicodeSaving = fc.constantFrom(...Object.keys(SAVED_AS).filter((name) => name !== 'GBK' && name !== 'Latin-1'))
const squeeze = (text: string) => text.normalize().replace(/\s+/g, '')

test('whole lines are exact, however the file is saved and the quote is spaced', async () => {
  await fc.assert(
    fc.property(lines, fc.nat(), fc.nat(5), space, unicodeSaving, (all, from, more, gap, saving) => {
      const start = from % all.length
      const cited = all.slice(start, start + 1 + more)
      const quote = cited.join('\n').trim()
      fc.pre(quote !== '')
      const { check } = sourcesOf({ f: SAVED_AS[saving](`${all.join('\n')}\n`) })
      const span: [number, number] = [start + 1, start + cited.length]
      const result = check(at('f', span, quote.replace(/\s+/g, gap).normalize('NFD')))
      expect(toEnglish(result)).toEqual({ ok: true, anchor: { ...at('f', span, quote), match: 'exact' } })
    }),
    settings,
  )
})

test('whatever is accepted stands on its lines, within the drift, and checks again as exact', async () => {
  let accepted = 0
  await fc.assert(
    fc.property(
      lines,
      fc.nat(),
      fc.nat(40),
      fc.nat(31),
      fc.nat(3),
      fc.nat(12),
      (all, from, length, first, more, drift) => {
        const text = `${all.join('\n')}\n`
        const quote = text.slice(from % text.length).slice(0, length)
        const { check } = sourcesOf({ f: text })
        const result = check(at('f', [first, first + more], quote), { drift })
        if (!result.ok) return
        accepted++
        const { lineStart, lineEnd, quote: found } = result.anchor
        expect(all.slice(lineStart - 1, lineEnd).join('\n')).toContain(found)
        expect(squeeze(quote)).toContain(squeeze(found.split('\n').at(-1)))
        expect(lineStart >= first - drift && lineEnd <= first + more + drift).toBe(true)
        expect(toEnglish(check(result.anchor, { drift: 0 }))).toEqual({
          ok: true,
          anchor: { ...result.anchor, match: 'exact' },
        })
      },
    ),
    { ...settings, numRuns: 5000 },
  )
  expect(accepted).toBeGreaterThan(100)
})

test('no bytes and no anchor make the checker throw', async () => {
  const text = fc.string({ unit: 'binary' })
  const number = fc.oneof(fc.nat(3), fc.double())
  const anchor = fc.record({ path: fc.oneof(fc.constant('f'), text), lineStart: number, lineEnd: number, quote: text })
  await fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), text), anchor, (content, given) => {
      expect(toEnglish(sourcesOf({ f: content }).check(given))).toHaveProperty('ok')
    }),
    settings,
  )
})

test('long needles are found wherever indexOf finds them', async () => {
  const runs = fc.array(fc.constantFrom('a'.repeat(130), 'ab'.repeat(65), 'b'), { minLength: 3, maxLength: 12 })
  await fc.assert(
    fc.property(runs, fc.nat(200), (parts, from) => {
      const text = parts.join('')
      const needle = text.slice(from, from + 260) || 'c'
      const found: number[] = []
      eachOccurrence(text, needle, (index) => found.push(index) < 0)
      expect(found).toEqual([...Array(text.length).keys()].filter((index) => text.startsWith(needle, index)))
    }),
    settings,
  )
})

test('generated anchors are judged rightly, in every form and saving', () => {
  const section = (index: number) => [
    `## Step ${index}: résumé of the rollout`,
    `We do not ship before ${2030 + index}, and the margin is -${index}.5 points on 12,000 orders a day.`,
    'Same as above',
    `  const retries${index} = limit(${index * 37}) // never retry a refund`,
    'Same as above',
    `- The team’s “cold” run ${index} is the owner's "dry" run`,
    `${index + 3} days remain`,
    '',
  ]
  const files = {
    'docs/launch plan é.md': `${Array.from({ length: 20 }, (_, index) => section(index).join('\n')).join('\n')}\n`,
    '文档/计划.md': Array.from({ length: 60 }, (_, index) => `第 ${index} 步：系统不支持退款，也没有备份 API。\n`).join(
      '',
    ),
  }
  const { cases, wrong } = trial(files, 2000, 4)
  expect(wrong).toEqual([])
  expect(new Set(cases.map(({ kind }) => kind)).size).toBe(49)
})
