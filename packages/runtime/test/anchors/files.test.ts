import { limits } from '@conductor/contract'
import { toEnglish } from '@conductor/contract/internal/text'
import { describe, expect, test } from 'vitest'
import { createAnchorChecker } from '../../src/anchors/index.ts'
import { at, sourcesOf } from './sources.ts'

describe('paths', () => {
  const { check, verdict } = sourcesOf(
    {
      'docs/plan.md': 'Ship it\n',
      'docs/re\u0301sume\u0301 计划.md': 'Ship it\n',
      'back\\slash': 'Ship it\n',
      'latest.md': { link: 'docs/plan.md' },
      'docs/up': { link: '../docs' },
      'out.md': { link: '../plan.md' },
      'absolute.md': { link: '/docs/plan.md' },
      'private.md': { link: 'notes.md' },
      loop: { link: 'loop' },
      'logo.png': Buffer.from([0x89, 0x50, 0, 0, 0, 1, 2]),
    },
    { others: ['notes.md'] },
  )
  const roots = ['/snapshots', '/snapshots/one/']

  test.each([
    './docs/plan.md',
    '.\\docs\\plan.md',
    'docs//plan.md',
    '/snapshots/one/docs/plan.md',
    'latest.md',
    'docs/up/plan.md',
  ])('%s is docs/plan.md', (path) =>
    expect(toEnglish(check({ ...at(path, 1, 'Ship it'), side: 'head' }, { roots }))).toStrictEqual({
      ok: true,
      anchor: { ...at('docs/plan.md', 1, 'Ship it'), match: 'exact' },
    }),
  )

  test('a name keeps the spelling of the sources', () => {
    expect(toEnglish(check(at('docs/résumé 计划.md', 1, 'Ship')))).toMatchObject({
      anchor: { path: 'docs/re\u0301sume\u0301 计划.md' },
    })
    expect(verdict(at('back\\slash', 1, 'Ship'))).toBe('exact')
  })

  test.each([
    ['docs/nothing.md', 'missing_path'],
    ['docs/PLAN.md', 'missing_path'],
    ['docs/plan.md\0', 'missing_path'],
    ['.conductor/base/docs/plan.md', 'missing_path'],
    ['notes.md', 'not_a_source'],
    ['../docs/plan.md', 'path_escapes'],
    ['docs/../docs/plan.md', 'path_escapes'],
    ['/docs/plan.md', 'path_escapes'],
    ['/snapshots-two/docs/plan.md', 'path_escapes'],
    ['C:\\docs\\plan.md', 'path_escapes'],
    ['out.md', 'link_escapes'],
    ['absolute.md', 'link_escapes'],
    ['private.md', 'link_escapes'],
    ['loop', 'link_escapes'],
    ['docs/', 'folder'],
    ['.', 'folder'],
    ['logo.png', 'binary'],
  ])('%j is %s', (path, reason) => expect(verdict(at(path, 1, 'Ship it'), { roots })).toBe(reason))

  test('a missing path names its namesake', () =>
    expect(toEnglish(check(at('plan.md', 1, 'Ship')))).toMatchObject({
      message: '"plan.md" does not exist. The sources have docs/plan.md.',
    }))

  test('side base needs a diff', () =>
    expect(verdict({ ...at('docs/plan.md', 1, 'Ship'), side: 'base' })).toBe('not_in_base'))
})

describe('a diff', () => {
  const { check, verdict } = sourcesOf(
    { 'a.ts': 'new code', 'b.ts': 'added' },
    { base: { 'a.ts': 'old code', 'c.ts': 'gone' } },
  )
  const old = { ok: true, anchor: { ...at('a.ts', 1, 'old code'), side: 'base', match: 'exact' } }

  test('an old line is cited by side, or by its path in the snapshot', () => {
    expect(toEnglish(check({ ...at('a.ts', 1, 'old code'), side: 'base' }))).toEqual(old)
    expect(toEnglish(check(at('.conductor/base/a.ts', 1, 'old code')))).toEqual(old)
    expect(toEnglish(check(at('/s/.conductor/base/a.ts', 1, 'old code'), { roots: ['/s'] }))).toEqual(old)
  })

  test('the sides do not mix', () => {
    expect(verdict(at('a.ts', 1, 'old code'))).toBe('wrong_quote')
    expect(verdict({ ...at('a.ts', 1, 'new code'), side: 'base' })).toBe('wrong_quote')
    expect(verdict({ ...at('b.ts', 1, 'added'), side: 'base' })).toBe('not_in_base')
    expect(toEnglish(check(at('c.ts', 1, 'gone')))).toMatchObject({
      ok: false,
      message: expect.stringContaining('side "base"'),
    })
  })
})

describe('files as people save them', () => {
  const text = 'Plan\nLe café coûte 5 €\nend'
  test.each<[string, string | Uint8Array]>([
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['lone CR', text.replaceAll('\n', '\r')],
    ['BOM', `\ufeff${text}`],
    ['decomposed', text.normalize('NFD')],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16 with no BOM', Buffer.from(text, 'utf16le')],
    ['Windows-1252', Buffer.from(text.replace('€', '\x80'), 'latin1')],
  ])('%s', (_, content) =>
    expect(toEnglish(sourcesOf({ f: content }).check(at('f', [1, 3], text)))).toEqual({
      ok: true,
      anchor: { ...at('f', [1, 3], text), match: 'exact' },
    }),
  )

  test('GBK is read, and a quote that was decoded otherwise is told the encoding', () => {
    const gbk = Buffer.from('c9cfcfdfc7b0b1d8d0ebcdeab3c9206f6b0a', 'hex')
    const { check, verdict } = sourcesOf({ f: gbk })
    expect(verdict(at('f', 1, '必须完成'))).toBe('exact')
    expect(toEnglish(check(at('f', 1, gbk.toString())))).toMatchObject({
      reason: 'encoding',
      message: expect.stringMatching(/GB18030.*上线前必须完成/),
    })
  })
})

describe('size', () => {
  test('a file is read once', () => {
    const { checker, sources, reads, verdict } = sourcesOf({ a: 'one\r\ntwo\n', b: 'one\r\ntwo\n' })
    expect([verdict(at('a', 1, 'one')), verdict(at('b', 1, 'two'))]).toEqual(['exact', 'moved'])
    expect(checker.lines(sources.head.get('a')!, 1, 9)).toEqual(['one', 'two'])
    expect(reads).toHaveLength(1)
  })

  test('the least recently used file is forgotten when the cache is full', () => {
    const content = Buffer.alloc(50 * 1024 * 1024, 'a')
    const reads: string[] = []
    const checker = createAnchorChecker((hash) => (reads.push(hash), content))
    for (const hash of ['a', 'b', 'a', 'c', 'a', 'b']) checker.lineCount({ hash, size: content.length })
    expect(reads).toEqual(['a', 'b', 'c', 'b'])
  })

  test('a file past the limit is refused unread', () => {
    const checker = createAnchorChecker(() => expect.unreachable())
    const file = { hash: 'x', size: limits.citedFileBytes + 1 }
    const sources = { head: new Map([['f', file]]), base: null, exists: () => false }
    expect(toEnglish(checker.check(at('f', 1, 'x'), sources, { drift: 0 }))).toMatchObject({ reason: 'too_large' })
    expect(checker.lines(file, 1, 1)).toBeNull()
  })

  // Quadratic work on any of these would take hours, and run into the test's deadline.
  test.each([
    ['one letter', 'a'.repeat(1_000_000), 'a'.repeat(400_000), 'cut_word'],
    ['a near miss', 'a '.repeat(2_000_000), `${'a '.repeat(200_000)}b ${'a '.repeat(200_000)}`, 'wrong_quote'],
    ['white space', `a${' '.repeat(4_000_000)}b`, `a${'\t'.repeat(1_000_000)}b`, 'exact'],
    ['combining marks', `a${'\u0301\u0316'.repeat(1_000_000)} end`, 'end', 'exact'],
    ['digits', '1,'.repeat(1_000_000), `${'1,'.repeat(200_000)}2`, 'wrong_quote'],
  ])('a long line of %s', (_, line, quote, expected) => {
    const result = sourcesOf({ f: line }).check(at('f', 1, quote))
    expect(result.ok ? result.anchor.match : result.reason).toBe(expected)
    expect(result.ok ? 0 : toEnglish(result).message.length).toBeLessThan(2500)
  })
})
