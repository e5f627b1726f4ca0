// The adapter on what the real dsh wrote. `npm run record-streams` renews the recordings.
import { join } from 'node:path'
import { replay } from '@conductor/test-kit'
import { RECORDED_ANSWER } from '@conductor/test-kit/recording'
import { expect, test } from 'vitest'
import { dsh } from '../src/index.ts'

const play = (name, edit?) => replay(dsh, join(import.meta.dirname, `fixtures/${name}.json`), edit)

test('a finished turn gives the answer, and the usage of both its requests', async () => {
  expect(await play('answer')).toMatchObject({
    status: 'answered',
    answer: JSON.stringify(RECORDED_ANSWER),
    usage: { inputTokens: 200, outputTokens: 20 },
  })
})

test('reports the tool call, and then that the answer has arrived', async () => {
  const { progress } = await play('answer')
  const news = progress.flatMap(({ action, answered }) => (answered ? 'answered' : (action ?? [])))
  expect(news).toContain('read plan.md')
  expect(news.at(-1)).toBe('answered')
})

test.each([
  ['bad-key', { code: 'auth', message: expect.stringContaining('401') }],
  ['rate-limit', { code: 'rate_limited', message: expect.stringContaining('429') }],
  ['cut-stream', { code: 'provider_error', transient: true }],
])('%s fails with its own code', async (name, failure) => {
  expect(await play(name)).toMatchObject({ status: 'failed', failure })
})

test('the usage of a cut stream is unknown, not zero', async () => {
  expect((await play('cut-stream')).usage).toEqual({})
})

test.each([
  ['is missing', (lines) => lines.slice(0, -1)],
  ['is torn', (lines) => lines.map((line, index) => (index === lines.length - 1 ? line.slice(0, -5) : line))],
])('exit 0 is no answer when the last event %s', async (_, edit) => {
  expect(await play('answer', edit)).toMatchObject({ status: 'failed', failure: { code: 'incomplete' } })
})

test('noise and unknown events change nothing', async () => {
  const noisy = (lines) => lines.flatMap((line) => ['Warning: not JSON', 'null', '{"type":"from-the-future"}', line])
  expect(await play('answer', noisy)).toMatchObject({ status: 'answered', answer: JSON.stringify(RECORDED_ANSWER) })
})
