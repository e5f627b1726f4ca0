import { apply, verify } from '@conductor/runtime'
import { finds, write } from '@conductor/test-kit'
import { scriptedReviewer } from '@conductor/testing'
import { expect, test } from 'vitest'
import { believer, BUG, nodeTest, reports, reviewShop, SHOP, TEST } from '../proof/shop.ts'

const input = { failOn: 'high', coverage: false }
const total = (body: string) => ({ 'src/total.js': SHOP['src/total.js'].replace('price + discount', body) })
const doubter = () => scriptedReviewer({ isRealFile: (path) => path in SHOP })

async function after(change: (cwd: string, id: string) => unknown, reviewer = believer(), more = {}) {
  const options = { input: { ...input, ...more } }
  const { cwd, finding } = await reviewShop(reports(), options)
  await change(cwd, finding.id)
  return reviewShop(finds(), { cwd, since: 'last', reviewer, ...options })
}

test('a reproduced finding on the same tree is proved again, and nobody is paid', async () => {
  const { agent, reviewer, finding } = await after(() => {})
  expect([...agent.tasks, ...reviewer.tasks]).toEqual([])
  expect(finding).toMatchObject({ state: 'open', blocking: true, proof: { status: 'reproduced' } })
})

test.each([
  ['by hand', (cwd) => write(cwd, total('-discount + price'))],
  ['with its own fix and test', (cwd, finding) => apply(1, { cwd, findings: [finding] })],
])('it is fixed when its repro passes, mended %s, whatever a reviewer would say', async (_, mend) => {
  const { cwd, state, finding, reviewer } = await after(mend)
  expect(finding).toMatchObject({ claim: BUG.claim, state: 'fixed', fixedBy: 'repro', blocking: false })
  expect(reviewer.tasks).toEqual([])
  expect(state.status).toBe('passed')
  expect((await verify(state.run, { cwd })).problems).toEqual([])
})

test('while its repro still fails, neither the reviewer nor a weakened copy of its test closes it', async () => {
  const { state, finding } = await after(
    (cwd) => write(cwd, { ...total('discount + price'), [TEST]: nodeTest('') }),
    doubter(),
  )
  expect(finding).toMatchObject({ state: 'open', verdict: 'disputed', blocking: true })
  expect(state.status).toBe('flagged')
})

test('code that ends the process before the test has run does not close it', async () => {
  const { finding } = await after((cwd) => write(cwd, { 'src/total.js': `${SHOP['src/total.js']}process.exit(0)\n` }))
  expect(finding).toMatchObject({ state: 'open', blocking: true })
})

test('a gate for reproduced findings stays shut when only the fix no longer applies', async () => {
  const { state, finding } = await after((cwd) => write(cwd, total('discount + price')), believer(), {
    reproducedOnly: true,
  })
  expect(state.delegations[0].failOnReproduced).toBe(true)
  expect(finding.proof.status).toBe('not_reproduced')
  expect(state.status).toBe('flagged')
})
