import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { conductor, node, race, ratio, type Sample, seconds, type Table, timed, workspace } from './measure.ts'

const MODULES = 1000
const TEST_FILES = 40

export async function done(): Promise<Table> {
  const files: Record<string, string> = {
    'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  }
  for (let index = 0; index < MODULES; index++) files[`src/m${index}.js`] = `export const add = (n) => n + ${index}\n`
  for (let index = 0; index < TEST_FILES; index++) {
    files[`test/m${index}.test.js`] = [
      "import assert from 'node:assert/strict'",
      "import { test } from 'node:test'",
      `import { add } from '../src/m${index}.js'`,
      ...Array.from({ length: 10 }, (_, n) => `test('adds to ${n}', () => assert.equal(add(${n}), ${n + index}))`),
    ].join('\n')
  }
  const cwd = workspace(undefined, files)
  const git = (...args: string[]): Promise<Sample> =>
    timed('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@localhost', ...args], { cwd })
  for (const args of [['init'], ['add', '--all'], ['commit', '--quiet', '-m', 'First']]) await git(...args)

  let edits = 0
  const { tests, changed } = await race(5, {
    tests: () => timed('npm', ['test'], { cwd }),
    changed() {
      appendFileSync(join(cwd, 'src/m0.js'), `export const extra${edits++} = 1\n`)
      return conductor(['done'], { cwd })
    },
  })
  const { bare, status, unchanged } = await race(21, {
    bare: () => node(['-e', '0']),
    status: () => git('status'),
    unchanged: () => conductor(['done'], { cwd }),
  })
  const budget = { ...tests, ms: 1.3 * tests.ms + 1000 }
  const allowed = { ...bare, ms: 4 * bare.ms + status.ms }
  return [
    [`\`conductor done\` on ${MODULES} modules and ${TEST_FILES} test files`, 'Time', 'Against', 'Ratio', 'Target'],
    [
      'An unchanged tree',
      seconds(unchanged),
      `4 × \`node -e 0\` + \`git status\`: ${seconds(allowed)}`,
      ratio(unchanged, allowed, 2),
      '1.0',
    ],
    [
      'A change that touches no test',
      seconds(changed),
      `1.3 × \`npm test\` + 1 s: ${seconds(budget)}`,
      ratio(changed, budget, 2),
      '1.0',
    ],
  ]
}
