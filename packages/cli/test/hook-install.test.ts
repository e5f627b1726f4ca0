// An install as others meet it: in a clone, for every project, in `doctor`, and on a push.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BIN, conductor, git, launch, read, workspace, write } from './cli.ts'
import { breakTotal, rewordTotal, shop } from './done-project.ts'

const LAUNCHER = `#!/bin/sh\nexec ${process.execPath} ${BIN} "$@"\n`
const BARE = '/usr/bin:/bin'

function runStop(settings, cwd, PATH) {
  const { command } = JSON.parse(settings).hooks.Stop[0].hooks[0]
  const input = JSON.stringify({ session_id: 'one', cwd })
  return spawnSync('sh', ['-c', command], { cwd, input, env: { PATH, HOME: workspace() }, encoding: 'utf8' }).stdout
}

async function askDoctor(cwd, env = {}) {
  const { stdout } = await launch(cwd, ['doctor', '--json'], { env: { HOME: workspace(), PATH: BARE, ...env } }).ended
  return JSON.parse(stdout).hooks
}

test('a clone finds Conductor among its dependencies, and says so where there is none', async () => {
  const cwd = shop({ '.gitignore': 'node_modules\n' })
  await conductor(cwd, 'hook', 'install', 'claude')
  const settings = read(cwd, '.claude/settings.json')
  for (const path of [cwd, BIN, process.execPath]) expect(settings).not.toContain(path)
  expect(git(cwd, 'status', '--porcelain', '--untracked-files=all')).toContain('.claude/settings.json')
  expect(git(cwd, 'status', '--porcelain', '--untracked-files=all')).not.toContain('local')
  git(cwd, 'add', '.claude')
  git(cwd, 'commit', '--message=Hook')

  const clone = join(workspace(), "it's elsewhere")
  git(cwd, 'clone', '--quiet', '.', clone)
  breakTotal(clone)
  expect(JSON.parse(runStop(settings, clone, BARE)).systemMessage).toContain('NOT checked')
  expect((await askDoctor(clone)).claude).toEqual({ runs: false, detail: expect.stringContaining('neither among') })
  write(clone, { 'node_modules/.bin/conductor': LAUNCHER })
  expect(runStop(settings, join(clone, 'src'), process.env.PATH)).toContain('takes the discount off')
  expect((await askDoctor(clone)).claude.runs).toBe(true)
  expect((await askDoctor(join(clone, 'src'))).claude.detail).toContain('is not read from this folder')
})

test('--user covers every project, and keeps quiet outside one', async () => {
  const [HOME, cwd] = [workspace(), shop({ '.claude/settings.json': '{ "disableAllHooks": true }' })]
  const run = (action) => launch(HOME, ['hook', action, 'claude', '--user'], { env: { HOME } }).ended
  expect((await run('install')).code).toBe(0)
  const settings = read(HOME, '.claude/settings.json')
  breakTotal(cwd)
  expect(runStop(settings, cwd, process.env.PATH)).toContain('takes the discount off')
  expect(runStop(settings, HOME, process.env.PATH)).toBe('')
  expect((await askDoctor(cwd, { HOME })).claude.detail).toContain('turns hooks off')
  expect((await run('uninstall')).stdout).toContain('removed')
})

test('a push is stopped unless the very commit passes', async () => {
  const [cwd, remote] = [shop(), workspace()]
  git(remote, 'init', '--quiet', '--bare')
  git(cwd, 'remote', 'add', 'origin', remote)
  git(cwd, 'push', '--quiet', 'origin', 'main')
  await conductor(cwd, 'hook', 'install', 'git')
  const env = { PATH: process.env.PATH, HOME: workspace() }
  const push = () => spawnSync('git', ['push', 'origin', 'main'], { cwd, env, encoding: 'utf8' })
  breakTotal(cwd)
  git(cwd, 'commit', '--all', '--message=Break')
  expect(push()).toMatchObject({ status: 1, stderr: expect.stringContaining('takes the discount off') })
  rewordTotal(cwd)
  expect(push()).toMatchObject({ status: 1, stderr: expect.stringContaining('Uncommitted files') })
  const asFramework = { PRE_COMMIT: '1', PRE_COMMIT_TO_REF: git(cwd, 'rev-parse', 'HEAD').trim() }
  git(cwd, 'commit', '--all', '--message=Mend')
  expect((await launch(cwd, ['hook', 'push'], { env: asFramework }).ended).stderr).toContain('is not checked out')
  expect(push().status).toBe(0)
})

test("someone else's pre-push hook is left alone", async () => {
  const cwd = shop({ 'hooks/pre-push': '#!/bin/sh\n' })
  git(cwd, 'config', 'core.hooksPath', 'hooks')
  const { code, stderr } = await conductor(cwd, 'hook', 'install', 'git', 'claude')
  expect([code, stderr]).toEqual([2, expect.stringContaining('Add this line to it: conductor hook push')])
  expect(git(cwd, 'status', '--porcelain')).toBe('')
})
