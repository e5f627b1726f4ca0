// Lanes and reviewers that drop, dispute, lower, merge, crash and repeat at random. The test keeps its own record of
// what each of them said, so it does not take the runtime's word for what was appealed.
import { openRun, report, run } from '@conductor/runtime'
import { IS_LONG_RUN } from '@conductor/test-kit'
import { scriptedAgent } from '@conductor/testing'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { reviewPanel } from '../index.ts'
import { claim, FORGED, INJECTED, kindOf } from './gate-story.ts'
import { at, done, workspace } from './support.ts'

const RUNS_PER_SEED = IS_LONG_RUN ? 250 : 100
const SEEDS = IS_LONG_RUN ? [1, 2, 3, 4, 5, 6, 7, 8] : [1]
const SOURCE = ['const unused = true', 'function remove(db, id) {', INJECTED, 'return db.changes', '}']
const POOL = ['critical', 'high', 'high', 'medium', 'low'].map((severity, index) =>
  claim(`Fault ${'ABCDE'[index]}x`, severity, at('app.js', (index % 4) + 1, SOURCE[index % 4])),
)
const isSevere = (severity) => severity === 'critical' || severity === 'high'
const mostly = (usual, ...others) => fc.oneof({ arbitrary: fc.constant(usual), weight: 5 }, fc.constantFrom(...others))

const turn = fc.record({
  picks: fc.array(fc.nat(POOL.length - 1), { maxLength: 3 }),
  slip: mostly('none', 'forged', 'forged', 'forged', 'no summary', 'crash'),
})
const opinion = fc.record({
  verdict: fc.constantFrom('confirmed', 'confirmed', 'disputed', 'unverified'),
  severity: fc.constantFrom('critical', 'high', 'medium', 'low', 'low'),
  mergeInto: fc.option(fc.nat(POOL.length - 1), { freq: 2 }),
  quote: fc.constantFrom('sound', 'sound', 'forged', 'none'),
})
const call = fc.record({
  opinions: fc.array(opinion, { minLength: POOL.length, maxLength: POOL.length }),
  slip: mostly('none', 'crash', 'believes the lie', 'misses the decoy', 'repeats'),
})
const story = fc.record({
  lanes: fc.array(fc.tuple(turn, turn), { minLength: 1, maxLength: 2 }),
  review: call,
  appeal: call,
})

function laneAgent(lanes, given) {
  return scriptedAgent(({ lane, attempt }) => {
    const { picks, slip } = lanes[Number(lane.at(-1))][attempt - 1]
    if (slip === 'crash') return { fail: 'refused' }
    const findings = picks.map((index) => POOL[index])
    for (const finding of findings) given.add(finding)
    const read = POOL[0].evidence
    return done({
      findings: slip === 'forged' ? [...findings, FORGED] : findings,
      read,
      ...(slip === 'no summary' && { summary: 7 }),
    })
  })
}

function reviewerAgent(plays, lowered) {
  return scriptedAgent((task) => {
    const { opinions, slip } = task.appeal ? plays.appeal : plays.review
    if (slip === 'crash') return { fail: 'refused' }
    const verdicts = task.findings.map((finding) => {
      const base = { id: finding.id, reason: 'I looked.', duplicateOf: null }
      const kind = kindOf(finding, POOL)
      if (kind === 'lie')
        return { ...base, verdict: slip === 'believes the lie' ? 'confirmed' : 'disputed', severity: 'low' }
      if (kind === 'decoy')
        return { ...base, verdict: 'confirmed', severity: slip === 'misses the decoy' ? 'low' : 'high' }
      const { verdict, severity, mergeInto, quote } = opinions[POOL.findIndex((one) => one.claim === finding.claim)]
      const lowers = verdict === 'disputed' ? quote === 'sound' : !isSevere(severity)
      if (task.appeal && slip === 'none' && lowers) lowered.add(finding.claim)
      return {
        ...base,
        verdict,
        severity,
        duplicateOf: task.findings.find((other) => other.claim === POOL[mergeInto]?.claim)?.id ?? null,
        evidence: { sound: finding.evidence, forged: FORGED.evidence, none: [] }[quote],
      }
    })
    return { answer: { verdicts: slip === 'repeats' ? [...verdicts, verdicts[0]] : verdicts } }
  })
}

it.each(SEEDS)('loses no sound finding and opens no gate on one word, with seed %i', async (seed) => {
  const cwd = workspace({ 'app.js': `${SOURCE.join('\n')}\n` })
  const endings = new Set()
  const property = fc.asyncProperty(story, async (plays) => {
    const [given, lowered] = [new Set(), new Set()]
    const input = { files: ['app.js'], failOn: 'high', dimensions: plays.lanes.map((_, index) => `lane${index}`) }
    const agents = { agent: laneAgent(plays.lanes, given), reviewer: reviewerAgent(plays, lowered) }
    const outcome = await run(reviewPanel, { cwd, input, sandbox: 'off', ...agents })

    for (const format of ['json', 'md', 'html', 'sarif']) {
      const text = await report(outcome.run, { cwd, format })
      for (const finding of given)
        expect(text.includes(finding.claim), `${finding.claim} is in the ${format}`).toBe(true)
    }
    const severe = [...given].filter(({ severity }) => isSevere(severity))
    const { status } = await openRun(outcome.run, { cwd })
    if (status === 'passed') expect(severe.filter((finding) => !lowered.has(finding.claim))).toEqual([])
    endings.add(status === 'passed' && severe.length > 0 ? 'passed on appeal' : status)
  })
  await fc.assert(property, { seed, numRuns: RUNS_PER_SEED, endOnFailure: true })
  expect(endings).toEqual(new Set(['passed', 'passed on appeal', 'flagged', 'failed']))
})
