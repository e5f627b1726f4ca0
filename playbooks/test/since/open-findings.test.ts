import { recordFindings } from '@conductor/runtime'
import { workspace } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { branch, commit, INJECTED, lane, orders, review, SAFE } from './story.ts'

test('with the earlier run gone, an open finding stands until it is fixed, though no lane reports it', async () => {
  const cwd = branch()
  await review(cwd)
  const [{ finding, claims }] = await recordFindings(1, { cwd })
  const findings = claims.map((claim) => ({ ...claim, playbook: 'review-panel' }))
  const openFindings = `${workspace({ 'open.json': JSON.stringify({ version: 1, findings }) })}/open.json`
  const blind = (more = {}) => review(cwd, { since: undefined, agent: lane([]), openFindings, ...more })
  const { fingerprint } = finding

  commit(cwd, { 'orders.js': orders(INJECTED, '// Orders.\n') })
  expect(await blind()).toMatchObject({ status: 'flagged', findings: [{ state: 'open', fingerprint }] })
  expect((await blind({ since: 'last' })).status).toBe('flagged')
  expect((await blind({ openFindings: undefined })).status).toBe('passed')

  commit(cwd, { 'orders.js': orders(SAFE) })
  expect(await blind()).toMatchObject({ status: 'passed', findings: [{ state: 'fixed', fingerprint }] })
})
