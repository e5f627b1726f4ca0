import { msg, withWording } from './text/index.ts'
import type { Duration } from './types/tree.ts'

export const DURATION = /^(\d+(?:\.\d+)?)(ms|s|m|h|d)$/

const UNIT_MS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }

/** `'90s'` in milliseconds. Throws on anything that is not a duration. */
export function durationMs(duration: Duration | (string & {})): number {
  const [, amount, unit = ''] = DURATION.exec(duration) ?? []
  const scale = UNIT_MS[unit]
  if (scale === undefined)
    throw withWording(RangeError, msg`"${duration}" is not a duration. Write one such as 500ms, 90s, 10m, 2h or 7d.`)
  return Math.round(Number(amount) * scale)
}
