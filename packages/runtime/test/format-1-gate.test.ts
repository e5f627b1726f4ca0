// Runs that format 1 judged by rules which have since been corrected. Each that ended keeps its verdict.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openRun, resume, run as start, verify } from '../src/index.ts'
import { specOf } from '../src/internal-ledger.ts'
import { scenarios } from './fixtures/format-1-gate/scenarios.ts'
import { git, read, scriptedAgent, scriptedReviewer, workspace } from './support.ts'

function unpack() {
  const cwd = workspace({})
  execFileSync('tar', ['-xzf', join(import.meta.dirname, 'fixtures/format-1-gate/runs.tar.gz')], { cwd })
  return cwd
}

const runs = Object.entries(scenarios).map(([name, target], index) => ({ name, target, run: index + 1 }))
const storedState = (cwd, run) => JSON.parse(read(cwd, '.conductor/states.json'))[run - 1]

describe.each(runs)('$name', ({ run, target }) => {
  test('shows what it showed, and verifies', async () => {
    const cwd = unpack()
    const { elapsedMs: _elapsedMs, ...stored } = storedState(cwd, run)
    expect(await openRun(run, { cwd })).toMatchObject(stored)
    expect(await verify(run, { cwd })).toMatchObject({ ok: true, problems: [] })
  })

  test('can be the earlier run of a new one, which reuses no answer and loses no flag', async () => {
    const cwd = unpack()
    git(cwd, 'init', '--quiet', '--initial-branch=main')
    git(cwd, 'add', 'notes.md')
    git(cwd, 'commit', '--quiet', '--message=First')
    const agents = { agent: scriptedAgent({ fail: 'auth' }), reviewer: scriptedAgent({ fail: 'auth' }) }
    const { input } = specOf(run, { cwd })
    const state = await openRun((await start(target, { cwd, input, since: run, ...agents })).run, { cwd })
    expect(new Set(Object.values(state.since.lanes))).toEqual(new Set(['old_format']))
    const claims = state.findings.flatMap((finding) => [finding, ...finding.duplicates]).map(({ claim }) => claim)
    const flagged = (await openRun(run, { cwd })).findings.filter(({ blocking }) => blocking)
    expect(claims).toEqual(expect.arrayContaining(flagged.map(({ claim }) => claim)))
    expect((await verify(state.run, { cwd })).problems).toEqual([])
  })

  test('resumes, and pays only for what was never answered', async () => {
    const cwd = unpack()
    const { status, findings } = storedState(cwd, run)
    const agent = scriptedAgent({ fail: 'auth' })
    const reviewer = scriptedReviewer(
      { confirm: [{ claim: /^SQL/, severity: 'low' }, /^Unused var/] },
      { name: 'judge' },
    )
    const outcome = await resume(run, target, { cwd, agent, reviewer })

    expect(agent.tasks).toEqual([])
    if (status === 'paused') {
      expect(reviewer.tasks.map(({ lane }) => lane)).toEqual(['panel/@review-1', 'panel/@appeal-1'])
      expect(outcome.status, 'one low rating no longer opens the gate').toBe('flagged')
    } else {
      expect(reviewer.tasks).toEqual([])
      expect(await openRun(run, { cwd })).toMatchObject({ status, findings })
    }
    expect((await verify(run, { cwd })).problems).toEqual([])
  })
})
