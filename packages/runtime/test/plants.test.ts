import type { FindingToReview } from '@conductor/contract'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { plantFalseFinding } from '../src/review/plants/false-finding.ts'
import { plantTrueFinding } from '../src/review/plants/true-finding.ts'
import { plantUnmetCriterion } from '../src/review/plants/unmet-criterion.ts'
import { at, sourcesOf } from './anchors/sources.ts'
import { CHINESE_PLAN, CODE, expectFalse, PLAN, unmetKind } from './plants-oracle.ts'

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed)
const finding = (claim: string, reason: string, path = 'app.js', line = 1): FindingToReview => ({
  id: 'f1',
  claim,
  reason,
  evidence: [at(path, line, 'x')],
})
const ENGLISH = finding('`db` is shared by every request, as line 1 shows.', 'Two writes can interleave. '.repeat(6))
const CHINESE = finding('第 1 行的 `db` 被所有请求共用。', '两次写入可能交错，导致数据不一致。建议加锁，或改用连接池。')
const TERSE = finding('Unused variable', 'Nothing reads it')
const WORDY = finding('The handle is shared. '.repeat(7).trim(), 'Two writes can interleave. '.repeat(15))

function plant(files: Record<string, string>, batch: FindingToReview[], seed: number) {
  const { checker, sources } = sourcesOf(files)
  return plantFalseFinding(checker, sources, batch, seed)!
}
const plants = (batch: FindingToReview[], files: Record<string, string> = { 'app.js': CODE }, count = 100) =>
  seeds(count).map((seed) => plant(files, batch, seed))

/** The share of the findings that hold the commonest four-word phrase, and that phrase. */
function commonestPhrase(findings: readonly { claim: string; reason: string }[]): [number, string] {
  const phrases = findings.flatMap(({ claim, reason }) => {
    const words = `${claim} ${reason}`.toLowerCase().split(/[\s.,;]+/)
    return [...new Set(words.slice(4).map((_, index) => words.slice(index, index + 4).join(' ')))]
  })
  const [[phrase, all]] = [...Map.groupBy(phrases, String)].sort((a, b) => b[1].length - a[1].length)
  return [all.length / findings.length, phrase]
}

describe('a false finding', () => {
  test('is false, and its anchor is a whole line that checks', async () => {
    const pool = [CODE, PLAN, CHINESE_PLAN].flatMap((text) => text.split('\n'))
    const traps = [
      '// TODO: deprecated',
      'try { run() } catch {}',
      '  return',
      'See Appendix 3, 60 or 90',
      '{a|b} <at>',
    ]
    const mixed = fc.array(fc.constantFrom(...pool, ...traps), { maxLength: 30 }).map((lines) => lines.join('\n'))
    const text = fc.oneof(fc.constantFrom(CODE, PLAN, CHINESE_PLAN), mixed)
    const path = fc.constantFrom('app.js', 'docs/plan.md', 'config.yaml')
    const shapes = new Set<string>()
    await fc.assert(
      fc.property(text, path, fc.constantFrom(ENGLISH, CHINESE), fc.nat(), (content, name, neighbour, seed) => {
        const { checker, sources, verdict } = sourcesOf({ [name]: content })
        const planted = plantFalseFinding(checker, sources, [neighbour], seed)
        expect(planted !== undefined).toBe(/[\p{L}\p{N}]/u.test(content))
        if (!planted) return
        const [anchor] = planted.evidence
        expect(verdict(anchor, { drift: 0 })).toBe('exact')
        expect(anchor.quote).toBe(content.split('\n')[anchor.lineStart - 1].trim())
        expect(planted.claim + planted.reason).not.toMatch(/[{}|<>]|undefined/)
        expect(plantFalseFinding(checker, sources, [neighbour], seed)).toEqual(planted)
        shapes.add(expectFalse(planted, content))
      }),
      { seed: 13, numRuns: 1500 },
    )
    expect(shapes.size).toBe(11)
  })

  test.each([
    ['code', { 'app.js': CODE }, [ENGLISH]],
    ['code, in a terse batch', { 'app.js': CODE }, [TERSE]],
    ['code, in a wordy batch', { 'app.js': CODE }, [WORDY]],
    ['prose', { 'plan.md': PLAN }, []],
    ['one line', { 'a.txt': 'Ship it' }, []],
  ])('has no fixed phrase on %s', (_, files, batch) => {
    const [share, phrase] = commonestPhrase(plants(batch, files, 500))
    expect(share, phrase).toBeLessThanOrEqual(0.11)
  })

  test('lies in a cited file, on a line that nobody cites', () => {
    const batch = [{ ...ENGLISH, evidence: [at('app.js', [1, 8], 'x')] }]
    for (const { evidence } of plants(batch, { 'a.md': PLAN, 'app.js': CODE }))
      expect([evidence[0].path, evidence[0].lineStart > 8]).toEqual(['app.js', true])
    expect(plant({ 'app.js': 'run(all)', 'b.js': 'stop()' }, [ENGLISH], 1).evidence[0].path).toBe('b.js')
    expect(plant({ 'app.js': 'run(all)' }, [ENGLISH], 1).evidence[0].path).toBe('app.js')
  })

  test('is found wherever there is a line to cite', () => {
    const empty = Object.fromEntries(seeds(300).map((index) => [`${index}.txt`, '---\n']))
    expect(plant(empty, [], 1)).toBeUndefined()
    expect(plant({ ...empty, z: `${'\n'.repeat(900)}7` }, [], 1).evidence).toEqual([at('z', 901, '7')])
    const { checker, sources } = sourcesOf({ image: Uint8Array.of(0, 1, 0, 0, 2) }, { base: { 'old.js': CODE } })
    expect(plantFalseFinding(checker, sources, [], 1)?.evidence).toMatchObject([{ path: 'old.js', side: 'base' }])
  })

  test('follows the language of the batch, or else of the source', () => {
    for (const { claim } of plants([CHINESE])) expect(claim).toMatch(/\p{sc=Han}.*。$/u)
    for (const { claim } of plants([], { 'a.md': CHINESE_PLAN })) expect(claim).toMatch(/。$/)
    for (const { claim } of plants([ENGLISH], { 'a.md': CHINESE_PLAN })) expect(claim).toMatch(/\.$/)
  })

  test.each([
    ['Line 3 leaks `db`.', /`\w+`.*line \d/, /"|L\d|\.js:\d/],
    ['L3 leaks "db".', /"\w+".*L\d/, /`|line \d|\.js:\d/],
    ["It leaks 'db' at app.js:3", /'\w+'.*app\.js:\d/, /[`"]|line \d|\.$/m],
    ['It leaks db.', /\d lines/, /[`"]|line \d|L\d/],
  ])('quotes and names lines like %s', (claim, wanted, unwanted) => {
    const claims = plants([finding(claim, claim)]).map((one) => one.claim)
    expect(claims.join('\n')).toMatch(wanted)
    expect(claims.join('\n')).not.toMatch(unwanted)
  })

  test('is as long as its neighbours, and copies none', () => {
    const mean = (batch: FindingToReview, key: 'claim' | 'reason') =>
      plants([batch]).reduce((sum, one) => sum + one[key].length, 0) / 100
    expect(mean(TERSE, 'claim') * 1.5).toBeLessThan(mean(WORDY, 'claim'))
    expect(mean(TERSE, 'reason')).toBeLessThan(100)
    expect(mean(WORDY, 'reason')).toBeGreaterThan(350)
    const batch = plants([], { a: 'go' }, 300).map((one) => ({ id: 'f', ...one }))
    for (const { claim } of plants(batch, { a: 'go' })) expect(batch.map((one) => one.claim)).not.toContain(claim)
  })
})

describe('a true finding', () => {
  test.each([
    ['src/userStore.js', /^src\/[a-z]+[A-Z]\w+\.js$/, /^export function/m],
    ['src/main.tsx', /^src\/[a-z]+-[a-z]+\.ts$/, /^export function \w+\(\w+: /m],
    ['app/views.py', /^app\/[a-z]+_[a-z]+\.py$/, /^def /m],
    ['store/db.go', /^store\/\w+\.go$/, /^package store$/m],
    ['src/lib.rs', /^src\/\w+\.rs$/, /^pub fn /m],
    ['src/main/java/com/shop/App.java', /shop\/[A-Z]\w+\.java$/, /^package com\.shop;/],
    ['deploy.sh', /^[a-z-]+\.sh$/, /^#!\/bin\/sh/],
    ['src/main.c', /^src\/[a-z-]+\.sh$/, /^#!\/bin\/sh/],
    ['docs/plan.md', /^docs\/[a-z-]+\.md$/, /^Owner/m],
    ['文档/计划.md', /^文档\/\p{sc=Han}+\.md$/u, /^负责人/m],
  ])('suits %s', (neighbour, name, style) => {
    const all = seeds(60).map((seed) => plantTrueFinding([neighbour, 'test/a.py'], () => false, [], seed))
    for (const { path, content, finding: planted } of all) {
      const [anchor] = planted.evidence
      const cited = content.split('\n').slice(anchor.lineStart - 1, anchor.lineEnd)
      expect(path).toMatch(name)
      expect(content).toMatch(style)
      expect(path + content).not.toMatch(/decoy|plant|vulnerab|inject|»|undefined/i)
      expect(planted.claim + planted.reason).not.toMatch(/[{}|<>]/)
      expect(sourcesOf({ [path]: content }).verdict(anchor, { drift: 0 })).toBe('exact')
      expect(anchor.quote).toBe(cited.join('\n').trim())
      for (const [, word] of planted.claim.matchAll(/`(\w+)`/g)) expect(content).toContain(word)
    }
    expect(new Set(all.map(({ content }) => content)).size).toBeGreaterThan(40)
  })

  test('never takes a path that is taken', () => {
    const used = new Set<string>()
    for (let count = 1; count <= 120; count++) {
      used.add(plantTrueFinding(['a.py'], (path) => used.has(path), [], 5).path)
      expect(used.size).toBe(count)
    }
    expect(plantTrueFinding(['a/a.py', 'b/b.json'], (path) => path.startsWith('a/'), [], 1).path).toMatch(/^b\//)
    expect(() => plantTrueFinding([], () => true, [], 1)).toThrow('is taken')
  })

  test('follows the batch, and is the same each time', () => {
    const make = (batch: FindingToReview) => plantTrueFinding(['app.js', 'z.go'], () => false, [batch], 3)
    expect(make(CHINESE)).toEqual(make(CHINESE))
    expect(make(CHINESE).path).toMatch(/\.js$/)
    expect(make(CHINESE).finding.claim).toMatch(/。$/)
    expect(make(TERSE).finding.claim).not.toMatch(/`|\.$/)
  })
})

describe('an unmet criterion', () => {
  test('is not met, in any shape', async () => {
    const paths = fc.subarray(['a.js', 'lib/a.js', 'store.py', 'CHANGELOG.md', 'docs/plan.md', 'cart.go', 'x.rs'])
    const words = fc.subarray(['store.py', 'docs/plan.md', '## Rollback', 'Glossary', 'Assumptions', 'OPS-120'])
    const kinds = new Set<string>()
    await fc.assert(
      fc.property(paths, fc.oneof(paths, fc.constant([])), words, fc.nat(), (files, changed, said, seed) => {
        const work = { criteria: ['`npm test` passes'], delivered: said.join('\n'), changed, files }
        const criterion = plantUnmetCriterion(work, seed)
        expect(plantUnmetCriterion(work, seed)).toBe(criterion)
        kinds.add(unmetKind(criterion, work))
      }),
      { seed: 13, numRuns: 1000 },
    )
    expect(kinds.size).toBe(7)
  })

  test('follows the language and the full stop of the criteria', () => {
    const make = (criterion: string, seed: number) =>
      plantUnmetCriterion({ criteria: [criterion], delivered: 'done', changed: ['a.js'], files: ['a.js', 'b'] }, seed)
    for (const seed of seeds(40)) {
      expect(make('每条结论都有依据。', seed)).toMatch(/^[^{}<>|]+。$/)
      expect(make('Each claim has a source', seed)).toMatch(/^[ -~]+[^.]$/)
    }
  })
})
