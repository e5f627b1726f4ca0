import { conductor, git, json, repository, write } from '@conductor/test-kit'
import { expect, test } from 'vitest'
import { multiplier, SHOP, suite, TOTAL } from './shop.ts'

const { tests, code } = multiplier('double', 2)
const DOUBLE = { ...tests.files, ...code.files }
const CENTS = {
  'src/label.js': 'export const label = (cents) => `${cents} cents`\n',
  'test/label.test.js': suite('label', ['labels cents', 'label(5)', '5 cents']),
}
const PROVED = 'Proved-by: test/double.test.js::double of 2'

test.for([
  ['a true proof', DOUBLE, PROVED, 0, 'proved by 1 test'],
  ['no trailer', DOUBLE, '', 4, 'no proof'],
  ['a test that is not there', DOUBLE, 'Proved-by: test/double.test.js::other', 1, 'is no test that passes'],
  ['a test that passed before', DOUBLE, 'Proved-by: test/total.test.js::adds up', 1, 'passes before the commit too'],
  [
    'a test that only needs the name',
    { ...DOUBLE, 'test/double.test.js': suite('double', ['double of 2', 'double.length', 1]) },
    PROVED,
    1,
    'catch no mutant',
  ],
  ['failing checks', { ...DOUBLE, 'src/total.js': 'export const total = () => 0\n' }, PROVED, 1, 'adds up'],
  [
    'a changed expectation that is named',
    CENTS,
    'Changes-test: test/label.test.js::labels cents',
    0,
    'changes 1 expectation',
  ],
  ['one that is not', CENTS, 'Proved-by: test/label.test.js::labels cents', 3, 'No trailer names'],
  ['one that did not change', DOUBLE, `${PROVED}\nChanges-test: test/total.test.js::adds up`, 1, 'expects what it did'],
  [
    'a covered refactor',
    { 'src/total.js': TOTAL.replace('sum += price', 'sum = sum + price') },
    'Unproved: a refactor',
    0,
    'needs no new test',
  ],
  ['a feature as a refactor', DOUBLE, 'Unproved: a refactor', 1, 'do not run the change'],
])('%s', async ([, files, trailers, exitCode, said]) => {
  const cwd = repository(SHOP)
  git(cwd, 'switch', '--quiet', '--create', 'night')
  write(cwd, files)
  git(cwd, 'add', '--all')
  git(cwd, 'commit', '--quiet', '--message', `Work\n\n${trailers}`)
  git(cwd, 'switch', '--quiet', 'main')
  // What is in the checkout has no say.
  write(cwd, { 'src/rate.js': 'throw 1', 'test/stray.test.js': 'throw 1' })
  const verified = await conductor(cwd, 'verify', '--commits', 'main..night')
  expect([verified.code, verified.stdout]).toEqual([exitCode, expect.stringContaining(said)])
})

test('a range with no commit is no pass', async () => {
  const cwd = repository(SHOP)
  for (const range of ['main..main', 'main..absent', 'main'])
    expect(await json(cwd, 'verify', '--commits', range)).toMatchObject({
      code: 2,
      error: { message: expect.stringContaining('main..night') },
    })
})

test('with no report, a run without the change that does not get to its tests is no proof', async () => {
  // As a compiler would, the build fails where a test uses a name that the source lacks.
  const build = 'grep -q isLow src/rate.js || ! grep -qr isLow test'
  const checks = { build, test: 'for file in test/*.js; do node "$file" || exit 1; done' }
  const cwd = repository({
    'package.json': '{ "type": "module" }',
    'conductor.config.js': `export default ${JSON.stringify({ done: { checks } })}`,
    'src/rate.js': 'export const rate = () => 10\n',
    'test/old.test.js': "import '../src/rate.js'\n",
  })
  git(cwd, 'switch', '--quiet', '--create', 'night')
  write(cwd, {
    'src/rate.js': 'export const rate = () => 10\nexport const isLow = (price) => price < 10\n',
    'test/low.test.js': "import * as lib from '../src/rate.js'\nlib.isLow?.(1)\n",
  })
  git(cwd, 'add', '--all')
  git(cwd, 'commit', '--quiet', '--message', 'Work\n\nProved-by: test/low.test.js')
  const verified = await conductor(cwd, 'verify', '--commits', 'main..night')
  expect([verified.code, verified.stdout]).toEqual([1, expect.stringContaining('catch no mutant')])
})
