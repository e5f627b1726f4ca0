import type { Anchor, CheckedAnchor } from '@conductor/contract'

export function count(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** A cost too small for cents keeps its digits, so that it does not read as free. */
export function dollars(usd: number): string {
  return `$${usd > 0 && usd < 0.01 ? usd.toPrecision(2) : usd.toFixed(2)}`
}

export function duration(ms: number): string {
  const tenths = Math.floor(Math.max(0, ms) / 100)
  if (tenths < 100) return `${(tenths / 10).toFixed(1)}s`
  const seconds = Math.floor(tenths / 10)
  const minutes = Math.floor(seconds / 60)
  if (minutes === 0) return `${seconds}s`
  if (minutes < 60) return `${minutes}m ${String(seconds % 60).padStart(2, '0')}s`
  return `${Math.floor(minutes / 60)}h ${String(minutes % 60).padStart(2, '0')}m`
}

/** Always in UTC, so that a report does not depend on the machine that renders it. */
export function moment(iso: string): string {
  const time = new Date(iso)
  return Number.isNaN(time.getTime()) ? iso : `${time.toISOString().slice(0, 16).replace('T', ' ')} UTC`
}

/** The cited lines in full, since a few words cut from them can seem to say anything. */
export function citedText({ lines, quote }: CheckedAnchor): string {
  return lines ?? quote
}

export function place({ path, lineStart, lineEnd }: Anchor): string {
  return `${path}:${lineStart}${lineEnd === lineStart ? '' : `-${lineEnd}`}`
}
