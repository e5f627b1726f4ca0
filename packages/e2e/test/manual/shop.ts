// Files for the tutorial's project, which most pages of the manual go on with.
export const TOTAL = 'export function total(price, discount) {\n  return price - discount\n}\n'

/** A test file for one module. Each test is `[call, expected value]`. */
export function suite(module: string, ...tests: [string, unknown][]): string {
  const name = tests[0][0].split('(')[0]
  const cases = tests.map(
    ([call, expected]) => `\ntest('${call}', () => {\n  assert.equal(${call}, ${JSON.stringify(expected)})\n})\n`,
  )
  return `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ${name} } from '../src/${module}.js'
${cases.join('')}`
}

export const NEGATIVE_TEST = suite('total', ['total(5, 10)', 0])

export const REFUND = { 'src/refund.js': 'export function refund(paid, amount) {\n  return paid - amount\n}\n' }

export const FEE = {
  'src/fee.js': `export function fee(price) {
  if (price > 100) return 0
  if (price < 0) throw new RangeError('A price cannot be negative')
  return 5
}
`,
  'test/fee.test.js': suite('fee', ['fee(20)', 5], ['fee(200)', 0]),
}

export const DATABASE_TEST = {
  'test/db.test.js': `import { once } from 'node:events'
import { connect } from 'node:net'
import { test } from 'node:test'

test('saves an order', async (context) => {
  const socket = connect(5432, 'localhost')
  await once(socket, 'connect').catch(() => context.skip('no database'))
  socket.destroy()
})
`,
}

/** What the samples of the shipped playbooks name. */
export const PLAYBOOK_INPUTS = {
  'tasks.csv': 'name,brief\nrisks,List the open risks\n',
  'SPEC.md': 'An age is a whole number.\n',
  'samples/ok.json': '42\n',
  'validate.js': `import { readFileSync } from 'node:fs'
if (!/^\\d+\\n?$/.test(readFileSync(process.argv[2], 'utf8'))) {
  console.log('invalid')
  process.exit(1)
}
`,
  'src/show.js': 'export const show = (text) => text\n',
  'src/pages.js': `import { show } from './show.js'
export const title = (name) => \`<h1>\${show(name)}</h1>\`
export const row = (name) => \`<li>\${show(name)}</li>\`
`,
  'infra/notes.md': 'Backups go to Dublin.\n',
}
