import { offline } from '@conductor/adapter-offline'
import { scriptedAgent, scriptedReviewer } from '@conductor/testing'
import { expect, it } from 'vitest'
import { at, done, fault, play, workspace } from './support.ts'

const FILES = { 'plan.md': 'All invoices move in one night in May.\n' }
const input = { files: ['plan.md'] }
const sound = {
  statement: 'The import in May takes under eight hours',
  basis: at('plan.md', 1, 'in one night'),
  refutedBy: 'A dry run takes longer',
  impact: 'Billing stays read-only into the day',
  severity: 'high',
  reviewAt: 'The dry run',
}
const lists = (...assumptions: object[]) => scriptedAgent(done({ output: { assumptions } }))

it('reports each assumption as unverified, with its basis, signal, impact and review point', async () => {
  const state = await play('assumptions', workspace(FILES), input, lists(sound))
  expect(fault(state)).toBe('passed')
  expect(state.findings).toMatchObject([
    {
      claim: sound.statement,
      verdict: 'unverified',
      reason: `Refuted by: ${sound.refutedBy}\nIf it is false: ${sound.impact}\nReview at: ${sound.reviewAt}`,
      evidence: [sound.basis],
    },
  ])
})

it.each([
  [[], /at least one/],
  [[sound, sound], /listed twice/],
  [[{ ...sound, statement: 'The import might be slow' }], /no hedge/],
  [[{ ...sound, refutedBy: 'None' }], /Name the signal/],
  [[{ ...sound, impact: '' }], /what follows/],
  [[{ ...sound, reviewAt: 'Regularly.' }], /date or a milestone/],
  [[{ ...sound, basis: at('plan.md', 1, 'in one hour') }], /^evidence_rejected/],
])('fails the list %#', async (assumptions, expected) => {
  expect(fault(await play('assumptions', workspace(FILES), input, lists(...assumptions)))).toMatch(expected)
})

it('fails when the reviewer cannot observe a signal', async () => {
  const state = await play('assumptions', workspace(FILES), input, lists(sound), scriptedReviewer({ met: () => false }))
  expect(fault(state)).toMatch(/^criterion_unmet/)
})

it('tells a user of the offline agent that it needs a model', async () => {
  expect(fault(await play('assumptions', workspace(FILES), input, offline()))).toMatch(/^refused.*Use a model/)
})
