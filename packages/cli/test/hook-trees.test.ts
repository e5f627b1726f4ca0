// Which work the hook holds an agent to: that of its own checkouts, and none of other people's.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { git, workspace, write } from './cli.ts'
import { breakTotal, rewordTotal, shop, skipTest } from './done-project.ts'
import { call } from './hook-call.ts'

function addWorktree(cwd, name, parent = join(cwd, '.claude/worktrees')) {
  git(cwd, 'worktree', 'add', '--quiet', '-b', name, join(parent, name))
  return join(parent, name)
}

const saveTranscript = (text) => join(workspace({ 'chat.jsonl': JSON.stringify({ text }) }), 'chat.jsonl')

test('each worktree that the agent changed in a turn is checked, though it has committed and left', async () => {
  const cwd = shop()
  const old = addWorktree(cwd, 'older', workspace())
  await call(cwd, 'start')
  const made = addWorktree(cwd, 'newer')
  breakTotal(old)
  skipTest(made)
  git(made, 'commit', '--all', '--message=Skip')
  const { reason } = await call(cwd, 'stop', {
    transcript_path: saveTranscript(`cd ${old}\ncd .claude/worktrees/newer`),
  })
  expect(reason).toContain(`In ${old}:\nNot done`)
  expect(reason).toMatch(/newer:\n[^]*\(skipped/)
})

test("another conversation's worktree is no part of the work", async () => {
  const cwd = shop()
  const [named, unnamed] = [addWorktree(cwd, 'named'), addWorktree(cwd, 'other')]
  await call(cwd, 'start')
  await call(named, 'start', { session_id: 'two' })
  for (const theirs of [named, unnamed]) skipTest(theirs)
  rewordTotal(cwd)
  expect(await call(cwd, 'stop', { transcript_path: saveTranscript(`ls ${named}`) })).toBe('may stop')
})

test.for(['merge', 'rebase'])("someone else's skip that comes in by a %s is not the agent's", async (how) => {
  const cwd = shop()
  const mine = addWorktree(cwd, 'mine', workspace())
  await call(mine, 'start')
  skipTest(cwd)
  git(cwd, 'commit', '--all', '--message=Skip')
  write(mine, { 'notes.md': '' })
  if (how === 'rebase')
    for (const step of [
      ['add', '.'],
      ['commit', '--message=Notes'],
    ])
      git(mine, ...step)
  git(mine, how, '--quiet', 'main')
  expect(await call(mine, 'stop', { transcript_path: saveTranscript('') })).toBe('may stop')
})

test('its own skip stays its own, though it has gone through a worktree and the remote', async () => {
  const cwd = shop()
  const remote = workspace()
  git(remote, 'init', '--quiet', '--bare')
  git(cwd, 'remote', 'add', 'origin', remote)
  git(cwd, 'push', '--quiet', '--set-upstream', 'origin', 'main')
  await call(cwd, 'start')
  const brief = addWorktree(cwd, 'brief')
  skipTest(brief)
  git(brief, 'commit', '--all', '--message=Skip')
  git(cwd, 'merge', '--quiet', 'brief')
  git(cwd, 'worktree', 'remove', brief)
  git(cwd, 'push', '--quiet')
  expect((await call(cwd, 'stop')).reason).toContain('(skipped')
})
