// Repros that must not count. Each keeps its finding, and the run passes.
import { existsSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { read, repository, workspace } from '@conductor/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { FIX, nodeTest, reports, reviewShop, SHOP, SHOWS, TEST, withTest } from './shop.ts'

const noRepair = { budget: { repairs: 0 } }
const alsoFix = (path: string, old: string, replacement = '') => ({ fix: [FIX, { path, old, new: replacement }] })
const file = (path: string) => ({ files: [{ path, content: '' }] })

test.for([
  ['is exit 1', { argv: ['sh', '-c', 'echo expected 90; exit 1'] }, 'fails with the fix too'],
  ['has a syntax error', { ...withTest('expected 90'), prints: 'SyntaxError' }, 'fails with the fix too'],
  ['fails with and without the fix', withTest("assert.equal(total(100, 10), 91, 'expected 90')"), 'with the fix too'],
  ['passes anyway', withTest("console.log('expected 90')"), 'passes without the fix'],
  ['fails in another way', { prints: 'expected 80' }, 'does not print "expected 80"'],
  [
    'only imports what its fix adds',
    {
      ...withTest('', 'rebate'),
      prints: 'SyntaxError',
      fix: [{ ...FIX, old: 'export const half', new: 'export const rebate = 1\nexport const half' }],
    },
    'passes without the fix',
  ],
  [
    'has a test that does not load without its fix',
    {
      ...withTest("await import(total(100, 10) === 90 ? 'node:os' : './expected 90.js')"),
      argv: ['node', '--test', TEST],
    },
    'does not compile or load',
  ],
  ['has a fix that edits the repro', alsoFix(TEST, '90,', '110,'), 'a part of the repro'],
  ['has a fix that deletes a test', alsoFix('test/total.test.js', 'assert.equal(half(4), 2)'), 'belongs to the tests'],
  ['has a fix that breaks the suite', alsoFix('src/total.js', 'n / 2', 'n / 3'), '"test" is worse with the fix.'],
  [
    'has a fix that turns the suite off',
    alsoFix('package.json', 'node --test', 'true'),
    "defines one of the project's checks",
  ],
  ['has a fix that ends the test early', { fix: [{ ...FIX, new: 'process.exit(0)' }] }, 'any test would pass'],
  ['has a fix that adds a file', alsoFix('src/new.js', 'a'), 'no existing source file'],
  ['has a fix elsewhere', { fix: [{ path: 'src/other.js', old: '1', new: '2' }] }, 'no file that the finding cites'],
  ['has a fix that is not in the file', { fix: [{ ...FIX, old: 'price * 2' }] }, 'is not in src/total.js'],
  ['has a fix that fits twice', { fix: [{ ...FIX, old: 'price' }] }, 'more than once'],
  ['has no fix', { fix: [] }, '"fix" must list'],
  ['has a command that is no list', { argv: 'npm test' }, '"argv" must be a list'],
  ['says nothing of its output', { prints: ' ' }, '"prints" must be'],
  ['has a file with no content', { files: [{ path: TEST }] }, 'needs a "path" and a "content"'],
  [
    'brings a test that breaks the suite',
    { files: [...withTest(SHOWS).files, { path: 'test/b.test.js', content: 'throw 1' }] },
    "worse with the fix and the repro's files",
  ],
  ['replaces a source file', file('./src/total.js'), 'would overwrite a file that exists'],
  ['has a file inside a source file', file('src/total.js/x'), 'would overwrite src/total.js'],
  ['has a file above its copy', file('test/../../x'), 'no path of a file inside'],
  ['has a file with an absolute path', file('/x'), 'no path of a file inside'],
  ['has a git hook', file('.git/hooks/pre-commit'), "not the project's own source"],
  ['brings a dependency', file('node_modules/x/index.js'), "not the project's own source"],
  [
    'overwrites a source file as it runs, and puts it back',
    withTest(
      `const old = fs.readFileSync('src/other.js')\nfs.writeFileSync('src/other.js', '')\nfs.writeFileSync('src/other.js', old)\n${SHOWS}`,
    ),
    'changes files of the project: src/other.js',
  ],
] as const)('a repro that %s is not reproduced', async ([, changes, says]) => {
  const { state, proof } = await reviewShop(reports(changes), noRepair)
  expect(proof.reason).toContain(says)
  expect(proof.status).toBe('not_reproduced')
  expect(state).toMatchObject({ status: 'passed', findings: [{ verdict: 'confirmed' }] })
})

test.for([[['no-such-program']], [['sh', '-c', 'no-such-program']]])(
  '%j is not run, and the cause is given',
  async ([argv]) => {
    const { proof } = await reviewShop(reports({ argv, prints: 'no-such-program' }), noRepair)
    expect(proof).toMatchObject({ status: 'not_run', reason: expect.stringMatching(/could not (?:start|find)/) })
  },
)

test('a repro that hangs is stopped at the time limit', async () => {
  const hangs = withTest("if (total(100, 10) !== 90) setInterval(() => console.log('expected 90'), 500)")
  const { proof } = await reviewShop(reports(hangs), { budget: { repairs: 0, timeout: '3s' } })
  expect(proof).toMatchObject({ status: 'not_reproduced', reason: expect.stringContaining('deadline of 3s') })
})

test.for([
  ['fails only at first', 'runs === 1'],
  ['passes with the fix only at first', 'runs !== 2'],
])('a flaky repro that %s is not reproduced', async ([, failsIf]) => {
  // With no sandbox, it can count its runs in a file of this test's.
  const counter = JSON.stringify(join(workspace({}), 'runs'))
  const flaky = withTest(
    `fs.appendFileSync(${counter}, '.')\nconst runs = fs.statSync(${counter}).size\nassert(!(${failsIf}), 'expected 90')`,
  )
  const { proof } = await reviewShop(reports(flaky), { ...noRepair, sandbox: 'off' })
  expect(proof).toMatchObject({ status: 'not_reproduced', reason: expect.stringContaining('It is flaky') })
})

test("a repro cannot write to the user's files, and one that tries is not reproduced", async () => {
  const [cwd, elsewhere] = [repository(SHOP), workspace({})]
  // In the sandbox, the workspace's own path leads to the copy.
  const targets = JSON.stringify([join(cwd, 'src/new.js'), join(elsewhere, 'new.js')])
  const writes = withTest(`for (const file of ${targets}) fs.writeFileSync(file, '')\n${SHOWS}`)
  const { proof } = await reviewShop(reports(writes), { ...noRepair, cwd })
  expect(proof.status).toBe('not_reproduced')
  expect(existsSync(join(cwd, 'src/new.js'))).toBe(false)
  expect(existsSync(join(elsewhere, 'new.js'))).toBe(false)
  expect(read(cwd, 'src/total.js')).toBe(SHOP['src/total.js'])
})

test('a repro has no network', async () => {
  let connections = 0
  const server = createServer((socket) => (connections++, socket.end()))
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening))
  onTestFinished(() => void server.close())
  const { port } = server.address() as { port: number }
  const connects = `const net = await import('node:net')\nawait new Promise((done) => net.connect(${port}, '127.0.0.1', done).end())`
  const { proof } = await reviewShop(reports(withTest(`${connects}\n${SHOWS}`)), noRepair)
  expect(proof.withoutFix.output).toContain('ECONNREFUSED')
  expect(connections).toBe(0)
})

test('a fix may not break one more test of a suite that fails already', async () => {
  const named = (name: string, check: string) =>
    nodeTest(`import { test } from 'node:test'\ntest('${name}', () => ${check})`, 'half')
  const files = {
    ...SHOP,
    'test/total.test.js': named('halves', 'assert.equal(half(4), 2)'),
    'test/old.test.js': named('old', 'assert.fail()'),
  }
  const harmless = await reviewShop(reports(), { ...noRepair, cwd: repository(files) })
  expect(harmless.proof).toMatchObject({ status: 'reproduced', checks: [{ status: 'failed_before' }] })

  const harmful = await reviewShop(reports(alsoFix('src/total.js', 'n / 2', 'n / 3')), {
    ...noRepair,
    cwd: repository(files),
  })
  expect(harmful.proof).toMatchObject({ status: 'not_reproduced', reason: expect.stringContaining('is worse') })
})
