import { expect, test } from 'vitest'
import { renderOtlp } from '../src/index.ts'
import { attempt, eventful, passed } from './states.ts'

const spansOf = (state) => JSON.parse(renderOtlp(state)).resourceSpans[0].scopeSpans[0].spans
const attributesOf = (span) => Object.fromEntries(span.attributes.map(({ key, value }) => [key, value]))

test('a run is one tree of spans, with ids that never change', () => {
  const spans = spansOf(eventful())
  const ids = new Set(spans.map(({ spanId }) => spanId))
  expect(ids.size).toBe(spans.length)
  expect(new Set(spans.map(({ traceId }) => traceId))).toEqual(new Set([expect.stringMatching(/^[\da-f]{32}$/)]))
  expect(spans.filter(({ parentSpanId }) => !ids.has(parentSpanId))).toMatchObject([
    { name: expect.stringMatching(/^invoke_workflow /), status: { code: 2 } },
  ])
  expect(spans.filter(({ name }) => name.startsWith('invoke_agent '))).toHaveLength(eventful().attempts.length)
  expect(spansOf(eventful())).toEqual(spans)
})

test('an attempt has its model and usage, and what is unknown is left out', () => {
  const usage = { inputTokens: 1200, outputTokens: null, usd: 1 }
  const agents = { 'claude:opus': { family: 'anthropic' } }
  const span = spansOf(passed({ agents, attempts: [attempt('main', 0, 2, { agent: 'claude:opus', usage })] })).find(
    ({ name }) => name === 'invoke_agent claude',
  )
  expect(attributesOf(span)).toMatchObject({
    'gen_ai.operation.name': { stringValue: 'invoke_agent' },
    'gen_ai.provider.name': { stringValue: 'anthropic' },
    'gen_ai.request.model': { stringValue: 'opus' },
    'gen_ai.usage.input_tokens': { intValue: '1200' },
    'conductor.usage.usd': { doubleValue: 1 },
  })
  expect(attributesOf(span)).not.toHaveProperty(['gen_ai.usage.output_tokens'])
  expect(BigInt(span.endTimeUnixNano) - BigInt(span.startTimeUnixNano)).toBe(2_000_000_000n)
})

test('it holds no claim, quote or summary', () => {
  const { claim, evidence } = eventful().findings[0]
  for (const text of [claim, evidence[0].quote]) expect(renderOtlp(eventful())).not.toContain(text)
})
