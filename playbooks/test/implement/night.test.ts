import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { conductor, eventsOf, git, IS_LONG_RUN, json, launch, read, repository, workspace } from '@conductor/test-kit'
import { expect, test, vi } from 'vitest'
import { PLAN } from './night.ts'
import { serveRegistry } from './registry.ts'
import { SHOP } from './shop.ts'

const RUN = [
  'run',
  'implement',
  '--tasks-file',
  'plan.yaml',
  '--agent',
  'first',
  '--agent',
  'second',
  '--reviewer',
  'judge',
]
const KILLS = IS_LONG_RUN ? 40 : 5

test('a night of twelve tasks, killed again and again, ends with the right branch and account', async () => {
  const calls = join(workspace({ calls: '' }), 'calls')
  const config = `import { appendFileSync } from 'node:fs'
import { agents } from ${JSON.stringify(join(import.meta.dirname, 'night.ts'))}
import { reviewer } from ${JSON.stringify(join(import.meta.dirname, 'shop.ts'))}
export default { agents: { ...agents(({ lane }) => appendFileSync(${JSON.stringify(calls)}, lane + '\\n')), judge: reviewer() } }
`
  const lock = JSON.stringify({ name: 'shop', lockfileVersion: 3, packages: { '': { name: 'shop' } } })
  const cwd = repository({
    ...SHOP,
    '.npmrc': await serveRegistry(),
    'package-lock.json': lock,
    'plan.yaml': PLAN,
    'conductor.config.ts': config,
  })
  git(cwd, 'config', 'user.name', 'Test')
  git(cwd, 'config', 'user.email', 'test@example.com')

  const ledger = '.conductor/runs/1/spans.jsonl'
  const countEvents = () => (existsSync(join(cwd, ledger)) ? read(cwd, ledger).split('\n').length : 0)
  for (let kill = 0, seed = 7; kill < KILLS; kill++) {
    seed = (seed * 48_271) % 2_147_483_647
    const target = countEvents() + 20 + (seed % 250)
    const { child, ended } = launch(cwd, kill === 0 ? RUN : ['resume', '1'])
    await vi.waitUntil(() => child.exitCode !== null || countEvents() > target, { timeout: 300_000, interval: 100 })
    child.kill('SIGKILL')
    await ended
  }
  const morning = await conductor(cwd, 'resume', '1')
  expect(morning.code, morning.stdout).toBe(1)
  expect(morning.stdout.split('\n').length, morning.stdout).toBeLessThan(32)
  expect(morning.stdout).toMatch(/\? half +needs you +\$0\.03 +It disputes an acceptance test +→ conductor decide 1/)
  expect(morning.stdout).toMatch(/✓ pad +landed .* adds zeroes/)
  const state = await json(cwd, 'status', '1')
  expect(
    state.result.output.tasks.map(({ name, status, rounds, agent }) => `${name} ${status} ${rounds} ${agent}`),
  ).toEqual([
    'percent landed 1 first',
    'receipt landed 1 first',
    'count landed 2 first',
    'tidy landed 1 first',
    'docs landed 1 first',
    'cents landed 1 first',
    'tax landed 2 first',
    'pad landed 1 first',
    'square failed 6 second',
    'half waiting 2 first',
    'currency waiting 1 first',
    'triple landed 1 second',
  ])
  expect(state.tasks.find(({ name }) => name === 'square').note).toMatch(/^1 held-back acceptance test fails/)
  expect((await conductor(cwd, 'decide', '1')).stdout).toContain('lib.half(8), 5')

  const asked = await conductor(cwd, 'apply', '1', '--branch', 'night')
  expect([asked.code, asked.stderr]).toEqual([
    2,
    expect.stringMatching(/cents changes what old tests expect[^]*was: .*5c/),
  ])
  expect(await conductor(cwd, 'apply', '1', '--branch', 'night', '--yes')).toMatchObject({ code: 0 })
  await conductor(cwd, 'decide', '1', 'half/card-1', 'drop')
  await conductor(cwd, 'resume', '1')
  await conductor(cwd, 'decide', '1', 'currency/code-1/main-q1', 'answer', '--note', 'euros, please')
  expect((await conductor(cwd, 'resume', '1')).stdout).toContain('11 of 12 tasks landed.')
  expect(await conductor(cwd, 'apply', '1', '--branch', 'night', '--yes')).toMatchObject({ code: 0 })

  expect(
    git(cwd, 'log', '--reverse', '--format=%s | %(trailers:only,separator=; )', 'main..night').trim().split('\n'),
  ).toEqual([
    'Let a discount be a percentage | Proved-by: test/percent.test.js::takes 10% off',
    'Count the items | Proved-by: test/count.test.js::counts two',
    'Refactor the total | Unproved: It is a refactor',
    'Describe the shop in the README | Unproved: It changes only the docs',
    'Show the percentage on the receipt | Proved-by: test/receipt.test.js::shows what is left',
    'Spell out cents in labels | Proved-by: test/cents.test.js::spells out cents; Changes-test: test/label.test.js::labels cents',
    'Add the tax to a label | Proved-by: test/tax.test.js::adds a tenth',
    'Pad invoice numbers with a package | Proved-by: test/pad.test.js::pads to four',
    `Triple a number | ${[1, 2, 7].map((n) => `Proved-by: test/triple.test.js::triple of ${n}`).join('; ')}`,
    'Halve a number | Proved-by: test/half.test.js::half of two',
    'Name the currency | Proved-by: test/currency.test.js::names it',
  ])
  expect(git(cwd, 'show', 'night:package-lock.json')).toContain('node_modules/zeroes')
  expect(git(cwd, 'show', 'night:test/half.test.js')).not.toContain('half of eight')
  expect(git(cwd, 'status', '--porcelain')).toBe('')

  const events = eventsOf(cwd)
  const answered = events
    .filter(({ type, status }) => type === 'attempt.finished' && status === 'answered')
    .map(({ step }) => step)
  expect(answered.filter((step, index) => answered.indexOf(step) < index)).toEqual(['currency/code-1/main'])
  expect(read(calls, '').trim().split('\n').length).toBeLessThanOrEqual(
    events.filter(({ type, role }) => type === 'attempt.started' && role === 'lane').length,
  )
  expect(await conductor(cwd, 'verify', '1')).toMatchObject({ code: 0 })
  expect((await conductor(cwd, 'report', '1', '--format', 'html')).stdout).toMatch(
    /<\/header>\s*<section id="tasks">[^]*?count: Fixed: Your change conflicts/,
  )

  const verified = await conductor(cwd, 'verify', '--commits', 'main..night')
  expect([verified.code, verified.stdout]).toEqual([0, expect.stringContaining('11 of 11')])
}, 600_000)
