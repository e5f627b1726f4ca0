import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { tempRoot } from '../../runtime/src/core/temp.ts'
import { conductor, read, workspace, write } from './cli.ts'
import { rewordTotal, shop } from './done-project.ts'

const MAIN = join(import.meta.dirname, '../bin/conductor.js')

test('the next run clears one that was killed, with its copies', async () => {
  const cwd = shop()
  write(cwd, { 'test/slow.test.js': 'setTimeout(() => {}, 600_000)\n' })
  const child = spawn(process.execPath, [MAIN, 'done'], { cwd, stdio: 'ignore' })
  await vi.waitUntil(() => existsSync(join(cwd, '.conductor/runs/1/commands')), { timeout: 60_000 })
  const copies = join(tempRoot(), JSON.parse(read(cwd, '.conductor/runs/1/spec.json')).uuid)
  await vi.waitUntil(() => existsSync(copies), { timeout: 60_000 })
  child.kill('SIGKILL')
  await once(child, 'exit')

  rmSync(join(cwd, 'test/slow.test.js'))
  rewordTotal(cwd)
  expect((await conductor(cwd, 'done')).code).toBe(0)
  expect([join(cwd, '.conductor/runs/1'), copies].filter((path) => existsSync(path))).toEqual([])
})

test('gc frees a full disk', () => {
  const disk = workspace({})
  const script = `set -e
    echo 'The plan is to ship in spring.' > plan.md
    for run in 1 2; do "$@" run review-panel plan.md --agent offline --sandbox off >/dev/null; done
    ! cat /dev/zero > filler
    "$@" gc --older-than 0
    echo room > more`
  const tmpfs = ['--dev-bind', '/', '/', '--size', String(2 ** 21), '--tmpfs', disk, '--chdir', disk]
  const ran = spawnSync('bwrap', [...tmpfs, 'sh', '-c', script, 'sh', process.execPath, MAIN], { encoding: 'utf8' })
  expect(ran.stderr).toContain('No space left')
  expect(ran.stdout, ran.stderr).toContain('Removed runs 1, 2')
  expect(ran.status).toBe(0)
})
