import { readFileSync } from 'node:fs'
import { offline } from '@conductor/adapter-offline'
import { scriptedAgent, scriptedReviewer } from '@conductor/testing'
import { expect, it } from 'vitest'
import { reviewPanel } from '../index.ts'
import { at, done, fault, play, repository, workspace, write } from './support.ts'

const PLAN = { 'plan.md': readFileSync(new URL('../../examples/launch-plan.md', import.meta.url)) }
const files = ['plan.md']
const claim = { claim: 'No owner', reason: 'Name one.', severity: 'high', evidence: [at('plan.md', 17, 'TBD')] }

it('reviews the sample plan with the offline agent', async () => {
  const state = await play('review-panel', workspace(PLAN), { files }, offline(), offline())
  expect(state.status).toBe('flagged')
  expect(
    state.findings.map((one) => [one.evidence[0]?.lineStart, one.verdict, one.claimedSeverity, one.severity]).sort(),
  ).toEqual([
    [15, 'confirmed', 'high', 'high'],
    [17, 'confirmed', 'medium', 'medium'],
    [22, 'confirmed', 'medium', 'medium'],
    [27, 'confirmed', 'low', 'low'],
    [37, 'confirmed', 'medium', 'low'],
  ])
  expect(state.delegations[0]?.unexercisedChecks).toEqual([])
})

it('takes dimensions of your own, and flags by the reviewed severity', async () => {
  const input = { files, dimensions: ['legal/privacy: Duties: all of them', 'risk'], failOn: 'high' }
  const agent = scriptedAgent(done({ findings: [claim] }))
  const judged = (severity: 'high' | 'low') =>
    play(
      'review-panel',
      workspace(PLAN),
      input,
      agent,
      scriptedReviewer({ confirm: [{ claim: 'No owner', severity }], isRealFile: (path) => path in PLAN }),
    )
  expect((await judged('high')).status).toBe('flagged')
  expect((await judged('low')).status).toBe('passed')
  expect(agent.tasks.find(({ lane }) => lane === 'panel/legal-privacy')?.brief).toBe('Duties: all of them')
})

it('reviews the changes of a branch', async () => {
  const cwd = repository({ 'old.md': 'Owner: TBD\n', 'a.js': 'run()\n' })
  write(cwd, { 'a.js': 'run()\n// TODO: handle errors\n' })
  const state = await play('review-panel', cwd, { diff: 'main' }, offline(), offline())
  expect(state.lanes.map(({ name }) => name)).toEqual(['panel/correctness', 'panel/security', 'panel/tests'])
  expect(state.findings.map(({ evidence }) => evidence[0]?.path)).toEqual(['a.js'])
})

it.each([
  [{ summary: 'I could not open any file.', findings: [] }, /^unread/, 0],
  [{ summary: 'N/A', findings: [], read: claim.evidence }, /^check_failed.*filler/s, 0],
  [{ findings: [{ ...claim, reason: claim.claim }] }, /^check_failed.*more than repeat/s, 3],
  [{ findings: [{ ...claim, evidence: [at('plan.md', 17, 'Not there')] }] }, /^evidence_rejected/, 0],
])('fails a lane that answers %j', async (answer, expected, kept) => {
  const state = await play('review-panel', workspace(PLAN), { files }, scriptedAgent(done(answer)))
  expect(fault(state)).toMatch(expected)
  expect(state.findings).toHaveLength(kept)
})

it('fails when the reviewer confirms whatever it is shown', async () => {
  const agent = scriptedAgent(done({ findings: [claim] }))
  const state = await play('review-panel', workspace(PLAN), { files }, agent, scriptedReviewer({ confirm: [/./] }))
  expect(fault(state)).toMatch(/^negative_case_accepted/)
})

it.each([
  [{}, 'Name the files'],
  [{ files, dimensions: ['a: one', 'a: two'] }, 'same name'],
  [{ files, dimensions: [': no name'] }, 'Write a dimension as'],
])('refuses the input %j', (input, message) => {
  expect(reviewPanel.input?.safeParse(input).error?.message).toContain(message)
})
