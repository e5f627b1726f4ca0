import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { verify } from '../../runtime/src/index.ts'
import { eventsOf, IS_LONG_RUN, launch, PLAN, processesWith, read, uniqueSleep, until, workspace } from './cli.ts'

const CRASHES = IS_LONG_RUN ? 200 : 4
const SEED = 20_261
const fixture = (name) => join(import.meta.dirname, 'fixtures/crash', name)

function scene() {
  const cwd = workspace({ 'plan.md': PLAN, 'playbook.ts': read(fixture('playbook.ts')) })
  const env = { CALLS: join(workspace({ calls: '' }), 'calls'), STRAY: uniqueSleep() }
  const flags = ['--agent', fixture('agent.mjs'), '--sandbox', 'off', '--pass-env', 'CALLS', '--pass-env', 'STRAY']
  const node = ['--import', fixture('kill-at-event.mjs')]
  return {
    cwd,
    env,
    run: (kill = {}) => launch(cwd, ['run', 'playbook.ts', '--json', ...flags], { env: { ...env, ...kill }, node }),
    resume: () => launch(cwd, ['resume', '1', '--json'], { env }).ended,
  }
}

const resultOf = ({ status, result, lanes, findings, criteria, negativeCases, decisions }) => ({
  status,
  result,
  findings,
  criteria,
  lanes: lanes.map((lane) => [lane.name, lane.status, lane.failure?.code, lane.patch?.id, lane.checks]).toSorted(),
  cases: negativeCases.map(({ delegation, name, rejected }) => [delegation, name, rejected]).toSorted(),
  answers: decisions.map(({ id, answer }) => [id, answer]),
})

const settled = (cwd) =>
  eventsOf(cwd)
    .filter(({ type, status }) => type === 'attempt.finished' && status !== 'cut')
    .map(({ step }) => step)
    .toSorted()

test(
  'whenever the owner is killed, a resume reaches the same result and pays for no finished attempt',
  { timeout: CRASHES * 60_000 },
  async () => {
    const calm = scene()
    const expected = resultOf(JSON.parse((await calm.run().ended).stdout))
    expect(expected).toMatchObject({ status: 'passed', result: { summary: 'yes: 2' } })
    const events = eventsOf(calm.cwd).slice(1)
    const lasted = Date.parse(events.at(-1).at) - Date.parse(events[0].at)

    // Half die at an event: first one of each kind, in a seeded order, then every other. Half die at a seeded time.
    const [shuffled] = await fc.sample(fc.shuffledSubarray(events, { minLength: events.length }), {
      seed: SEED,
      numRuns: 1,
    })
    const order = [...new Set([...new Map(shuffled.map((event) => [event.type, event])).values(), ...shuffled])]
    const fractions = await fc.sample(fc.noBias(fc.integer({ min: 0, max: 1000 })), { seed: SEED, numRuns: CRASHES })
    for (const [round, fraction] of fractions.entries()) {
      const { cwd, env, run, resume } = scene()
      const { seq, type } = order[(round >> 1) % order.length]
      const torn = round >> 1 >= order.length
      const label = round % 2 === 0 ? `at event ${seq}, ${type}` : `after ${fraction / 10}% of the time`
      const owner = run(round % 2 === 0 ? { KILL_AT: String(seq), ...(torn && { TORN: '1' }) } : {})
      if (round % 2 === 1) {
        await until(() => owner.output.stderr.includes('Run 1 started'))
        setTimeout(() => owner.child.kill('SIGKILL'), (lasted * fraction) / 1000)
      }
      const { signal } = await owner.ended
      if (round % 2 === 0) expect(signal, label).toBe('SIGKILL')
      await until(() => processesWith(env.STRAY).length === 0)

      const { code, stdout, stderr } = await resume()
      expect(code, `${label}: ${stderr}`).toBe(0)
      expect(resultOf(JSON.parse(stdout)), label).toEqual(expected)
      expect(settled(cwd), label).toEqual(settled(calm.cwd))
      const calls = read(env.CALLS).trim().split('\n')
      const recorded = eventsOf(cwd).flatMap((event) =>
        event.type === 'attempt.started' ? `${event.step} ${event.attempt}` : [],
      )
      expect(new Set(calls).size, label).toEqual(calls.length)
      expect(
        calls.filter((call) => !recorded.includes(call)),
        label,
      ).toEqual([])
      expect((await verify(1, { cwd })).problems, label).toEqual([])
      expect(processesWith(env.STRAY), label).toEqual([])
    }
  },
)
