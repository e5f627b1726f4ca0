import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { command, findProgram } from '../src/index.ts'

const folder = mkdtempSync(join(tmpdir(), 'conductor-command-'))
afterAll(() => rmSync(folder, { recursive: true }))

const program = join(folder, 'my agent')
writeFileSync(
  program,
  '#!/bin/sh\nprintf "%s|" "$1" "$(cat)" "$CONDUCTOR_ARTIFACTS" "$EXTRA"; cat "$CONDUCTOR_TASK"\n',
  { mode: 0o755 },
)
writeFileSync(join(folder, 'plain'), '')
mkdirSync(join(folder, 'tool'))

const task = { role: 'lane', lane: 'main', attempt: 2, prompt: 'Do it', schema: { type: 'object' } }

function hostOf(truncated = false) {
  return {
    scratch: mkdtempSync(join(folder, 'scratch-')),
    async spawn({ argv: [file, ...args], stdin, env }) {
      const { stdout } = spawnSync(file, args, {
        input: stdin,
        env: { PATH: process.env.PATH, ...env },
        encoding: 'utf8',
      })
      return { exitCode: 0, signal: null, stdout, stderr: '', truncated }
    },
  }
}

test('a program gets the prompt on stdin, the task in a file, and its arguments unexpanded', async () => {
  const adapter = command([program, '$HOME *'], { env: { EXTRA: 'more', CONDUCTOR_ARTIFACTS: 'mine' } })
  expect(adapter.name).toBe('my agent')
  expect(await adapter.run({ ...task, artifacts: '/out' }, hostOf())).toEqual({
    status: 'answered',
    answer: `$HOME *|Do it|/out|more|${JSON.stringify(task)}`,
  })
})

test('output that was cut short is no answer', async () => {
  expect(await command(program).run(task, hostOf(true))).toMatchObject({ failure: { code: 'output_limit' } })
})

test('the task is never written through a link that an earlier attempt left', async () => {
  const host = hostOf()
  symlinkSync(join(folder, 'plain'), join(host.scratch, 'task-2.json'))
  await expect(command(program).run(task, host)).rejects.toThrow('EEXIST')
  expect(readFileSync(join(folder, 'plain'), 'utf8')).toBe('')
})

test('the probe says what is wrong with a program', async () => {
  expect(await command(program, { family: 'acme' }).probe()).toMatchObject({ installed: true, family: 'acme' })
  expect(await command(join(folder, 'plain')).probe()).toMatchObject({
    installed: false,
    problem: expect.stringContaining('chmod +x'),
  })
  expect(await command(join(folder, 'gone')).probe()).toMatchObject({
    installed: false,
    problem: expect.stringContaining('not found'),
  })
})

test('findProgram finds executable files only, and never in the current folder by chance', () => {
  const path = `${join(folder, 'tool')}:${folder}`
  expect(['my agent', 'plain', 'tool'].map((name) => findProgram(name, { path }))).toEqual([
    program,
    undefined,
    undefined,
  ])
  expect(findProgram('./my agent', { cwd: folder, path: '' })).toBe(program)
  expect(findProgram('my agent', { cwd: folder, path: ':' })).toBeUndefined()
})
