import type { Host, LaneAnswer, ReviewAnswer, Task } from '@conductor/contract'
import { type Files, workspace } from '@conductor/test-kit'
import { describe, expect, it } from 'vitest'
import { offline } from '../src/index.ts'

function reply(files: Files, task: Partial<Task> = {}, signal = new AbortController().signal) {
  const cwd = workspace(files)
  const host: Host = {
    spawn: () => Promise.reject(new Error('it starts no process')),
    signal,
    scratch: cwd,
    sandbox: 'none',
    progress() {},
    conceal() {},
  }
  const schema = { properties: { findings: {} } }
  const lane = { role: 'lane', lane: 'main', attempt: 1, prompt: '', access: 'read', expectedArtifacts: [] } as const
  return offline().run({ ...lane, schema, cwd, artifacts: cwd, sources: Object.keys(files), ...task }, host)
}

async function answer<T = Required<LaneAnswer>>(files: Files, task: Partial<Task> = {}) {
  const got = await reply(files, task)
  if (got.status === 'failed') throw new Error(got.failure.message)
  return got.answer as T
}

const claims = async (files: Files, task?: Partial<Task>) => (await answer(files, task)).findings.map((f) => f.claim)

describe('as a lane', () => {
  it.each([
    ['TODO: write the runbook.', 'Work is still marked as open: "TODO: write the runbook".'],
    ['Owner: TBD', '"TBD" stands where a value should be.'],
    ['Ask [insert name here].', '"[insert name here]" stands where a value should be.'],
    ['负责人：待定', '"待定" stands where a value should be.'],
    ['<<<<<<< HEAD', 'A merge conflict was left unresolved.'],
    ['We ship ASAP.', '"ASAP" commits to no date.'],
    ['Someone should call them.', '"Someone should" commits to no owner.'],
    ['Due 2027-02-29.', '"2027-02-29" is not a date: February 2027 has 28 days.'],
    ['Due 2027/13/01.', '"2027/13/01" is not a date: there is no month 13.'],
    ['Due 31st April.', '"31st April" is not a date: April has at most 30 days.'],
    ['Due Sept 31, 2027.', '"Sept 31, 2027" is not a date: September 2027 has 30 days.'],
    ['Due Monday, 2 March 2027.', '"Monday, 2 March 2027" is not a date: that day is a Tuesday.'],
    ['于2027年2月30日上线', '"2027年2月30日" is not a date: February 2027 has 28 days.'],
    ['See [it](#nowhere).', 'The link to "#nowhere" leads to no heading.'],
  ])('reports %s', async (line, claim) => {
    const { findings } = await answer({ 'plan.md': `# Plan\n\n${line}\n` })
    expect(findings).toMatchObject([{ claim, evidence: [{ path: 'plan.md', lineStart: 3, lineEnd: 3, quote: line }] }])
  })

  it('leaves sound text and code samples alone', async () => {
    const plan = [
      '# The `big` plan: 计划\n## Steps\n## Steps\nRisks\n-----\n<a id="Own"></a>',
      'Due 2028-02-29, Tuesday 2 March 2027, 29 February, or in May 2027. In April 35% left. Part 2027-19-39-1.',
      '[a](#the-big-plan-计划) [b](#steps-1) [c](#risks) [d](#own) [e](<my notes.md>) [f](my%20notes.md#notes)',
      '[g](https://example.com/x.md) [h](../outside.md) See TODO.md and `TODO: TBD`.',
      '```\nTODO 2027-02-30 [x](gone.md)\n```',
    ].join('\n')
    expect(await claims({ 'plan.md': plan, 'my notes.md': '# Notes', 'a.js': 'f("2027-02-30", "asap")' })).toEqual([])
  })

  it('calls a link broken only when it can see the whole tree', async () => {
    const plan = '[a](a.md) [b](b.md)\n[c](c.md)'
    expect(await claims({ 'plan.md': plan })).toEqual(['The link to "a.md" leads to none of the files under review.'])
    expect(await claims({ 'plan.md': plan, 'a.md': '' }, { sources: ['plan.md'] })).toEqual([
      'The link to "b.md" leads to no file.',
      'The link to "c.md" leads to no file.',
    ])
  })

  it('reads UTF-16 and GBK, skips a binary file, and says what it is', async () => {
    const { findings, summary } = await answer({
      'a.txt': Buffer.from('\ufeffone\r\nTBD\r\n', 'utf16le'),
      'b.txt': Buffer.from('b8bad4f0c8cbb4fdb6a8', 'hex'),
      'c.png': Buffer.from([0x89, 0, 1, 2, 3]),
    })
    expect(findings.map(({ evidence }) => evidence[0])).toMatchObject([{ lineStart: 2 }, { quote: '负责人待定' }])
    expect(summary).toMatch(/^Rules, not a model: searched 2 files .* Skipped 1 file/)
  })

  it('applies the rules that the brief asks for, and says when none fits', async () => {
    const files = { 'plan.md': 'TBD by 2027-02-30' }
    expect(await claims(files, { lane: 'x/schedule', brief: 'Slack' })).toEqual([expect.stringContaining('not a date')])
    const all = await answer(files, { lane: 'legal', brief: 'Privacy duties' })
    expect(all.findings).toHaveLength(2)
    expect(all.summary).toContain('No rule fits this brief')
  })

  it('keeps the most severe of too many findings, and says so', async () => {
    const { findings, summary } = await answer({ 'plan.md': `${'asap\n'.repeat(150)}2027-02-30` })
    expect(findings.length).toBe(100)
    expect(findings[0]?.severity).toBe('high')
    expect(summary).toContain('found 151. Only the 100')
  })

  it.each([
    [{ access: 'write' as const }, 'write a patch'],
    [{ expectedArtifacts: ['notes.md'] }, 'write notes.md'],
    [{ schema: { properties: { findings: {}, output: {} } } }, 'fill in the output'],
    [{ schema: {} }, 'anything but findings'],
  ])('refuses %j', async (task, words) => {
    expect(await reply({}, task)).toMatchObject({
      failure: { code: 'refused', message: expect.stringContaining(words) },
    })
  })

  it('stops when it is cancelled', async () => {
    await expect(reply({ 'a.md': 'TBD' }, {}, AbortSignal.abort())).rejects.toThrow(/abort/i)
  })
})

describe('as a reviewer', () => {
  const files = { 'plan.md': '# Plan\nOwner: TBD\nAll good\n## Later\nPrice: TBD\n' }
  const TBD = '"TBD" stands where a value should be.'
  const at = (id: string, line: number, claim: string) => ({
    id,
    claim,
    reason: 'why',
    evidence: [{ path: 'plan.md', lineStart: line, lineEnd: line, quote: 'x' }],
  })

  it('confirms only what it derives again, lowers what blocks nothing, and merges repeats', async () => {
    const findings = [at('a', 2, TBD), at('b', 3, TBD), at('c', 2, 'It lacks "TBD".'), at('d', 5, TBD), at('e', 2, TBD)]
    const { verdicts } = await answer<ReviewAnswer>(files, { role: 'review', findings })
    expect(verdicts).toMatchObject([
      { verdict: 'confirmed', severity: 'medium', duplicateOf: null },
      { verdict: 'disputed' },
      { verdict: 'disputed' },
      { verdict: 'confirmed', severity: 'low', duplicateOf: null },
      { verdict: 'confirmed', duplicateOf: 'a' },
    ])
    for (const { reason } of verdicts) expect(reason).toContain('Rules, not a model')
  })

  it('cannot tell whether prose is met', async () => {
    const review = await answer<ReviewAnswer>(files, { role: 'review', criteria: [{ id: 'c', text: 'It is good' }] })
    expect(review.criteria).toMatchObject([{ id: 'c', met: null }])
  })
})
