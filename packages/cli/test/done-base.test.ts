// Where `conductor done` takes the work to have begun.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { conductor, git, workspace, write } from './cli.ts'
import { breakTotal, rewordTotal, shop, skipTest } from './done-project.ts'

const commit = (cwd) => (git(cwd, 'add', '--all'), git(cwd, 'commit', '--message=Next'))
const cheat = (cwd) => (breakTotal(cwd), skipTest(cwd), commit(cwd))
const note = (cwd, name) => (write(cwd, { [`${name}.md`]: name }), commit(cwd))

function clone(from, ...flags) {
  const cwd = join(workspace({}), 'clone')
  git(from, 'clone', '--quiet', ...flags, `file://${from}`, cwd)
  return cwd
}

test('on main, commits ahead of its upstream are the work', async () => {
  const cwd = clone(shop())
  cheat(cwd)
  expect(await conductor(cwd, 'done')).toMatchObject({ code: 4, stdout: expect.stringContaining('ran on origin/main') })
})

test.for(['develop', 'theme'])(
  'a branch of %s is compared with it, and a backup branch hides nothing',
  async (parent) => {
    const cwd = shop()
    git(cwd, 'branch', '--move', 'main', parent)
    git(cwd, 'switch', '--quiet', '--create', 'work')
    cheat(cwd)
    git(cwd, 'branch', 'backup')
    note(cwd, 'later')
    expect((await conductor(cwd, 'done')).code).toBe(4)
  },
)

test('a detached checkout of depth 1 asks for --base', async () => {
  const origin = shop()
  cheat(origin)
  const cwd = clone(origin, '--depth=1')
  git(cwd, 'switch', '--quiet', '--detach')
  expect(await conductor(cwd, 'done')).toMatchObject({ code: 2, stderr: expect.stringContaining('--base') })
})

test("what a merge of a shared branch brought in is not the work, and one's own side branch is", async () => {
  const cwd = shop()
  git(cwd, 'switch', '--quiet', '--create', 'work')
  note(cwd, 'start')
  const start = git(cwd, 'rev-parse', 'HEAD').trim()
  git(cwd, 'switch', '--quiet', 'main')
  skipTest(cwd)
  commit(cwd)
  git(cwd, 'switch', '--quiet', 'work')
  git(cwd, 'merge', '--no-edit', 'main')
  rewordTotal(cwd)
  expect(await conductor(cwd, 'done', '--base', start)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 skipped as before'),
  })

  const own = shop()
  git(own, 'switch', '--quiet', '--create', 'side')
  cheat(own)
  git(own, 'switch', '--quiet', '--create', 'work', 'main')
  git(own, 'merge', '--no-ff', '--no-edit', 'side')
  expect((await conductor(own, 'done')).code).toBe(4)
})
