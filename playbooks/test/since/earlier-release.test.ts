// What format 2 judged and asked differently. Its ledgers differ from today's in nothing else that these runs use.
import { join } from 'node:path'
import { definePlaybook } from '@conductor/contract'
import { dismiss, run } from '@conductor/runtime'
import { expect, test } from 'vitest'
import { loadRun } from '../../../packages/runtime/src/ledger/load.ts'
import { judgeRun } from '../../../packages/runtime/src/ledger/verdict.ts'
import { restoreInput } from '../../../packages/runtime/src/operations/stored-target.ts'
import { reviewPanel } from '../../index.ts'
import { branch, INJECTION, lane, review, reviewer } from './story.ts'

const load = (cwd, id) => loadRun(join(cwd, `.conductor/runs/${id}`))

test('a run of format 2 keeps the verdict of the looser match of dismissals', async () => {
  const cwd = branch()
  const bugs = ['id', 'name'].map((name) => ({ ...INJECTION, claim: `SQL injection through the ${name} parameter` }))
  const find = (bug) => review(cwd, { since: undefined, agent: lane([bug]), judge: reviewer(cwd, bugs) })
  await dismiss(1, (await find(bugs[0])).findings[0].fingerprint, { cwd, reason: 'It is a number.' })
  await find(bugs[1])
  const { fold } = load(cwd, 2)
  expect(judgeRun(fold).flagged).toEqual(['panel'])
  expect(judgeRun(Object.assign(fold, { format: 2 })).flagged).toEqual([])
})

test("its review-panel resumes with the defaults of then, and a user's own playbook of that name with its input", async () => {
  const cwd = branch()
  const input = { diff: 'main', dimensions: ['security'] }
  await run(reviewPanel, { cwd, agent: lane([]), reviewer: reviewer(cwd), input: { ...input, failOn: 'none' } })
  const { spec, fold } = load(cwd, 1)
  const old = { ...spec, format: 2, input }
  expect(await restoreInput(reviewPanel, old, fold)).toEqual({ ...input, failOn: 'none', coverage: false })
  expect(await restoreInput(reviewPanel, { ...old, format: 3 }, fold)).toEqual(input)
  expect(await restoreInput(definePlaybook({ name: 'review-panel', run: async () => {} }), old, fold)).toEqual(input)
})
