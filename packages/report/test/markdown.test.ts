import * as fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, it } from 'vitest'
import { renderMarkdown } from '../src/index.ts'
import { appealed } from './gate-states.ts'
import { ACTIVE, eventful, lane, passed } from './states.ts'

const parser = new MarkdownIt({ html: true, linkify: true })

it('leads with the conclusions, and ends with what was not checked', () => {
  expect(renderMarkdown(eventful()).match(/(?<=^## ).*/gm)).toEqual([
    'Conclusions',
    'Confirmed findings',
    'Unverified findings',
    'Disputed findings',
    'What failed',
    'Result',
    'Lanes',
    'Criteria',
    'Negative cases',
    'Decisions',
    'Spend',
    'Sandbox',
    'Not checked',
    'Next',
  ])
})

it('tells the whole story of a failed run, and each failure once', () => {
  const page = renderMarkdown(eventful())
  expect(page).toContain('no finding here does not mean no problem')
  expect(page).toContain('lowered from critical to high in review')
  expect(page).toContain('at least 51,600 tokens, at least \\$0.16')
  expect(page).toContain('| tests | codex | 2 | unknown | unknown | unknown |')
  expect(page).toContain('NOT rejected')
  expect(page).toContain('`conductor decide 7 next fix`')
  expect(page.match(/connection reset/g)).toHaveLength(1)
})

it('says "no findings" only of a run that passed and looked for them', () => {
  const clean = 'No findings were reported.'
  expect(renderMarkdown(passed())).toContain(clean)
  for (const status of ['running', 'failed', 'waiting', 'paused', 'cancelled', 'interrupted'] as const) {
    expect(renderMarkdown(passed({ status }))).not.toContain(clean)
    expect(renderMarkdown(passed({ status }))).toContain('What follows is partial')
  }
  const patch = { id: 'p', lane: 'logic', files: [], path: 'p.diff' }
  expect(renderMarkdown(passed({ lanes: [lane({ patch })] }))).not.toContain(clean)
})

it('says why a run that a playbook flagged is not clean', () => {
  expect(renderMarkdown(passed({ status: 'flagged' }))).toContain('**Flagged: the playbook found something')
})

it('speaks Chinese by option or by the language of the run', () => {
  const page = renderMarkdown(eventful(), { lang: 'zh' })
  for (const word of ['已证实', '待验证', '分歧', '先别改', '暂停', '再看一遍']) expect(page).toContain(word)
  expect(renderMarkdown({ ...eventful(), lang: 'zh' })).toBe(page)
})

it('keeps any text as text', async () => {
  const structure = (page: string) =>
    parser
      .parse(page, {})
      .flatMap((token) => token.children ?? [token])
      .map(({ type }) => type)
      .filter((type) => !/^(text|paragraph_|hardbreak|code_inline)/.test(type))
  const plain = structure(renderMarkdown(appealed()))
  const piece = fc.constantFrom(
    ...ACTIVE,
    ...'\n \\ ` `<b>` `a|b` `@x`@y * _ # - 1. > | < & [ ] ( ) ! = ~ : // a'.split(' '),
    ' ',
    '\n\n',
  )
  const property = fc.property(fc.array(piece, { maxLength: 6 }), fc.boolean(), (pieces, first) => {
    const page = renderMarkdown(appealed((text) => (first ? pieces.join('') + text : text + pieces.join(''))))
    expect(structure(page)).toEqual(plain)
    expect(page).not.toMatch(/[^\P{Cc}\n\t]|\p{Bidi_Control}/u)
  })
  await fc.assert(property, { seed: 8, numRuns: 300 })
})
