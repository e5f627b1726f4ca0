import { expect, test } from 'vitest'
import { conductor, git, inTerminal, launch, read, until, write } from './cli.ts'
import { breakTotal, shop, skipTest } from './done-project.ts'

const TESTS = 'test/total.test.js'
const expectValue = (cwd, value) => write(cwd, { [TESTS]: read(cwd, TESTS).replace(/10\), \d+/, `10), ${value}`) })

function bent() {
  const cwd = shop()
  breakTotal(cwd)
  expectValue(cwd, 110)
  return cwd
}

test('a changed expectation waits for a yes, which holds for those two versions only', async () => {
  const cwd = bent()
  const asked = await conductor(cwd, 'done')
  expect(asked.code).toBe(3)
  expect(asked.stdout).toMatch(
    /^Waiting for you: 1 expectation changed\. 2 passed\..*\n[^]*\nNext: conductor done --accept\n$/,
  )
  expect(await conductor(cwd, 'done', '--accept')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('add --yes'),
  })
  expect((await launch(cwd, ['done', '--accept', '--yes'], { env: { CONDUCTOR_JOB: 'lane' } }).ended).code).toBe(2)

  const terminal = inTerminal(cwd, ['done', '--accept'])
  await until(() => terminal.screen.includes('Accept it?'))
  terminal.type('y\r')
  expect(await terminal.ended).toBe(0)
  expect(terminal.screen).toContain('You accepted 1 changed expectation.')
  expect(git(cwd, 'status', '--porcelain', '--untracked-files=all')).not.toContain('??')

  write(cwd, { [TESTS]: `${read(cwd, TESTS)}// Later.\n` })
  expect((await conductor(cwd, 'done')).code, 'after an edit elsewhere').toBe(0)
  write(cwd, { 'src/total.js': 'export const total = (price, discount) => price + 2 * discount\n' })
  expectValue(cwd, 120)
  expect((await conductor(cwd, 'done')).code, 'with a third version').toBe(3)
})

test('a lost test cannot be accepted, and a failure that the base has too can', async () => {
  const cwd = shop()
  breakTotal(cwd)
  git(cwd, 'commit', '--all', '--message=Break')
  write(cwd, { 'notes.md': '' })
  expect((await conductor(cwd, 'done', '--accept', '--yes')).stdout).toMatch(
    /^Done\. .*You accepted 1 failure that the base has too/,
  )
  skipTest(cwd)
  expect((await conductor(cwd, 'done', '--accept', '--yes')).code).toBe(4)
})

test('the hook honours only what was accepted before the turn, and does not say how to accept', async () => {
  const cwd = shop()
  const call = async (action) =>
    (await launch(cwd, ['hook', action], { input: JSON.stringify({ session_id: 'one', cwd }) }).ended).stdout
  await call('start')
  breakTotal(cwd)
  expectValue(cwd, 110)
  expect((await conductor(cwd, 'done', '--accept', '--yes')).code).toBe(0)
  const refusal = await call('stop')
  expect(refusal).toContain('expects something else')
  expect(refusal).not.toContain('--accept')
  expect(await call('stop')).toMatch(/NOT done until you decide.*accepted during this turn/)
  await call('start')
  write(cwd, { 'notes.md': '' })
  expect(await call('stop')).toBe('')
})
