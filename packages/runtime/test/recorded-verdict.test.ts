import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { check, defineContract, evidence, negativeCase } from '@conductor/contract'
import { expect, test } from 'vitest'
import { openRun, review, run, verify } from '../src/index.ts'
import { sealLine } from '../src/ledger/chain.ts'
import { eventsOf, scriptedAgent, scriptedReviewer, workspace } from './support.ts'

const contract = defineContract('audit')
  .goal('Review the plan.')
  .sources('plan.md')
  .deliver({ findings: true })
  .evidence(evidence.quote())
  .accept(check.that('has a summary', ({ summary }) => summary !== ''))
  .reject(negativeCase.missingPath())
  .review()
  .failOn('high')
  .build()

const claim = 'Backups are not tested'
const rating = (severity) => scriptedReviewer({ confirm: [{ claim, severity }] })
const listRecords = (cwd) => eventsOf(cwd).filter(({ type }) => type === 'run.judged')

async function runRated(severity) {
  const cwd = workspace({ 'plan.md': 'Test the backups later.\n' })
  const cited = { path: 'plan.md', lineStart: 1, lineEnd: 1, quote: 'Test the backups later.' }
  const findings = [{ claim, reason: 'It says so.', severity: 'low', evidence: [cited] }]
  const agent = scriptedAgent({ answer: { status: 'done', summary: 'Done.', findings } })
  await run(contract, { cwd, agent, reviewer: rating(severity) })
  return cwd
}

test('a run records its verdict when it ends, and again after a second opinion', async () => {
  const cwd = await runRated('low')
  expect((await review(1, { cwd, reviewer: rating('high') })).state.status).toBe('flagged')
  expect(listRecords(cwd)).toMatchObject([
    { flagged: [], findings: [{ claim, blocking: false }] },
    { flagged: ['audit'], findings: [{ claim, blocking: true }] },
  ])
  expect(await verify(1, { cwd })).toMatchObject({ problems: [], status: 'flagged' })
})

test('a run is shown from its record, and verify refuses one that its events contradict', async () => {
  const cwd = await runRated('high')
  const last = eventsOf(cwd).at(-1)
  const { line } = sealLine({ type: 'run.judged', flagged: [], findings: [] }, last.seq + 1, last.hash)
  writeFileSync(join(cwd, '.conductor/runs/1/spans.jsonl'), line, { flag: 'a' })
  expect((await openRun(1, { cwd })).findings).toEqual([])
  expect(await verify(1, { cwd })).toMatchObject({ ok: false, problems: [expect.stringMatching(/recorded verdict/)] })
})
