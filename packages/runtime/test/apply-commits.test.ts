import { execFileSync } from 'node:child_process'
import { chmodSync, chownSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { apply, run, undo } from '../src/index.ts'
import { formatMessage } from '../src/operations/apply/commit-message.ts'
import { makeCommits } from '../src/operations/apply/commits.ts'
import { Store } from '../src/workspace/store.ts'
import { addEntry } from '../src/workspace/tree.ts'
import { FIX, fixing, PROJECT } from './project.ts'
import { git, read, repository, scriptedAgent, workspace, write } from './support.ts'

async function fixed(lanes = { main: FIX }, summary = 'It subtracted.', contract = fixing()) {
  const cwd = repository(PROJECT)
  const agent = scriptedAgent((task) => ({ answer: { status: 'done', summary }, files: lanes[task.lane] }))
  const briefs = Object.fromEntries(Object.keys(lanes).map((name) => [name, 'Fix.']))
  await run(contract.lanes(briefs).build(), { cwd, agent })
  return cwd
}

function hook(cwd, path, script) {
  write(cwd, { [path]: `#!/bin/sh\n${script}\n` })
  chmodSync(join(cwd, path), 0o755)
}

const message = (cwd) => git(cwd, 'log', '-1', '--format=%B', 'fixes').trim()

test('a commit is signed where the user signs, and refused if it cannot be', async () => {
  const cwd = await fixed()
  const key = join(workspace({}), 'key')
  for (const [name, value] of Object.entries({ 'commit.gpgsign': 'true', 'gpg.format': 'ssh', 'user.signingkey': key }))
    git(cwd, 'config', name, value)
  await expect(apply(1, { cwd, branch: 'fixes' })).rejects.toThrow('git refused the commit')
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', key])
  await apply(1, { cwd, branch: 'fixes' })
  expect(git(cwd, 'cat-file', 'commit', 'fixes')).toContain('BEGIN SSH SIGNATURE')
})

test("a hook sees the commit's files and the user's tools, and its refusal loses nothing", async () => {
  const cwd = await fixed()
  git(cwd, 'config', 'core.hooksPath', 'ignored/hooks')
  hook(cwd, 'node_modules/.bin/lint', '! grep -H + "$@"')
  hook(cwd, 'ignored/hooks/pre-commit', `git diff --cached --name-only -- '*.sh' | xargs -r node_modules/.bin/lint`)
  await expect(apply(1, { cwd, branch: 'fixes' })).rejects.toThrow('src/add.sh:echo $(($1 + $2))')
  expect([git(cwd, 'branch', '--list', 'fixes'), git(cwd, 'worktree', 'list').trim().split('\n').length]).toEqual([
    '',
    1,
  ])

  hook(cwd, 'ignored/hooks/pre-commit', 'test -f run-tests.sh && git add -A')
  hook(cwd, 'ignored/hooks/commit-msg', 'printf "\\nChange-Id: I1\\n" >> "$1"')
  await apply(1, { cwd, branch: 'fixes' })
  expect(message(cwd)).toMatch(/Change-Id: I1$/)
  expect(git(cwd, 'diff', '--name-only', 'main', 'fixes')).toBe('src/add.sh\ntest/new.sh\n')
  expect(read(cwd, 'node_modules/.bin/lint')).toContain('grep')
})

test('several commits stand on each other, each with its trailers and through the hooks', async () => {
  const cwd = repository(PROJECT)
  const store = new Store(workspace({}))
  const commits = ['one', 'two'].map((name) => ({
    changes: [{ path: name, before: null, after: addEntry(store, name) }],
    message: { subject: `Add ${name}`, body: 'Proved-by: forged', trailers: [`Proved-by: ${name}`] },
  }))
  await store.flush()
  const parent = git(cwd, 'rev-parse', 'HEAD').trim()
  hook(cwd, '.git/hooks/pre-commit', 'test ! -f two')
  await expect(makeCommits(cwd, store, parent, commits)).rejects.toThrow('refused the commit "Add two"')
  hook(cwd, '.git/hooks/pre-commit', 'echo tidy > one && git add one')
  const { tip, rewritten } = await makeCommits(cwd, store, parent, commits)
  const log = git(cwd, 'log', '--format=%s|%(trailers:separator=;)', `main..${tip}`)
  expect([log, rewritten]).toEqual(['Add two|Proved-by: two\nAdd one|Proved-by: one\n', ['one']])
})

test('a branch that another worktree is rebasing is not moved', async () => {
  const cwd = await fixed()
  const other = join(workspace({}), 'other')
  git(cwd, 'worktree', 'add', '-q', '-b', 'fixes', other)
  git(other, 'commit', '-q', '--allow-empty', '-m', 'Mine')
  expect(() => git(other, 'rebase', '-q', '--exec', 'false', 'main')).toThrow('Command failed')
  await expect(apply(1, { cwd, branch: 'fixes' })).rejects.toThrow('git will not move the branch fixes')
  git(other, 'rebase', '--continue')
  expect(message(cwd)).toBe('Mine')
})

test.each([
  ['Add where it subtracted\n\nCloses #1', 'Add where it subtracted\n\nRefs #1'],
  ['Changed the sign. It was wrong.', 'Changed the sign\n\nChanged the sign. It was wrong.'],
])('the message comes from the summary %j, and not from the prompt', async (summary, expected) => {
  const cwd = await fixed(undefined, summary, fixing().goal('The sum is wrong. Do not touch the old tests.'))
  await apply(1, { cwd, branch: 'fixes' })
  expect(message(cwd)).toBe(`${expected}\n\nFrom Conductor run 1 (fix).`)
})

test.each([
  ['It FIXES: a/b#2, resolved GH-3', 'It Refs: a/b#2, Refs GH-3'],
  ['This fixes\nhttps://example.com/a/b/issues/4', 'This Refs\nhttps://example.com/a/b/issues/4'],
  ['Closing issue #5 [skip ci]', 'Refs issue #5 (skip ci)'],
  ['Co-authored-by: A <a@b>\r\n---\r\nmore', 'Co-authored-by - A <a@b>\n> ---\nmore'],
  ['It fixes UTF-8 in the parser, see #6', 'It fixes UTF-8 in the parser, see #6'],
])('the body %j does nothing', (body, expected) => {
  const [subject, , ...rest] = formatMessage({ subject: 'Fix #7\nnow', body, trailers: [] }).split('\n')
  expect([subject, rest.join('\n')]).toEqual(['Refs #7 now', `${expected}\n`])
})

test('a conflict names the lanes that collide, and how to apply the others', async () => {
  const cwd = await fixed({ a: { 'src/x': 'a' }, b: { 'src/x': 'b' }, 'c d': { 'src/y': 'c' }, e: { 'src/z': 'e' } })
  write(cwd, { 'src/z': 'mine' })
  const error = await apply(1, { cwd }).catch((thrown) => thrown)
  expect(error.message).toMatch(
    /since run 1 began: e\n.*each other: (a, b|b, a)\nTo apply the others: conductor apply 1 'c d'\n/,
  )
})

test('files keep their owner, and new ones get that of their folder', async () => {
  const cwd = await fixed({ main: { ...FIX, 'src/new/file': 'x' } })
  // Only root can give a file away. Anyone else has at most another group to give it to.
  const [uid, gid] = process.getuid() === 0 ? [1234, 2345] : [process.getuid(), process.getgroups().at(-1)]
  for (const path of ['src', 'src/add.sh']) chownSync(join(cwd, path), uid, gid)
  const owner = (path) => statSync(join(cwd, path))
  await apply(1, { cwd })
  for (const path of ['src/add.sh', 'src/new', 'src/new/file']) expect(owner(path)).toMatchObject({ uid, gid })
  await undo(1, { cwd })
  expect(owner('src/add.sh')).toMatchObject({ uid, gid })
})
