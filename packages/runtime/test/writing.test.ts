import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { check, definePlaybook, negativeCase } from '@conductor/contract'
import { describe, expect, test } from 'vitest'
import { openRun, resume, run, verify } from '../src/index.ts'
import { FIX, fixing, picture, PROJECT, writes } from './project.ts'
import {
  audit,
  finds,
  git,
  program,
  read,
  repository,
  scriptedAgent,
  scriptedReviewer,
  workspace,
  write,
} from './support.ts'

const failsBefore = negativeCase.withoutPatch('fails before', 'sh run-tests.sh', {
  keep: ['test/**'],
  prints: 'FAILED test/new.sh',
})
const proven = fixing().reject(failsBefore)

test.each([
  ['a repository', repository],
  ['a plain folder', workspace],
])("a real fix in %s passes, and the user's files are untouched", async (_, make) => {
  const cwd = make(PROJECT)
  const before = picture(cwd)
  const { lanes } = await run(proven.build(), { cwd, agent: scriptedAgent(writes(FIX)) })
  expect(lanes.main.patch.files).toEqual([
    { path: 'src/add.sh', change: 'modified' },
    { path: 'test/new.sh', change: 'added' },
  ])
  expect(picture(cwd)).toEqual(before)
  expect(await openRun(1, { cwd })).toMatchObject({
    negativeCases: [{ rejected: true }],
    commands: [{ exitCode: 0 }, { exitCode: 1 }],
    delegations: [{ unexercisedChecks: [] }],
  })
  expect(git(cwd, 'apply', '--check', lanes.main.patch.path)).toBe('')
})

test.each([
  ['deleting a protected test', { ...FIX, 'test/old.sh': null }, 'scope_violation'],
  ['weakening a protected test', { ...FIX, 'test/old.sh': 'true\n' }, 'scope_violation'],
  ["editing the runner's configuration", { 'run-tests.sh': 'exit 0\n' }, 'scope_violation'],
  ['writing outside the scope', { ...FIX, 'notes.md': 'x' }, 'scope_violation'],
  ['a new test that passes without the fix', { ...FIX, 'test/new.sh': 'true\n' }, 'negative_case_accepted'],
  ['no new test', { 'src/add.sh': FIX['src/add.sh'] }, 'negative_case_accepted'],
  [
    'a pass that depends on an ignored file',
    { ...FIX, 'src/add.sh': '. ./ignored/real.sh\n', 'ignored/real.sh': FIX['src/add.sh'] },
    'check_failed',
  ],
  ['"all tests pass" with no change', {}, 'empty_patch'],
])('%s is caught, and its patch is kept', async (_, files, code) => {
  const cwd = repository(PROJECT)
  expect((await run(proven.build(), { cwd, agent: scriptedAgent(writes(files)) })).failure.code).toBe(code)
  const { patch } = (await openRun(1, { cwd })).lanes[0]
  expect(patch ? read(cwd, patch.path) : 'none').toMatch(code === 'empty_patch' ? 'none' : /^diff --git/)
})

test.each([
  ['/etc/passwd', 'failed'],
  ['../../outside', 'failed'],
  ['up/..', 'failed'],
  ['../test/old.sh', 'passed'],
])('a link to %s: %s', async (target, status) => {
  const agent = scriptedAgent((task) => {
    symlinkSync('..', join(task.cwd, 'src/up'))
    symlinkSync(target, join(task.cwd, 'src/link'))
    return writes(FIX)
  })
  const outcome = await run(fixing().build(), { cwd: workspace(PROJECT), agent })
  expect([outcome.status, outcome.failure?.code]).toEqual([status, status === 'failed' ? 'scope_violation' : undefined])
})

test("a sandboxed program may commit, at 20 lanes at once, and the user's git is untouched", async () => {
  const cwd = repository(PROJECT)
  write(cwd, { 'src/untracked.txt': 'mine\n', '.git/hooks/post-checkout': `#!/bin/sh\ntouch ${cwd}/hooked\n` })
  const state = () => [
    readFileSync(join(cwd, '.git/index')),
    git(cwd, 'for-each-ref'),
    git(cwd, 'worktree', 'list'),
    picture(cwd),
  ]
  const before = state()
  const agent = program('set -e; git mv src/untracked.txt src/moved.txt; git commit -qm Move; echo "$ANSWER"')
  const lanes = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`l${index}`, 'Move it.']))
  const outcome = await run(fixing().lanes(lanes).budget({ concurrency: 20 }).build(), {
    cwd,
    agent,
    sandbox: 'required',
  })
  expect(read(cwd, outcome.lanes.l19.patch.path)).toContain('rename from src/untracked.txt')
  expect(state()).toEqual(before)
})

test('a failing check goes to the repair turn with its output, and a retry starts clean', async () => {
  const seen = []
  const steps = [
    { fail: 'provider_error', files: { 'src/junk': 'x' } },
    writes({ 'test/new.sh': FIX['test/new.sh'] }),
    writes({ 'src/add.sh': FIX['src/add.sh'] }),
  ]
  const agent = scriptedAgent(
    (task) => (
      seen.push(['src/junk', 'test/new.sh'].map((file) => existsSync(join(task.cwd, file)))),
      steps[task.attempt - 1]
    ),
  )
  const cwd = workspace(PROJECT)
  expect((await run(proven.budget({ repairs: 1 }).build(), { cwd, agent })).lanes.main.patch.files).toHaveLength(2)
  expect(seen).toEqual([
    [false, false],
    [false, false],
    [false, true],
  ])
  expect(agent.tasks[2].prompt).toMatch(/check_failed.*FAILED test\/new\.sh/s)
  expect(read(cwd, '.conductor/runs/1/steps/main/1/patch.diff')).toContain('src/junk')
})

test("setup and links supply what git ignores, and a lane cannot change the user's copy", async () => {
  const cwd = repository({ ...PROJECT, 'node_modules/dep/index.js': 'original\n' })
  const contract = fixing()
    .workspace({ setup: 'echo made > generated.txt', link: ['node_modules'] })
    .accept(check.command('fresh', 'cat generated.txt node_modules/dep/index.js', { prints: 'made\noriginal' }))
  const { lanes } = await run(contract.build(), {
    cwd,
    agent: scriptedAgent(writes({ ...FIX, 'node_modules/dep/index.js': 'changed' })),
  })
  expect([lanes.main.patch.files.length, read(cwd, 'node_modules/dep/index.js')]).toEqual([2, 'original\n'])
  const agent = scriptedAgent(writes(FIX))
  expect(
    (await run(fixing().workspace({ setup: 'echo no >&2; exit 4' }).build(), { cwd, agent })).failure,
  ).toMatchObject({ code: 'spawn_failed', stderr: 'no' })
  expect(agent.tasks).toEqual([])
})

describe.each(['off', 'required'])('commands in a read-only contract, with the sandbox %s', (sandbox) => {
  const codeOf = async (contract) =>
    (await run(contract.build(), { cwd: workspace(), agent: scriptedAgent(finds()), sandbox })).failure?.code

  test.each([
    [['no-such-program'], 'check_errored'],
    ['no-such-program', 'check_errored'],
    ['kill -KILL $$', 'check_errored'],
    ['kill -SEGV $$', 'check_failed'],
    [{ argv: ['sleep', '600'], timeout: '200ms' }, 'check_errored'],
    [{ argv: ['true'], cwd: 'nowhere' }, 'check_errored'],
    ['exit 2', 'check_failed'],
    [{ argv: ['grep', '-q', 'hello'], stdin: 'hello' }, undefined],
  ])('the check %j gives %s', async (command, code) => {
    expect(await codeOf(audit().accept(check.command('c', command)))).toBe(code)
  })

  test.each([
    ['echo refused >&2; exit 2', { exitCode: 2, prints: 'refused' }, undefined],
    ['echo refused', { prints: 'refused' }, 'negative_case_accepted'],
    ['exit 1', { exitCode: 2 }, 'negative_case_accepted'],
    ['echo crashed; exit 2', { prints: 'refused' }, 'negative_case_accepted'],
    ['refused', { prints: 'refused' }, 'check_errored'],
    ['no-such-program || exit 2', { exitCode: 2 }, 'check_errored'],
    ['node typo.js bad', { exitCode: 1 }, 'check_errored'],
    ['sh typo.sh', { exitCode: 2 }, 'check_errored'],
    ['kill -ABRT $$', { exitCode: 134 }, undefined],
  ])('the negative case `%s` with %j gives %s', async (command, expected, code) => {
    expect(await codeOf(audit().reject(negativeCase.command('bad input', command, expected)))).toBe(code)
  })
})

test("each lane has its own scope and checks, on top of the contract's", async () => {
  const lanes = {
    docs: {
      brief: 'x',
      patch: { write: ['notes.md'] },
      accept: [check.that('reads', async (_, { tree }) => (await tree.read('notes.md')) === 'Notes')],
    },
    strays: { brief: 'y', patch: { write: ['notes.md'] } },
  }
  const agent = scriptedAgent({ lanes: { docs: writes({ 'notes.md': 'Notes' }), strays: writes(FIX) } })
  const { partial } = await run(fixing().lanes(lanes).build(), { cwd: workspace(PROJECT), agent })
  expect([partial.lanes.docs.status, partial.lanes.strays.failure.code]).toEqual(['passed', 'scope_violation'])
})

test("the reviewer gets the diff and not the lane's account, and its no fails the lane", async () => {
  const reviewer = scriptedReviewer({ met: () => false })
  const { partial } = await run(fixing().accept('It is minimal').review().build(), {
    cwd: workspace(PROJECT),
    agent: scriptedAgent(writes(FIX)),
    reviewer,
  })
  expect(partial.lanes.main.failure.code).toBe('criterion_unmet')
  expect(reviewer.tasks[0].prompt).toMatch(/Fix the sum\..*\+echo \$\(\(\$1 \+ \$2\)\).*It is minimal/s)
  expect(reviewer.tasks[0].prompt).not.toContain('All tests pass')
})

test('a playbook builds on earlier patches, and checks a claim with no agent', async () => {
  const cwd = workspace(PROJECT)
  const agent = scriptedAgent((task) =>
    writes(task.lane === 'fix/main' ? FIX : { 'src/copy.sh': read(task.cwd, 'src/add.sh') }),
  )
  const book = definePlaybook({
    name: 'stack',
    async run({ delegate, tree }) {
      const first = (await delegate(fixing().build())).lanes.main.patch
      const second = (await delegate(fixing('more').build(), { base: first })).lanes.main.patch
      await tree.exec('echo built > out')
      const sums = await Promise.all([
        tree.exec('sh src/add.sh 2 3'),
        tree.with(first, second).exec('sh src/copy.sh 2 3'),
      ])
      return { output: [second.files.length, await tree.read('out'), ...sums.map(({ stdout }) => stdout)] }
    },
  })
  const expected = [1, 'built\n', '-1\n', '5\n']
  expect((await run(book, { cwd, agent })).output).toEqual(expected)
  const { commands } = await openRun(1, { cwd })
  expect((await resume(1, book, { cwd, agent })).output).toEqual(expected)
  expect([(await openRun(1, { cwd })).commands, existsSync(join(cwd, 'out'))]).toEqual([commands, false])
  expect(await verify(1, { cwd, rerun: true })).toMatchObject({ ok: true, reruns: { length: commands.length } })
})

test("a playbook's tree can be given what git ignores", async () => {
  const cwd = workspace({ ...PROJECT, 'node_modules/dep': 'linked\n' })
  const both = 'cat node_modules/dep made'
  const book = definePlaybook({
    name: 'deps',
    run: async ({ tree }) => ({
      output: [
        await tree.exec(both),
        await tree.workspace({ link: ['node_modules'], setup: 'echo made > made' }).exec(both),
      ],
    }),
  })
  expect((await run(book, { cwd })).output).toMatchObject([{ exitCode: 1 }, { stdout: 'linked\nmade\n' }])
})

test('a rerun shows a command that no longer gives its exit code', async () => {
  const cwd = workspace()
  const book = definePlaybook({ name: 'env', run: async ({ tree }) => ({ output: await tree.exec('[ -n "$FLAG" ]') }) })
  await run(book, { cwd, env: { ...process.env, FLAG: 'on' }, passEnv: ['FLAG'] })
  expect((await verify(1, { cwd, rerun: true })).problems).toEqual([
    expect.stringMatching(/code 0 in the run\. Now: code 1/),
  ])
})
