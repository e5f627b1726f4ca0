import { createHash } from 'node:crypto'
import type { RunState } from '@conductor/contract'
import { escapeCiCommands } from '../ci-commands.ts'
import { oneLine } from '../inert.ts'
import { type Attributes, runSpan, type Span } from './spans.ts'

const KIND_INTERNAL = 1
const STATUS_ERROR = 2
/** A backend fixes an attribute's type by its first value, and a cost may happen to be whole. */
const FRACTIONAL = new Set(['conductor.usage.usd'])

/** One trace in OTLP/JSON, on one line. Its ids come from the run's UUID, so the same run always gives the same ones. */
export function renderOtlp(state: RunState): string {
  const hex = (key: string, digits: number): string =>
    createHash('sha256').update(`${state.uuid} ${key}`).digest('hex').slice(0, digits)
  const traceId = hex('trace', 32)
  const encode = (span: Span, parentSpanId?: string): object[] => {
    const spanId = hex(span.key, 16)
    const own = {
      traceId,
      spanId,
      parentSpanId,
      name: oneLine(span.name),
      kind: KIND_INTERNAL,
      startTimeUnixNano: nanoseconds(span.start),
      endTimeUnixNano: nanoseconds(Math.max(span.start, span.end)),
      attributes: encodeAttributes({ ...span.attributes, 'error.type': span.error }),
      events: span.events?.map(({ name, at, attributes }) => ({
        name,
        timeUnixNano: nanoseconds(at),
        attributes: encodeAttributes(attributes),
      })),
      status: span.error === undefined ? {} : { code: STATUS_ERROR, message: span.error },
    }
    return [own, ...(span.children ?? []).flatMap((child) => encode(child, spanId))]
  }
  const resource = { attributes: encodeAttributes({ 'service.name': 'conductor' }) }
  const scopeSpans = [{ scope: { name: 'conductor' }, spans: encode(runSpan(state)) }]
  const json = JSON.stringify({ resourceSpans: [{ resource, scopeSpans }] })
  return `${escapeCiCommands(json, { escape: (mark) => `\\u00${mark.charCodeAt(0).toString(16)}` })}\n`
}

const nanoseconds = (ms: number): string => String(BigInt(Math.round(ms)) * 1_000_000n)

function encodeAttributes(attributes: Attributes): object[] {
  return Object.entries(attributes).flatMap(([key, value]): object[] => {
    if (value === null || value === undefined) return []
    if (typeof value === 'string') return [{ key, value: { stringValue: oneLine(value) } }]
    if (typeof value === 'boolean') return [{ key, value: { boolValue: value } }]
    return [{ key, value: FRACTIONAL.has(key) ? { doubleValue: value } : { intValue: String(Math.round(value)) } }]
  })
}
