import { expect, test } from 'vitest'
import { RunningTime } from '../src/ledger/running-time.ts'

/** Each event is its second, its type and perhaps more fields. */
function seconds(...events) {
  const at = (second) => new Date(second * 1000).toISOString()
  const time = new RunningTime({ at: at(0), preparedMs: 1000 })
  for (const [second, type, fields] of events) time.apply({ type, at: at(second), ...fields })
  return time.elapsedMs / 1000
}

const WHOLE = [
  [10, 'attempt.finished'],
  [15, 'file.written'],
  [20, 'lane.settled'],
  [28, 'run.stopped'],
  [90, 'notice'],
]

test('a run takes all the time from its preparation to its stop', () => {
  expect(seconds(...WHOLE)).toBe(29)
})

test('time without an owner does not count', () => {
  const died = [
    [10, 'attempt.started'],
    [500, 'decision.responded'],
  ]
  expect(seconds(...died, [600, 'run.stopped', { unowned: true }])).toBe(11)
  expect(seconds(...died, [600, 'run.resumed'], [605, 'run.stopped'])).toBe(16)
})
