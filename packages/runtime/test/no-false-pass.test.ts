// Ways in which sound parts could still add up to a pass that nobody earned.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { check, definePlaybook } from '@conductor/contract'
import { expect, test } from 'vitest'
import { decide, openRun, resume, run } from '../src/index.ts'
import { FIX, fixing, PROJECT, writes } from './project.ts'
import {
  anchor,
  audit,
  finding,
  finds,
  PLAN,
  read,
  repository,
  scriptedAgent,
  scriptedReviewer,
  workspace,
  write,
} from './support.ts'

const playbook = (body) => definePlaybook({ name: 'book', run: body })

test('waiving a failure does not waive the flag', async () => {
  const contract = audit().lanes({ good: 'x', bad: 'y' }).review().failOn('medium').build()
  const agent = scriptedAgent({ lanes: { good: finds(finding()), bad: { fail: 'auth' } } })
  const book = playbook(async ({ delegate }) => (await delegate(contract)).waive('One lane is enough.'))
  expect((await run(book, { cwd: workspace(), agent, reviewer: scriptedReviewer({ confirm: [/Real/] }) })).status).toBe(
    'flagged',
  )
})

test('a reviewer that nothing tested is named as such', async () => {
  const options = { cwd: workspace(PROJECT), agent: scriptedAgent(writes(FIX)), reviewer: scriptedReviewer() }
  await run(fixing().review().build(), options)
  expect((await openRun(1, options)).notices).toEqual([expect.stringContaining('no planted finding tested it')])
})

test('calls that the code does not await are followed to their end', async () => {
  const agent = scriptedAgent({ lanes: { 'a/main': finds(), 'b/main': { fail: 'auth' } } })
  const chained = playbook(
    async ({ delegate }) => void delegate(audit('a').build()).then(() => delegate(audit('b').build())),
  )
  expect((await run(chained, { cwd: workspace(), agent })).failure.code).toBe('auth')
  const dropped = playbook(async ({ step }) => void step('s', () => JSON.parse('{')))
  expect((await run(dropped, { cwd: workspace() })).failure.code).toBe('playbook_errored')
})

test('a playbook that checks nothing says so, and a call after its end is refused', async () => {
  const cwd = workspace()
  let late
  await run(
    playbook(async (context) => void (late = context)),
    { cwd },
  )
  expect((await openRun(1, { cwd })).notices).toEqual([expect.stringContaining('no work was checked')])
  await expect(late.delegate(audit().build())).rejects.toThrow(/after it had returned/)
})

test("a function check's tree is the workspace as it was at the start", async () => {
  const cwd = workspace({ 'plan.md': PLAN, 'app.txt': 'broken' })
  const fixed = check.that('is fixed', async (_, { tree }) => (await tree.exec('grep -q FIXED app.txt')).exitCode === 0)
  const agent = scriptedAgent(() => (write(cwd, { 'app.txt': 'FIXED' }), finds()))
  expect((await run(audit().accept(fixed).build(), { cwd, agent })).failure.code).toBe('check_failed')
})

test('a file that is pinned late, or that cannot be pinned, is named', async () => {
  const cwd = workspace({ 'docs/a.md': 'old' })
  writeFileSync(Buffer.concat([Buffer.from(join(cwd, 'docs/')), Buffer.from([0xbc, 0xc6])]), 'a GBK name')
  const book = playbook(async ({ decide: ask, tree }) => {
    await ask('go', { question: 'Go?', options: { yes: 'Yes', no: 'No' } })
    return { output: await tree.exec('cat docs/a.md') }
  })
  await run(book, { cwd })
  write(cwd, { 'docs/a.md': 'new' })
  await decide(1, 'go', 'yes', { cwd })
  await resume(1, book, { cwd })
  expect((await openRun(1, { cwd })).notices).toEqual([
    expect.stringMatching(/changed after the run began.*docs\/a\.md/),
    expect.stringContaining('not UTF-8'),
  ])
})

test('checks and anchors see the text as it is, even where it is redacted on disk', async () => {
  const cwd = workspace({ 'plan.md': PLAN, 'db/tigerlily.ts': 'connect to tigerlily now' })
  const absent = check.that('gone', async (_, { tree }) => !(await tree.exec('cat db/*')).stdout.includes('tigerlily'))
  const agent = scriptedAgent(finds(finding('Real', anchor(1, 'connect to', 'db/tigerlily.ts'))))
  const contract = audit().sources('db').accept(absent).build()
  expect((await run(contract, { cwd, agent, env: { ...process.env, DB_PASSWORD: 'tigerlily' } })).failure.code).toBe(
    'check_failed',
  )
})

test.each([
  ['.gitignore', '/app/src/*.local\n'],
  ['.git/info/exclude', '*.local\n'],
])('a pass cannot depend on a file that %s ignores from above the workspace', async (file, rule) => {
  const root = repository(Object.fromEntries(Object.entries(PROJECT).map(([name, text]) => [`app/${name}`, text])))
  write(root, { [file]: rule })
  const agent = scriptedAgent(
    writes({ ...FIX, 'src/add.sh': '. ./src/real.local\n', 'src/real.local': FIX['src/add.sh'] }),
  )
  expect((await run(fixing().build(), { cwd: join(root, 'app'), agent })).failure.code).toBe('check_failed')
})

test('a diff on top of a patch shows that patch', async () => {
  let diff
  const agent = scriptedAgent({
    lanes: {
      'fix/main': writes(FIX),
      'audit/main': (task) => ((diff = read(task.cwd, '.conductor/changes.diff')), finds()),
    },
  })
  const book = playbook(async ({ delegate }) => {
    const { patch } = (await delegate(fixing().build())).lanes.main
    await delegate(audit().sources({ diff: 'HEAD' }).build(), { base: patch })
  })
  await run(book, { cwd: repository({ ...PROJECT, 'plan.md': PLAN }), agent })
  expect(diff).toMatch(/-echo.*\+echo.*test\/new\.sh/s)
})
