// A run as format 1 stored it. Never write the fixture again: every later release must open it as it is.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { apply, openRun, report, resume, verify } from '../src/index.ts'
import playbook from './fixtures/format-1/playbook.ts'
import { read, scriptedAgent, workspace } from './support.ts'

const fixture = join(import.meta.dirname, 'fixtures/format-1')
const { remainingMs: _remainingMs, elapsedMs: _elapsedMs, ...state } = JSON.parse(read(fixture, 'state.json'))

function stored() {
  const cwd = workspace({})
  for (const part of ['runs', 'store']) cpSync(join(fixture, part), join(cwd, '.conductor', part), { recursive: true })
  return cwd
}

test('it opens whole, verifies, and gives its report', async () => {
  const cwd = stored()
  expect(await openRun(1, { cwd })).toMatchObject(state)
  expect(await verify(1, { cwd, head: state.head, rerun: true })).toMatchObject({ ok: true, reruns: { length: 3 } })
  expect(await report(1, { cwd, format: 'html' })).toContain('Backups are not tested.')
})

test('it resumes without paying anyone, and its patch applies', async () => {
  const cwd = stored()
  const agent = scriptedAgent({ fail: 'auth' })
  expect(await resume(1, playbook, { cwd, agent })).toMatchObject({ status: 'passed', summary: 'yes: 2' })
  expect([agent.tasks, (await apply(1, { cwd })).files]).toEqual([[], ['first', 'second']])
})
