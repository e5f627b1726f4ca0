// Deadlines and back-off follow Effect's clock, so hours pass here without a wait.
import { setTimeout as sleep } from 'node:timers/promises'
import * as Effect from 'effect/Effect'
import * as Fiber from 'effect/Fiber'
import { TestClock } from 'effect/testing'
import { expect, test } from 'vitest'
import { layer, openRun, run } from '../src/effect.ts'
import { audit, finds, program, scriptedAgent, workspace } from './support.ts'

/** Runs a contract while the clock moves on by a minute for each turn of a few real milliseconds. */
function fastForward(contract, agent) {
  const cwd = workspace()
  const tick = Effect.andThen(
    Effect.promise(() => sleep(5)),
    TestClock.adjust('1 minute'),
  )
  const running = Effect.gen(function* () {
    yield* TestClock.setTime(Date.now())
    const ticking = yield* Effect.forkChild(Effect.forever(tick))
    yield* Effect.provide(run(contract.build(), { cwd, agent }), layer)
    yield* Fiber.interrupt(ticking)
    return yield* openRun(1, { cwd })
  })
  return Effect.runPromise(Effect.provide(running, TestClock.layer()))
}

const minutesBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / 60_000

test('a process is stopped at a deadline of half an hour, and not before', async () => {
  const { failure, attempts } = await fastForward(audit().budget({ timeout: '30m' }), program('sleep 600'))
  expect(failure.code).toBe('timeout')
  expect(minutesBetween(attempts[0].startedAt, attempts[0].endedAt)).toBeGreaterThanOrEqual(30)
})

test('twenty minutes of silence is a stall, long before the deadline', async () => {
  const { failure } = await fastForward(audit().budget({ timeout: '500h', idle: '20m' }), program('sleep 600'))
  expect(failure).toMatchObject({ code: 'stalled', message: expect.stringContaining('20m of silence') })
})

test('a retry waits for as long as the provider asked', async () => {
  const limited = { fail: { code: 'rate_limited', message: 'Slow down.', retryAfterMs: 14 * 60_000 } }
  const { status, attempts } = await fastForward(audit().budget({ timeout: '500h' }), scriptedAgent([limited, finds()]))
  expect(status).toBe('passed')
  expect(minutesBetween(attempts[0].endedAt, attempts[1].startedAt)).toBeGreaterThanOrEqual(14)
})
