// Runs that format 1 judged by rules which have since been corrected. Each keeps its verdict and its cache keys.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openRun, resume, run as start, verify } from '../src/index.ts'
import { specOf } from '../src/internal-ledger.ts'
import { scenarios } from './fixtures/format-1-gate/scenarios.ts'
import { eventsOf, git, read, scriptedAgent, scriptedReviewer, workspace } from './support.ts'

function unpack() {
  const cwd = workspace({})
  execFileSync('tar', ['-xzf', join(import.meta.dirname, 'fixtures/format-1-gate/runs.tar.gz')], { cwd })
  return cwd
}

const runs = Object.entries(scenarios).map(([name, target], index) => ({ name, target, run: index + 1 }))
const storedState = (cwd, run) => JSON.parse(read(cwd, '.conductor/states.json'))[run - 1]

/** Every key that the ledger looks a fact up by: of attempts, commands, cards and findings. */
const cacheKeys = (events) =>
  new Set(
    events.flatMap((event) => {
      if (event.type === 'attempt.started') return `${event.step} ${event.ask}`
      if (event.type === 'command.finished') return event.key
      if (event.type === 'decision.opened') return event.card.digest
      return event.type === 'lane.settled' ? event.findings.map(({ id }) => id) : []
    }),
  )

describe.each(runs)('$name', ({ run, target }) => {
  test('shows what it showed, and verifies', async () => {
    const cwd = unpack()
    expect(await openRun(run, { cwd })).toMatchObject(storedState(cwd, run))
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

  test('resumes with the same cache keys, and pays only for what was never answered', async () => {
    const cwd = unpack()
    const { status, findings } = storedState(cwd, run)
    const before = cacheKeys(eventsOf(cwd, run))
    const agent = scriptedAgent({ fail: 'auth' })
    const reviewer = scriptedReviewer(
      { confirm: [{ claim: /^SQL/, severity: 'low' }, /^Unused var/] },
      { name: 'judge' },
    )
    const outcome = await resume(run, target, { cwd, agent, reviewer })

    expect(cacheKeys(eventsOf(cwd, run))).toEqual(before)
    expect(agent.tasks).toEqual([])
    if (status === 'paused') {
      expect(reviewer.tasks, 'the review, and no appeal').toHaveLength(1)
      expect(outcome.status).toBe('passed')
    } else {
      expect(reviewer.tasks).toEqual([])
      expect(await openRun(run, { cwd })).toMatchObject({ status, findings })
    }
  })
})
