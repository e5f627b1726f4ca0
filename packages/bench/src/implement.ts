// The merge queue against the best that its agents and its suite would allow.
import { conductor, seconds, type Table, workspace } from './measure.ts'

const [TASKS, CONCURRENCY, CALL_SECONDS, SUITE_SECONDS] = [20, 4, 10, 1]
/** Tests, code and a review. The suite has to run before the code, with it, and where it lands. */
const [CALLS, SUITES] = [3, 3]

const AGENT = `const fs = require('node:fs')
const { role, work, criteria = [] } = JSON.parse(fs.readFileSync(process.env.CONDUCTOR_TASK, 'utf8'))
const name = work?.task
const factor = Number(name?.slice(1)) + 2
const tests = [1, 2, 7].map((n) => \`test('of \${n}', () => assert.equal(\${name}(\${n}), \${n * factor}))\\n\`).join('')
const head = \`import assert from 'node:assert'\\nimport test from 'node:test'\\nimport { \${name} } from '../src/\${name}.js'\\n\`
if (work?.part === 'tests') fs.writeFileSync(\`test/\${name}.test.js\`, head + tests)
if (work?.part === 'code') fs.writeFileSync(\`src/\${name}.js\`, \`export const \${name} = (n) => n * \${factor}\\n\`)
const answer =
  role === 'review'
    ? { verdicts: [], criteria: criteria.map(({ id, text }) => ({ id, met: text.includes('Multiply by'), reason: 'Read.' })) }
    : { status: 'done', summary: 'It multiplies.', ...(work.part === 'tests' && { output: { interface: name } }) }
setTimeout(() => console.log(JSON.stringify(answer)), ${CALL_SECONDS * 1000} - performance.now())
`

/** One process for all files, so that the suite takes the same time however many have landed. */
const SUITE = `sleep ${SUITE_SECONDS - 0.1} && node --test --test-isolation=none`

export async function implement(): Promise<Table> {
  const tasks = Array.from({ length: TASKS }, (_, at) => ({ name: `t${at}`, brief: `Multiply by ${at + 2}` }))
  const cwd = workspace(`exec "${process.execPath}" -e "$(cat <<'END'\n${AGENT}END\n)"`, {
    'package.json': JSON.stringify({ type: 'module', scripts: { test: SUITE } }),
    'src/one.js': 'export const one = 1\n',
    'test/one.test.js': "import test from 'node:test'\ntest('starts', () => {})\n",
    'tasks.json': JSON.stringify(tasks),
  })
  const flags = ['--tasks-file', 'tasks.json', '--agent', './agent', '--budget', `concurrency=${CONCURRENCY}`]
  const got = await conductor(['run', 'implement', ...flags], { cwd })
  const idealMs = (TASKS / CONCURRENCY) * (CALLS * CALL_SECONDS + SUITES * SUITE_SECONDS) * 1000
  return [
    [`${TASKS} tasks, ${CONCURRENCY} at a time`, 'Ideal', 'Ratio', 'Target'],
    [seconds(got), seconds({ ...got, ms: idealMs }), (got.ms / idealMs).toFixed(2), '1.3'],
  ]
}
