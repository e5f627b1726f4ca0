import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { check, defineContract, definePlaybook, durationMs, evidence, negativeCase } from '../src/index.ts'
import { assertCard, assertCommand, lanesOf } from '../src/internal.ts'
import { complete, problemsOf } from './samples.ts'

describe('the builder', () => {
  test('each call leaves the earlier builder as it was', () => {
    const base = complete().budget({ timeout: '1m' })
    const longer = base.sources('b.md').budget({ retries: 0 }).goal('Another').build()
    expect(longer).toMatchObject({
      goal: 'Another',
      sources: ['plan.md', 'b.md'],
      budget: { timeout: '1m', retries: 0 },
    })
    expect(base.build()).toMatchObject({ goal: 'Review the plan', sources: ['plan.md'] })
    expect(Object.isFrozen(longer)).toBe(true)
  })

  test('defining runs no check', () => {
    const contract = complete().accept(check.that('never', () => expect.unreachable()))
    expect(contract.build().accept).toHaveLength(2)
  })

  test('the schema of output is what the agent must write', () => {
    const output = z.object({ size: z.string().transform(Number), at: evidence.anchor().describe('Where') })
    expect(complete().deliver({ output }).build().outputSchema).toMatchObject({
      properties: { size: { type: 'string' }, at: { properties: { quote: { $comment: 'conductor:anchor' } } } },
    })
  })

  test("a lane's scope replaces the contract's", () => {
    const contract = complete()
      .deliver({ artifacts: ['a.md'], patch: { write: ['src'] } })
      .lanes({ plain: 'One', own: { brief: 'Two', artifacts: [], patch: { write: ['docs'] } } })
    expect(lanesOf(contract.build())).toMatchObject([
      { name: 'plain', brief: 'One', artifacts: ['a.md'], patch: { write: ['src'] } },
      { name: 'own', brief: 'Two', artifacts: [], patch: { write: ['docs'] } },
    ])
    expect(lanesOf(complete().build()).map(({ name }) => name)).toEqual(['main'])
  })
})

describe('an invalid contract', () => {
  test('lists every missing part at once', () => {
    const problems = problemsOf(() => defineContract('empty').budget({ timeout: '10 minutes' }).build())
    expect(problems.map((problem) => problem.split(':')[0])).toEqual([
      'goal',
      'sources',
      'deliver',
      'evidence',
      'accept',
      'budget.timeout',
    ])
    expect(() => defineContract('empty').build()).toThrow(/has 5 problems:\n.*A contract needs a goal.*\n {4}Fix: /)
  })

  test('findings need a negative case', () => {
    const builder = defineContract('x').goal('g').sources('a').evidence(evidence.quote()).accept('Good').review()
    expect(problemsOf(() => builder.deliver({ findings: true }).build())).toEqual([expect.stringMatching(/^reject: /)])
    expect(problemsOf(() => builder.deliver({ artifacts: ['a.md'] }).build())).toEqual([])
  })

  const card = { question: 'Now?', options: { yes: 'Yes' } }
  const anchor = { path: 'plan.md', lineStart: 1, lineEnd: 1, quote: 'x' }
  const manyLanes = Object.fromEntries(Array.from({ length: 10_001 }, (_, index) => [`l${index}`, 'Brief']))
  const b = complete()

  test.each([
    [b.goal(' '), /^goal: A contract needs a goal/],
    [b.accept('Is clear'), /^accept: .*needs a reviewer\. Add \.review/],
    [b.lanes({ a: { brief: 'A', accept: ['Is clear'] } }), /^lanes\.a\.accept: .*needs a reviewer/],
    [b.failOn('high'), /^failOn: .*needs a reviewer/],
    [b.review().failOn('severe'), /^failOn: is "severe"\. Use "critical" or/],
    [b.reject(negativeCase.falseFinding({ claim: 'No', evidence: anchor })), /^reject: .*needs a reviewer/],
    [b.evidence(evidence.none('Why')), /^evidence: is none, but/],
    [b.deliver({ output: z.array(evidence.anchor()) }).evidence(evidence.none('Why')), /^evidence: is none, but/],
    [b.evidence(evidence.quote({ drift: -1 })), /^evidence\.drift: is too small/],
    [b.deliver({ output: { type: 'object' } }), /^deliver\.output: is not a zod 4 schema/],
    [b.deliver({ output: z.date() }), /^deliver\.output: cannot be written as JSON/],
    [b.deliver({ findings: true, artefacts: [] }), /^deliver: has the unknown field "artefacts"/],
    [b.deliver({ artifacts: ['../up.md'] }), /^deliver\.artifacts\[0\]: leaves its folder/],
    [b.deliver({ patch: { write: ['/etc'] } }), /^deliver\.patch\.write\[0\]: leaves its folder/],
    [b.lanes({}), /^lanes: is empty/],
    [b.lanes({ 'a/b': 'Brief' }), /^lanes\.a\/b: is not a usable name/],
    [b.lanes({ a: { brief: 'A', agent: 7 } }), /^lanes\.a\.agent: is not an agent/],
    [b.lanes(manyLanes), /^lanes: has 10001 lanes, past the limit/],
    [b.sources({ diff: 'a' }, { diff: 'b' }), /^sources: has more than one diff/],
    [b.accept(() => true), /^accept\[1\]: is not a check/],
    [b.accept(check.command('x', [])), /^accept\[1\]\.command: is empty/],
    [b.reject(negativeCase.missingPath), /^reject\[1\]: is not a negative case/],
    [b.reject(negativeCase('mine', { result: '', expect: 'bad' })), /^reject\[1\]\.expect: is "bad"/],
    [b.reject(negativeCase.command('x', 'app bad')), /^reject\[1\]\.expect: does not say how the command must fail/],
    [b.reject(negativeCase.command('x', 'app bad', {})), /^reject\[1\]\.expect: does not say how/],
    [
      b.reject(negativeCase.command('x', 'app', { exitCode: 0, prints: 'no' })),
      /^reject\[1\]\.expect: expects exit code 0/,
    ],
    [b.reject(negativeCase.withoutPatch('x', 'app', { keep: [], exitCode: 1 })), /^reject: .*no patch is delivered/],
    [
      b.deliver({ patch: { write: ['src'] } }).reject(negativeCase.withoutPatch('x', 'app', { keep: ['test'] })),
      /^reject\[1\]\.expect: does not say how/,
    ],
    [b.budget({ timeout: 600 }), /^budget\.timeout: is not a duration/],
    [b.budget({ timeout: '30d' }), /^budget\.timeout: is out of range/],
    [b.budget({ concurrency: 1.5 }), /^budget\.concurrency: is 1\.5\. Give a whole number/],
    [b.decision('d', { ...card, options: { hold: 'Hold' } }), /^decisions\.d\.options\.hold: is reserved/],
    [b.decision('d', { ...card, default: { option: 'no', after: '1h' } }), /default that is not an option/],
    [
      b.decision('d', { ...card, risk: 'high', default: { option: 'yes', after: '1h' } }),
      /high-risk and has a default/,
    ],
  ])('%#: $1', (builder, problem) => {
    expect(problemsOf(() => builder.build())).toEqual([expect.stringMatching(problem)])
  })

  test('a negative command may state its exit code, its text, or both', () => {
    const cases = [{ exitCode: 2 }, { prints: 'refused' }, { exitCode: 1, prints: 'refused' }]
    const builder = b.reject(...cases.map((how) => negativeCase.command('x', 'app', how)))
    expect(problemsOf(() => builder.build())).toEqual([])
  })
})

test('a playbook is checked when it is defined, and not run', () => {
  const playbook = definePlaybook({ name: 'p', run: () => expect.unreachable() })
  expect(playbook).toMatchObject({ kind: 'conductor.playbook', name: 'p' })
  expect(problemsOf(() => definePlaybook({ name: '', input: {}, budget: { usd: 0 } }))).toHaveLength(4)
})

test('cards and commands are checked on their own', () => {
  expect(() => assertCard('next', { question: 'Now?', options: {} })).toThrow(/decision "next".*\n.*options: is empty/)
  expect(() => assertCommand({ argv: ['ls'], cwd: '..' })).toThrow('leaves its folder')
  expect(() => assertCommand(['ls'])).not.toThrow()
})

test('durations', () => {
  expect(['500ms', '1.5s', '10m', '2h', '1d'].map(durationMs)).toEqual([500, 1500, 600_000, 7_200_000, 86_400_000])
  expect(() => durationMs('10')).toThrow('"10" is not a duration')
})
